#include "core/dat/records/Spells.h"

#include "core/base/QtText.h"
#include "core/dat/records/Encodings.h"
#include "core/dat/records/StringHash.h"

namespace ps::dat {

namespace {

/// Each slot that is in use is stored with a key added, which comes from the spell's name and description.
void formulaLayout(Archive& io, Spell& spell) {
    const std::uint32_t key = stringHash(spell.name) % 0x12107680U + stringHash(spell.description) % 0xBEADCF45U;
    const auto body = [&] {
        for (std::uint32_t& component : spell.formula) {
            const auto transfer = [&] {
                std::uint32_t stored = component == 0 ? 0 : component + key;
                io.raw(stored);
                component = stored == 0 ? 0 : stored - key;
            };
            io.custom({}, transfer, [&] { return std::int64_t{component}; });
        }
    };
    io.group("formula", body, Field::Shape::Tuple);
}

} // namespace

void layout(Archive& io, Spell& spell) {
    io.field("id", spell.id);
    obfuscatedText(io, "name", spell.name);
    obfuscatedText(io, "description", spell.description);
    io.field("school", spell.school);
    io.field("icon", spell.icon);
    io.field("category", spell.category);
    io.hex("flags", spell.flags);
    io.field("mana", spell.mana);
    io.field("baseRange", spell.baseRange);
    io.field("rangePerSkill", spell.rangePerSkill);
    io.field("power", spell.power);
    io.field("economy", spell.economy);
    io.field("formulaVersion", spell.formulaVersion);
    io.field("componentLoss", spell.componentLoss);
    io.field("kind", spell.kind);
    io.field("innerId", spell.innerId);
    const bool lasts = spell.kind == SpellKind::Enchantment || spell.kind == SpellKind::FellowEnchantment;
    optionalField(io, "duration", lasts, spell.duration);
    optionalField(io, "degradeModifier", lasts, spell.degradeModifier);
    optionalField(io, "degradeLimit", lasts, spell.degradeLimit);
    optionalField(io, "portalLifetime", spell.kind == SpellKind::PortalSummon, spell.portalLifetime);
    formulaLayout(io, spell);
    io.field("casterEffect", spell.casterEffect);
    io.field("targetEffect", spell.targetEffect);
    io.field("fizzleEffect", spell.fizzleEffect);
    io.field("recoveryInterval", spell.recoveryInterval);
    io.field("recoveryAmount", spell.recoveryAmount);
    io.field("displayOrder", spell.displayOrder);
    io.hex("targetTypes", spell.targetTypes);
    io.field("manaPerTarget", spell.manaPerTarget);
}

void layout(Archive& io, SpellSetTier& tier) {
    io.field("pieces", tier.pieces);
    io.list<std::uint32_t>("spells", tier.spells);
}

void layout(Archive& io, SpellSet& set) {
    io.field("id", set.id);
    io.list<std::uint32_t>("tiers", set.tiers);
}

void layout(Archive& io, SpellTable& table) {
    io.field("id", table.id);
    hashTable(io, "spells", table.spells, table.buckets);
    table.storesSets = io.reading() ? !io.rest().empty() : table.storesSets || !table.sets.empty();
    if (table.storesSets) {
        hashTable(io, "sets", table.sets, table.setBuckets);
    } else {
        table.sets.clear();
    }
}

void layout(Archive& io, SpellComponent& component) {
    io.field("id", component.id);
    obfuscatedText(io, "name", component.name);
    io.field("category", component.category);
    io.field("icon", component.icon);
    io.field("kind", component.kind);
    io.hex("gesture", component.gesture);
    io.field("gestureSeconds", component.gestureSeconds);
    obfuscatedText(io, "word", component.word);
    io.field("lossFactor", component.lossFactor);
}

void layout(Archive& io, SpellComponentTable& table) {
    io.field("id", table.id);
    hashTable(io, "components", table.components, table.buckets);
}

std::vector<std::uint32_t> Spell::components() const {
    std::vector<std::uint32_t> used(formula.begin(), formula.end());
    std::erase(used, 0U);
    return used;
}

std::string SpellComponentTable::wordsOf(const Spell& spell) const {
    const auto wordOf = [&](ComponentKind kind) {
        QString word;
        for (const std::uint32_t slot : spell.components()) {
            if (const SpellComponent* const component = find(slot); component != nullptr && component->kind == kind) {
                word = qstr(component->word);
            }
        }
        return word;
    };
    const QString second = wordOf(ComponentKind::Powder) + wordOf(ComponentKind::Potion).toLower();
    const QString words = wordOf(ComponentKind::Herb) + ' ' + second.left(1).toUpper() + second.mid(1);
    return words.trimmed().toStdString();
}

} // namespace ps::dat
