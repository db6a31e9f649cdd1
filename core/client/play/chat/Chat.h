#pragma once

#include "core/client/ChatLine.h"
#include "core/client/Command.h"

#include <deque>

namespace ps::client {

class Features;

struct Chat {
    static constexpr bool outlivesLogOff = true;
    static constexpr std::size_t linesKept = 200;

    std::deque<ChatLine> lines;
};

std::string describe(const Chat& chat);

namespace command {

/// Speech, `@tell NAME, TEXT`, `@emote TEXT`, `*wave*`, or any other @ command for the server.
struct Say {
    static constexpr CommandKind kind = CommandKind("chat.say", Private::Speech).storedAs("\x04");

    std::string text;

    std::string describe() const { return "Say " + text; }
    void redact() { text.clear(); }
};

void layout(Archive& io, Say& speech);

} // namespace command

void addChat(Features& features);

/// What the player says, which is part of that.
void addSpeaking(Features& features);

} // namespace ps::client
