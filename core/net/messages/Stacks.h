#pragma once

#include "core/base/Ids.h"

#include <string>
#include <vector>

// Merging and splitting stacks, salvaging, and who may loot a corpse.

namespace ps::net {

// To the server.

struct MergeStacks {
    ObjectId from;
    ObjectId to;
    std::int32_t amount = 0;
};

struct SplitToContainer {
    ObjectId stack;
    ObjectId container;
    std::int32_t place = 0;
    std::int32_t amount = 0;
};

struct SplitToGround {
    ObjectId stack;
    std::int32_t amount = 0;
};

struct SplitToWield {
    ObjectId stack;
    std::uint32_t slot = 0; ///< equip_slot
    std::int32_t amount = 0;
};

struct Salvage {
    ObjectId tool;
    std::vector<ObjectId> items;
};

/// Lets that player loot the sender's corpse.
struct PermitLooting {
    std::string name;
};

struct ForbidLooting {
    std::string name;
};

/// Gives up the right to loot that player's corpse.
struct GiveUpLootingConsent {
    std::string name;
};

struct ClearLootingConsents {};
struct ListLootingConsents {};

// To the client.

struct SalvageYield {
    std::uint32_t material = 0;
    double workmanship = 0;
    std::uint32_t units = 0;
};

struct SalvageResult {
    std::uint32_t skill = 0;
    std::vector<ObjectId> notSalvaged;
    std::vector<SalvageYield> results;
    std::int32_t bonusPercent = 0;
};

} // namespace ps::net
