#include "core/base/QtText.h"
#include "core/client/Answers.h"
#include "core/client/Stored.h"
#include "core/client/motion/MotionRules.h"
#include "core/client/play/chat/Channels.h"
#include "core/client/play/chat/Chat.h"
#include "core/client/play/people/Allegiance.h"
#include "core/client/play/people/Friends.h"
#include "core/client/play/people/Squelches.h"
#include "core/client/travel/Recalls.h"
#include "core/net/GameText.h"
#include "core/net/Passwords.h"
#include "core/net/messages/Combat.h"
#include "core/net/messages/Growth.h"

#include <algorithm>

namespace ps::client {
namespace {

/// A server repeats what a player says or does to all who are near, the player too.
template <class Echo>
Outcome untilEchoed(Step& step) {
    constexpr int graceTicks = 30;
    const auto echoed = [](Step& later) {
        const auto* const echo = later.received<Echo>();
        const bool ours = echo != nullptr && echo->sender == later.state.player.id && later.claim();
        return ours ? std::optional(Outcome::done()) : std::nullopt;
    };
    return pendingUnlessIgnored(step, "the server to repeat what was said", orUnconfirmed(step, echoed),
                                "The server did not pass that on.", graceTicks);
}

Outcome sendTell(Step& step, const QString& nameAndText) {
    const QString text = nameAndText.section(',', 1).trimmed();
    if (text.isEmpty()) {
        return Outcome::refused("Write a tell as: @tell NAME, TEXT");
    }
    const std::string name = nameAndText.section(',', 0, 0).trimmed().toStdString();
    step.state.edit<Chat>().lastTold = name;
    step.send(net::Tell{text.toStdString(), name});
    return untilRead(step);
}

Outcome sendReply(Step& step, const QString& text) {
    const std::deque<ChatLine>& lines = step.state.slice<Chat>().lines;
    const auto last = std::find_if(lines.rbegin(), lines.rend(), [](const ChatLine& line) {
        return line.type == net::ChatType::Tell && !line.sender.empty();
    });
    return last == lines.rend() ? Outcome::refused("Nobody has told you anything to reply to.")
                                : sendTell(step, qstr(last->sender) + ',' + text);
}

Outcome sendRetell(Step& step, const QString& text) {
    const std::string name = step.state.slice<Chat>().lastTold;
    return name.empty() ? Outcome::refused("You have told nobody anything yet.")
                        : sendTell(step, qstr(name) + ',' + text);
}

Outcome sendEmote(Step& step, const QString& text) {
    step.send(net::Emote{text.toStdString()});
    return untilEchoed<net::HearEmote>(step);
}

Outcome sendSpeech(Step& step, const QString& text) {
    if (text.isEmpty() || text.startsWith('@')) {
        return Outcome::refused("Write what to say after @say. It cannot begin with @.");
    }
    step.send(net::Talk{text.toStdString()});
    return untilEchoed<net::HearSpeech>(step);
}

Outcome sendSuicide(Step& step, const QString& /*rest*/) {
    step.send(net::Suicide{});
    return untilRead(step);
}

template <class Body>
Outcome sendPlainRequest(Step& step, const QString& /*rest*/) {
    step.send(Body{});
    return untilReadOrQuiet(step);
}

Outcome showLocation(Step& step, const QString& /*rest*/) {
    step.hear(net::ChatType::System, fmt::format("Your location is: {}", step.state.position()));
    return Outcome::done();
}

Outcome showChatHelp(Step& step, const QString& /*rest*/) {
    step.hear(net::ChatType::Help,
              "Speak: @tell NAME, TEXT; @reply; @retell; @emote. Rooms: @cg @ct @clfg @crp @a; @join and @leave. "
              "Groups: @f @v @p @m @c. Recalls: @ls @mp @hr @hom @ah @pka @pla. People: @friends @squelch @unsquelch "
              "@allegiance @motd @afk. You: @loc @age @birth @die. Any other @ command goes to the server.");
    return Outcome::done();
}

/// `@chat off` and `@notell on`.
Outcome switchHearing(Step& step, const QString& rest, const char* type, const char* deafWord) {
    const QString word = rest.toLower();
    return word == "on" || word == "off" ? typeSquelchCommand(step, type, word == deafWord)
                                         : Outcome::refused("Write on or off after that.");
}

Outcome sendAllegianceCommand(Step& step, const QString& rest) {
    const QString word = rest.section(' ', 0, 0).toLower();
    const QString others = rest.section(' ', 1).trimmed();
    if (isAmongWords(word, "broadcast br")) {
        return speakOnChannel(step, "ab", others);
    }
    if (!isAmongWords(word, "chat ch")) {
        return typeAllegianceCommand(step, rest);
    }
    return isAmongWords(others.toLower(), "on off") ? typeJoinCommand(step, "allegiance", others.toLower() == "on")
                                                    : typeAllegianceCommand(step, "chat " + others);
}

struct AtCommand {
    std::string_view words;
    Outcome (*run)(Step&, const QString& rest);
};

/// Their text goes in messages from which a password is starred out before anything is saved.
constexpr AtCommand speechCommands[] = {{"tell t send whisper w", sendTell},
                                        {"reply r rp", sendReply},
                                        {"retell rt", sendRetell},
                                        {"emote e em me", sendEmote},
                                        {"say s", sendSpeech}};

constexpr AtCommand otherCommands[] = {
    {"die", sendSuicide},
    {"loc", showLocation},
    {"help ?", showChatHelp},
    {"age", sendPlainRequest<net::QueryAge>},
    {"birth", sendPlainRequest<net::QueryBirth>},
    {"pklite pkl", sendPlainRequest<net::EnterPkLite>},
    {"afk", typeAwayCommand},
    {"friends", typeFriendsCommand},
    {"friends_add", [](Step& step, const QString& rest) { return typeFriendsCommand(step, "add " + rest); }},
    {"friends_remove", [](Step& step, const QString& rest) { return typeFriendsCommand(step, "remove " + rest); }},
    {"squelch filter", [](Step& step, const QString& rest) { return typeSquelchCommand(step, rest, true); }},
    {"unsquelch unfilter", [](Step& step, const QString& rest) { return typeSquelchCommand(step, rest, false); }},
    {"chat", [](Step& step, const QString& rest) { return switchHearing(step, rest, "-speech", "off"); }},
    {"notell", [](Step& step, const QString& rest) { return switchHearing(step, rest, "-tell", "on"); }},
    {"join", [](Step& step, const QString& rest) { return typeJoinCommand(step, rest, true); }},
    {"leave", [](Step& step, const QString& rest) { return typeJoinCommand(step, rest, false); }},
    {"allegiance all", sendAllegianceCommand},
    {"motd", [](Step& step, const QString& rest) { return typeAllegianceCommand(step, "motd " + rest); }},
};

/// `line` is without its @.
std::optional<RecallPlace> recallTyped(const QString& line) {
    constexpr std::array commands{
        "lifestone,lif,ls",
        "marketplace,mar,mp",
        "hr,hor,house recall,house re,hou recall,hou re",
        "hom,hoa,house mansion_recall,house alleg_recall,house ma,hou mansion_recall,hou alleg_recall,hou ma",
        "ah,alh,allegiance hometown,allegiance ho,all hometown,all ho",
        "pkarena,pka",
        "pklarena,pla"};
    const QString typed = line.simplified().toLower();
    for (std::size_t place = 0; place < commands.size(); ++place) {
        const QStringList forms = QString(commands.at(place)).split(',');
        if (forms.contains(typed) || forms.contains(typed.section(' ', 0, 0))) {
            return static_cast<RecallPlace>(place);
        }
    }
    return std::nullopt;
}

/// Nothing if it is for the server.
std::optional<Outcome> runGameCommand(Step& step, const QString& word, const QString& rest) {
    const auto isMeant = [&word](const AtCommand& each) { return isAmongWords(word, each.words); };
    if (const AtCommand* const found = std::ranges::find_if(speechCommands, isMeant);
        found != std::end(speechCommands)) {
        return found->run(step, rest);
    }
    const AtCommand* const found = std::ranges::find_if(otherCommands, isMeant);
    if (found == std::end(otherCommands) && !isChannelCommand(word)) {
        return std::nullopt;
    }
    if (const std::string longer = rest.toStdString() + " x"; net::typedWithoutPassword(longer) != longer) {
        return Outcome::refused("That was not sent, since it holds a command that takes a password.");
    }
    return found != std::end(otherCommands) ? found->run(step, rest) : speakOnChannel(step, word, rest);
}

/// The original client handles many of these itself, and passes any other @ command on as speech.
Outcome sendAtCommand(Step& step, const QString& line) {
    if (const std::optional<RecallPlace> place = recallTyped(line)) {
        sendRecall(step, *place);
        return untilReadOrQuiet(step);
    }
    QString word = line.section(' ', 0, 0).toLower();
    word.chop(word.endsWith(',') ? 1 : 0);
    if (std::optional<Outcome> outcome = runGameCommand(step, word, line.section(' ', 1).trimmed())) {
        return std::move(*outcome);
    }
    step.send(net::Talk{'@' + line.toStdString()});
    return untilRead(step);
}

Outcome sendPoseOrSpeech(Step& step, const QString& line) {
    struct Pose {
        const char* typed;
        animation::MotionCommand motion;
        const char* seen;
    };
    constexpr std::array poses{Pose{"*wave*", animation::MotionCommand::Wave, "waves."},
                               Pose{"*cheer*", animation::MotionCommand::Cheer, "cheers!"},
                               Pose{"*bow*", animation::MotionCommand::BowDeep, "bows deeply."}};
    const auto pose = std::ranges::find_if(poses, [&](const Pose& one) { return line.toLower() == one.typed; });
    if (pose == poses.end()) {
        return sendSpeech(step, line);
    }
    reportAction(step, pose->motion);
    step.send(net::SoulEmote{pose->seen});
    return untilEchoed<net::HearSoulEmote>(step);
}

Outcome say(Step& step, const command::Say& speech) {
    constexpr int longest = 4000;
    const QString line = qstr(speech.text).trimmed();
    if (line.isEmpty()) {
        return Outcome::done();
    }
    if (line.size() > longest) {
        return Outcome::refused(fmt::format("That was not said: it is longer than {}.", counted(longest, "character")));
    }
    const bool isCommand = line.startsWith('@') || line.startsWith('/');
    const bool inUnicode = isCommand && isRoomCommand(line.mid(1).section(' ', 0, 0).toLower());
    if (const std::string lost = net::unsendableCharacters(speech.text); !lost.empty() && !inUnicode) {
        step.complain(fmt::format("The game cannot write “{}”, and sends a question mark in place of each.", lost));
    }
    return isCommand ? sendAtCommand(step, line.mid(1)) : sendPoseOrSpeech(step, line);
}

CommandMaker readSay(const Arguments& arguments) {
    arguments.expectCount(1);
    return [text = arguments.text()](const ClientState&, const world::Assets&) { return command::Say{text}; };
}

} // namespace

void command::layout(Archive& io, Say& speech) {
    store(io, speech.text);
}

Command commandForTyped(const std::string& line) {
    const bool isCommand = line.starts_with('@') || line.starts_with('/');
    const std::optional<RecallPlace> place = isCommand ? recallTyped(qstr(line).mid(1)) : std::nullopt;
    return place ? recallCommand(*place) : command::Say{line};
}

void addSpeaking(Features& features) {
    features.onCommand(say);
    features.words.push_back(
        {.help = {"say", "TEXT", "Speak, or give the server an @ command"}, .read = readSay, .freeText = true});
}

} // namespace ps::client
