#pragma once

#include "core/client/rules/Step.h"

// The client's rules, by the file that defines them. Each `…Message` function is offered every message from the
// server, and takes the kinds that concern it.

namespace ps::client {

// LoginRules.cpp
void loginMessage(Step& step, const net::Message& message);
void chooseCharacter(Step& step, ObjectId character);
void createCharacter(Step& step, net::CharacterCreate request);
void logOff(Step& step);
void disconnected(Step& step, const std::string& reason);

// StreamingRules.cpp
void carryOut(Step& step, const streaming::WindowChanges& changes);
void commitBuild(Step& step, const streaming::Build& build);

// TeleportRules.cpp
void beginTeleport(Step& step, Teleport::Kind kind, net::Sequence sequence, std::string note);
void receiveDestination(Step& step, const Position& destination);
void takeStage(Step& step, Stage stage);
void abandonTeleport(Step& step);
void placeWithoutTeleport(Step& step, const Position& position);

/// Sets the player's body down, or strands it there if that cannot be done.
physics::Placement placePlayer(Step& step, const Position& position);

/// Tries again to set a stranded player down.
void rescuePlayer(Step& step);

// PositionRules.cpp
void positionMessage(Step& step, const net::Message& message);

/// Whether a position from outside names a cell and has numbers that can be worked with.
bool isUsable(const Position& position);

// ObserverRules.cpp
void observerMessage(Step& step, const net::Message& message);
void capturedClientMessage(Step& step, const net::Message& message);

/// Moves a capture's player to where either side says that it is.
void followCapturedPosition(Step& step, const Position& position, bool grounded);

/// Takes back any guessing since the last such position.
void holdCapturedPosition(Step& step);

// ObjectRules.cpp
void objectMessage(Step& step, const net::Message& message);
Object& createObject(Step& step, const net::CreateObject& description);

/// Like createObject(), but keeps what the server has said since of the same object.
void mergeObject(Step& step, const net::CreateObject& description);
void forgetDistantObjects(Step& step);

/// Brings it back, with what it holds, if it was forgotten only lately.
void recallObject(Step& step, ObjectId id);

// HeldMessages.cpp

/// False if the message is about an object that has yet to come, for which it is held, or one that has been replaced.
bool admit(Step& step, const net::Message& message);
std::vector<net::Message> takeMessagesHeldFor(Step& step, ObjectId id);
void dropOldHeldMessages(Step& step);

// ObjectMotion.cpp
void motionMessage(Step& step, const net::Message& message);
void startMovement(Object& object, const net::Movement& movement, bool atOnce);

/// Moves an object to where the server says. If that is near, the drawn one catches up smoothly.
void correctPosition(Object& object, const Position& position, const Vec3& velocity);

/// Begins an object's tick: remembers where it was drawn, and plays its animation on.
animation::Progress animate(Object& object);
void tickObject(const ClientState& state, Object& object);

// PlayerMotion.cpp
void tickPlayer(Step& step, Object& avatar);
void jumpKey(Player& player, bool down);

/// Tells the server where the player is, if it does not know.
void reportPosition(Step& step);

/// Likewise that the keys were let go, without waiting for the next tick.
void reportRelease(Step& step);
void reportAction(Step& step, animation::MotionCommand action);

// CharacterRules.cpp
void characterMessage(Step& step, const net::Message& message);

// EnchantmentRules.cpp
void enchantmentMessage(Step& step, const net::Message& message);

// ActionRules.cpp
void actionMessage(Step& step, const net::Message& message);
void act(Step& step, const command::Act& action);
void toggleCombat(Step& step);

// EquipmentRules.cpp
void equipmentMessage(Step& step, const net::Message& message);
void stow(Step& step, const Object& item);

/// First puts away whatever cannot be held with it.
void wield(Step& step, const Object& item);

/// The only one that the server allows with what the player holds.
net::CombatMode fightingMode(const ClientState& state);

// ChatRules.cpp
void chatMessage(Step& step, const net::Message& message);
void say(Step& step, std::string_view text);

// Invariants.cpp
void checkInvariants(Step& step);

/// Why a snapshot must not be committed for that job; empty if it may be.
std::string faultInSnapshot(const streaming::Job& job, const world::LandblockSnapshot& snapshot);

} // namespace ps::client
