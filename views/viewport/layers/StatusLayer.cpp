#include "views/viewport/layers/StatusLayer.h"

#include "core/base/QtText.h"
#include "core/client/travel/Gate.h"
#include "core/session/Session.h"
#include "views/workbench/PlayLayout.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"

#include <QAction>

namespace ps::viewport {
namespace {

QString whatIsAwaited(const session::Session& session, bool forPlayer) {
    using Phase = client::Login::Phase;
    const client::ClientState& state = session.state();
    if (state.inPortalSpace()) {
        const client::Gate gate = client::gateOf(state);
        const client::GateCheck* check = state.teleport->reached(client::Stage::GateOpen) ? nullptr : gate.waitsFor();
        return check && !session.paused() && !forPlayer ? qformat("Portal space · awaited: {}", *check) : QString();
    }
    if (const client::Object* avatar = state.avatar(); avatar && avatar->body.waitingFor) {
        return forPlayer ? "Loading the way ahead…"
                         : qformat("Holding still until {} has loaded", avatar->body.waitingFor);
    }
    return state.login.phase == Phase::InWorld ? QString()
                                               : qformat("{} · {}", session.source().name(), state.login.phase);
}

QString firstKeysOf(workbench::Workbench& bench, const QStringList& actionIds) {
    QStringList keys;
    for (const QString& id : actionIds) {
        const QAction* action = bench.actions().find(id);
        keys.append(action ? action->shortcut().toString(QKeySequence::NativeText) : QString());
    }
    return keys.join(' ');
}

QString movingKeys(workbench::Workbench& bench) {
    return firstKeysOf(bench, {"move.forward", "move.turn-left", "move.backward", "move.turn-right"});
}

bool awaitsFirstWalk(workbench::Workbench& bench) {
    return bench.session() && !bench.settings().value("hasWalked").toBool() && bench.state()->playing() &&
           bench.session()->source().takesCommands() && !bench.session()->paused();
}

void noteFirstWalk(workbench::Workbench& bench) {
    const QAction* forward = bench.actions().find("move.forward");
    if (forward && forward->isChecked() && bench.view().cameraMode() != workbench::CameraMode::Free &&
        awaitsFirstWalk(bench)) {
        bench.settings().setValue("hasWalked", true);
    }
}

} // namespace

StatusLayer::StatusLayer(workbench::Workbench& bench) : m_bench(bench) {
    connect(&bench.actions(), &workbench::ActionRegistry::used, this, [&bench] { noteFirstWalk(bench); });
    connect(&bench.actions(), &workbench::ActionRegistry::keysChanged, this, [this] { m_hints.reset(); });
}

/// A newcomer has none in the Play layout, which has a card of keys.
QString StatusLayer::keyHint() {
    const bool flying = m_bench.view().cameraMode() == workbench::CameraMode::Free;
    if (!flying && (inPlayLayout(m_bench) || !awaitsFirstWalk(m_bench))) {
        return {};
    }
    if (!m_hints) {
        const QString moving = movingKeys(m_bench);
        m_hints = {.flying = qformat("Free camera · {} to fly, drag to look, scroll to change speed", moving),
                   .newcomer =
                       qformat("{} to walk · {} for the Play layout · {} for all keys", moving,
                               firstKeysOf(m_bench, {"layout.play"}), firstKeysOf(m_bench, {"help.shortcuts"}))};
    }
    return flying ? m_hints->flying : m_hints->newcomer;
}

void StatusLayer::paint(QPainter& painter, const FrameContext& frame) {
    const QRect bounds = QRect({}, frame.size).adjusted(10, 10, -10, -10);
    if (const QString awaited = whatIsAwaited(*m_bench.session(), inPlayLayout(m_bench)); !awaited.isEmpty()) {
        m_waiting.paint(painter, bounds.adjusted(0, 0, 0, -bounds.height() / 4), Qt::AlignHCenter | Qt::AlignBottom,
                        awaited);
    }
    if (const QString hint = keyHint(); !hint.isEmpty()) {
        m_mode.paint(painter, bounds, Qt::AlignHCenter | Qt::AlignBottom, hint);
    }
}

void StatusLayer::paintSigns(QPainter& painter, const FrameContext& /*frame*/, SignColumn& column) {
    if (const std::optional<net::LinkFigures> link = m_bench.session()->source().figures(); link && link->timeLeft) {
        m_silence.paint(painter, column, qstr(describeSilence(*link)), workbench::Tone::Warning);
    }
}

} // namespace ps::viewport
