#include "core/base/Format.h"
#include "core/client/motion/MotionRules.h"
#include "core/client/objects/ObjectRules.h"
#include "core/client/travel/TravelRules.h"

namespace ps::client {
namespace {

bool awaitsDestination(const ClientState& state) {
    return state.inPortalSpace() && !state.teleport->destination;
}

void onPlayerTeleport(Step& step, const net::PlayerTeleport& start) {
    const ClientState& state = step.state;
    const net::Sequence sequence = start.teleportSequence;
    // ACE announces the new number and retail servers announced the old one, so only an older one is stale.
    const bool stale = state.avatar() != nullptr && net::isOlder(sequence, state.avatar()->sequences.teleport);
    // Even once that teleport is over: no destination follows a repeat, and a real one also shows by its position.
    // After one that was never announced, the same number is how a retail server announces the next.
    const bool repeated = state.teleport && state.teleport->kind == Teleport::Kind::Server &&
                          state.teleport->sequence == sequence && (state.teleport->announced || state.inPortalSpace());
    if (repeated) {
        step.state.teleport->announced = true;
    }
    if (state.login.phase == Login::Phase::InWorld && !stale && !repeated) {
        beginTeleport(step, Teleport::Kind::Server, sequence, fmt::format("PlayerTeleport, sequence {}.", sequence));
    }
}

/// The first that a capture which starts in the middle tells of its player.
void meetCapturedPlayer(Step& step, const net::UpdatePosition& update) {
    constexpr DataId humanSetup(0x02000001);
    constexpr DataId humanMotions(0x09000001);
    createObject(step, {.object = update.object,
                        .physics = {.motionTable = humanMotions,
                                    .setup = humanSetup,
                                    .sequences = {.position = update.sequences.position,
                                                  .teleport = update.sequences.teleport,
                                                  .forcePosition = update.sequences.forcePosition,
                                                  .instance = update.sequences.instance}},
                        .game = {.name = "Player",
                                 .itemType = net::item_type::creature,
                                 .flags = net::object_flag::player | net::object_flag::stuck}});
    if (!awaitsDestination(step.state)) {
        beginTeleport(step, Teleport::Kind::Login, update.sequences.teleport, "The capture begins after the login.");
        step.state.teleport->acknowledgementSeen = true;
    }
    step.state.player.serverCell = update.position.cell;
    receiveDestination(step, update.position);
}

/// Retail servers announce the old number, so the echo of a report from before the teleport can still bear it.
bool isDestination(const Teleport& teleport, const net::UpdatePosition& update, bool numberRose) {
    const bool echo = !numberRose && teleport.source.cell && update.position.landblock() == teleport.source.landblock();
    return !echo && !net::isOlder(update.sequences.teleport, teleport.sequence);
}

/// A world server that takes the player over raises the teleport number once more, unannounced and at the same place. A
/// captured client may have acknowledged just before.
bool isHandOver(const ClientState& state, const net::UpdatePosition& update) {
    constexpr float samePlace = 10; // metres
    if (!state.teleport || !state.teleport->destination || state.teleport->kind == Teleport::Kind::Place) {
        return false;
    }
    const Teleport& teleport = *state.teleport;
    const bool justEnded = state.observing() && teleport.reached(Stage::Acknowledged) &&
                           state.time - teleport.mark(Stage::Acknowledged).time < std::chrono::seconds(2);
    const Position& destination = *teleport.destination;
    const bool placed = teleport.placement.has_value();
    const bool isThere = destination.cell == update.position.cell ||
                         (placed && glm::distance(update.position.originIn(destination.landblock()),
                                                  destination.frame.origin) < samePlace);
    return isThere && (teleport.underWay() || justEnded);
}

void movePlayer(Step& step, const net::UpdatePosition& update, const net::ObjectSequences& before) {
    ClientState& state = step.state;
    const bool pending = state.inPortalSpace() && state.teleport->kind != Teleport::Kind::Place &&
                         state.teleport->destination && !state.teleport->placement;
    const bool redirected = pending && update.position.cell != state.teleport->destination->cell;
    const bool teleported = net::isNewer(update.sequences.teleport, before.teleport);
    state.player.serverCell = update.position.cell;

    if (awaitsDestination(state)) {
        if (isDestination(*state.teleport, update, teleported)) {
            receiveDestination(step, update.position);
        }
    } else if (teleported && isHandOver(state, update)) {
        state.teleport->handedOver = true;
    } else if (teleported || redirected) {
        beginTeleport(step, Teleport::Kind::Server, update.sequences.teleport, "Only by the position itself.");
        state.teleport->announced = false;
        receiveDestination(step, update.position);
    } else if (step.observing()) {
        followCapturedPosition(step, update.position, update.grounded);
    } else if (state.playing() && net::isNewer(update.sequences.forcePosition, before.forcePosition)) {
        placePlayer(step, update.position);
    }
    // Anything else is the echo of our own report.
}

void onUpdatePosition(Step& step, const net::UpdatePosition& update) {
    const bool isPlayer = update.object == step.state.player.id && step.state.login.phase == Login::Phase::InWorld;
    Object* const object = step.object(update.object);
    if (!isUsable(update.position)) {
        step.complain(fmt::format("An impossible position for {} was ignored: {}", update.object, update.position));
        return;
    }
    if (object == nullptr) {
        if (isPlayer && step.observing()) {
            meetCapturedPlayer(step, update);
        }
        return;
    }
    if (net::isStale(update.sequences, object->sequences)) {
        return;
    }
    const net::ObjectSequences before = object->sequences;
    object->sequences.position = update.sequences.position;
    object->sequences.teleport = update.sequences.teleport;
    object->sequences.forcePosition = update.sequences.forcePosition;
    if (isPlayer) {
        movePlayer(step, update, before);
    } else if (update.object != step.state.player.id) {
        if (net::isNewer(update.sequences.teleport, before.teleport)) {
            object->sticking.reset();
            if (std::exchange(object->order, std::nullopt)) {
                object->animator.move({});
            }
        }
        object->parent.reset();
        setHolder(step, *object, {});
        object->placement = static_cast<int>(update.placement.value_or(0));
        correctPosition(*object, update.position, update.grounded ? Vec3(0) : update.velocity.value_or(Vec3(0)));
    }
}

void onPositionAndMovement(Step& step, const net::PositionAndMovement& update) {
    onUpdatePosition(step, update.position);
}

/// A login's destination comes with the player's object.
void onPlayerCreated(Step& step, const net::CreateObject& description) {
    const std::optional<Position>& position = description.physics.position;
    if (description.object == step.state.player.id && position && isUsable(*position) &&
        awaitsDestination(step.state)) {
        step.state.player.serverCell = position->cell;
        receiveDestination(step, *position);
    }
}

void onPlayerRecreated(Step& step, const net::UpdateObject& update) {
    onPlayerCreated(step, update.description);
}

} // namespace

void addPositions(Features& features) {
    features.onMessage(onUpdatePosition, onPositionAndMovement, onPlayerTeleport, onPlayerCreated, onPlayerRecreated);
}

} // namespace ps::client
