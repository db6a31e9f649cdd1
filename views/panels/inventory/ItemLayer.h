#pragma once

#include "views/panels/hud/HudLook.h"
#include "views/viewport/ViewportLayer.h"
#include "views/workbench/game/ItemDrag.h"

#include <QPointF>

class QDropEvent;

namespace ps::panels {

class ItemHandler;

/// Takes the items that are dropped on the picture, and the click that says what an item is to be used on.
class ItemLayer : public viewport::ViewportLayer {
public:
    ItemLayer(ItemHandler& handler, QWidget& viewport);

    void paint(QPainter& painter, const viewport::FrameContext& frame) override;
    bool click(const viewport::Click& click, const viewport::FrameContext& frame) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What lies under the pointer is known only while a frame is made, so even a drop waits for the next.
    struct Drag {
        ObjectId item;
        QPointF point;
        Qt::KeyboardModifiers modifiers;
        bool released = false;
    };

    bool follow(QDropEvent& event);
    void paintHint(QPainter& painter, const QPoint& topMiddle, const QString& text);

    ItemHandler& m_handler;
    QWidget& m_viewport;
    std::optional<Drag> m_drag;
    hud::Sprites m_sprites;
};

} // namespace ps::panels
