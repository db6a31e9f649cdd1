#include "views/panels/hud/HudPlate.h"

#include "views/panels/hud/HudLook.h"

#include <QPainter>
#include <QToolButton>

namespace ps::panels::hud {

HudPlate::HudPlate() {
    setAttribute(Qt::WA_NoMousePropagation);
    setStyleSheet(
        QString("QLabel { color: %1; background: none; }"
                "QToolButton { color: %1; background: none; border: none; border-radius: 3px; padding: 1px 3px; }"
                "QToolButton:hover { background: rgba(255, 255, 255, 35); }"
                "QToolButton:checked { color: %2; background: rgba(240, 205, 120, 55); }")
            .arg(faintInk.name(), gold.name()));
}

QToolButton* HudPlate::button(const QString& text, const QString& tip) {
    auto* const made = new QToolButton;
    made->setText(text);
    made->setToolTip(tip);
    made->setCheckable(true);
    made->setFocusPolicy(Qt::NoFocus);
    return made;
}

void HudPlate::paintEvent(QPaintEvent* /*event*/) {
    QPainter canvas(this);
    canvas.setRenderHint(QPainter::Antialiasing);
    drawPlate(canvas, rect());
}

} // namespace ps::panels::hud
