#include "views/workbench/widgets/Labels.h"

#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QProgressBar>

namespace ps::workbench {
namespace {

constexpr int swatchSide = 10;
constexpr int swatchGap = 5;
constexpr int legendGap = 12;

class SteadyHolder : public QWidget {
public:
    explicit SteadyHolder(QLabel* label) : m_label(label) { label->setParent(this); }

    QSize sizeHint() const override { return m_label->sizeHint(); }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            m_label->resize(size());
        } else if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show) {
            const bool follows =
                sizePolicy().horizontalPolicy() != QSizePolicy::Ignored && minimumWidth() != maximumWidth();
            if (follows && std::exchange(m_asked, sizeHint()) != sizeHint()) {
                updateGeometry();
            }
        }
        return QWidget::event(event);
    }

private:
    QLabel* m_label;
    QSize m_asked;
};

} // namespace

QWidget* heldSteady(QLabel* label) {
    return new SteadyHolder(label);
}

void showValue(QProgressBar& bar, int value) {
    if (value != bar.value()) {
        bar.setUpdatesEnabled(false);
        bar.setValue(value);
        bar.setUpdatesEnabled(true);
    }
}

QLabel* plainLabel(const QString& text, LabelStyle style) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    if (style == LabelStyle::Muted || style == LabelStyle::Heading) {
        setTone(*label, Tone::Muted);
    }
    if (style == LabelStyle::Strong || style == LabelStyle::Heading) {
        QFont bold;
        bold.setBold(true);
        label->setFont(bold);
    }
    return label;
}

void setTone(QLabel& label, Tone tone) {
    QPalette colours;
    if (tone != Tone::Plain && tone != Tone::Muted) {
        colours.setColor(QPalette::WindowText, colourOf(tone));
    }
    label.setPalette(colours);
    label.setForegroundRole(tone == Tone::Muted ? QPalette::PlaceholderText : QPalette::WindowText);
}

Legend::Legend(std::vector<Entry> entries) : m_entries(std::move(entries)) {
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

std::vector<QRect> Legend::arrange(int width) const {
    std::vector<QRect> places;
    QPoint next;
    for (const Entry& entry : m_entries) {
        const QSize size(swatchSide + swatchGap + fontMetrics().horizontalAdvance(entry.text),
                         fontMetrics().height() + 2);
        if (next.x() > 0 && next.x() + size.width() > width) {
            next = {0, next.y() + size.height()};
        }
        places.emplace_back(next, size);
        next.rx() += size.width() + legendGap;
    }
    return places;
}

int Legend::heightForWidth(int width) const {
    return m_entries.empty() ? 0 : arrange(width).back().bottom() + 1;
}

QSize Legend::sizeHint() const {
    return {200, heightForWidth(width())};
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<QRect> places = arrange(width());
    for (std::size_t index = 0; index < places.size(); ++index) {
        const Entry& entry = m_entries[index];
        const QRect& place = places[index];
        painter.setPen(Qt::NoPen);
        painter.setBrush(blend(palette().color(QPalette::Base), colourOf(entry.tone), entry.strength));
        painter.drawRoundedRect(place.x(), place.center().y() + 1 - swatchSide / 2, swatchSide, swatchSide, 2, 2);
        painter.setPen(colourOf(Tone::Muted));
        painter.drawText(place.adjusted(swatchSide + swatchGap, 0, legendGap, 0), Qt::AlignVCenter, entry.text);
    }
}

} // namespace ps::workbench
