#include "core/base/QtText.h"
#include "core/client/rules/Rules.h"
#include "core/net/GameText.h"

#include <algorithm>

namespace ps::client {
namespace {

using net::ChatType;

template <class Speech>
void onSpeech(Step& step, const Speech& speech) {
    const bool own = speech.sender == step.state.player.id;
    step.hear(speech.type, fmt::format("{}, \"{}\"", own ? "You say" : speech.senderName + " says", speech.text),
              speech.senderName);
}

void onTell(Step& step, const net::HearTell& tell) {
    const bool own = tell.sender == step.state.player.id;
    step.hear(tell.type, fmt::format("{}, \"{}\"", own ? "You think" : tell.senderName + " tells you", tell.text),
              tell.senderName);
}

template <class Emote>
void onEmote(Step& step, const Emote& emote) {
    step.hear(ChatType::Emote, fmt::format("{} {}", emote.senderName, emote.text), emote.senderName);
}

void onChannel(Step& step, const net::HearChannel& speech) {
    const std::string speaker = speech.senderName.empty() ? "You say" : speech.senderName + " says";
    step.hear(ChatType::Channel, fmt::format("[Channel] {}, \"{}\"", speaker, speech.text), speech.senderName);
}

void onSystemChat(Step& step, const net::SystemChat& line) {
    step.hear(line.type, line.text);
}

template <class Notice, ChatType Type>
void onNoticeText(Step& step, const Notice& notice) {
    step.hear(Type, notice.text);
}

template <class Hit, ChatType Type>
void onHit(Step& step, const Hit& hit) {
    step.hear(Type, explain(hit));
}

void onTargetEvaded(Step& step, const net::TargetEvaded& miss) {
    step.hear(ChatType::CombatSelf, fmt::format("{} evaded your attack.", miss.defender));
}

void onPlayerEvaded(Step& step, const net::PlayerEvaded& miss) {
    step.hear(ChatType::CombatEnemy, fmt::format("You evaded {}!", miss.attacker));
}

void onPlayerKilled(Step& step, const net::PlayerKilled& death) {
    if (death.victim != step.state.player.id) {
        step.hear(ChatType::Broadcast, death.text);
    }
}

void onError(Step& step, const net::WeenieError& error) {
    step.hear(ChatType::System, explain(error.code));
}

void onErrorWithText(Step& step, const net::WeenieErrorWithString& error) {
    step.hear(ChatType::System, explain(error.code, error.text));
}

void sendTell(Step& step, const QString& nameAndText) {
    const QString text = nameAndText.section(',', 1).trimmed();
    if (text.isEmpty()) {
        step.hear(ChatType::System, "Write a tell as: @tell NAME, TEXT");
    } else {
        step.send(net::Tell{text.toStdString(), nameAndText.section(',', 0, 0).trimmed().toStdString()});
    }
}

void sendReply(Step& step, const QString& text) {
    const std::deque<ChatLine>& chat = *step.state.chat;
    const auto last = std::find_if(chat.rbegin(), chat.rend(), [](const ChatLine& line) {
        return line.type == ChatType::Tell && !line.sender.empty();
    });
    if (last == chat.rend()) {
        step.hear(ChatType::System, "Nobody has told you anything to reply to.");
    } else {
        sendTell(step, qstr(last->sender) + ',' + text);
    }
}

/// The original client handles these itself, and passes any other @ command on as speech.
void sendAtCommand(Step& step, const QString& line) {
    const QString word = line.section(' ', 0, 0).toLower();
    const QString rest = line.section(' ', 1).trimmed();
    if (word == "tell" || word == "t") {
        sendTell(step, rest);
    } else if (word == "reply" || word == "r") {
        sendReply(step, rest);
    } else if (word == "emote" || word == "e" || word == "me") {
        step.send(net::Emote{rest.toStdString()});
    } else if (word == "die") {
        step.send(net::Suicide{});
    } else if (word == "lifestone" || word == "ls") {
        step.send(net::RecallToLifestone{});
    } else if (word == "loc") {
        step.hear(ChatType::System, fmt::format("Your location is: {}", step.state.position()));
    } else {
        step.send(net::Talk{'@' + line.toStdString()});
    }
}

bool sendPose(Step& step, const QString& line) {
    struct Pose {
        const char* typed;
        animation::MotionCommand motion;
        const char* seen;
    };
    constexpr std::array poses{Pose{"*wave*", animation::MotionCommand::Wave, "waves."},
                               Pose{"*cheer*", animation::MotionCommand::Cheer, "cheers!"},
                               Pose{"*bow*", animation::MotionCommand::BowDeep, "bows deeply."}};
    const auto pose = std::ranges::find_if(poses, [&](const Pose& one) { return line.toLower() == one.typed; });
    if (pose != poses.end()) {
        reportAction(step, pose->motion);
        step.send(net::SoulEmote{pose->seen});
    }
    return pose != poses.end();
}

} // namespace

void chatMessage(Step& step, const net::Message& message) {
    dispatch(
        step, message, onSpeech<net::HearSpeech>, onSpeech<net::HearRangedSpeech>, onTell, onEmote<net::HearEmote>,
        onEmote<net::HearSoulEmote>, onChannel, onSystemChat, onNoticeText<net::TransientText, ChatType::System>,
        onNoticeText<net::PopupText, ChatType::Broadcast>, onNoticeText<net::VictimNotification, ChatType::CombatEnemy>,
        onNoticeText<net::KillerNotification, ChatType::CombatSelf>,
        onHit<net::AttackerNotification, ChatType::CombatSelf>, onHit<net::DefenderNotification, ChatType::CombatEnemy>,
        onTargetEvaded, onPlayerEvaded, onPlayerKilled, onError, onErrorWithText);
}

void say(Step& step, std::string_view text) {
    constexpr int longest = 4000;
    const QString line = qstr(text).trimmed();
    if (line.isEmpty()) {
        return;
    }
    if (const std::string lost = net::unsendableCharacters(text); !lost.empty()) {
        step.complain(fmt::format("The game cannot write “{}”, and sends a question mark in place of each.", lost));
    }
    if (step.state.login.phase != Login::Phase::InWorld) {
        step.complain("Nothing can be said until a character is in the world.");
    } else if (line.size() > longest) {
        step.complain(fmt::format("That was not said: it is longer than {}.", counted(longest, "character")));
    } else if (line.startsWith('@') || line.startsWith('/')) {
        sendAtCommand(step, line.mid(1));
    } else if (!sendPose(step, line)) {
        step.send(net::Talk{line.toStdString()});
    }
}

} // namespace ps::client
