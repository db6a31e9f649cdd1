#include "views/viewport/layers/StatusLayer.h"

#include "core/base/QtText.h"
#include "core/client/Session.h"
#include "core/client/state/Gate.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"

namespace ps::viewport {
namespace {

QString whatIsAwaited(const client::Session& session) {
    using Phase = client::Login::Phase;
    const client::ClientState& state = session.state();
    if (state.inPortalSpace()) {
        const client::Gate gate = client::gateOf(state);
        const client::GateCheck* check = state.teleport->reached(client::Stage::GateOpen) ? nullptr : gate.waitsFor();
        return check ? qformat("Portal space · awaited: {}", *check) : QString();
    }
    if (const client::Object* avatar = state.avatar(); avatar && avatar->body.waitingFor) {
        return qformat("Holding still until {} has loaded", avatar->body.waitingFor);
    }
    return state.login.phase == Phase::InWorld ? QString()
                                               : qformat("{} · {}", session.source().name(), state.login.phase);
}

} // namespace

void StatusLayer::paint(QPainter& painter, const FrameContext& frame) {
    const QRect bounds = QRect({}, frame.size).adjusted(10, 10, -10, -10);
    if (const QString awaited = whatIsAwaited(*m_bench.session()); !awaited.isEmpty()) {
        m_waiting.paint(painter, bounds.adjusted(0, 0, 0, -bounds.height() / 4), Qt::AlignHCenter | Qt::AlignBottom,
                        awaited);
    }
    if (m_bench.view().cameraMode() == workbench::CameraMode::Free) {
        m_mode.paint(painter, bounds, Qt::AlignHCenter | Qt::AlignBottom,
                     "Free camera · drag to look, scroll to change speed");
    }
}

} // namespace ps::viewport
