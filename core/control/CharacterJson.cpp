#include "core/control/CharacterJson.h"

#include "core/base/Field.h"
#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/client/play/character/CharacterTables.h"
#include "core/client/play/character/Growth.h"
#include "core/client/play/items/Books.h"
#include "core/client/play/items/Shortcuts.h"
#include "core/client/play/magic/Formula.h"
#include "core/client/play/magic/Magic.h"
#include "core/client/play/magic/SpellTables.h"
#include "core/client/play/people/Allegiance.h"
#include "core/client/play/people/Fellowship.h"
#include "core/client/play/people/Friends.h"
#include "core/world/Assets.h"

#include <QJsonArray>

namespace ps::control {
namespace {

using client::Character;
using client::Trait;

/// What the sections read.
struct KnownPlayer {
    const client::ClientState& state;
    const world::Assets& assets;
    const Character& character;
};

std::string nameOfPlayer(const client::ClientState& state) {
    return state.slice<Character>().properties.strings.valueOr(net::property::stringName,
                                                               state.avatar() != nullptr ? state.avatar()->name() : "");
}

void addStanding(QJsonObject& row, const KnownPlayer& player) {
    const Character& character = player.character;
    row.insert("guid", qstr(player.state.player.id));
    row.insert("name", qstr(nameOfPlayer(player.state)));
    row.insert("level", character.level());
    row.insert("total_xp", qint64{character.totalExperience()});
    row.insert("unassigned_xp", qint64{character.unassignedExperience()});
    row.insert("skill_credits", character.skillCredits());
    row.insert("coins", character.coins());
    row.insert("burden", character.load());
    if (character.vitae() < 1) {
        row.insert("vitae", asWritten(character.vitae()));
    }
}

/// Nulls for a level that rests on a table that the data lacks.
QJsonObject traitJson(const Character& character, Trait trait) {
    const client::TraitLevel level = character.levelOf(trait);
    const bool known = character.rules().hasFormula(trait);
    return {{"base", known ? level.base : QJsonValue()}, {"current", known ? level.current : QJsonValue()}};
}

void addTraits(QJsonObject& row, const KnownPlayer& player) {
    const Character& character = player.character;
    const auto keyOf = [&character](Trait trait) { return qstr(character.rules().nameOf(trait)).toLower(); };
    QJsonObject attributes;
    for (const Trait trait : client::attributeTraits) {
        attributes.insert(keyOf(trait), traitJson(character, trait));
    }
    QJsonObject vitals;
    for (const Trait trait : client::vitalTraits) {
        vitals.insert(keyOf(trait), QJsonObject{{"current", qint64{character.vital(net::VitalId{trait.key}).current}},
                                                {"max", character.levelOf(trait).current}});
    }
    QJsonObject skills;
    for (const auto& [id, skill] : character.skills.entries) {
        QJsonObject one = traitJson(character, Trait::skill(id));
        one.insert("training", static_cast<int>(skill.training));
        skills.insert(QString::number(id), one);
    }
    row.insert("attributes", attributes);
    row.insert("vitals", vitals);
    row.insert("skills", skills);
}

void addBelongings(QJsonObject& row, const KnownPlayer& player) {
    std::vector<const client::Object*> owned = player.state.belongings();
    std::ranges::sort(owned, {}, &client::Object::id);
    QJsonArray items;
    for (const client::Object* const item : owned) {
        const bool worn = static_cast<bool>(item->wielder);
        items.append(QJsonObject{{"guid", qstr(item->id())},
                                 {"name", qstr(item->name())},
                                 {"container", worn ? QJsonValue() : qstr(item->container)},
                                 {"wielded_location", worn ? qformat("0x{:08X}", item->wieldedSlot) : QJsonValue()},
                                 {"stack", item->stackSize()}});
    }
    row.insert("items", items);
}

void addShortcutsAndBooks(QJsonObject& row, const KnownPlayer& player) {
    QJsonArray shortcuts;
    for (const auto& [index, item] : player.state.slice<client::Shortcuts>().items) {
        shortcuts.append(QJsonObject{{"index", qint64{index}}, {"guid", qstr(item)}});
    }
    row.insert("shortcuts", shortcuts);
    QJsonArray books;
    for (const auto& [id, book] : player.state.slice<client::Books>().read) {
        QJsonArray pages;
        for (const net::BookPage& page : book.pages) {
            pages.append(page.text ? qstr(*page.text) : QJsonValue());
        }
        books.append(QJsonObject{{"guid", qstr(id)}, {"pages", pages}});
    }
    row.insert("books", books);
}

void addSpellsAndEnchantments(QJsonObject& row, const KnownPlayer& player) {
    auto known = player.character.spells.entries;
    std::ranges::sort(known, {}, &net::Table<float>::Entry::key);
    QJsonArray spells;
    for (const auto& spell : known) {
        spells.append(qint64{spell.key});
    }
    std::vector<net::Enchantment> active = player.character.enchantments;
    std::ranges::sort(active, {},
                      [](const net::Enchantment& each) { return std::pair(each.spell.spell, each.spell.layer); });
    QJsonArray enchantments;
    for (const net::Enchantment& each : active) {
        enchantments.append(QJsonObject{{"spell", each.spell.spell}, {"layer", each.spell.layer}});
    }
    row.insert("spells", spells);
    row.insert("enchantments", enchantments);
}

void addCompany(QJsonObject& row, const KnownPlayer& player) {
    const auto insertNames = [&row](const char* key, const auto& people) {
        QStringList names;
        for (const auto& person : people) {
            names << qstr(person.name);
        }
        names.sort();
        if (!names.isEmpty()) {
            row.insert(key, QJsonArray::fromStringList(names));
        }
    };
    insertNames("fellowship", player.state.slice<client::Fellowship>().roster.fellows);
    insertNames("friends", player.state.slice<client::Friends>().all);

    if (const auto& allegiance = player.state.slice<client::Allegiance>(); allegiance.exists()) {
        const net::AllegianceMember* const patron = allegiance.patronOf(player.state.player.id);
        QStringList vassals;
        for (const net::AllegianceMember* const vassal : allegiance.vassalsOf(player.state.player.id)) {
            vassals << qstr(vassal->name);
        }
        vassals.sort();
        row.insert("allegiance", QJsonObject{{"monarch", qstr(allegiance.profile.monarch->name)},
                                             {"patron", patron != nullptr ? qstr(patron->name) : QJsonValue()},
                                             {"vassals", QJsonArray::fromStringList(vassals)},
                                             {"rank", qint64{allegiance.rank}}});
    }
}

void addBarsAndFormulas(QJsonObject& row, const KnownPlayer& player) {
    const auto listOf = [](const std::vector<std::uint32_t>& numbers) {
        QJsonArray list;
        for (const std::uint32_t number : numbers) {
            list.append(qint64{number});
        }
        return list;
    };
    QJsonArray bars;
    for (const std::vector<std::uint32_t>& bar : player.state.slice<client::SpellBars>().bars) {
        bars.append(listOf(bar));
    }
    row.insert("spell_bars", bars);

    const std::string& account = player.state.login.characters.account;
    if (account.empty()) {
        return; // the tapers cannot be told without it
    }
    const auto tables = player.assets.shared<client::SpellTables>();
    QJsonObject formulas;
    for (const auto& known : player.character.spells.entries) {
        if (const dat::Spell* const spell = tables->find(known.key)) {
            formulas.insert(QString::number(known.key), listOf(client::formulaFor(*spell, account)));
        }
    }
    row.insert("formulas", formulas);
}

std::string traitLine(const Character& character, Trait trait) {
    const client::TraitLevel level = character.levelOf(trait);
    std::string text = character.rules().hasFormula(trait) ? std::to_string(level.current) : "unknown";
    if (trait.kind == Trait::Kind::Vital) {
        text = fmt::format("{} of {}", character.vital(net::VitalId{trait.key}).current, text);
    }
    if (character.rules().hasFormula(trait) && level.base != level.current) {
        text += fmt::format(" (base {})", level.base);
    }
    if (trait.kind == Trait::Kind::Skill && character.trainingOf(trait.key) >= net::Training::Trained) {
        text += character.trainingOf(trait.key) == net::Training::Trained ? ", trained" : ", specialised";
    }
    return fmt::format("  {:<24}{}\n", plainText(character.rules().nameOf(trait)), text);
}

} // namespace

QJsonObject characterJson(const client::ClientState& state, const world::Assets& assets) {
    const KnownPlayer player{state, assets, state.slice<Character>()};
    QJsonObject row;
    addStanding(row, player);
    addTraits(row, player);
    addBelongings(row, player);
    addCompany(row, player);
    addShortcutsAndBooks(row, player);
    addSpellsAndEnchantments(row, player);
    addBarsAndFormulas(row, player);
    return row;
}

std::string characterText(const client::ClientState& state) {
    const Character& character = state.slice<Character>();
    std::string text =
        fmt::format("{} ({}), level {}\n{} experience, {} of it unassigned; {}\n", plainText(nameOfPlayer(state)),
                    state.player.id, character.level(), withThousands(character.totalExperience()),
                    withThousands(character.unassignedExperience()), counted(character.skillCredits(), "skill credit"));
    for (const Trait trait : traitsOf(character)) {
        text += traitLine(character, trait);
    }
    if (character.vitae() < 1) {
        text += fmt::format("Vitae takes {:.0f}% off vitals and skills.\n", 100 * (1 - character.vitae()));
    }
    return text + fmt::format("{}, {}, burden {} of {}; {}, {}", counted(std::ssize(state.belongings()), "item"),
                              counted(character.coins(), "coin"), withThousands(character.load()),
                              withThousands(character.capacity()),
                              counted(std::ssize(character.spells.entries), "spell"),
                              counted(std::ssize(character.enchantments), "enchantment"));
}

} // namespace ps::control
