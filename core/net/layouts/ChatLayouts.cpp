#include "core/net/layouts/Parts.h"
#include "core/net/layouts/Registry.h"
#include "core/net/messages/Chat.h"

#include <algorithm>
#include <array>

namespace ps::net {
namespace {

/// Servers also use system lines to echo tells, to pass on an allegiance's message of the day, and to answer commands
/// with accounts' names. So only the types that the game's rules write are kept.
void removeUnlessGameplay(SystemChat& line) {
    using enum ChatType;
    constexpr std::array gameplay{Combat,      CombatEnemy, CombatSelf, Magic,    Spellcasting,
                                  Advancement, Recall,      Craft,      Salvaging};
    if (std::ranges::find(gameplay, line.type) != gameplay.end()) {
        return;
    }
    // A replay tells by these openings that a teleport was refused, and not ignored.
    for (const char* const refusal :
         {"Unknown command: teleloc", "Invalid arguments for @teleloc", "Invalid parameter count"}) {
        if (line.text.starts_with(refusal)) {
            line.text = refusal;
            return;
        }
    }
    removeText(line.text);
}

} // namespace

void layout(Archive& io, Talk& talk) {
    io.text("text", talk.text);
}

void layout(Archive& io, Tell& tell) {
    io.text("text", tell.text);
    io.text("target_name", tell.targetName);
}

void layout(Archive& io, TellObject& tell) {
    io.text("text", tell.text);
    io.field("target", tell.target);
}

void layout(Archive& io, Emote& emote) {
    io.text("text", emote.text);
}

void layout(Archive& io, SoulEmote& emote) {
    io.text("text", emote.text);
}

void layout(Archive& io, TalkOnChannel& talk) {
    io.hex("channel", talk.channel);
    io.text("text", talk.text);
}

void layout(Archive& io, SystemChat& line) {
    io.text("text", line.text);
    io.field("chat_type", line.type);
}

void layout(Archive& io, HearSpeech& speech) {
    io.text("text", speech.text);
    io.text("sender_name", speech.senderName);
    io.field("sender", speech.sender);
    io.field("chat_type", speech.type);
}

void layout(Archive& io, HearRangedSpeech& speech) {
    io.text("text", speech.text);
    io.text("sender_name", speech.senderName);
    io.field("sender", speech.sender);
    io.field("range", speech.range);
    io.field("chat_type", speech.type);
}

void layout(Archive& io, HearTell& tell) {
    io.text("text", tell.text);
    io.text("sender_name", tell.senderName);
    io.field("sender", tell.sender);
    io.field("target", tell.target);
    io.field("chat_type", tell.type);
    io.field("trailer", tell.secretFlags);
}

void layout(Archive& io, HearEmote& emote) {
    io.field("sender", emote.sender);
    io.text("sender_name", emote.senderName);
    io.text("text", emote.text);
}

void layout(Archive& io, HearSoulEmote& emote) {
    io.field("sender", emote.sender);
    io.text("sender_name", emote.senderName);
    io.text("text", emote.text);
}

void layout(Archive& io, HearChannel& line) {
    io.hex("channel", line.channel);
    io.text("sender_name", line.senderName);
    io.text("text", line.text);
}

void layout(Archive& io, TransientText& notice) {
    io.text("text", notice.text);
}

void layout(Archive& io, PopupText& notice) {
    io.text("text", notice.text);
}

MessageKinds chatKinds() {
    return {
        gameAction<Talk>(0x0015, &Talk::text),
        gameAction<Tell>(0x005D, {&Tell::text, &Tell::targetName}),
        gameAction<TellObject>(0x0032, &TellObject::text),
        gameAction<Emote>(0x01DF, &Emote::text),
        gameAction<SoulEmote>(0x01E1, &SoulEmote::text),
        gameAction<TalkOnChannel>(0x0147, &TalkOnChannel::text),
        toClient<SystemChat>(0xF7E0, removeUnlessGameplay),
        toClient<HearSpeech>(0x02BB, &HearSpeech::text),
        toClient<HearRangedSpeech>(0x02BC, &HearRangedSpeech::text),
        toClient<HearEmote>(0x01E0, &HearEmote::text),
        toClient<HearSoulEmote>(0x01E2, &HearSoulEmote::text),
        gameEvent<HearTell>(0x02BD, &HearTell::text),
        gameEvent<HearChannel>(0x0147, &HearChannel::text),
        gameEvent<TransientText>(0x02EB, nothingPrivate),
        gameEvent<PopupText>(0x0004, &PopupText::text),
    };
}

} // namespace ps::net
