#include "core/client/Features.h"
#include "core/client/play/chat/Channels.h"
#include "core/client/play/chat/Chat.h"
#include "core/client/play/people/Squelches.h"
#include "core/net/messages/Growth.h"
#include "core/net/messages/WeenieErrors.h"

#include <algorithm>

namespace ps::client {
namespace {

using net::ChatType;

/// Some servers leave squelching to the client.
void hearUnlessSquelched(Step& step, ChatType type, std::string text, ObjectId sender, const std::string& name) {
    if (sender == step.state.player.id || !step.state.slice<Squelches>().hides(sender, type)) {
        step.hear(type, std::move(text), name);
    }
}

template <class Speech>
void onSpeech(Step& step, const Speech& speech) {
    const bool own = speech.sender == step.state.player.id;
    hearUnlessSquelched(step, speech.type,
                        fmt::format("{}, \"{}\"", own ? "You say" : speech.senderName + " says", speech.text),
                        speech.sender, speech.senderName);
}

void onTell(Step& step, const net::HearTell& tell) {
    const bool own = tell.sender == step.state.player.id;
    hearUnlessSquelched(step, tell.type,
                        fmt::format("{}, \"{}\"", own ? "You think" : tell.senderName + " tells you", tell.text),
                        tell.sender, tell.senderName);
}

template <class Emote>
void onEmote(Step& step, const Emote& emote) {
    hearUnlessSquelched(step, ChatType::Emote, fmt::format("{} {}", emote.senderName, emote.text), emote.sender,
                        emote.senderName);
}

void onSystemChat(Step& step, const net::SystemChat& line) {
    if (!step.state.slice<Squelches>().hides({}, line.type)) {
        step.hear(line.type, line.text);
    }
}

void onAge(Step& step, const net::Age& age) {
    step.hear(ChatType::System, fmt::format("{} played for {}.", age.name.empty() ? "You have" : age.name + " has",
                                            age.age.empty() ? "0s" : age.age));
}

template <class Notice, ChatType Type>
void onNoticeText(Step& step, const Notice& notice) {
    step.hear(Type, notice.text);
}

void onError(Step& step, const net::WeenieError& error) {
    step.hear(ChatType::System, explain(error.code));
}

void onErrorWithText(Step& step, const net::WeenieErrorWithString& error) {
    step.hear(ChatType::System, explain(error.code, error.text));
}

void dropChatLine(std::deque<ChatLine>& lines) {
    std::array<int, static_cast<std::size_t>(ChatGroup::Tells) + 1> counts{};
    for (const ChatLine& line : lines) {
        ++counts.at(static_cast<std::size_t>(chatGroupOf(line.type)));
    }
    const auto largest = static_cast<ChatGroup>(std::ranges::max_element(counts) - counts.begin());
    lines.erase(std::ranges::find(lines, largest, [](const ChatLine& line) { return chatGroupOf(line.type); }));
}

void keepLines(Step& step) {
    for (const Effect& effect : step.effects) {
        if (const auto* const heard = std::get_if<effect::Heard>(&effect)) {
            std::deque<ChatLine>& lines = step.state.edit<Chat>().lines;
            if (lines.size() == Chat::linesKept) {
                dropChatLine(lines);
            }
            lines.push_back(heard->line);
        }
    }
}

Check expectHeard(const std::string& text) {
    return [text](const ClientState& state) {
        const auto says = [&](const ChatLine& line) { return line.text.find(text) != std::string::npos; };
        return std::ranges::any_of(state.slice<Chat>().lines, says) ? "" : "no line of chat has that";
    };
}

} // namespace

void addChat(Features& features) {
    features.onMessage(onSpeech<net::HearSpeech>, onSpeech<net::HearRangedSpeech>, onTell, onEmote<net::HearEmote>,
                       onEmote<net::HearSoulEmote>, onAge, onSystemChat,
                       onNoticeText<net::TransientText, ChatType::System>,
                       onNoticeText<net::PopupText, ChatType::Broadcast>, onError, onErrorWithText);
    features.afterEachEvent.push_back(keepLines);
    features.expectations.push_back({"heard", "TEXT", expectHeard});
    addSpeaking(features);
    addChannels(features);
}

ChatGroup chatGroupOf(net::ChatType type) {
    switch (type) {
    case ChatType::Speech:
    case ChatType::Emote:
    case ChatType::Recall: return ChatGroup::Local;
    case ChatType::Combat:
    case ChatType::CombatEnemy:
    case ChatType::CombatSelf:
    case ChatType::Magic:
    case ChatType::Spellcasting: return ChatGroup::Combat;
    case ChatType::Fellowship:
    case ChatType::Allegiance:
    case ChatType::Social:
    case ChatType::OutgoingSocial: return ChatGroup::Group;
    case ChatType::Channel:
    case ChatType::OutgoingChannel:
    case ChatType::WorldBroadcast: return ChatGroup::Global;
    case ChatType::Tell:
    case ChatType::OutgoingTell:
    case ChatType::AdminTell: return ChatGroup::Tells;
    default: return ChatGroup::Notices;
    }
}

std::string describe(const Chat& chat) {
    std::string text = chat.lastTold.empty() ? "" : fmt::format("last told {}\n", chat.lastTold);
    for (const ChatLine& line : chat.lines) {
        text += fmt::format("heard {} from '{}' at tick {}: {}\n", static_cast<int>(line.type), line.sender, line.tick,
                            line.text);
    }
    return text;
}

} // namespace ps::client
