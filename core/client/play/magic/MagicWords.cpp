#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/Features.h"
#include "core/client/play/character/Character.h"
#include "core/client/play/magic/Enchantments.h"
#include "core/client/play/magic/Magic.h"
#include "core/client/play/magic/SpellTables.h"
#include "core/world/Assets.h"

#include <QRegularExpression>

namespace ps::client {
namespace {

QString plainSpellText(const QString& text) {
    return QString(text).remove('"').trimmed();
}

/// What comes before and after the last `word` that is outside quotes. The second is empty if there is none.
std::pair<QString, QString> partedAt(const std::string& text, const QString& word) {
    const QString whole = qstr(text);
    const QString gap = ' ' + word + ' ';
    qsizetype at = whole.lastIndexOf(gap, -1, Qt::CaseInsensitive);
    while (at > 0 && whole.left(at).count('"') % 2 != 0) {
        at = whole.lastIndexOf(gap, at - 1, Qt::CaseInsensitive);
    }
    return {plainSpellText(whole.left(at)), at < 0 ? QString() : plainSpellText(whole.mid(at + gap.size()))};
}

/// By its number, its name, or a part of the name that no other known spell has.
std::uint32_t knownSpellNamed(const ClientState& state, const world::Assets& assets, const QString& wanted) {
    if (const std::uint32_t number = wanted.toUInt(); number != 0) {
        return number;
    }
    const std::shared_ptr<const SpellTables> tables = assets.shared<SpellTables>();
    std::vector<std::uint32_t> alike;
    for (const auto& known : state.slice<Character>().spells.entries) {
        const QString name = qstr(tables->nameOf(known.key));
        if (name.compare(wanted, Qt::CaseInsensitive) == 0) {
            return known.key;
        }
        if (name.contains(wanted, Qt::CaseInsensitive)) {
            alike.push_back(known.key);
        }
    }
    if (alike.empty()) {
        throw Error("no spell in your book is called '{}'", wanted);
    }
    if (alike.size() > 1) {
        throw Error("'{}' fits {} of your spells, such as {} and {}", wanted, alike.size(), tables->nameOf(alike[0]),
                    tables->nameOf(alike[1]));
    }
    return alike.front();
}

CommandMaker readCast(const Arguments& arguments) {
    arguments.expectCount(1);
    return [parts = partedAt(arguments.from(0), "on")](const ClientState& state, const world::Assets& assets) {
        const std::uint32_t spell = knownSpellNamed(state, assets, parts.first);
        if (parts.second.isEmpty()) {
            return command::Cast{spell};
        }
        const bool self = parts.second.compare("me", Qt::CaseInsensitive) == 0;
        return command::Cast{spell, self ? state.player.id : objectNamed(state, parts.second.toStdString()).id()};
    };
}

CommandMaker readForget(const Arguments& arguments) {
    arguments.expectCount(1);
    return [name = plainSpellText(qstr(arguments.from(0)))](const ClientState& state, const world::Assets& assets) {
        return command::Forget{knownSpellNamed(state, assets, name)};
    };
}

CommandMaker readSpellBar(const Arguments& arguments) {
    arguments.expectCount(3);
    const auto bar = static_cast<std::uint32_t>(arguments.whole(0, "BAR", 1, SpellBars::count) - 1);
    const bool adds = arguments.word(1) == "add";
    const std::pair parts = partedAt(arguments.from(2), "at");
    const std::uint32_t place = parts.second.isEmpty() ? SpellBars::longest + 1 : parts.second.toUInt();
    if (place == 0 || (!adds && (arguments.word(1) != "remove" || !parts.second.isEmpty()))) {
        arguments.reject();
    }
    return [=, name = parts.first](const ClientState& state, const world::Assets& assets) -> Command {
        const std::uint32_t spell = knownSpellNamed(state, assets, name);
        if (adds) {
            return command::PutOnBar{spell, bar, place - 1};
        }
        return command::TakeOffBar{spell, bar};
    };
}

Check expectEnchanted(const std::string& text) {
    return [wanted = plainSpellText(qstr(text))](const ClientState& state) {
        const std::shared_ptr<const SpellTables>& tables = state.slice<SpellBars>().tables;
        const SpellTables none;
        std::string names;
        for (const ActiveEnchantment& each : activeEnchantments(state, tables ? *tables : none)) {
            if (wanted == QString::number(each.sent.spell.spell) ||
                qstr(each.name).contains(QRegularExpression("\\b" + QRegularExpression::escape(wanted) + "(?!\\w)",
                                                            QRegularExpression::CaseInsensitiveOption))) {
                return std::string();
            }
            names += names.empty() ? "" : ", ";
            names += each.name;
        }
        return names.empty() ? "the player has no enchantments" : "the player has only " + names;
    };
}

} // namespace

void addMagicWords(Features& features) {
    features.words.push_back({{"cast", "SPELL [on OBJECT]", "Cast a spell with the caster in your hand"}, readCast});
    features.words.push_back({{"forget", "SPELL", "Strike a spell from your spellbook"}, readForget});
    features.words.push_back(
        {{"spellbar", "BAR add SPELL [at PLACE] | BAR remove SPELL", "Change one of the eight spell bars"},
         readSpellBar});
    features.expectations.push_back({"enchanted", "SPELL", expectEnchanted});
}

} // namespace ps::client
