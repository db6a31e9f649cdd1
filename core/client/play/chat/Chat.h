#pragma once

#include "core/client/ChatLine.h"
#include "core/client/Command.h"

#include <deque>

namespace ps::client {

class Features;

/// What a line is sorted under. The server's notices belong to none of the others.
enum class ChatGroup { Notices, Local, Combat, Group, Global, Tells };

ChatGroup chatGroupOf(net::ChatType type);

struct Chat {
    static constexpr bool outlivesLogOff = true;
    static constexpr std::size_t linesKept = 200;

    /// When it is full, the largest group loses its oldest line, so that a busy room does not push out a tell.
    std::deque<ChatLine> lines;
    std::string lastTold; ///< To whom the player sent the latest tell.
};

std::string describe(const Chat& chat);

namespace command {

/// Speech, `*wave*`, one of the game's @ commands, or any other for the server.
struct Say {
    static constexpr CommandKind kind = CommandKind("chat.say", Private::Speech).storedAs("\x04");

    std::string text;

    std::string describe() const { return "Say " + text; }
    void redact() { text.clear(); }
};

void layout(Archive& io, Say& speech);

} // namespace command

/// The request for a line that a player types: Say, but for a recall, whose outcome is then the whole recall's.
Command commandForTyped(const std::string& line);

void addChat(Features& features);

/// What the player says, which is part of that.
void addSpeaking(Features& features);

} // namespace ps::client
