#pragma once

#include "core/base/Position.h"
#include "core/net/messages/Table.h"
#include "core/net/messages/WeenieErrors.h"

#include <optional>
#include <string>
#include <vector>

// Allegiances.

namespace ps::net {

// To the server. A name is a player's unless the message says otherwise.

struct SwearAllegiance {
    ObjectId patron;
};

struct BreakAllegiance {
    ObjectId player;
};

struct WatchAllegiance {
    bool watching = false;
};

struct QueryAllegiance {
    std::string name;
};

struct NameAllegiance {
    std::string name;
};

/// The message of the day.
struct SetMotd {
    std::string text;
};

struct AppointOfficer {
    std::string name;
    std::uint32_t level = 0;
};

struct RemoveOfficer {
    std::string name;
};

struct SetOfficerTitle {
    std::uint32_t level = 0;
    std::string title;
};

namespace lock_action {
constexpr std::uint32_t off = 1;
constexpr std::uint32_t on = 2;
constexpr std::uint32_t toggle = 3;
constexpr std::uint32_t check = 4;
constexpr std::uint32_t listApproved = 5;
constexpr std::uint32_t clearApproved = 6;
} // namespace lock_action

struct LockAllegiance {
    std::uint32_t action = 0;
};

struct ApproveVassal {
    std::string name;
};

struct GagInAllegianceChat {
    std::string name;
    bool gagged = false;
};

struct BootFromAllegianceChat {
    std::string name;
    std::string reason;
};

struct BootFromAllegiance {
    std::string name;
    bool wholeAccount = false;
};

struct BanFromAllegiance {
    std::string name;
};

struct LiftAllegianceBan {
    std::string name;
};

struct AllegianceHouseAction {
    std::uint32_t action = 0;
};

struct QueryAllegianceName {};
struct ClearAllegianceName {};
struct QueryMotd {};
struct ClearMotd {};
struct ListOfficerTitles {};
struct ClearOfficerTitles {};
struct ListOfficers {};
struct ClearOfficers {};
struct ListAllegianceBans {};

// To the client.

namespace member_flag {
constexpr std::uint32_t online = 0x1;
constexpr std::uint32_t hasAge = 0x4;
constexpr std::uint32_t hasLevel = 0x8;
constexpr std::uint32_t passesExperienceUp = 0x10;
} // namespace member_flag

struct AllegianceMember {
    ObjectId player;
    std::uint32_t experienceCached = 0;
    std::uint32_t experienceTithed = 0;
    std::uint32_t flags = member_flag::hasAge | member_flag::hasLevel;
    std::uint8_t gender = 0;
    std::uint8_t heritage = 0;
    std::uint16_t rank = 0;
    std::uint32_t level = 0;
    std::uint16_t loyalty = 0;
    std::uint16_t leadership = 0;
    std::uint64_t timeOnline = 0;
    std::uint32_t allegianceAge = 0;
    std::string name;

    bool operator==(const AllegianceMember&) const = default;
};

struct Follower {
    ObjectId patron;
    AllegianceMember member;

    bool operator==(const Follower&) const = default;
};

struct AllegianceProfile {
    std::uint32_t totalMembers = 0;
    std::uint32_t totalVassals = 0;
    std::uint16_t version = 11;
    Table<std::uint32_t> officers; ///< Their levels, by player id.
    std::vector<std::string> officerTitles;
    std::int32_t monarchBroadcastTime = 0;
    std::uint32_t monarchBroadcastsToday = 0;
    std::int32_t spokesBroadcastTime = 0;
    std::uint32_t spokesBroadcastsToday = 0;
    std::string motd;
    std::string motdSetBy;
    std::uint32_t chatRoom = 0;
    Position bindPoint;
    std::string name;
    std::int32_t nameSetTime = 0;
    bool locked = false;
    ObjectId approvedVassal;
    std::optional<AllegianceMember> monarch; ///< Absent for a player who has no allegiance.
    std::vector<Follower> followers;         ///< Only the patron, the player and the vassals.

    bool operator==(const AllegianceProfile&) const = default;
};

struct AllegianceUpdate {
    std::uint32_t rank = 0;
    AllegianceProfile profile;
};

struct AllegianceInfo {
    ObjectId player;
    AllegianceProfile profile;
};

struct AllegiancePresence {
    ObjectId player;
    bool online = false;
};

struct AllegianceUpdateDone {
    ErrorCode error = ErrorCode::None;
};

} // namespace ps::net
