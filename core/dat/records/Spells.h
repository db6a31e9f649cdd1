#pragma once

#include "core/dat/records/Common.h"

#include <span>

namespace ps::dat {

enum class MagicSchool : std::uint32_t { None, War, Life, Item, Creature, Void };

enum class SpellKind : std::uint32_t {
    Enchantment = 1,
    Projectile,
    Boost,
    Transfer,
    PortalLink,
    PortalRecall,
    PortalSummon,
    PortalSending,
    Dispel,
    LifeProjectile,
    FellowBoost,
    FellowEnchantment,
    FellowPortalSending,
    FellowDispel,
    EnchantmentProjectile,
};

/// What the client knows of a spell. What it does is the server's to say.
struct Spell {
    enum Flags : std::uint32_t {
        Resistible = 1,
        Beneficial = 4,
        SelfTargeted = 8,
        Reversed = 0x10,
        NotIndoors = 0x20,
        NotOutdoors = 0x40,
        Fellowship = 0x2000,
        FastCast = 0x4000,
    };

    std::uint32_t id = 0;
    std::string name;
    std::string description;
    MagicSchool school = MagicSchool::None;
    DataId icon;
    std::uint32_t category = 0; ///< Spells of one category do not stack.
    std::uint32_t flags = 0;
    std::int32_t mana = 0;
    float baseRange = 0;     ///< In metres.
    float rangePerSkill = 0; ///< Metres more for each point of the school's skill.
    std::int32_t power = 0;
    float economy = 1;                ///< The game does not use it, and many spells have 0.
    std::uint32_t formulaVersion = 1; ///< Which of three ways gives each account its own tapers.
    float componentLoss = 0;
    SpellKind kind = SpellKind::Projectile;
    std::uint32_t innerId = 0;
    double duration = 0; ///< In seconds. It and the next two are stored only for an enchantment.
    float degradeModifier = 0;
    float degradeLimit = 0;
    double portalLifetime = 0;              ///< In seconds. Stored only for PortalSummon.
    std::array<std::uint32_t, 8> formula{}; ///< Components, decrypted; 0 in an empty slot.
    std::uint32_t casterEffect = 0;         ///< It and the next two are cues of a PhysicsScriptTable.
    std::uint32_t targetEffect = 0;
    std::uint32_t fizzleEffect = 0;
    double recoveryInterval = 0;
    float recoveryAmount = 0;
    std::int32_t displayOrder = 0;
    std::uint32_t targetTypes = 0; ///< A mask of item types.
    std::int32_t manaPerTarget = 0;

    /// The formula without its empty slots.
    std::vector<std::uint32_t> components() const;
};

struct SpellSetTier {
    std::uint32_t pieces = 0; ///< Or the sum of their levels, for items that have levels.
    std::vector<std::uint32_t> spells;
};

/// The spells that wearing a set of equipment gives.
struct SpellSet {
    std::uint32_t id = 0;
    std::vector<SpellSetTier> tiers;
};

struct SpellTable {
    static constexpr RecordType type = RecordType::SpellTable;
    static constexpr DataId usualId{0x0E00000E};

    DataId id = usualId;
    std::uint16_t buckets = 64;
    std::vector<Spell> spells;
    bool storesSets = true; ///< The tables of 2005 and early 2006 end after the spells.
    std::uint16_t setBuckets = 256;
    std::vector<SpellSet> sets;

    const Spell* find(std::uint32_t spell) const { return findById(spells, spell); }
};

enum class ComponentKind : std::uint32_t { None, Scarab, Herb, Powder, Potion, Talisman, Taper, Pea };

struct SpellComponent {
    std::uint32_t id = 0;
    std::string name;
    std::uint32_t category = 0;
    DataId icon;
    ComponentKind kind = ComponentKind::None;
    std::uint32_t gesture = 0; ///< A motion.
    float gestureSeconds = 0;
    std::string word;
    float lossFactor = 0; ///< Times the spell's componentLoss, the chance that it burns.
};

struct SpellComponentTable {
    static constexpr RecordType type = RecordType::SpellComponentTable;
    static constexpr DataId usualId{0x0E00000F};

    DataId id = usualId;
    std::uint16_t buckets = 64;
    std::vector<SpellComponent> components;

    const SpellComponent* find(std::uint32_t component) const { return findById(components, component); }

    /// What the caster says: "Malar Cazael". A component that is not in the table adds nothing.
    std::string wordsOf(const Spell& spell) const;
};

void layout(Archive& io, SpellTable& table);
void layout(Archive& io, SpellComponentTable& table);

} // namespace ps::dat
