#include "core/server/features/Approach.h"

#include "core/world/Assets.h"

#include <algorithm>
#include <utility>

namespace ps::server {
namespace {

struct ApproachState {
    std::optional<Approach> current;
    std::int64_t deadline = 0;
};

void continueApproach(ServerState& server, Player& player) {
    auto& [current, deadline] = player.state.get<ApproachState>();
    if (!current) {
        return;
    }
    WorldObject* const target = server.findObject(current->target);
    if (target == nullptr || !target->inWorld() || !player.canAct() || server.ticks() > deadline) {
        cancelApproach(server, player);
    } else if (inReach(server, player.character, *target)) {
        const InteractionRule arrived = std::move(current->arrived);
        current.reset();
        arrived(server, player, *target);
    }
}

} // namespace

void startApproach(ServerState& server, Player& player, Approach approach) {
    constexpr int ticksAllowed = 15 * 30;
    cancelApproach(server, player);
    const WorldObject* const target = server.findObject(approach.target);
    player.state.get<ApproachState>() = {std::move(approach), server.ticks() + ticksAllowed};
    if (target != nullptr && target->inWorld() && player.canAct() && !inReach(server, player.character, *target)) {
        server.broadcastMovement(player.character, {.type = net::MovementType::MoveToObject,
                                                    .stance = player.character.movement().stance,
                                                    .target = target->id(),
                                                    .destinationCell = target->position().cell,
                                                    .destination = target->position().frame.origin,
                                                    .parameters = {.walkRunThreshold = 2},
                                                    .runRate = 1.5F});
    }
    continueApproach(server, player);
}

void cancelApproach(ServerState& server, Player& player) {
    const std::optional<Approach> cancelled = std::exchange(player.state.get<ApproachState>().current, std::nullopt);
    if (cancelled) {
        cancelled->failed(server, player);
    }
}

bool isApproaching(Player& player) {
    return player.state.get<ApproachState>().current.has_value();
}

bool inReach(const ServerState& server, const WorldObject& one, const WorldObject& other) {
    constexpr float armsReach = 1; // metres between the bodies' edges
    const auto radius = [&](const WorldObject& object) {
        const std::optional<DataId>& setup = object.description.physics.setup;
        return setup ? server.assets().model(*setup)->radius * object.description.physics.scale.value_or(1) : 0.0F;
    };
    float distance = one.distanceTo(other);
    if (other.description.game.classId != 0 && one.inWorld() && other.inWorld()) { // content hangs levers on walls
        constexpr float raisedArm = 2.5F;
        Vec3 way = other.position().originIn(one.position().landblock()) - one.position().frame.origin;
        way.z -= std::clamp(way.z, 0.0F, raisedArm);
        distance = glm::length(way);
    }
    return distance <= radius(one) + radius(other) + armsReach;
}

void addApproach(Features& features) {
    features.playerTick.emplace_back(continueApproach);
    features.playerMoved.emplace_back(continueApproach);
    features.beforeTeleport.emplace_back(cancelApproach);
}

} // namespace ps::server
