#include "views/viewport/MovementInput.h"

#include "core/client/motion/MotionCommands.h"
#include "core/client/motion/Obstacles.h"
#include "core/client/objects/Posing.h"
#include "core/session/Session.h"
#include "views/workbench/PlayLayout.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"

#include <QActionGroup>
#include <QPointF>

namespace ps::viewport {

using workbench::CameraMode;
using workbench::ViewState;
using workbench::Workbench;

MovementInput::MovementInput(Workbench& bench)
    : m_bench(bench), m_keys(bench.actions()), m_mode(bench.view().cameraMode()) {
    addCameraActions();
    connect(&bench.actions(), &workbench::ActionRegistry::used, this, &MovementInput::sendControls);
    connect(&bench, &Workbench::controlsChanged, this, &MovementInput::sendControls);
    connect(&bench, &Workbench::stateChanged, this, &MovementInput::followTeleport);
    connect(&bench.view(), &ViewState::changed, this, &MovementInput::takeUpCameraMode);
    connect(&bench.view(), &ViewState::lookRequested, this, [this](const Position& eye) { m_rig.placeFree(eye); });
    connect(&bench, &Workbench::sessionEnding, this, [this] {
        m_rig.placeFree({}); // zoom and pitch stay, so that a reload keeps the view
        m_rig.resetHeading();
        m_controls = {};
        m_jumping = false;
        m_placedTeleport = 0;
    });
}

void MovementInput::addCameraActions() {
    auto* group = new QActionGroup(this);
    const auto add = [&](CameraMode mode, workbench::ActionSpec spec) {
        spec.menu = "View";
        spec.group = 10;
        QAction* action = m_bench.actions().add(spec, [this, mode] { m_bench.view().setCameraMode(mode); });
        action->setCheckable(true);
        action->setChecked(mode == m_mode);
        group->addAction(action);
        connect(&m_bench.view(), &ViewState::changed, action, [this, action, mode] {
            if (mode == m_bench.view().cameraMode()) {
                action->setChecked(true);
            }
        });
    };
    namespace icons = workbench::icons;
    add(CameraMode::FirstPerson, {.id = "camera.first", .text = "First Person", .icon = icons::eye, .keys = {"F2"}});
    add(CameraMode::ThirdPerson, {.id = "camera.third", .text = "Third Person", .icon = icons::person, .keys = {"F3"}});
    add(CameraMode::Free, {.id = "camera.free",
                           .text = "Free Camera",
                           .icon = icons::flyingCamera,
                           .keys = {"F4"},
                           .help = "Fly through walls while the player stays."});
}

/// The free camera starts from where the last one was.
void MovementInput::takeUpCameraMode() {
    const CameraMode before = std::exchange(m_mode, m_bench.view().cameraMode());
    if (m_mode == CameraMode::Free && before != CameraMode::Free) {
        m_rig.placeFree(eyeIn(before, 1).value_or(Position()));
    }
    sendControls();
}

/// Autorun ends. On arrival the view goes behind the player, and a free camera whose surroundings have gone comes
/// along.
void MovementInput::followTeleport() {
    const client::ClientState& state = *m_bench.state();
    if (m_bench.session()->present().inPortalSpace()) {
        m_keys.stopAutorun();
    }
    if (!state.teleport || !state.teleport->reached(client::Stage::Placed) ||
        std::exchange(m_placedTeleport, state.teleport->number) == state.teleport->number) {
        return;
    }
    m_rig.resetHeading();
    if (!m_rig.free().cell || !state.world.landblock(m_rig.free().landblock())) {
        m_rig.placeFree(eyeIn(CameraMode::ThirdPerson, 1).value_or(Position()));
    }
}

void MovementInput::setDrag(Drag drag) {
    m_facedAtTick = -1;
    sendHeading();
    m_drag = drag == Drag::Look && m_mode == CameraMode::FirstPerson ? Drag::Steer : drag;
    sendControls();
}

void MovementInput::dragBy(const QPointF& distance) {
    constexpr float degreesPerPixel = 0.2F;
    const float right = static_cast<float>(distance.x()) * degreesPerPixel;
    const float up = static_cast<float>(-distance.y()) * degreesPerPixel;
    if (m_mode == CameraMode::Free) {
        m_rig.turnFree(right, up);
    } else if (const client::ClientState* state = m_bench.state()) {
        m_rig.lookAround(state->position().frame.heading(), right, up);
    }
}

void MovementInput::scrollBy(float steps) {
    if (m_mode == CameraMode::Free) {
        m_rig.changeFlyingSpeed(steps);
    } else if (m_mode == CameraMode::FirstPerson) {
        m_bench.view().setCameraMode(steps < 0 ? CameraMode::ThirdPerson : m_mode);
    } else if (!m_rig.zoom(steps)) {
        m_bench.view().setCameraMode(CameraMode::FirstPerson);
    }
}

void MovementInput::advance(float seconds) {
    const client::ClientState* state = m_bench.state();
    if (!state) {
        return;
    }
    if (flying()) {
        constexpr float haste = 4;
        m_rig.fly(flyingDirection() * (m_keys.held(MoveKey::Walk) ? haste : 1), seconds, state->world);
    }
    sendControls();
    sendHeading();
    const float body = state->position().frame.heading();
    constexpr float stride = 0.05F; // metres a tick, as when the server walks the player to an object
    const bool underWay = !m_controls.idle() || glm::length(Vec2(state->player.lastTick.moved)) > stride;
    if (m_drag == Drag::None && m_rig.heading() && (underWay || std::abs(turnBetween(*m_rig.heading(), body)) < 0.5F)) {
        m_rig.returnBehind(body, seconds);
    }
}

Vec3 MovementInput::flyingDirection() const {
    const int right =
        m_keys.axis(MoveKey::StepRight, MoveKey::StepLeft) + m_keys.axis(MoveKey::TurnRight, MoveKey::TurnLeft);
    return {std::clamp(right, -1, 1), m_keys.axis(MoveKey::Forward, MoveKey::Backward),
            m_keys.axis(MoveKey::Jump, MoveKey::Sink)};
}

bool MovementInput::flying() const {
    return m_mode == CameraMode::Free && m_rig.free().cell && flyingDirection() != Vec3(0);
}

/// While it is paused, key presses would only pile up in the queue.
bool MovementInput::drives() const {
    const session::Session* session = m_bench.session();
    return session && !session->paused() && session->source().takesCommands();
}

void MovementInput::sendControls() {
    if (!drives()) {
        return;
    }
    client::Controls controls;
    if (m_mode != CameraMode::Free) {
        controls.forward = m_keys.autorunning() ? 1 : m_keys.axis(MoveKey::Forward, MoveKey::Backward);
        controls.sidestep = m_keys.axis(MoveKey::StepRight, MoveKey::StepLeft);
        controls.turn = m_keys.axis(MoveKey::TurnRight, MoveKey::TurnLeft);
        controls.gait = m_keys.held(MoveKey::Walk) ? physics::Gait::Walk : physics::Gait::Run;
    }
    if (m_drag == Drag::Steer) {
        controls.sidestep = std::clamp(controls.sidestep + std::exchange(controls.turn, 0), -1, 1);
    }
    if (std::exchange(m_controls, controls) != controls) {
        m_bench.session()->post(client::command::Steer{controls});
    }
    const bool jumping = m_mode != CameraMode::Free && m_keys.held(MoveKey::Jump);
    if (std::exchange(m_jumping, jumping) != jumping) {
        m_bench.session()->post(client::command::JumpKey{jumping});
    }
}

/// Once a tick at most, however fast the frames come.
void MovementInput::sendHeading() {
    if (m_drag != Drag::Steer || m_mode == CameraMode::Free || !m_rig.heading() || !drives()) {
        return;
    }
    const client::ClientState& state = m_bench.session()->present();
    if (std::abs(turnBetween(state.position().frame.heading(), *m_rig.heading())) > 0.05F &&
        std::exchange(m_facedAtTick, state.ticks) != state.ticks) {
        m_bench.session()->post(client::command::Face{*m_rig.heading()});
    }
}

std::optional<Position> MovementInput::eye(float tickFraction) const {
    return eyeIn(m_mode, tickFraction);
}

std::optional<Position> MovementInput::eyeIn(CameraMode mode, float tickFraction) const {
    const client::ClientState* state = m_bench.state();
    if (!state) {
        return std::nullopt;
    }
    if (mode == CameraMode::Free && m_rig.free().cell) {
        return m_rig.free();
    }
    const client::Object* avatar = state->avatar();
    if (!avatar || !avatar->inWorld()) {
        if (!state->teleport || !state->teleport->destination) {
            return std::nullopt;
        }
        return m_rig.firstPerson(*state->teleport->destination, physics::BodyShape::human(), state->world);
    }
    constexpr float usualCameraReach = 12; // metres
    const Position feet = client::drawnPosition(*avatar, tickFraction);
    if (mode == CameraMode::FirstPerson) {
        return m_rig.firstPerson(feet, avatar->shape, state->world);
    }
    const auto obstacles = obstaclesNear(*state, usualCameraReach);
    return inPlayLayout(m_bench) ? m_rig.overShoulder(feet, avatar->shape, state->world, obstacles)
                                 : m_rig.thirdPerson(feet, avatar->shape, state->world, obstacles);
}

} // namespace ps::viewport
