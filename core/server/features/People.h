#pragma once

#include "core/net/messages/Chat.h"
#include "core/net/messages/WeenieErrors.h"
#include "core/server/ServerState.h"

// What the rules about fellowships, friends, allegiances and channels share. A person is a character or one of the
// Sociable townsfolk.

namespace ps::server {

namespace people_code {
constexpr net::ErrorCode hasPatron{0x40B};
constexpr net::ErrorCode takesNoVassals{0x40D};
constexpr net::ErrorCode oathFailed{0x411};
constexpr net::ErrorCode followsAlready{0x413};
constexpr net::ErrorCode noAllegiance{0x414};
constexpr net::ErrorCode tooManyVassals{0x416};
constexpr net::ErrorCode ignoresInvitations{0x417};
constexpr net::ErrorCode notLeader{0x41D};
constexpr net::ErrorCode fellowshipFull{0x41E};
constexpr net::ErrorCode channelClosed{0x423};
constexpr net::ErrorCode noHouse{0x47F};
constexpr net::ErrorCode noMansion{0x480};
constexpr net::ErrorCode noSuchCharacter{0x493};
constexpr net::ErrorCode notAMember{0x494};
constexpr net::ErrorCode strayed{0x498};
constexpr net::ErrorCode noDestination{0x499};
constexpr net::ErrorCode fellowshipOpened{0x50B};
constexpr net::ErrorCode fellowshipClosed{0x50C};
constexpr net::ErrorCode newLeader{0x50D};
constexpr net::ErrorCode noFellowship{0x50F};
constexpr net::ErrorCode joinedRoom{0x51B};
constexpr net::ErrorCode leftRoom{0x51C};
constexpr net::ErrorCode noAuthority{0x535};
constexpr net::ErrorCode notBanned{0x537};
constexpr net::ErrorCode banLifted{0x53A};
constexpr net::ErrorCode banned{0x53F};
constexpr net::ErrorCode officerAppointed{0x541};
constexpr net::ErrorCode officerRelieved{0x543};
constexpr net::ErrorCode notAnOfficer{0x544};
constexpr net::ErrorCode officersCleared{0x546};
constexpr net::ErrorCode newPost{0x549};
constexpr net::ErrorCode noHometown{0x54C};
constexpr net::ErrorCode away{0x55E};
constexpr net::ErrorCode onlyPk{0x55F};
constexpr net::ErrorCode onlyPkLite{0x560};
constexpr net::ErrorCode titleSet{0x56E};
constexpr net::ErrorCode noSuchLevel{0x56F};
constexpr net::ErrorCode titlesCleared{0x572};
constexpr net::ErrorCode allegianceLocked{0x577};
constexpr net::ErrorCode vassalApproved{0x578};
} // namespace people_code

// By the numbers that SetOption gives them.
namespace social_option {
constexpr std::uint32_t ignoreAllegiance = 0x01;
constexpr std::uint32_t ignoreFellowship = 0x02;
constexpr std::uint32_t acceptFellowship = 0x12;
constexpr std::uint32_t allegianceLogins = 0x18;
constexpr std::uint32_t allegianceChat = 0x1B;
constexpr std::uint32_t generalChat = 0x23; ///< Trade, LFG and Roleplay follow.
constexpr std::uint32_t appearOffline = 0x27;
} // namespace social_option

/// Whether or not they are in the world. Null if there is none.
WorldObject* personNamed(ServerState& server, const std::string& name);

/// Null unless it is a person who is in the world.
WorldObject* personPresent(ServerState& server, ObjectId id);

/// If that person is a player who is in the world.
template <class Body>
void sendIfPlaying(ServerState& server, ObjectId person, const Body& body) {
    if (Player* const player = server.findPlayer(person)) {
        server.send(*player, body);
    }
}

/// A line in the server's own words, likewise.
void notify(ServerState& server, ObjectId person, const std::string& text);

/// One of the game's coded notices, likewise. `blank` fills in its sentence.
void notifyByCode(ServerState& server, ObjectId person, net::ErrorCode code, const std::string& blank = {});

// Friends.cpp
bool hasSquelched(WorldObject& listener, ObjectId speaker, net::ChatType type);

// Fellowships.cpp

/// With that person. Empty if they are in none.
std::vector<ObjectId> fellowsOf(ServerState& server, ObjectId person);

} // namespace ps::server
