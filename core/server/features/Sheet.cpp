#include "core/server/features/Sheet.h"

#include "core/server/traits/CreatureTraits.h"

#include <algorithm>

namespace ps::server {
namespace {

void describeSheet(ServerState&, Player& player, net::PlayerDescription& description) {
    client::Character& sheet = sheetOf(player.character);
    sheet.attributes.health.current = static_cast<std::uint32_t>(player.character.health);
    for (const auto& [key, value] : sheet.properties.ints.entries) {
        description.properties.ints.set(key, value);
    }
    description.properties.int64s = sheet.properties.int64s;
    description.properties.strings.set(net::property::stringName, player.character.name());
    description.attributes = sheet.attributes;
    description.skills = sheet.skills;
    description.spells = sheet.spells;
}

} // namespace

int levelOf(WorldObject& someone) {
    if (const auto* const fighter = someone.trait<Fighter>()) {
        return fighter->level;
    }
    const auto* const sociable = someone.trait<Sociable>();
    return sociable != nullptr ? sociable->level : sheetOf(someone).level();
}

VitalLevel vitalOf(const ServerState&, WorldObject& someone, net::VitalId vital) {
    if (vital == net::VitalId::Health) {
        return {someone.health, someone.maxHealth()};
    }
    if (someone.id() >= Population::firstInstanceId) {
        return {someone.maxHealth(), someone.maxHealth()};
    }
    const client::Character& sheet = sheetOf(someone);
    return {static_cast<int>(sheet.vital(vital).current), sheet.levelOf(client::Trait::of(vital)).current};
}

void setVital(ServerState& server, Player& player, net::VitalId vital, int level) {
    WorldObject& self = player.character;
    const int kept = std::clamp(level, 0, vitalOf(server, self, vital).most);
    sheetOf(self).vital(vital).current = static_cast<std::uint32_t>(kept);
    if (vital == net::VitalId::Health) {
        self.health = kept;
    }
    server.send(player, net::UpdateVitalLevel{++player.updateSequence, vital, static_cast<std::uint32_t>(kept)});
    for (const PlayerRule& rule : server.features().vitalsChanged) {
        rule(server, player);
    }
}

int changeVital(ServerState& server, Player& player, net::VitalId vital, int change) {
    const VitalLevel before = vitalOf(server, player.character, vital);
    const int after = std::clamp(before.current + change, 0, before.most);
    if (after != before.current) {
        setVital(server, player, vital, after);
    }
    return after - before.current;
}

void settleVitals(ServerState& server, Player& player) {
    using enum net::VitalId;
    player.character.fullHealth = std::max(sheetOf(player.character).levelOf(client::Trait::of(Health)).current, 1);
    for (const net::VitalId vital : {Health, Stamina, Mana}) {
        changeVital(server, player, vital, 0);
    }
}

int skillOf(WorldObject& character, std::uint32_t skill) {
    return sheetOf(character).levelOf(client::Trait::skill(skill)).current;
}

bool isTrained(WorldObject& character, std::uint32_t skill) {
    return sheetOf(character).trainingOf(skill) >= net::Training::Trained;
}

void setNumber(ServerState& server, Player& player, std::uint32_t property, int value) {
    sheetOf(player.character).properties.ints.set(property, value);
    server.send(player, net::PlayerProperty<std::int32_t>{++player.updateSequence, property, value});
}

void setLongNumber(ServerState& server, Player& player, std::uint32_t property, std::int64_t value) {
    sheetOf(player.character).properties.int64s.set(property, value);
    server.send(player, net::PlayerProperty<std::int64_t>{++player.updateSequence, property, value});
}

void addSheet(Features& features) {
    features.describePlayer.emplace_back(describeSheet);
}

} // namespace ps::server
