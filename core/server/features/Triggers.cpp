// Switches, pressure plates, and whatever else works the object that it is linked to.

#include "core/base/Format.h"
#include "core/net/messages/Chat.h"
#include "core/server/features/Doors.h"
#include "core/server/features/Sounds.h"
#include "core/server/features/Travel.h"
#include "core/server/features/Use.h"
#include "core/server/traits/SoundTraits.h"
#include "core/world/Assets.h"

#include <algorithm>

namespace ps::server {
namespace {

void tellCaveat(ServerState& server, Player& player, const WorldObject& object) {
    if (!object.definition->caveat.empty()) {
        server.send(player, net::SystemChat{object.definition->caveat});
    }
}

void sendToDestination(ServerState& server, Player& player, const WorldObject& object) {
    if (object.definition->destination && player.canAct()) {
        teleport(server, player, *object.definition->destination);
    }
}

/// Each passes it on to its own parent. Links may form a ring.
void workParents(ServerState& server, Player& player, const WorldObject& child) {
    std::set<ObjectId> worked{child.id()};
    for (WorldObject* parent = server.findObject(child.parent); parent != nullptr && worked.insert(parent->id()).second;
         parent = server.findObject(parent->parent)) {
        if (parent->has(net::object_flag::door)) {
            setDoor(server, *parent, true);
            tellCaveat(server, player, *parent);
        } else if (parent->definition->destination) {
            tellCaveat(server, player, *parent);
            sendToDestination(server, player, *parent);
        } else {
            server.send(player, net::SystemChat{fmt::format("{} sets off {}. The local server casts no spells and "
                                                            "generates nothing.",
                                                            child.name(), parent->name())});
        }
    }
}

void setOff(ServerState& server, Player& player, const WorldObject& object) {
    if (const auto* const sound = object.trait<TriggerSound>()) {
        playSound(server, player.character, sound->cue);
    }
    tellCaveat(server, player, object);
    sendToDestination(server, player, object);
    workParents(server, player, object);
}

/// A client tells where it is only once a second, so the whole way since its last report counts. Standing on a thing,
/// or arriving on it by a teleport, does not.
bool cameInto(const ServerState& server, const Player& player, const WorldObject& object) {
    constexpr float bodyRadius = 0.5F;
    constexpr float longestStride = 20; // any further, and it did not walk
    const net::PhysicsDescription& physics = object.description.physics;
    const float radius = server.assets().model(physics.setup.value_or(DataId()))->radius * physics.scale.value_or(1);
    const float reach = std::max(radius, 0.5F) + bodyRadius;
    const LandblockId block = object.position().landblock();
    const Vec3 to = player.character.position().originIn(block) - object.position().frame.origin;
    const Vec3 from = player.cameFrom.originIn(block) - object.position().frame.origin;
    const Vec3 way = to - from;
    const float stride = glm::length(way);
    if (glm::length(from) < reach || stride == 0) {
        return false;
    }
    const float nearest = stride > longestStride ? 1 : std::clamp(-glm::dot(from, way) / (stride * stride), 0.0F, 1.0F);
    return glm::length(from + way * nearest) < reach;
}

void setOffWhatIsTouched(ServerState& server, Player& player) {
    for (const ObjectId id : server.objects.inLandblock(player.character.position().landblock())) {
        WorldObject* const object = server.findObject(id);
        if (object != nullptr && object->definition->setOffByTouch && player.canAct() &&
            cameInto(server, player, *object) && mayUse(server, player, *object)) {
            setOff(server, player, *object);
        }
    }
}

} // namespace

void addTriggers(Features& features) {
    features.afterUse.emplace_back(setOff);
    features.playerMoved.emplace_back(setOffWhatIsTouched);
}

} // namespace ps::server
