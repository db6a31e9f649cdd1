#include "core/net/layouts/Parts.h"
#include "core/net/layouts/Registry.h"
#include "core/net/messages/Appraisal.h"

namespace ps::net {
namespace {

constexpr std::uint32_t hasHighlights = 0x1;
constexpr std::uint32_t hasAttributes = 0x8;

void creatureFields(Flagged& flagged, CreatureProfile& creature) {
    flagged.field(hasAttributes, "attributes", creature.attributes);
    flagged.field(hasHighlights, "highlights", creature.highlights);
}

void appraisalFields(Flagged& flagged, Appraisal& appraisal) {
    flagged.unlessEmpty(0x0001, "ints", appraisal.properties.ints);
    flagged.unlessEmpty(0x2000, "int64s", appraisal.properties.int64s);
    flagged.unlessEmpty(0x0002, "bools", appraisal.properties.bools);
    flagged.unlessEmpty(0x0004, "floats", appraisal.properties.floats);
    flagged.unlessEmpty(0x0008, "strings", appraisal.properties.strings);
    flagged.unlessEmpty(0x1000, "data_ids", appraisal.properties.dataIds);
    flagged.field(0x0010, "spells", appraisal.spells);
    flagged.field(0x0080, "armour", appraisal.armour);
    flagged.field(0x0100, "creature", appraisal.creature);
    flagged.field(0x0020, "weapon", appraisal.weapon);
    flagged.field(0x0040, "hook", appraisal.hook);
    flagged.field(0x0200, "armour_highlights", appraisal.armourHighlights);
    flagged.field(0x0800, "weapon_highlights", appraisal.weaponHighlights);
    flagged.field(0x0400, "resistance_highlights", appraisal.resistanceHighlights);
    flagged.field(0x4000, "armour_levels", appraisal.armourLevels);
}

void removeInscriptions(Appraisal& appraisal) {
    removePrivateProperties(appraisal.properties);
}

} // namespace

void layout(Archive& io, IdentifyObject& request) {
    io.field("guid", request.object);
}

void layout(Archive& io, Highlights& highlights) {
    io.hex("changed", highlights.changed);
    io.hex("improved", highlights.improved);
}

void layout(Archive& io, ArmourProfile& armour) {
    io.field("slashing", armour.slashing);
    io.field("piercing", armour.piercing);
    io.field("bludgeoning", armour.bludgeoning);
    io.field("cold", armour.cold);
    io.field("fire", armour.fire);
    io.field("acid", armour.acid);
    io.field("nether", armour.nether);
    io.field("lightning", armour.lightning);
}

void layout(Archive& io, CreatureAttributes& attributes) {
    io.field("strength", attributes.strength);
    io.field("endurance", attributes.endurance);
    io.field("quickness", attributes.quickness);
    io.field("coordination", attributes.coordination);
    io.field("focus", attributes.focus);
    io.field("self", attributes.self);
    io.field("stamina", attributes.stamina);
    io.field("mana", attributes.mana);
    io.field("max_stamina", attributes.maxStamina);
    io.field("max_mana", attributes.maxMana);
}

void layout(Archive& io, CreatureProfile& creature) {
    std::uint32_t flags = Flagged::flagsFor(creatureFields, creature) | creature.otherFlags;
    io.hex("flags", flags);
    creature.otherFlags = flags & ~(hasHighlights | hasAttributes);
    io.field("health", creature.health);
    io.field("max_health", creature.maxHealth);
    Flagged::transfer(io, flags, creatureFields, creature);
}

void layout(Archive& io, WeaponProfile& weapon) {
    io.hex("damage_type", weapon.damageType);
    io.field("speed", weapon.speed);
    io.field("skill", weapon.skill);
    io.field("damage", weapon.damage);
    io.field("variance", weapon.variance);
    io.field("damage_modifier", weapon.damageModifier);
    io.field("length", weapon.length);
    io.field("max_velocity", weapon.maxVelocity);
    io.field("offence", weapon.offence);
    io.field("velocity_estimated", weapon.velocityEstimated);
}

void layout(Archive& io, HookProfile& hook) {
    io.hex("flags", hook.flags);
    io.hex("valid_locations", hook.validSlots);
    io.field("ammo_type", hook.ammoType);
}

void layout(Archive& io, Appraisal& appraisal) {
    io.field("guid", appraisal.object);
    std::uint32_t flags = Flagged::flagsFor(appraisalFields, appraisal);
    io.hex("flags", flags);
    wireField(io, "success", appraisal.success);
    Flagged::transfer(io, flags, appraisalFields, appraisal);
}

MessageKinds appraisalKinds() {
    return {
        gameAction<IdentifyObject>(0x00C8, nothingPrivate),
        gameEvent<Appraisal>(0x00C9, removeInscriptions),
    };
}

} // namespace ps::net
