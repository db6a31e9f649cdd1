#include "core/client/Features.h"
#include "core/client/play/chat/Chat.h"
#include "core/net/messages/WeenieErrors.h"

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

void onError(Step& step, const net::WeenieError& error) {
    step.hear(ChatType::System, explain(error.code));
}

void onErrorWithText(Step& step, const net::WeenieErrorWithString& error) {
    step.hear(ChatType::System, explain(error.code, error.text));
}

void keepLines(Step& step) {
    for (const Effect& effect : step.effects) {
        if (const auto* const heard = std::get_if<effect::Heard>(&effect)) {
            std::deque<ChatLine>& lines = step.state.edit<Chat>().lines;
            if (lines.size() == Chat::linesKept) {
                lines.pop_front();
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
                       onEmote<net::HearSoulEmote>, onChannel, onSystemChat,
                       onNoticeText<net::TransientText, ChatType::System>,
                       onNoticeText<net::PopupText, ChatType::Broadcast>, onError, onErrorWithText);
    features.afterEachEvent.push_back(keepLines);
    features.expectations.push_back({"heard", "TEXT", expectHeard});
    addSpeaking(features);
}

std::string describe(const Chat& chat) {
    std::string text;
    for (const ChatLine& line : chat.lines) {
        text += fmt::format("heard {} from '{}' at tick {}: {}\n", static_cast<int>(line.type), line.sender, line.tick,
                            line.text);
    }
    return text;
}

} // namespace ps::client
