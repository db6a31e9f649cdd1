#include "views/panels/inventory/ItemLayer.h"

#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "views/panels/inventory/ItemHandler.h"
#include "views/panels/play/ObjectActions.h"
#include "views/panels/play/ObjectSight.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"

#include <QDropEvent>
#include <QPainter>
#include <QWidget>

namespace ps::panels {

ItemLayer::ItemLayer(ItemHandler& handler, QWidget& viewport) : m_handler(handler), m_viewport(viewport) {
    viewport.setAcceptDrops(true);
    viewport.installEventFilter(this);
    connect(&handler, &ItemHandler::aimChanged, this, [this] { m_handler.bench().view().requestFrame(); });
    connect(&handler.bench(), &workbench::Workbench::sessionEnding, this, [this] { m_drag.reset(); });
}

void ItemLayer::paint(QPainter& painter, const viewport::FrameContext& frame) {
    const client::ClientState& state = *m_handler.bench().state();
    if (const QString prompt = m_handler.targetPrompt(); !prompt.isEmpty()) {
        paintHint(painter, {frame.size.width() / 2, frame.size.height() / 5}, prompt);
    }
    if (m_drag) {
        const client::Object* const under = frame.covered ? nullptr : objectUnder(state, frame, m_drag->point);
        const DropSite site{under != nullptr ? under->id() : ObjectId()};
        if (m_drag->released) {
            const auto drop = [this, site, drag = *m_drag] { m_handler.drop(drag.item, site, drag.modifiers); };
            QMetaObject::invokeMethod(this, drop, Qt::QueuedConnection);
            m_drag.reset();
        } else if (const std::optional<DropMeaning> meaning = meaningOfDrop(state, m_drag->item, site)) {
            paintHint(painter, m_drag->point.toPoint() + QPoint(0, 24), qstr(meaning->label));
        }
    }
    m_sprites.dropUnused();
}

void ItemLayer::paintHint(QPainter& painter, const QPoint& topMiddle, const QString& text) {
    const QString line = painter.fontMetrics().elidedText(text.simplified(), Qt::ElideMiddle, 480);
    const QRect plate({}, painter.fontMetrics().size(Qt::TextSingleLine, line) + QSize(20, 10));
    m_sprites.paint(painter, plate.translated(topMiddle - QPoint(plate.width() / 2, 0)), line, [&](QPainter& canvas) {
        hud::drawPlate(canvas, plate);
        canvas.setPen(hud::gold);
        canvas.drawText(plate, Qt::AlignCenter, line);
    });
}

bool ItemLayer::click(const viewport::Click& click, const viewport::FrameContext& frame) {
    if (m_handler.targetPrompt().isEmpty()) {
        return false;
    }
    const client::Object* const target =
        frame.covered ? nullptr : objectUnder(*m_handler.bench().state(), frame, click.point);
    if (target != nullptr && click.button == Qt::LeftButton) {
        m_handler.click(target->id());
    } else {
        m_handler.stopAiming();
    }
    return true;
}

bool ItemLayer::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::DragEnter:
    case QEvent::DragMove:
    case QEvent::Drop: return follow(*static_cast<QDropEvent*>(event));
    case QEvent::DragLeave: m_drag.reset(); return false;
    default: return false;
    }
}

/// Nothing falls through a widget that lies over the picture, nor off the shortcut bar, which holds no items.
bool ItemLayer::follow(QDropEvent& event) {
    const std::optional<workbench::Dragged> thing = workbench::draggedIn(event.mimeData());
    if (!thing || !thing->object || !takesOrders(m_handler.bench())) {
        return false;
    }
    const auto* const source = qobject_cast<QWidget*>(event.source());
    const bool lands = m_viewport.childAt(event.position().toPoint()) == nullptr && !m_viewport.isAncestorOf(source);
    event.setAccepted(lands || event.type() == QEvent::DragEnter);
    m_drag = Drag{thing->object, event.position(), event.modifiers(), event.type() == QEvent::Drop};
    if (!lands) {
        m_drag.reset();
    }
    m_handler.bench().view().requestFrame();
    return true;
}

} // namespace ps::panels
