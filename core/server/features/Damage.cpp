#include "core/server/features/Damage.h"

#include "core/base/Format.h"
#include "core/server/features/Creatures.h"
#include "core/server/features/Enchantments.h"
#include "core/server/features/GameNumbers.h"
#include "core/server/features/Growth.h"
#include "core/server/features/Health.h"
#include "core/server/features/Quests.h"
#include "core/server/features/Sheet.h"
#include "core/server/traits/CreatureTraits.h"
#include "core/server/traits/ItemTraits.h"

#include <algorithm>

namespace ps::server {

net::UpdateHealth healthUpdateOf(const WorldObject& object) {
    return {object.id(), static_cast<float>(object.health) / static_cast<float>(std::max(object.maxHealth(), 1))};
}

int armourOf(ServerState& server, WorldObject& body) {
    int level = body.definition->traits.valueOf<Fighter>().armour;
    for (const ObjectId id : server.objects.heldBy(body.id())) {
        const WorldObject& item = server.objects.at(id);
        level += item.description.game.wielder ? item.definition->traits.valueOf<Armour>().level : 0;
    }
    return enchantedFigure(body, effect::Enchant::armour, level);
}

int damageThrough(ServerState& server, WorldObject& target, int damage, std::uint32_t damageType, bool ignoresArmour) {
    constexpr int halving = 200;
    const int armour = ignoresArmour ? 0 : std::max(armourOf(server, target), -halving / 2);
    const bool isWeak = (target.definition->traits.valueOf<Fighter>().weakness & damageType) != 0;
    return std::max((isWeak ? damage * 3 / 2 : damage) * halving / (halving + armour), std::min(damage, 1));
}

int defenceOf(WorldObject& body, std::uint32_t skill) {
    const bool againstMagic = skill == skill_number::magicDefence;
    if (body.id() < Population::firstInstanceId) {
        const bool exhausted = sheetOf(body).attributes.stamina.current == 0;
        return exhausted && !againstMagic ? 0 : skillOf(body, skill);
    }
    const auto& fighter = body.definition->traits.valueOf<Fighter>();
    return enchantedFigure(body, net::modifier::skill, againstMagic ? fighter.magicDefence : fighter.defenceSkill);
}

void wound(ServerState& server, const WorldObject& attacker, WorldObject& victim, int damage) {
    if (Player* const player = server.findPlayer(victim.id())) {
        if (damage >= victim.health) {
            die(server, *player, fmt::format("The {} has killed you.", attacker.name()));
        } else {
            setHealth(server, *player, victim.health - damage);
        }
        return;
    }
    victim.health = std::max(victim.health - damage, 0);
    server.broadcast(victim, healthUpdateOf(victim));
    if (victim.health > 0) {
        return;
    }
    Player* const killer = server.findPlayer(attacker.id());
    if (killer != nullptr) {
        server.send(*killer, net::KillerNotification{fmt::format("You have slain the {}!", victim.name())});
    }
    slay(server, victim, attacker.id());
    if (killer != nullptr) {
        earnExperience(server, *killer, victim.definition->traits.valueOf<Fighter>().experience);
        react(server, *killer, Actor::of(victim), Cue::Slain);
    }
}

} // namespace ps::server
