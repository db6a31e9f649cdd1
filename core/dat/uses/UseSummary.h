#pragma once

#include "core/dat/uses/UseIndex.h"

#include <span>

namespace ps::dat {

using Users = std::span<const User>;

/// Users as an index gives them, in runs that point into those.
struct UserGroups {
    std::vector<Users> types;      ///< Of those outside the cell file.
    std::vector<Users> landblocks; ///< Of those in it.
};

UserGroups groupUsers(Users users);

/// What one landblock's users are: "12 cells, its LandBlockInfo".
std::string describeLandblockUsers(Users users);

/// "5 landblocks, 1,200 cells".
std::string describePlaces(const UserGroups& groups);

/// What the users alone do not tell, a sentence each: that the record is absent, that it may show wherever the Region
/// puts it, and which types were not searched. Damage is not among them.
std::vector<std::string> remarksOnUses(const GameData& data, const UseIndex& index, RecordRef subject, Users users);

/// Whether a file has the record, and not just an empty one in its place.
bool isPresent(const GameData& data, RecordRef record);

} // namespace ps::dat
