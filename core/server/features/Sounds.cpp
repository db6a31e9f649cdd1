#include "core/server/features/Sounds.h"

#include "core/net/messages/Combat.h"

namespace ps::server {
namespace {

constexpr float blowVolume = 0.5F;

std::uint32_t cryFor(std::uint32_t damageType) {
    using namespace net::damage_type;
    if (damageType == bludgeoning) {
        return sound_cue::wound2;
    }
    return (damageType & (cold | fire | acid | lightning)) != 0 ? sound_cue::wound1 : sound_cue::wound3;
}

} // namespace

void playSound(ServerState& server, const WorldObject& source, std::uint32_t cue, float volume) {
    server.broadcast(source, net::PlaySound{source.id(), cue, volume});
}

void playSoundTo(ServerState& server, Player& player, std::uint32_t cue) {
    server.send(player, net::PlaySound{player.id(), cue});
}

void soundBlowOnCreature(ServerState& server, Player& attacker, const WorldObject& creature, int damage) {
    if (damage >= creature.health) {
        return;
    }
    server.send(attacker, net::PlaySound{creature.id(), sound_cue::hitFlesh, blowVolume});
    if (damage >= creature.maxHealth() / 4.0) {
        // ACE rolls for one of the three, but released scripts depend on every roll of our dice.
        server.send(attacker,
                    net::PlaySound{creature.id(), sound_cue::wound1 + static_cast<std::uint32_t>(damage) % 3});
    }
}

void soundBlowOnPlayer(ServerState& server, const WorldObject& character, int damage, std::uint32_t damageType) {
    if (damage >= character.health) {
        return;
    }
    playSound(server, character, sound_cue::hitFlesh, blowVolume);
    if (damage >= character.maxHealth() / 10.0) {
        playSound(server, character, cryFor(damageType));
    }
}

} // namespace ps::server
