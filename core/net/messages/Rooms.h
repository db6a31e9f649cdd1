#pragma once

#include "core/base/Ids.h"

#include <optional>
#include <string>
#include <vector>

// Chat rooms, which the game calls TurbineChat, and the older channels.

namespace ps::net {

namespace channel {
constexpr std::uint32_t fellowship = 0x800;
constexpr std::uint32_t vassals = 0x1000;
constexpr std::uint32_t patron = 0x2000;
constexpr std::uint32_t monarch = 0x4000;
constexpr std::uint32_t coVassals = 0x1000000;
constexpr std::uint32_t allegianceBroadcast = 0x2000000;
constexpr std::uint32_t fellowshipNews = 0x4000000; ///< Only a server speaks on it.
} // namespace channel

struct RoomHeader {
    std::uint32_t kind = 0; ///< 1 for a line, 3 for a request, 5 for its receipt.
    std::uint32_t dispatch = 1;
    std::uint32_t targetType = 1;
    std::uint32_t targetId = 0;
    std::uint32_t transportType = 0;
    std::uint32_t transportId = 0;
    std::uint32_t cookie = 0;
    std::int64_t outerExcess = 0; ///< By how many bytes its two sizes are too large: 8 from ACE.
    std::int64_t innerExcess = 0;
};

struct RoomLine {
    std::uint32_t room = 0;
    std::string senderName; ///< Not sent to the server.
    std::string text;
    std::uint32_t extraSize = 12;
    ObjectId sender;
    std::uint32_t result = 0;
    std::uint32_t chatType = 0; ///< 1 for an allegiance's room, and else the room's number.
    bool lengthCut = false;     ///< ACE sends only the low byte of a long text's length.
};

struct RoomRequest {
    std::uint32_t context = 1; ///< Comes back in the receipt.
    std::uint32_t response = 2;
    std::uint32_t method = 2;
};

// To the server.

struct SayInRoom {
    RoomHeader header = {.kind = 3, .dispatch = 2};
    RoomRequest request;
    RoomLine line;
};

struct JoinChannel {
    std::uint32_t channel = 0;
};

struct LeaveChannel {
    std::uint32_t channel = 0;
};

struct ListChannelMembers {
    std::uint32_t channel = 0;
};

struct ListChannels {};

// To the client.

/// A line, or else the receipt for one that was said.
struct RoomNews {
    RoomHeader header = {.kind = 1};
    std::optional<RoomLine> line;
    RoomRequest request; ///< Of a receipt, as is the result.
    std::uint32_t result = 0;
};

/// The number of each room. Zero for one that the player is not in.
struct Rooms {
    std::uint32_t allegiance = 0;
    std::uint32_t general = 2;
    std::uint32_t trade = 3;
    std::uint32_t lookingForGroup = 4;
    std::uint32_t roleplay = 5;
    std::uint32_t olthoi = 10;
    std::uint32_t society = 0;
    std::uint32_t celestialHand = 7;
    std::uint32_t eldrytchWeb = 8;
    std::uint32_t radiantBlood = 9;
};

struct ChannelMembers {
    std::vector<std::string> names;
};

struct Channels {
    std::vector<std::string> channels;
};

} // namespace ps::net
