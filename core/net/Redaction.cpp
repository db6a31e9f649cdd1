#include "core/net/Message.h"
#include "core/net/messages/Chat.h"
#include "core/net/messages/Login.h"

#include <algorithm>
#include <array>

namespace ps::net {
namespace {

template <class Body>
void replaceText(Message& message, std::string Body::* member) {
    if (const Body* const body = message.as<Body>()) {
        Body copy = *body;
        copy.*member = "(removed)";
        message = Message::from(copy)
                      .withEventHeader(message.recipient(), message.counter())
                      .withActionCounter(message.counter());
    }
}

/// The server echoes what the player told others as system lines.
bool quotesPlayers(const SystemChat& line) {
    using enum ChatType;
    constexpr std::array types{Speech, Tell,  OutgoingTell, Channel,    OutgoingChannel, Social,   OutgoingSocial,
                               Emote,  Abuse, Help,         Allegiance, Fellowship,      AdminTell};
    return std::ranges::find(types, line.type) != types.end();
}

} // namespace

Message Message::redacted() const {
    if (bodyType() == typeid(void)) {
        // There is no telling what is in bytes that we cannot read. Chat rooms, for one, are among them.
        const std::ptrdiff_t header = isEvent() ? 16 : isAction() ? 12 : 4;
        return decode(direction(), Bytes(bytes().begin(), bytes().begin() + std::min(header, std::ssize(bytes()))),
                      queue());
    }
    Message message = *this;
    replaceText(message, &CharacterList::account);
    replaceText(message, &EnterWorld::account);
    replaceText(message, &CharacterCreate::account);
    replaceText(message, &Talk::text);
    replaceText(message, &Tell::text);
    replaceText(message, &TellObject::text);
    replaceText(message, &Emote::text);
    replaceText(message, &SoulEmote::text);
    replaceText(message, &TalkOnChannel::text);
    replaceText(message, &HearSpeech::text);
    replaceText(message, &HearRangedSpeech::text);
    replaceText(message, &HearTell::text);
    replaceText(message, &HearEmote::text);
    replaceText(message, &HearSoulEmote::text);
    replaceText(message, &HearChannel::text);
    if (const auto* const line = as<SystemChat>(); line != nullptr && quotesPlayers(*line)) {
        replaceText(message, &SystemChat::text);
    }
    return message;
}

} // namespace ps::net
