#include "views/workbench/Panel.h"

#include "views/workbench/Workbench.h"
#include "views/workbench/look/ShortScreen.h"
#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QScrollBar>
#include <QSplitter>
#include <QStackedLayout>

namespace ps::workbench {
namespace {

/// Without this, every new text in a label has Qt lay out all of the window's docks again. It tells its parent only
/// when the least size of what it holds has changed and matters. On a short screen it scrolls, so that the window can
/// fit.
class LayoutBarrier : public QWidget {
public:
    explicit LayoutBarrier(QLayout* inside) : m_inside(new QWidget(this)), m_scroll(new QScrollBar(this)) {
        m_inside->setLayout(inside);
        m_scroll->hide();
        m_scroll->setSingleStep(fontMetrics().height());
        connect(m_scroll, &QScrollBar::valueChanged, this, [this](int top) { m_inside->move(0, -top); });
    }

    QSize sizeHint() const override { return m_inside->sizeHint(); }
    QSize minimumSizeHint() const override {
        const int line = fontMetrics().height();
        const QSize least = m_inside->minimumSizeHint().expandedTo({15 * line, 0}); // the narrowest that is readable
        return onShortScreen(*this) ? QSize(least.width(), std::min(least.height(), 6 * line)) : least;
    }

protected:
    bool event(QEvent* event) override {
        const QEvent::Type type = event->type();
        if (type == QEvent::Resize) {
            tellLeastSize();
            fitInside();
        } else if (type == QEvent::Wheel && m_scroll->isVisible()) {
            return m_scroll->event(event);
        } else if (type == QEvent::LayoutRequest || type == QEvent::Show) {
            if (type == QEvent::Show || !hasRoomToSpare()) {
                tellLeastSize();
            }
            fitInside();
        }
        return QWidget::event(event);
    }

private:
    /// Then neither the least size that was told nor the present one has a say in the window's layout.
    bool hasRoomToSpare() const {
        const QSize least = minimumSizeHint();
        const auto spare = [](int told, int now, int given) { return told == now || std::max(told, now) < given; };
        return spare(m_least.width(), least.width(), width()) && spare(m_least.height(), least.height(), height());
    }

    void tellLeastSize() {
        if (const QSize least = minimumSizeHint(); std::exchange(m_least, least) != least) {
            updateGeometry();
        }
    }

    void fitInside() {
        const int hidden = onShortScreen(*this) ? std::max(0, m_inside->minimumSizeHint().height() - height()) : 0;
        const int bar = hidden > 0 ? m_scroll->sizeHint().width() : 0;
        m_inside->resize(width() - bar, height() + hidden);
        m_scroll->setGeometry(width() - bar, 0, bar, height());
        m_scroll->setRange(0, hidden);
        m_scroll->setPageStep(height());
        m_scroll->setVisible(hidden > 0);
    }

    QWidget* m_inside;
    QScrollBar* m_scroll;
    QSize m_least;
};

} // namespace

Panel::Panel(Workbench& bench)
    : m_bench(bench),
      m_pages(new QStackedLayout),
      m_body(new QVBoxLayout),
      m_emptyTitle(plainLabel({}, LabelStyle::Heading)),
      m_emptyHint(plainLabel({}, LabelStyle::Muted)) {
    setAutoFillBackground(true); // or the dock and the window are painted under every change
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(new LayoutBarrier(m_pages));

    auto* content = new QWidget;
    content->setLayout(m_body);
    m_body->setContentsMargins({});
    m_body->setSpacing(0);
    m_pages->addWidget(content);

    auto* empty = new QWidget;
    auto* lines = new QVBoxLayout(empty);
    lines->setContentsMargins(20, 4, 20, 4);
    lines->addStretch();
    for (QLabel* label : {m_emptyTitle, m_emptyHint}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        lines->addWidget(label);
    }
    lines->addStretch();
    m_pages->addWidget(empty);

    m_rest.setSingleShot(true);
    m_rest.setInterval(std::chrono::milliseconds(100));
    connect(&m_rest, &QTimer::timeout, this, &Panel::schedule);
    watch(bench, &Workbench::sessionChanged);
}

void Panel::setExposed(bool exposed) {
    m_exposed = exposed;
    schedule();
}

void Panel::watchState(unsigned aspects) {
    connect(&m_bench, &Workbench::stateChanged, this, [this, aspects](unsigned changed) {
        if ((changed & aspects) != 0) {
            invalidate();
        }
    });
}

void Panel::invalidate() {
    m_stale = true;
    schedule();
}

void Panel::schedule() {
    if (m_stale && m_exposed && !m_rest.isActive()) {
        m_bench.refreshes().add(*this, [this] { refreshIfStale(); });
    }
}

void Panel::refreshIfStale() {
    if (!m_stale || !m_exposed) {
        return;
    }
    m_stale = false;
    m_empty = false;
    m_rest.start();
    refresh();
    m_pages->setCurrentIndex(m_empty ? 1 : 0);
}

QString Panel::emptyTitle() const {
    return m_empty ? m_emptyTitle->text() : QString();
}

QBoxLayout& Panel::addBar() {
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 5, 6, 5);
    bar->setSpacing(6);
    m_body->addLayout(bar);
    return *bar;
}

QSplitter& Panel::addSplit(Qt::Orientation orientation, std::initializer_list<std::pair<QWidget*, int>> parts) {
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(1);
    QList<int> sizes;
    for (const auto& [widget, share] : parts) {
        splitter->addWidget(widget);
        sizes.append(share * 1000); // more than there is room for, so that only the proportions count
    }
    splitter->setSizes(sizes);
    m_body->addWidget(splitter, 1);
    return *splitter;
}

void Panel::showEmpty(const QString& title, const QString& hint) {
    m_empty = true;
    m_emptyTitle->setText(title);
    m_emptyHint->setText(hint);
}

} // namespace ps::workbench
