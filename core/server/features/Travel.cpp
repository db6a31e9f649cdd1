#include "core/server/features/Travel.h"

#include "core/animation/Motion.h"
#include "core/base/Format.h"
#include "core/net/messages/Chat.h"
#include "core/net/messages/Items.h"
#include "core/net/messages/Login.h"
#include "core/net/messages/Player.h"
#include "core/server/features/Combat.h"
#include "core/server/features/Sounds.h"
#include "core/server/features/Use.h"

#include <algorithm>

namespace ps::server {
namespace {

void leavePortalSpace(ServerState& server, Player& player, const net::LoginComplete&) {
    server.broadcastState(player.character, net::physics_state::playerInWorld);
}

void enterPortal(ServerState& server, Player& player, WorldObject& portal) {
    if (const std::optional<Position>& destination = portal.definition->destination;
        destination && mayUse(server, player, portal)) {
        teleport(server, player, *destination);
    }
}

/// Released scripts depend on just where these portals catch a player. Those of content are triggers.
void enterTouchedPortal(ServerState& server, Player& player) {
    constexpr float touchRange = 1.5F; // metres from its middle
    const auto touched = std::ranges::find_if(player.inSight, [&](ObjectId id) {
        const WorldObject* const object = server.findObject(id);
        return object != nullptr && object->has(net::object_flag::portal) && !object->definition->setOffByTouch &&
               object->distanceTo(player.character) < touchRange;
    });
    if (touched != player.inSight.end() && player.canAct()) {
        enterPortal(server, player, server.objects.at(*touched));
    }
}

/// The teleport follows, as it does for anything that has a destination.
void usePortal(ServerState& server, Player& player, const WorldObject& portal) {
    server.send(player,
                net::UseDone{portal.definition->destination ? net::ErrorCode::None : net::ErrorCode::ActionCancelled});
}

void useLifestone(ServerState& server, Player& player, const WorldObject&) {
    player.character.home = player.character.position();
    setCombatMode(server, player, net::CombatMode::Peace);
    server.animate(player.character, static_cast<std::uint32_t>(animation::MotionCommand::Sanctuary));
    playSound(server, player.character, sound_cue::lifestoneOn);
    server.send(player,
                net::SystemChat{"You have attuned your spirit to this lifestone. You will come back here when you die.",
                                net::ChatType::Magic});
    server.send(player, net::UseDone{});
}

void finishRecall(ServerState& server, Player& player) {
    if (player.canAct()) {
        teleport(server, player, player.character.home);
    }
}

void recall(ServerState& server, Player& player, const net::RecallToLifestone&) {
    constexpr int recallTicks = 60;
    if (!player.canAct()) {
        server.send(player, net::WeenieError{net::ErrorCode::TooBusy});
        return;
    }
    WorldObject& self = player.character;
    server.broadcast(
        self, net::SystemChat{fmt::format("{} is recalling to the lifestone.", self.name()), net::ChatType::Recall});
    setCombatMode(server, player, net::CombatMode::Peace);
    server.animate(self, static_cast<std::uint32_t>(animation::MotionCommand::LifestoneRecall));
    server.after(recallTicks, player, finishRecall);
}

} // namespace

void teleport(ServerState& server, Player& player, Position destination) {
    for (const PlayerRule& rule : server.features().beforeTeleport) {
        rule(server, player);
    }
    WorldObject& self = player.character;
    server.send(player, net::PlayerTeleport{++self.sequences().teleport});
    destination.frame.origin.z += 0.005F;
    server.objects.moveTo(self, destination);
    server.broadcastPosition(self);
    if (!player.inPortalSpace()) {
        server.broadcastState(self, net::physics_state::playerInPortalSpace);
    }
    server.broadcastPosition(self);
    server.look(player);
}

void addTravel(Features& features) {
    features.onMessage<net::LoginComplete>(leavePortalSpace);
    features.onMessage<net::RecallToLifestone>(recall);
    features.playerMoved.emplace_back(enterTouchedPortal);
    features.uses.push_back({.objectFlag = net::object_flag::lifestone, .use = useLifestone});
    features.uses.push_back({.objectFlag = net::object_flag::portal, .use = usePortal});
}

} // namespace ps::server
