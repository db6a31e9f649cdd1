#include "views/panels/moment/MomentLayer.h"

#include "core/base/QtText.h"
#include "core/session/Session.h"
#include "views/panels/Extensions.h"
#include "views/panels/moment/MomentCard.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"

#include <QAction>
#include <QPainter>
#include <QStyle>

namespace ps::panels {
namespace {

bool hasWorldToShow(const viewport::FrameContext& frame) {
    const CellId cell = frame.camera.eye.cell;
    return !frame.covered &&
           (cell.isIndoor() ? frame.world.cell(cell) != nullptr : frame.world.landblock(cell.landblock()) != nullptr);
}

} // namespace

MomentLayer::MomentLayer(workbench::Workbench& bench)
    : m_bench(bench),
      m_enabled(bench.actions().addToggle(
          {.id = "debug.explain",
           .text = "Explain the Moment While Paused",
           .menu = "Debug/While Paused",
           .group = 40,
           .help = "A card in the viewport says what the stage did, with maps of what the client holds."},
          bench.settings().value("debug.explain").toBool(true),
          [&bench](bool on) { bench.settings().setValue("debug.explain", on); })) {
    connect(&bench, &workbench::Workbench::sessionEnding, this, [this] {
        m_pinned = {};
        m_latest = {};
    });
}

void MomentLayer::pin(client::EventNumber event, Moment moment) {
    m_pinned = {event, std::move(moment)};
    ++m_revision;
}

const Moment* MomentLayer::moment() {
    const session::Session* session = m_bench.session();
    if (!session || !session->paused() || !m_enabled->isChecked()) {
        return nullptr;
    }
    const client::EventNumber event = session->state().event;
    if (event != m_latest.event) {
        m_latest = {event, momentOnShow(*session)};
        ++m_revision;
    }
    const std::optional<Moment>& due = (event == m_pinned.event ? m_pinned : m_latest).moment;
    return due ? &*due : nullptr;
}

QString MomentLayer::keysFor(const Moment& shown, bool covered) const {
    QStringList hints;
    const auto add = [&](const QString& id, const char* does) {
        if (const QAction* action = m_bench.actions().find(id);
            action && action->isEnabled() && !action->shortcut().isEmpty()) {
            hints.append(action->shortcut().toString(QKeySequence::NativeText) + ' ' + does);
        }
    };
    const client::ClientState& state = *m_bench.state();
    if (!shown.byStage) {
        add("debug.step", "next event");
    } else if (state.inPortalSpace()) {
        add("debug.step-stage", "next stage");
    }
    add(shown.byStage ? "debug.back-stage" : "debug.back", "back");
    add("debug.pause", "continue");
    const bool awaitsPlayer = state.inPortalSpace() && state.teleport->destination && !state.teleport->placement;
    if (awaitsPlayer && state.teleport->reached(client::Stage::Committed)) {
        add("teleport.destination", "look at the destination");
    } else if (covered) {
        add("teleport.lift-cover", "lift the cover");
    }
    return hints.join("  ·  ");
}

void MomentLayer::paint(QPainter& painter, const viewport::FrameContext& frame) {
    constexpr int roomForSign = 42;
    constexpr int margin = 10;
    const Moment* shown = moment();
    if (!shown) {
        return;
    }
    const bool large = !hasWorldToShow(frame) || m_bench.state()->event == m_pinned.event;
    const bool freeCamera = m_bench.view().cameraMode() == workbench::CameraMode::Free;
    if (!frame.covered && !freeCamera && frame.camera.eye.cell.isIndoor() && !hasWorldToShow(frame)) {
        // With no room to stand in, the camera is inside the overlays' markers.
        painter.fillRect(QRect({}, frame.size), Qt::black);
    }
    const QRect room = QRect({}, frame.size).adjusted(margin, roomForSign, -margin, large ? -margin : -roomForSign);
    const QString keys = keysFor(*shown, frame.covered);
    const MomentCard card(*shown, keys, painter.font(), room.size(), large);
    const Qt::Alignment alignment = Qt::AlignHCenter | (large ? Qt::AlignVCenter : Qt::AlignBottom);
    m_picture.paint(painter, QStyle::alignedRect(Qt::LeftToRight, alignment, card.size(), room),
                    qformat("{} {} {}", m_revision, large, keys), [&card](QPainter& canvas) { card.paint(canvas); });
}

MomentLayer& addMomentLayer(Extensions& extensions) {
    return extensions.viewport.addLayer<MomentLayer>(extensions.bench);
}

} // namespace ps::panels
