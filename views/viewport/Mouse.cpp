#include "views/viewport/Mouse.h"

#include "views/viewport/MovementInput.h"

#include <QMouseEvent>
#include <QWidget>

namespace ps::viewport {

void Mouse::press(const QMouseEvent& event) {
    if (!m_pressed) {
        const bool twice = event.type() == QEvent::MouseButtonDblClick;
        m_pressed = Click{event.position(), event.button(), event.modifiers(), twice};
        m_anchor = m_last = event.globalPosition();
    }
}

void Mouse::move(const QMouseEvent& event) {
    constexpr qreal clickSlack = 4;
    constexpr qreal leash = 160; // so that the hidden pointer does not reach the edge of the screen

    const QPointF point = event.globalPosition();
    const qreal strayed = (point - m_anchor).manhattanLength();
    if (!m_pressed || (!m_dragging && strayed < clickSlack)) {
        return;
    }
    if (!std::exchange(m_dragging, true)) {
        m_viewport.setCursor(Qt::BlankCursor);
        m_movement.setDrag(m_pressed->button == Qt::RightButton ? MovementInput::Drag::Steer
                                                                : MovementInput::Drag::Look);
    }
    if (m_returning && strayed < leash / 2) {
        m_returning = false;
        m_last = m_anchor;
    }
    m_movement.dragBy(point - std::exchange(m_last, point));
    if (strayed > leash && !std::exchange(m_returning, true)) {
        QCursor::setPos(m_viewport.screen(), m_anchor.toPoint());
    }
}

std::optional<Click> Mouse::release(const QMouseEvent& event) {
    if (!m_pressed || event.button() != m_pressed->button) {
        return std::nullopt;
    }
    const std::optional<Click> click = m_dragging ? std::nullopt : m_pressed;
    cancel();
    return click;
}

void Mouse::cancel() {
    m_pressed.reset();
    m_returning = false;
    if (std::exchange(m_dragging, false)) {
        m_viewport.unsetCursor();
        m_movement.setDrag(MovementInput::Drag::None);
    }
}

} // namespace ps::viewport
