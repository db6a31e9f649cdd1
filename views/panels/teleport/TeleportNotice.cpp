#include "views/panels/teleport/TeleportNotice.h"

#include <QPainter>

namespace ps::panels {

TeleportNotice::TeleportNotice() {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setContentsMargins(11, 5, 5, 5);
}

void TeleportNotice::tell(const QString& text, workbench::Tone tone) {
    if (std::exchange(m_tone, tone) != tone) {
        update();
    }
    setText(text);
    setVisible(!text.isEmpty());
}

void TeleportNotice::paintEvent(QPaintEvent* event) {
    QColor colour = workbench::colourOf(m_tone);
    QPainter painter(this);
    painter.fillRect(0, 0, 3, height(), colour);
    colour.setAlpha(40);
    painter.fillRect(rect(), colour);
    painter.end();
    QLabel::paintEvent(event);
}

} // namespace ps::panels
