#include "core/dat/records/Mappers.h"
#include "core/dat/records/Spells.h"
#include "core/demo/effects/Effects.h"
#include "core/demo/figures/Motions.h"
#include "core/demo/kit/RecordFactory.h"
#include "core/demo/tables/Tables.h"
#include "core/net/messages/ObjectFlags.h"

namespace ps::demo {
namespace {

enum ReagentId : std::uint32_t { Beetle = 1, Thyme = 7, Thistle, Salt = 25, Soot, Dew = 37, OakCharm = 49, ShellCharm };

struct ReagentRow {
    Reagent reagent;
    dat::ComponentKind kind;
    std::string_view word;
    animation::MotionCommand gesture = animation::MotionCommand::None;
};

constexpr std::array<ReagentRow, 8> reagentRows{{
    {{Beetle, "Green beetle", Icon::Beetle}, dat::ComponentKind::Scarab, "", motion::powerUp},
    {{Thyme, "Wild thyme", Icon::Thyme}, dat::ComponentKind::Herb, "Lumi"},
    {{Thistle, "Thistledown", Icon::Thistle}, dat::ComponentKind::Herb, "Skarra"},
    {{Salt, "Sea salt", Icon::Salt}, dat::ComponentKind::Powder, "Bel"},
    {{Soot, "Chimney soot", Icon::Soot}, dat::ComponentKind::Powder, "Fum"},
    {{Dew, "Morning dew", Icon::Dew}, dat::ComponentKind::Potion, "Ora"},
    {{OakCharm, "Acorn charm", Icon::OakCharm}, dat::ComponentKind::Talisman, "", motion::castOnSelf},
    {{ShellCharm, "Shell charm", Icon::ShellCharm}, dat::ComponentKind::Talisman, "", motion::castAhead},
}};

class SpellWriter {
public:
    /// On the caster. One with a duration is an enchantment.
    void blessing(std::uint32_t id, const char* name, Icon icon, dat::MagicSchool school, dat::SpellKind kind, int mana,
                  const char* description, double seconds = 0) {
        dat::Spell& made = add(id, name, icon, school, kind, mana, description);
        made.flags = dat::Spell::Beneficial | dat::Spell::SelfTargeted;
        made.duration = seconds;
        made.formula = {Beetle, Thyme, school == dat::MagicSchool::Life ? Salt : Soot, Dew, OakCharm};
    }

    /// On another. One with a duration is an enchantment, and any other flies.
    void attack(std::uint32_t id, const char* name, Icon icon, ReagentId powder, int mana, const char* description,
                double seconds = 0) {
        const bool lasts = seconds > 0;
        dat::Spell& made = add(id, name, icon, lasts ? dat::MagicSchool::Creature : dat::MagicSchool::War,
                               lasts ? dat::SpellKind::Enchantment : dat::SpellKind::Projectile, mana, description);
        made.flags = lasts ? dat::Spell::Resistible | dat::Spell::Reversed : dat::Spell::Resistible;
        made.duration = seconds;
        made.baseRange = 30;
        made.rangePerSkill = 0.2F;
        made.formula = {Beetle, Thistle, powder, Dew, ShellCharm};
    }

    const dat::SpellTable& table() const { return m_table; }

private:
    dat::Spell& add(std::uint32_t id, const char* name, Icon icon, dat::MagicSchool school, dat::SpellKind kind,
                    int mana, const char* description) {
        return m_table.spells.emplace_back(dat::Spell{.id = id,
                                                      .name = name,
                                                      .description = description,
                                                      .school = school,
                                                      .icon = idOf(icon),
                                                      .category = id == spell::vitae ? 204 : id,
                                                      .mana = mana,
                                                      .power = 1,
                                                      .componentLoss = 0.2F,
                                                      .kind = kind,
                                                      .innerId = id,
                                                      .displayOrder = static_cast<std::int32_t>(id),
                                                      .targetTypes = net::item_type::creature});
    }

    dat::SpellTable m_table;
};

/// A bolt has none: it explodes.
std::uint32_t targetEffectOf(std::uint32_t id) {
    switch (id) {
    case spell::mend: return spell_cue::healthUpRed;
    case spell::barkskin: return spell_cue::shieldUpGrey;
    case spell::oxStrength: return spell_cue::attributeUpRed;
    case spell::hareFoot: return spell_cue::skillUpGreen;
    case spell::drowse: return spell_cue::attributeDownPurple;
    case spell::wakeUp: return spell_cue::dispelAll;
    case spell::homeward: return spell_cue::attributeUpPurple;
    case spell::warmHeart: return spell_cue::regenerationUpRed;
    default: return 0;
    }
}

dat::SpellTable demoSpells() {
    using enum dat::SpellKind;
    constexpr auto life = dat::MagicSchool::Life;
    constexpr auto creature = dat::MagicSchool::Creature;
    SpellWriter write;
    write.attack(spell::emberDart, "Ember Dart", Icon::Flame, Soot, 5, "Throws a dart of fire, for 12 to 20 damage.");
    write.attack(spell::frostNeedle, "Frost Needle", Icon::Frost, Salt, 6,
                 "Throws a needle of ice, for 10 to 16 damage.");
    write.blessing(spell::mend, "Mend", Icon::Heart, life, Boost, 8, "Restores 25 to 40 of your health.");
    write.blessing(spell::barkskin, "Barkskin", Icon::Ward, life, Enchantment, 8, "Adds 60 to your armour.", 600);
    write.blessing(spell::oxStrength, "Ox Strength", Icon::Might, creature, Enchantment, 8, "Adds 20 to your Strength.",
                   600);
    write.blessing(spell::hareFoot, "Hare Foot", Icon::Boot, creature, Enchantment, 8, "Adds 60 to your Run skill.",
                   300);
    write.attack(spell::drowse, "Drowse", Icon::Moon, Soot, 6, "Takes 15 from the target's Quickness.", 45);
    write.blessing(spell::wakeUp, "Wide Awake", Icon::Sun, life, Dispel, 5, "Ends the harmful spells that are on you.");
    write.blessing(spell::homeward, "Homeward", Icon::Home, life, PortalSending, 5, "Takes you to the town square.");
    write.blessing(spell::warmHeart, "Warm Heart", Icon::Ring, life, Enchantment, 10,
                   "Adds 20 to your greatest health.", 600);
    write.blessing(spell::vitae, "Vitae", Icon::Skull, creature, Enchantment, 0,
                   "Death has weakened you. Experience will mend it.", -1);
    dat::SpellTable table = write.table();
    for (dat::Spell& each : table.spells) {
        each.targetEffect = targetEffectOf(each.id);
    }
    return table;
}

} // namespace

std::vector<Reagent> demoReagents() {
    std::vector<Reagent> reagents;
    reagents.reserve(reagentRows.size());
    for (const ReagentRow& row : reagentRows) {
        reagents.push_back(row.reagent);
    }
    return reagents;
}

void addMagicTables(RecordFactory& factory) {
    constexpr std::uint32_t noGesture = 0x80000000;
    dat::SpellComponentTable components;
    dat::DualDidMapper items{.id = dat::DualDidMapper::componentsId};
    for (const auto& [reagent, kind, word, gesture] : reagentRows) {
        const bool gestures = gesture != animation::MotionCommand::None;
        components.components.push_back({.id = reagent.id,
                                         .name = std::string(reagent.name),
                                         .category = static_cast<std::uint32_t>(kind) - 1,
                                         .icon = idOf(reagent.icon),
                                         .kind = kind,
                                         .gesture = gestures ? static_cast<std::uint32_t>(gesture) : noGesture,
                                         .gestureSeconds = gestures ? 0.6F : 0,
                                         .word = std::string(word),
                                         .lossFactor = gestures ? 0.1F : 0.4F});
        items.weenies.items.push_back({reagent.id, reagent.classId()});
        items.names.items.push_back({reagent.id, std::string(reagent.name)});
    }
    factory.add(std::move(components));
    factory.add(std::move(items));
    factory.add(demoSpells());
}

} // namespace ps::demo
