#pragma once

#include "core/client/Request.h"
#include "core/client/play/character/Options.h"
#include "core/net/messages/Rooms.h"

#include <span>

class QString;

namespace ps::client {

class Features;

/// The numbers of the rooms, as the server has told them.
struct ChatRooms {
    net::Rooms numbers;
    std::uint32_t linesSent = 0;
};

std::string describe(const ChatRooms& rooms);

/// A room that a character can join and leave.
struct RoomKind {
    std::string_view name;
    std::string_view commands; ///< The words that speak in it, with spaces between; the usual one first.
    std::uint32_t net::Rooms::* number;
    std::uint32_t chatType; ///< On the wire.
    std::optional<CharacterOption> option;
};

std::span<const RoomKind> roomKinds();

bool isRoomCommand(const QString& word);

/// Of a room too.
bool isChannelCommand(const QString& word);

/// `word` must be such a command.
Outcome speakOnChannel(Step& step, const QString& word, const QString& text);

/// What follows `@join` or `@leave`.
Outcome typeJoinCommand(Step& step, const QString& room, bool join);

/// Whether it is one of those in `words`, which has spaces between them.
bool isAmongWords(const QString& word, std::string_view words);

void addChannels(Features& features);

} // namespace ps::client
