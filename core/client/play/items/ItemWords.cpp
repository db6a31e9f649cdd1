#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/play/items/Books.h"
#include "core/client/play/items/Containers.h"
#include "core/client/play/items/ItemRules.h"
#include "core/client/play/items/Shortcuts.h"

#include <QRegularExpression>

#include <algorithm>

// The console's words for items. Each has a pattern, in which a name is either in quotes or as short as it can be.

namespace ps::client {
namespace {

/// The named parts of a line that has matched its pattern.
class ItemLine {
public:
    ItemLine(const Arguments& arguments, QString pattern) {
        pattern.replace(QRegularExpression("<([a-z]+)>"), "(?<\\1>\"[^\"]+\"|[^\"]+?)");
        pattern.replace(QRegularExpression("#([a-z]+)"), "(?<\\1>-?[0-9]+)").replace(' ', "\\s+");
        m_match =
            QRegularExpression(QRegularExpression::anchoredPattern(pattern), QRegularExpression::CaseInsensitiveOption)
                .match(qstr(arguments.text()));
        if (!m_match.hasMatch()) {
            arguments.reject();
        }
    }

    bool has(const QString& part) const { return !m_match.captured(part).isEmpty(); }
    std::string name(const QString& part) const { return m_match.captured(part).simplified().toStdString(); }

    /// Both `me` and `main pack` are the player. None if the part was left out.
    ObjectId object(const ClientState& state, const QString& part, Prefer prefer = Prefer::Carried) const {
        const QString word = m_match.captured(part).toLower();
        if (word == "me" || word == "main pack") {
            return state.player.id;
        }
        return word.isEmpty() ? ObjectId() : objectNamed(state, name(part), prefer).id();
    }

    /// From 1; 0 if the part was left out.
    std::uint16_t number(const QString& part, int most = 0xFFFF) const {
        const int value = m_match.captured(part).toInt();
        if (has(part) && (value < 1 || value > most)) {
            throw Error("expected the {} to be from 1 to {}, not '{}'", part, most, name(part));
        }
        return static_cast<std::uint16_t>(value);
    }

    /// What follows the last part, in which \n starts a line.
    std::string text() const {
        QString words = m_match.captured(m_match.regularExpression().captureCount());
        if (words.size() > 1 && words.startsWith('"') && words.endsWith('"')) {
            words = words.mid(1, words.size() - 2);
        }
        return words.replace("\\n", "\n").toStdString();
    }

private:
    QRegularExpressionMatch m_match;
};

/// Of two stacks of one name, the one that is not `item`.
ObjectId otherStack(const ClientState& state, ObjectId item, ObjectId named) {
    for (const Object* const stack : item == named ? state.belongings() : std::vector<const Object*>()) {
        if (roomInStack(*state.object(item), *stack) > 0) {
            return stack->id();
        }
    }
    return named;
}

CommandMaker readPickUp(const Arguments& arguments) {
    arguments.expectCount(1);
    const std::string whole = arguments.from(0);
    const std::optional<ItemLine> line = qstr(whole).contains(" into ", Qt::CaseInsensitive)
                                             ? std::optional(ItemLine(arguments, "<item> into <pack>"))
                                             : std::nullopt;
    return [whole, line](const ClientState& state, const world::Assets&) -> Command {
        const auto isCalledThat = [&](const auto& each) {
            return qstr(each.second.name()).contains(qstr(whole), Qt::CaseInsensitive);
        };
        if (!line || std::ranges::any_of(state.objects, isCalledThat)) {
            return command::PickUp{{objectNamed(state, whole, Prefer::InWorld).id()}};
        }
        return command::Put{line->object(state, "item", Prefer::InWorld), line->object(state, "pack")};
    };
}

CommandMaker readPut(const Arguments& arguments) {
    const ItemLine line(arguments, "<item> in(?:to)? <container>(?: at #place)?");
    const auto place = static_cast<std::uint16_t>(std::max(0, line.number("place") - 1));
    return [line, place](const ClientState& state, const world::Assets&) {
        return command::Put{
            .item = line.object(state, "item"), .container = line.object(state, "container"), .place = place};
    };
}

CommandMaker readSplit(const Arguments& arguments) {
    const ItemLine line(arguments, "<item> #amount(?: into <pack>| (?'drop'drop)| (?'wield'wield))?");
    return [line, amount = line.number("amount")](const ClientState& state, const world::Assets&) -> Command {
        const ObjectId item = line.object(state, "item");
        if (const Object* const stack = state.object(item); stack != nullptr && amount >= stack->stackSize()) {
            throw Error("there {} only {} of {}", stack->stackSize() == 1 ? "is" : "are", stack->stackSize(),
                        stack->name());
        }
        if (line.has("drop")) {
            return command::DropSome{item, amount};
        }
        if (line.has("wield")) {
            return command::WieldIn{.item = item, .amount = amount};
        }
        return command::Put{item, line.object(state, "pack"), amount};
    };
}

CommandMaker readMerge(const Arguments& arguments) {
    const ItemLine line(arguments, "<item> into <stack>(?: #amount)?");
    return [line, amount = line.number("amount")](const ClientState& state, const world::Assets&) {
        const ObjectId stack = line.object(state, "stack");
        const ObjectId item = line.object(state, "item", Prefer::InWorld);
        return item == stack ? command::Merge{otherStack(state, stack, item), stack, amount}
                             : command::Merge{item, stack, amount};
    };
}

CommandMaker readGive(const Arguments& arguments) {
    const ItemLine line(arguments, "<item> to <recipient>(?: #amount)?");
    return [line, amount = line.number("amount")](const ClientState& state, const world::Assets&) {
        return command::Give{line.object(state, "item"), line.object(state, "recipient", Prefer::InWorld), amount};
    };
}

CommandMaker readApply(const Arguments& arguments) {
    const ItemLine line(arguments, "<item> to <target>");
    return [line](const ClientState& state, const world::Assets&) {
        return command::Apply{line.object(state, "item"), line.object(state, "target")};
    };
}

CommandMaker readClose(const Arguments& arguments) {
    const ItemLine line(arguments, "(?'book'book)?");
    return [line](const ClientState& state, const world::Assets&) -> Command {
        if (line.has("book") || (state.slice<Books>().open && !state.slice<OpenContainer>().id)) {
            return command::CloseBook{};
        }
        return command::CloseContainer{};
    };
}

CommandMaker readWrite(const Arguments& arguments) {
    const ItemLine line(arguments, "<book> #page(?: (.*))?");
    const auto page = static_cast<std::uint16_t>(line.number("page") - 1);
    return [line, page](const ClientState& state, const world::Assets&) {
        return command::Write{line.object(state, "book"), page, line.text()};
    };
}

CommandMaker readTearOut(const Arguments& arguments) {
    const ItemLine line(arguments, "<book> #page");
    const auto page = static_cast<std::uint16_t>(line.number("page") - 1);
    return [line, page](const ClientState& state, const world::Assets&) {
        return command::TearOut{line.object(state, "book"), page};
    };
}

CommandMaker readInscribe(const Arguments& arguments) {
    const ItemLine line(arguments, "<item>(?: (.*))?");
    return [line](const ClientState& state, const world::Assets&) {
        return command::Inscribe{line.object(state, "item"), line.text()};
    };
}

CommandMaker readShortcut(const Arguments& arguments) {
    const ItemLine line(arguments, "#shortcut(?: (?'none'none)| <item>)?");
    const std::uint32_t index = line.number("shortcut", Shortcuts::count) - 1U;
    return [line, index](const ClientState& state, const world::Assets&) -> Command {
        if (line.has("none") || line.has("item")) {
            return command::SetShortcut{index, line.object(state, "item")};
        }
        const Object* const item = state.object(state.slice<Shortcuts>().at(index));
        if (item == nullptr || !state.owns(*item)) {
            throw Error("shortcut {} is empty", index + 1);
        }
        return command::Use{{item->id()}};
    };
}

/// Of those with that name, or else with that in their name.
int countCarried(const ClientState& state, const QString& name) {
    int exact = 0;
    int alike = 0;
    for (const Object* const item : state.belongings()) {
        exact += name.compare(qstr(item->name()), Qt::CaseInsensitive) == 0 ? item->stackSize() : 0;
        alike += qstr(item->name()).contains(name, Qt::CaseInsensitive) ? item->stackSize() : 0;
    }
    return exact != 0 ? exact : alike;
}

Check expectCarrying(const std::string& text) {
    static const QRegularExpression form("^\"?(.*?)\"?(?: ([0-9]+))?$");
    const QRegularExpressionMatch parts = form.match(qstr(text));
    return [name = parts.captured(1), wanted = parts.captured(2)](const ClientState& state) {
        const int count = countCarried(state, name);
        const bool holds = wanted.isEmpty() ? count > 0 : count == wanted.toInt();
        return holds ? std::string() : fmt::format("the player has {}", count);
    };
}

} // namespace

void addItemWords(Features& features) {
    *std::ranges::find(features.words, "pickup", [](const ConsoleWord& word) { return word.help.name; }) = {
        {"pickup", "OBJECT [into PACK]", "Walk to it and pick it up, or take it from what is open"}, readPickUp};
    features.addWord("loot", "Take everything from the open chest or corpse", command::Loot{});
    features.words.insert(
        features.words.end(),
        {{{"close", "[book]", "Close the chest, corpse or book that is open"}, readClose},
         {{"put", "ITEM in CONTAINER [at PLACE]", "Move it to a pack, to `main pack` or to what is open"}, readPut},
         {{"split", "ITEM N [into PACK | drop | wield]", "Split some off a stack"}, readSplit},
         {{"merge", "ITEM into ITEM [N]", "Add one stack to another"}, readMerge},
         {{"give", "ITEM to OBJECT [N]", "Walk to someone and hand it over"}, readGive},
         {{"apply", "ITEM to OBJECT", "Use one thing on another, or on `me`"}, readApply},
         {{"write", "BOOK PAGE [TEXT]", "Write a page, which may be a new last one"}, readWrite, true},
         {{"tear", "BOOK PAGE", "Tear a page out"}, readTearOut},
         {{"inscribe", "ITEM [TEXT]", "Inscribe it, or take the inscription off"}, readInscribe, true},
         {{"shortcut", "N [ITEM | none]", "Use a shortcut, set it or empty it"}, readShortcut}});
    features.expectations.push_back({"carrying", "NAME [N]", expectCarrying});
}

} // namespace ps::client
