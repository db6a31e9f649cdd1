#include "core/net/messages/Appraisal.h"

#include "core/server/features/Books.h"
#include "core/server/features/Damage.h"
#include "core/server/features/GameNumbers.h"
#include "core/server/features/Locks.h"
#include "core/server/features/Sheet.h"
#include "core/server/traits/CreatureTraits.h"

namespace ps::server {
namespace {

void appraiseItem(net::Appraisal& appraisal, WorldObject& object) {
    constexpr std::uint32_t intMostUses = 91;
    constexpr std::uint32_t intAttuned = 114;
    constexpr std::uint32_t stringScribe = 8;
    const net::GameDescription& game = object.description.game;
    net::Table<std::int32_t>& numbers = appraisal.properties.ints;
    if (game.burden) {
        numbers.set(net::property::intBurden, *game.burden);
        numbers.set(net::property::intValue, static_cast<std::int32_t>(game.value.value_or(0)));
    }
    if (game.structure) {
        numbers.set(net::property::intUsesLeft, *game.structure);
        numbers.set(intMostUses, game.maxStructure.value_or(*object.definition->game.structure));
    }
    if (object.trait<Attuned>() != nullptr) {
        numbers.set(intAttuned, 1);
    }
    if (const auto* const armour = object.trait<Armour>()) {
        numbers.set(net::property::intArmourLevel, armour->level);
        appraisal.armour.emplace();
    }
    if (const Inscription& inscription = inscriptionOn(object); !inscription.text.empty()) {
        appraisal.properties.strings.set(net::property::stringInscription, inscription.text);
        appraisal.properties.strings.set(stringScribe, inscription.scribe);
    }
    if (const auto* const magic = object.trait<ItemSpells>()) {
        appraisal.spells = magic->spells;
    } else if (game.spell) {
        appraisal.spells.emplace().push_back(*game.spell);
    }
}

void appraiseLock(net::Appraisal& appraisal, WorldObject& object) {
    constexpr std::uint32_t intLockDifficulty = 38;
    if (const auto* const lock = object.trait<Lock>()) {
        appraisal.properties.bools.set(net::property::boolLocked, isLocked(object));
        if (lock->pickDifficulty > 0) {
            appraisal.properties.ints.set(intLockDifficulty, lock->pickDifficulty);
        }
    }
}

net::WeaponProfile weaponProfileOf(const ObjectDefinition& definition) {
    const bool isBow = (definition.game.validSlots.value_or(0) & net::equip_slot::missileWeapon) != 0;
    const auto* const weapon = definition.traits.find<Weapon>();
    net::WeaponProfile profile{.damageType = net::damage_type::slashing,
                               .damage = static_cast<std::uint32_t>(definition.damage),
                               .variance = 0.5};
    if (weapon != nullptr) {
        const std::uint32_t usualSkill = isBow ? skill_number::missileWeapons : skill_number::heavyWeapons;
        profile.damageType = weapon->damageType;
        profile.speed = weapon->speed;
        profile.skill = weapon->skill != 0 ? weapon->skill : usualSkill;
        profile.variance = weapon->variance;
        profile.damageModifier = weapon->damageModifier;
        profile.maxVelocity = isBow ? weapon->velocity : 0;
    }
    return profile;
}

void appraiseCreature(ServerState& server, net::Appraisal& appraisal, WorldObject& object) {
    const auto whole = [](int number) { return static_cast<std::uint32_t>(std::max(number, 0)); };
    const bool isPlayer = server.findPlayer(object.id()) != nullptr;
    appraisal.creature = {whole(object.health), whole(object.maxHealth())};
    if (isPlayer || object.trait<Fighter>() != nullptr || object.trait<Sociable>() != nullptr) {
        appraisal.properties.ints.set(net::property::intLevel, levelOf(object));
    }
    if (const int armour = armourOf(server, object); armour > 0) {
        appraisal.armourLevels.emplace().fill(whole(armour));
    }
    if (isPlayer) {
        using enum net::AttributeId;
        const client::Character& sheet = sheetOf(object);
        const auto level = [&](auto id) { return whole(sheet.levelOf(client::Trait::of(id)).current); };
        appraisal.creature->attributes = {level(Strength),
                                          level(Endurance),
                                          level(Quickness),
                                          level(Coordination),
                                          level(Focus),
                                          level(Self),
                                          sheet.attributes.stamina.current,
                                          sheet.attributes.mana.current,
                                          level(net::VitalId::Stamina),
                                          level(net::VitalId::Mana)};
    }
}

net::Appraisal appraisalOf(ServerState& server, WorldObject& object) {
    const ObjectDefinition& definition = *object.definition;
    net::Appraisal appraisal{
        .object = object.id(), .success = true, .properties = definition.traits.valueOf<Facts>().properties};
    appraisal.properties.strings.set(net::property::stringLongDescription, definition.lore);
    appraiseItem(appraisal, object);
    appraiseLock(appraisal, object);
    if (definition.maxHealth > 0) {
        appraiseCreature(server, appraisal, object);
    } else if (definition.damage > 0 ||
               (object.trait<Weapon>() != nullptr && definition.game.itemType != net::item_type::caster)) {
        appraisal.weapon = weaponProfileOf(definition);
    }
    return appraisal;
}

void appraise(ServerState& server, Player& player, const net::IdentifyObject& request) {
    WorldObject* const object = server.findObject(request.object);
    server.send(player, object != nullptr ? appraisalOf(server, *object)
                                          : net::Appraisal{.object = request.object, .success = false});
}

} // namespace

void addAppraisal(Features& features) {
    features.onMessage<net::IdentifyObject>(appraise);
}

} // namespace ps::server
