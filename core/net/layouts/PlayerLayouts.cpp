#include "core/net/layouts/Parts.h"
#include "core/net/layouts/Registry.h"
#include "core/net/messages/Player.h"

namespace ps::net {

namespace {

void attributeFields(Flagged& flagged, Attributes& attributes) {
    const auto field = [&](std::uint32_t bit, std::string_view name, auto& value) {
        if (flagged.has(bit, true)) {
            flagged.io().field(name, value);
        }
    };
    field(0x001, "strength", attributes.strength);
    field(0x002, "endurance", attributes.endurance);
    field(0x004, "quickness", attributes.quickness);
    field(0x008, "coordination", attributes.coordination);
    field(0x010, "focus", attributes.focus);
    field(0x020, "self", attributes.self);
    field(0x040, "health", attributes.health);
    field(0x080, "stamina", attributes.stamina);
    field(0x100, "mana", attributes.mana);
}

void enchantmentFields(Flagged& flagged, Enchantments& enchantments) {
    flagged.unlessEmpty(0x1, "multiplying", enchantments.multiplying);
    flagged.unlessEmpty(0x2, "adding", enchantments.adding);
    flagged.unlessEmpty(0x8, "cooldowns", enchantments.cooldowns);
    flagged.field(0x4, "vitae", enchantments.vitae);
}

void propertyFields(Flagged& flagged, Properties& properties) {
    flagged.unlessEmpty(0x01, "ints", properties.ints);
    flagged.unlessEmpty(0x80, "int64s", properties.int64s);
    flagged.unlessEmpty(0x02, "bools", properties.bools);
    flagged.unlessEmpty(0x04, "floats", properties.floats);
    flagged.unlessEmpty(0x10, "strings", properties.strings);
    flagged.unlessEmpty(0x08, "data_ids", properties.dataIds);
    flagged.unlessEmpty(0x40, "object_ids", properties.objectIds);
    flagged.unlessEmpty(0x20, "positions", properties.positions);
}

void abilityFields(Flagged& flagged, PlayerDescription& player) {
    if (Attributes* const attributes = flagged.take(0x001, player.attributes)) {
        Archive& io = flagged.io();
        std::uint32_t flags = Flagged::flagsFor(attributeFields, *attributes);
        io.hex("attribute_flags", flags);
        io.group("attributes", [&] { Flagged::transfer(io, flags, attributeFields, *attributes); });
    }
    if (Table<Skill>* const skills = flagged.take(0x002, player.skills)) {
        tableField(flagged.io(), "skills", *skills, [&](auto& entry) {
            flagged.io().field("skill", entry.key);
            layout(flagged.io(), entry.value);
        });
    }
    if (flagged.has(0x100, !player.spells.empty())) {
        tableField(flagged.io(), "spells", player.spells, [&](auto& entry) {
            flagged.io().field("spell", entry.key);
            flagged.io().field("weight", entry.value);
        });
    }
    flagged.field(0x200, "enchantments", player.enchantments);
}

void removeOwnWords(PlayerDescription& player) {
    removePrivateProperties(player.properties);
    PlayerOptions& options = player.options;
    options.timestampFormat.reset();
    options.qualities.reset();
    options.windowLayout.clear(); // it has the titles of chat windows, and may have parts that we cannot read
}

} // namespace

void layout(Archive& io, Attribute& attribute) {
    io.field("ranks", attribute.ranks);
    io.field("start", attribute.start);
    io.field("xp", attribute.experience);
}

void layout(Archive& io, Vital& vital) {
    io.field("ranks", vital.ranks);
    io.field("start", vital.start);
    io.field("xp", vital.experience);
    io.field("current", vital.current);
}

void layout(Archive& io, Skill& skill) {
    io.field("ranks", skill.ranks);
    io.field("adjust", skill.adjust);
    io.field("training", skill.training);
    io.field("xp", skill.experience);
    io.field("init", skill.start);
    io.field("resistance", skill.lastDifficulty);
    io.field("last_used", skill.lastUsed);
}

void layout(Archive& io, Enchantment& enchantment) {
    layout(io, enchantment.spell);
    io.field("category", enchantment.category);
    bool hasSet = enchantment.spellSet.has_value();
    io.fieldAs<std::uint16_t>("has_set", hasSet);
    io.field("power", enchantment.power);
    io.field("start", enchantment.start);
    io.field("duration", enchantment.duration);
    io.field("caster", enchantment.caster);
    io.field("degrade_modifier", enchantment.degradeModifier);
    io.field("degrade_limit", enchantment.degradeLimit);
    io.field("last_degraded", enchantment.lastDegraded);
    io.hex("mod_type", enchantment.modifierType);
    io.field("mod_key", enchantment.modifierKey);
    io.field("mod_value", enchantment.modifierValue);
    io.optional("set", hasSet, enchantment.spellSet);
}

void layout(Archive& io, Enchantments& enchantments) {
    Flagged::withFlags(io, "flags", enchantmentFields, enchantments);
}

void layout(Archive& io, EquippedItem& item) {
    io.field("guid", item.item);
    io.hex("location", item.slot);
    io.hex("priority", item.priority);
}

void layout(Archive& io, PlayerDescription& player) {
    std::uint32_t flags = Flagged::flagsFor(propertyFields, player.properties);
    io.hex("property_flags", flags);
    io.field("weenie_type", player.weenieType);
    Flagged::transfer(io, flags, propertyFields, player.properties);

    flags = Flagged::flagsFor(abilityFields, player);
    io.hex("vector_flags", flags);
    wireField(io, "has_health", player.hasHealth);
    Flagged::transfer(io, flags, abilityFields, player);

    layout(io, player.options);
    wireField(io, "inventory", player.inventory);
    wireField(io, "equipped", player.equipped);
}

void layout(Archive& io, UpdateAttribute& update) {
    io.field("sequence", update.sequence);
    io.field("attribute", update.id);
    layout(io, update.attribute);
}

void layout(Archive& io, UpdateVital& update) {
    io.field("sequence", update.sequence);
    io.field("vital", update.id);
    layout(io, update.vital);
}

void layout(Archive& io, UpdateSkill& update) {
    io.field("sequence", update.sequence);
    io.field("skill", update.id);
    layout(io, update.skill);
}

void layout(Archive& io, UpdateVitalLevel& update) {
    io.field("sequence", update.sequence);
    io.field("vital", update.id);
    io.field("current", update.current);
}

void layout(Archive& io, UpdateEnchantment& update) {
    layout(io, update.enchantment);
}

void layout(Archive& io, RemoveEnchantment& removal) {
    layout(io, removal.spell);
}

void layout(Archive& io, DispelEnchantment& removal) {
    layout(io, removal.spell);
}

void layout(Archive& io, UpdateEnchantments& update) {
    io.list<std::uint32_t>("enchantments", update.enchantments);
}

void layout(Archive& io, RemoveEnchantments& removal) {
    io.list<std::uint32_t>("spells", removal.spells);
}

void layout(Archive& io, DispelEnchantments& removal) {
    io.list<std::uint32_t>("spells", removal.spells);
}

void layout(Archive& io, SetCharacterOptions& change) {
    layout(io, change.options);
}

MessageKinds playerKinds() {
    return {
        gameEvent<PlayerDescription>(0x0013, removeOwnWords),
        toClient<UpdateAttribute>(0x02E3, nothingPrivate),
        toClient<UpdateVital>(0x02E7, nothingPrivate),
        toClient<UpdateVitalLevel>(0x02E9, nothingPrivate),
        toClient<UpdateSkill>(0x02DD, nothingPrivate),
        gameEvent<UpdateEnchantment>(0x02C2, nothingPrivate),
        gameEvent<RemoveEnchantment>(0x02C3, nothingPrivate),
        gameEvent<DispelEnchantment>(0x02C7, nothingPrivate),
        gameEvent<UpdateEnchantments>(0x02C4, nothingPrivate),
        gameEvent<RemoveEnchantments>(0x02C5, nothingPrivate),
        gameEvent<DispelEnchantments>(0x02C8, nothingPrivate),
        gameEvent<PurgeEnchantments>(0x02C6, nothingPrivate),
        gameEvent<PurgeBadEnchantments>(0x0312, nothingPrivate),
        gameAction<SetCharacterOptions>(0x01A1, wholeBodyPrivate),
    };
}

} // namespace ps::net
