#include "views/panels/welcome/OfferButton.h"

#include "views/workbench/look/Theme.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace ps::panels {
namespace {

constexpr int padding = 12;
constexpr int belowTitle = 3;

} // namespace

OfferButton::OfferButton(const workbench::IconShape& shape, const QString& title, const QString& sentence) {
    setIcon(workbench::iconOf(shape));
    setText(title);
    setAccessibleDescription(sentence);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
}

QSize OfferButton::sizeHint() const {
    const int line = fontMetrics().height();
    return {19 * line, heightWith(2 * line)};
}

int OfferButton::heightForWidth(int width) const {
    const QMargins margins = wordMargins();
    const QRect room(0, 0, width - margins.left() - margins.right(), 0);
    const int sentence = fontMetrics().boundingRect(room, Qt::TextWordWrap, accessibleDescription()).height();
    return std::max(sizeHint().height(), heightWith(sentence));
}

int OfferButton::heightWith(int sentenceHeight) const {
    return wordMargins().top() + fontMetrics().height() + belowTitle + sentenceHeight + padding;
}

QMargins OfferButton::wordMargins() const {
    return {2 * (padding + fontMetrics().height()) - 1, padding - 1, 7, 3};
}

void OfferButton::paintEvent(QPaintEvent* /*event*/) {
    using workbench::colourOf;
    using workbench::Tone;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool lit = underMouse() || hasFocus();
    const QColor ground = palette().color(QPalette::Base);
    painter.setPen(lit ? colourOf(Tone::Link) : palette().color(QPalette::Mid));
    painter.setBrush(lit ? workbench::blend(ground, colourOf(Tone::Link), isDown() ? 0.25F : 0.12F) : ground);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

    const int line = fontMetrics().height();
    const QRect mark(padding, height() / 2 - line, 2 * line, 2 * line);
    icon().paint(&painter, mark);
    const QRect words = rect() - wordMargins();
    painter.setPen(colourOf(Tone::Muted));
    painter.drawText(words.adjusted(0, line + belowTitle, 0, 0), Qt::TextWordWrap, accessibleDescription());
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(colourOf(Tone::Link));
    painter.drawText(words, Qt::AlignTop, painter.fontMetrics().elidedText(text(), Qt::ElideRight, words.width()));
}

void OfferButton::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

} // namespace ps::panels
