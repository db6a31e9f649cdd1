#include "core/client/play/people/Squelches.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/Stored.h"
#include "core/client/play/people/People.h"

#include <algorithm>

namespace ps::client {
namespace {

constexpr std::uint32_t everyChatType = 0xFFFFFFFF;

std::uint32_t squelchMaskOf(const net::Squelch& squelch) {
    return squelch.wholeAccount ? everyChatType : squelch.filters.empty() ? 0 : squelch.filters.front();
}

bool squelchCovers(const net::Squelch& squelch, net::ChatType type) {
    const std::span types = squelchableTypes();
    if (std::ranges::find(types, type, &SquelchableType::type) == types.end()) {
        return false;
    }
    return (squelchMaskOf(squelch) >> static_cast<std::uint32_t>(type) & 1U) != 0;
}

void onSquelches(Step& step, const net::Squelches& squelches) {
    step.state.edit<Squelches>().told = squelches;
}

Outcome setSquelch(Step& step, const command::Squelch& squelch) {
    if (squelch.name.empty()) {
        step.send(net::SquelchChatType{squelch.on, squelch.type});
    } else if (squelch.wholeAccount) {
        step.send(net::SquelchAccount{squelch.on, squelch.name});
    } else {
        step.send(net::SquelchCharacter{squelch.on, {}, squelch.name, squelch.type});
    }
    return untilSo(step, "the list of squelches",
                   [](const Step& later) { return later.received<net::Squelches>() != nullptr; });
}

bool isPlayerSquelched(const ClientState& state, const Object& object) {
    return state.slice<Squelches>().told.characters.find(object.id().value) != nullptr;
}

Offer offerIgnore(const ClientState& state, const Object& object) {
    return isPlayerSquelched(state, object) ? Offer::refused(fmt::format("{} is squelched already.", object.name()))
                                            : offerForPlayers(state, object, Offer::Rank::Rare);
}

Outcome ignorePlayer(Step& step, const Object& player) {
    return setSquelch(step, {.name = player.name()});
}

Outcome listSquelches(Step& step, const command::ListSquelches& /*command*/) {
    return Outcome::done(describe(step.state.slice<Squelches>()));
}

/// `[-account | -TYPE] [NAME]`. Throws Error.
command::Squelch parseSquelch(const QString& text, bool on) {
    command::Squelch squelch{.on = on};
    QString name = text;
    if (text.startsWith('-')) {
        const std::string word = text.section(' ', 0, 0).mid(1).toLower().toStdString();
        const std::span types = squelchableTypes();
        const auto type = std::ranges::find(types, word, &SquelchableType::word);
        squelch.wholeAccount = word == "account";
        if (type != types.end()) {
            squelch.type = type->type;
        } else if (!squelch.wholeAccount) {
            throw Error("'{}' is neither account nor a kind of line: {}", word,
                        extentOf({.filters = {everyChatType >> 1}}));
        }
        name = text.section(' ', 1);
    }
    squelch.name = name.remove('"').trimmed().toStdString();
    if (squelch.name.empty() && squelch.type == net::ChatType::All) {
        throw Error("name a character, or a kind of line such as -tell");
    }
    return squelch;
}

template <bool On>
CommandMaker readSquelch(const Arguments& arguments) {
    if (On && (arguments.count() == 0 || arguments.text() == "list")) {
        return alwaysMaking(command::ListSquelches{});
    }
    return alwaysMaking(parseSquelch(qstr(arguments.from(0)), On));
}

} // namespace

bool Squelches::hides(ObjectId sender, net::ChatType type) const {
    const net::Squelch* const personal = told.characters.find(sender.value);
    return squelchCovers(told.global, type) ||
           (personal != nullptr && (squelchMaskOf(*personal) == everyChatType || squelchCovers(*personal, type)));
}

std::span<const SquelchableType> squelchableTypes() {
    using enum net::ChatType;
    static constexpr SquelchableType types[] = {{Speech, "speech"},
                                                {Tell, "tell"},
                                                {Emote, "emote"},
                                                {Fellowship, "fellowship"},
                                                {Allegiance, "allegiance"},
                                                {Combat, "combat"},
                                                {CombatSelf, "combat_self"},
                                                {CombatEnemy, "combat_enemy"},
                                                {Magic, "magic"},
                                                {Spellcasting, "spellcasting"},
                                                {Appraisal, "appraisal"},
                                                {Recall, "recall"},
                                                {Craft, "craft"},
                                                {Salvaging, "salvaging"}};
    return types;
}

std::string extentOf(const net::Squelch& squelch) {
    if (squelchMaskOf(squelch) == everyChatType) {
        return squelch.wholeAccount ? "the whole account" : "everything";
    }
    std::vector<std::string_view> words;
    for (const SquelchableType& each : squelchableTypes()) {
        if (squelchCovers(squelch, each.type)) {
            words.push_back(each.word);
        }
    }
    return fmt::format("{}", fmt::join(words, ", "));
}

std::string describe(const Squelches& squelches) {
    std::vector<std::string> parts;
    parts.reserve(squelches.told.characters.entries.size() + 1);
    for (const auto& entry : squelches.told.characters.entries) {
        parts.push_back(fmt::format("{} ({})", entry.value.name, extentOf(entry.value)));
    }
    if (const std::string global = extentOf(squelches.told.global); !global.empty()) {
        parts.push_back(fmt::format("everyone ({})", global));
    }
    return parts.empty() ? "Nothing is squelched." : fmt::format("Squelched: {}.", fmt::join(parts, "; "));
}

Outcome typeSquelchCommand(Step& step, const QString& rest, bool on) {
    if (rest.isEmpty()) {
        step.hear(net::ChatType::System, describe(step.state.slice<Squelches>()));
        return Outcome::done();
    }
    try {
        return setSquelch(step, parseSquelch(rest, on));
    } catch (const Error& error) {
        return Outcome::refused(fmt::format("That was not understood: {}.", error.what()));
    }
}

std::string command::Squelch::describe() const {
    const std::span types = squelchableTypes();
    const auto found = std::ranges::find(types, type, &SquelchableType::type);
    const std::string_view option = wholeAccount ? "account" : found != types.end() ? found->word : "";
    return fmt::format("{}squelch{}{}{}{}", on ? "" : "un", option.empty() ? "" : " -", option, name.empty() ? "" : " ",
                       name);
}

void command::layout(Archive& io, Squelch& squelch) {
    io.fieldAs<std::uint8_t>("on", squelch.on);
    store(io, squelch.name);
    storeEnum(io, squelch.type, net::ChatType::Salvaging);
    io.fieldAs<std::uint8_t>("whole_account", squelch.wholeAccount);
}

std::string squelchLine(const Command& given) {
    if (given.as<command::ListSquelches>() != nullptr) {
        return "squelch";
    }
    return given.as<command::Squelch>() != nullptr ? given.describe() : "";
}

void addSquelches(Features& features) {
    features.onMessage(onSquelches);
    features.onCommand(setSquelch, listSquelches);
    features.addVerb<command::IgnorePlayer>(
        {"ignore", "Squelch", "Stop hearing a player who is near", offerIgnore, Prefer::InWorld}, ignorePlayer);
    features.words.push_back(
        {{"squelch", "[-account | -TYPE] [NAME]", "Stop hearing a character or a kind of line, or list those"},
         readSquelch<true>});
    features.words.push_back({{"unsquelch", "[-account | -TYPE] [NAME]", "Hear them again"}, readSquelch<false>});
}

} // namespace ps::client
