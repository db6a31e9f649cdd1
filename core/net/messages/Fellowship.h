#pragma once

#include "core/base/Ids.h"
#include "core/net/messages/Table.h"

#include <string>
#include <vector>

// Fellowships.

namespace ps::net {

// To the server.

struct CreateFellowship {
    std::string name;
    bool sharesExperience = false;
};

struct RecruitFellow {
    ObjectId player;
};

struct DismissFellow {
    ObjectId player;
};

struct QuitFellowship {
    bool disband = false;
};

struct PassLeadership {
    ObjectId player;
};

struct OpenFellowship {
    bool open = false;
};

struct WatchFellowship {
    bool watching = false; ///< The fellows' vitals are sent only then.
};

// To the client.

struct Fellow {
    ObjectId player;
    std::uint32_t experienceCached = 0;
    std::uint32_t luminanceCached = 0;
    std::uint32_t level = 0;
    std::uint32_t maxHealth = 0;
    std::uint32_t maxStamina = 0;
    std::uint32_t maxMana = 0;
    std::uint32_t health = 0;
    std::uint32_t stamina = 0;
    std::uint32_t mana = 0;
    std::uint32_t sharesLoot = 0;
    std::string name;

    bool operator==(const Fellow&) const = default;
};

struct FellowshipLock {
    std::string name;
    std::uint32_t unknown1 = 0;
    std::uint32_t unknown2 = 0;
    std::uint32_t unknown3 = 0;
    std::uint32_t time = 0;
    std::uint32_t sequence = 0;

    bool operator==(const FellowshipLock&) const = default;
};

struct FellowshipRoster {
    std::vector<Fellow> fellows;
    std::uint16_t fellowBuckets = 16;
    std::string name;
    ObjectId leader;
    bool sharesExperience = false;
    bool evenShare = false;
    bool open = false;
    bool locked = false;
    Table<std::uint32_t> departed; ///< When, by player id.
    std::vector<FellowshipLock> locks;
    std::uint16_t lockBuckets = 32;
};

enum class FellowChange : std::uint32_t { Unknown, Whole, Level, Vitals };

struct FellowChanged {
    Fellow fellow;
    FellowChange change = FellowChange::Whole;
};

struct FellowQuit {
    ObjectId player;
};

struct FellowDismissed {
    ObjectId player;
};

struct FellowshipDisbanded {};
struct FellowshipUpdateDone {};

} // namespace ps::net
