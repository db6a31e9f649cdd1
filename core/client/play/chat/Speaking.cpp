#include "core/base/QtText.h"
#include "core/client/Answers.h"
#include "core/client/Stored.h"
#include "core/client/motion/MotionRules.h"
#include "core/client/play/chat/Chat.h"
#include "core/net/GameText.h"
#include "core/net/messages/Combat.h"

#include <algorithm>

namespace ps::client {
namespace {

/// A server repeats what a player says or does to all who are near, the player too.
template <class Echo>
Outcome untilEchoed(const Step& step) {
    constexpr int graceTicks = 30;
    const auto echoed = [](Step& later) {
        const auto* const echo = later.received<Echo>();
        const bool ours = echo != nullptr && echo->sender == later.state.player.id && later.claim();
        return ours ? std::optional(Outcome::done()) : std::nullopt;
    };
    return pendingUnlessIgnored(step, "the server to repeat what was said", echoed, "The server did not pass that on.",
                                graceTicks);
}

bool showsAnAnswer(const Step& step) {
    const auto shows = [](const Effect& effect) {
        return std::holds_alternative<effect::Heard>(effect) || std::holds_alternative<effect::StageReached>(effect);
    };
    return step.event.as<event::Message>() != nullptr && std::ranges::any_of(step.effects, shows);
}

/// For what is answered with any number of lines, or none. What those say is for the player to judge.
Outcome untilRead(Step& step) {
    constexpr int ticksForMoreLines = 30; // where a server answers no pings
    const std::string awaited = "the server's answer";
    const Outcome::Watch read = [receipt = askForReceipt(step)](Step& later) {
        return hasReceipt(later, receipt) ? std::optional(Outcome::done()) : claimRefusal(later);
    };
    return Outcome::pending(awaited, [awaited, read](Step& later) -> std::optional<Outcome> {
        std::optional<Outcome> outcome = read(later);
        if (outcome || !showsAnAnswer(later)) {
            return outcome;
        }
        return pendingFor(later, ticksForMoreLines, awaited, read, [](Step&) { return Outcome::done(); });
    });
}

Outcome sendTell(Step& step, const QString& nameAndText) {
    const QString text = nameAndText.section(',', 1).trimmed();
    if (text.isEmpty()) {
        return Outcome::refused("Write a tell as: @tell NAME, TEXT");
    }
    step.send(net::Tell{text.toStdString(), nameAndText.section(',', 0, 0).trimmed().toStdString()});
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

/// The original client handles most of these itself, and passes any other @ command on as speech.
Outcome sendAtCommand(Step& step, const QString& line) {
    const QString word = line.section(' ', 0, 0).toLower();
    const QString rest = line.section(' ', 1).trimmed();
    if (word == "tell" || word == "t") {
        return sendTell(step, rest);
    }
    if (word == "reply" || word == "r") {
        return sendReply(step, rest);
    }
    if (word == "emote" || word == "e" || word == "me") {
        step.send(net::Emote{rest.toStdString()});
        return untilEchoed<net::HearEmote>(step);
    }
    if (word == "die") {
        step.send(net::Suicide{});
        return untilRead(step);
    }
    if (word == "lifestone" || word == "ls") {
        step.send(net::RecallToLifestone{});
        return untilRead(step);
    }
    if (word == "loc") {
        step.hear(net::ChatType::System, fmt::format("Your location is: {}", step.state.position()));
        return Outcome::done();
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
        step.send(net::Talk{line.toStdString()});
        return untilEchoed<net::HearSpeech>(step);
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
    if (const std::string lost = net::unsendableCharacters(speech.text); !lost.empty()) {
        step.complain(fmt::format("The game cannot write “{}”, and sends a question mark in place of each.", lost));
    }
    return line.startsWith('@') || line.startsWith('/') ? sendAtCommand(step, line.mid(1))
                                                        : sendPoseOrSpeech(step, line);
}

CommandMaker readSay(const Arguments& arguments) {
    arguments.expectCount(1);
    return [text = arguments.text()](const ClientState&, const world::Assets&) { return command::Say{text}; };
}

} // namespace

void command::layout(Archive& io, Say& speech) {
    store(io, speech.text);
}

void addSpeaking(Features& features) {
    features.onCommand(say);
    features.words.push_back(
        {.help = {"say", "TEXT", "Speak, or give the server an @ command"}, .read = readSay, .freeText = true});
}

} // namespace ps::client
