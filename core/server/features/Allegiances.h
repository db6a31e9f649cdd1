#pragma once

#include "core/net/messages/Allegiance.h"
#include "core/server/features/People.h"

#include <array>

namespace ps::server {

/// An officer's level is one of the three in the middle.
enum class Authority : std::uint32_t { Member, Speaker, Seneschal, Castellan, Monarch };

/// What belongs to an allegiance as a whole.
struct AllegianceRecord {
    std::string name;
    std::string motd;
    std::string motdSetBy;
    std::map<ObjectId, Authority> officers;
    std::array<std::string, 3> titles{"Speaker", "Seneschal", "Castellan"};
    bool locked = false;
    std::set<ObjectId> approved; ///< They may swear though it is locked.
    std::set<ObjectId> banned;
    std::set<ObjectId> silenced; ///< In its room.
};

// These give none for a person who has none.
ObjectId patronOf(ServerState& server, ObjectId person);
ObjectId monarchOf(ServerState& server, ObjectId person);

std::vector<ObjectId> vassalsOf(ServerState& server, ObjectId person);

/// That person and all below them.
std::vector<ObjectId> branchOf(ServerState& server, ObjectId person);

AllegianceRecord& allegianceRecord(ServerState& server, ObjectId monarch);

/// Null, and the player is told why, unless they have at least that authority in an allegiance.
AllegianceRecord* allegianceRunBy(ServerState& server, const Player& player, Authority needed);

net::AllegianceProfile allegianceProfile(ServerState& server, ObjectId person);

/// The vassal takes all who are below them away.
void endOath(ServerState& server, ObjectId vassal);

} // namespace ps::server
