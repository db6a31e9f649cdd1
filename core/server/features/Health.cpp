#include "core/server/features/Health.h"

#include "core/net/messages/Chat.h"
#include "core/net/messages/Player.h"
#include "core/net/messages/Properties.h"
#include "core/server/features/Combat.h"
#include "core/server/features/Enchantments.h"
#include "core/server/features/Sheet.h"
#include "core/server/features/Travel.h"
#include "core/server/features/Vitae.h"

namespace ps::server {
namespace {

void regenerate(ServerState& server, Player& player) {
    constexpr int ticksToHealOne = 60;
    constexpr int stepsToRecover = 30; // all stamina or mana, in a minute
    WorldObject& self = player.character;
    if (server.ticks() % ticksToHealOne != 0 || self.health <= 0) {
        return;
    }
    changeVital(server, player, net::VitalId::Health, 1);
    for (const net::VitalId vital : {net::VitalId::Stamina, net::VitalId::Mana}) {
        changeVital(server, player, vital, 1 + vitalOf(server, self, vital).most / stepsToRecover);
    }
}

void revive(ServerState& server, Player& player) {
    teleport(server, player, player.character.home);
    server.animate(player.character, net::command::ready);
    setHealth(server, player, player.character.maxHealth() * 3 / 4);
}

void dieOnRequest(ServerState& server, Player& player, const net::Suicide&) {
    if (player.canAct()) {
        die(server, player, "You have died by your own hand.");
    } else {
        server.send(player, net::WeenieError{net::ErrorCode::TooBusy});
    }
}

} // namespace

void setHealth(ServerState& server, Player& player, int health) {
    setVital(server, player, net::VitalId::Health, health);
}

void die(ServerState& server, Player& player, const std::string& deathMessage) {
    constexpr int ticksLyingDead = 60;
    setCombatMode(server, player, net::CombatMode::Peace);
    setHealth(server, player, 0);
    server.send(player, net::VictimNotification{deathMessage});
    server.animate(player.character, net::command::dead);
    incurVitae(server, player);
    purgeEnchantments(server, player);
    server.after(ticksLyingDead, player, revive);
}

void addHealth(Features& features) {
    features.onMessage<net::Suicide>(dieOnRequest);
    features.playerTick.emplace_back(regenerate);
}

} // namespace ps::server
