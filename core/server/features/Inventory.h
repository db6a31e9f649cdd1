#pragma once

#include "core/net/messages/Items.h"
#include "core/server/ServerState.h"

// What all the rules that move items have in common.

namespace ps::server {

/// Or wields it.
bool carries(const ServerState& server, const Player& player, const WorldObject& item);

/// Null unless the player carries or wields it.
WorldObject* carried(ServerState& server, const Player& player, ObjectId item);

int countCarried(ServerState& server, const Player& player, const ObjectDefinition& kind);

/// "Apple", "3 Apples".
std::string nameOfSome(const ObjectDefinition& kind, int count);

/// Of itself, or of anything in it.
bool isAttuned(ServerState& server, const WorldObject& item);

net::ContainedKind containedKindOf(const WorldObject& item);
net::ViewContents listContents(ServerState& server, ObjectId container);

/// With what it holds.
int wholeBurdenOf(const ServerState& server, const WorldObject& item);
bool canLift(ServerState& server, Player& player, std::int64_t burden);

/// For items, or for packs. Those in its side packs do not count.
int freePlaces(ServerState& server, const WorldObject& container, bool forPacks);

/// What a player is to take on, or with negative counts to give up.
struct Load {
    std::int64_t items = 0;
    std::int64_t packs = 0;
    std::int64_t burden = 0;

    void add(const ObjectDefinition& kind, int count);
    void add(const ServerState& server, const WorldObject& item);
};

bool canTakeOn(ServerState& server, Player& player, const Load& load);

/// One item or stack, which is nowhere yet.
WorldObject& makeItem(ServerState& server, const ObjectDefinition& kind, int count);

/// Makes them at the back of the container, and tells nobody.
void fill(ServerState& server, const WorldObject& container, std::span<const ItemCount> items);

/// Fills it with its Contents, unless that has been done.
void stock(ServerState& server, WorldObject& container);
void restock(ServerState& server, WorldObject& container);

/// Tells the player its burden, and its coins if they have changed.
void sendLoad(ServerState& server, Player& player);

/// Tells those who see it.
void resize(ServerState& server, WorldObject& stack, int count);

/// Takes so many off a stack, as a new one that is nowhere yet.
WorldObject& splitOff(ServerState& server, WorldObject& stack, int count);

/// The first half of every move: the item leaves the ground, the hand or its container, and is in the main pack.
void takeHoldOf(ServerState& server, Player& player, WorldObject& item);

/// Puts it there and says so.
void stow(ServerState& server, Player& player, WorldObject& item, ObjectId container, std::uint32_t place = 0);

/// Into the first pack with room, or else at the player's feet.
void receive(ServerState& server, Player& player, WorldObject& item);
void receiveNew(ServerState& server, Player& player, const ObjectDefinition& kind, int count);

/// Destroys so many of a stack that the player has. `recipient` is who the client is told has got the last of them.
void useUp(ServerState& server, Player& player, WorldObject& item, int count = 1, ObjectId recipient = {});

/// From any of the player's stacks. Gives how many there were to take.
int takeAway(ServerState& server, Player& player, const ObjectDefinition& kind, int count);

/// Spends one of a tool's uses, and with the last the tool.
void wearOut(ServerState& server, Player& player, WorldObject& tool);

/// Ends a move. A `reason` is shown first, as ACE shows those that have no code.
void refuseMove(ServerState& server, Player& player, ObjectId item, net::ErrorCode code,
                const std::string& reason = {});

} // namespace ps::server
