#pragma once

#include "views/viewport/ViewportLayer.h"

class QMouseEvent;
class QWidget;

namespace ps::viewport {

class MovementInput;

/// Tells clicks from drags. A drag with the right button steers, and one with another looks round.
class Mouse {
public:
    Mouse(QWidget& viewport, MovementInput& movement) : m_viewport(viewport), m_movement(movement) {}

    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    std::optional<Click> release(const QMouseEvent& event);
    void cancel();

private:
    QWidget& m_viewport;
    MovementInput& m_movement;
    std::optional<Click> m_pressed;
    QPointF m_anchor; ///< On the screen, as is the next.
    QPointF m_last;
    bool m_dragging = false;
    bool m_returning = false; ///< The pointer was sent back to the anchor, and the jump has not been seen yet.
};

} // namespace ps::viewport
