#pragma once

#include "core/client/Features.h"

namespace ps::client {

// TravelRequests.cpp
void addTravel(Features& features);

/// Done once a teleport later than the present one has its destination.
Outcome::Watch untilDestination(const ClientState& state);

/// Until a teleport is announced or the request is refused, and then until the destination.
Outcome::Watch untilSentOff(const ClientState& state, const std::string& awaited);

// PositionRules.cpp
void addPositions(Features& features);

// TeleportRules.cpp
void beginTeleport(Step& step, Teleport::Kind kind, net::Sequence sequence, std::string note);
void receiveDestination(Step& step, const Position& destination);
void takeStage(Step& step, Stage stage);
void abandonTeleport(Step& step);

/// Sets the player's body down, or strands it there if that cannot be done.
physics::Placement placePlayer(Step& step, const Position& position);

/// Tries again to set a stranded player down.
void rescuePlayer(Step& step);

// StreamingRules.cpp
void addStreaming(Features& features);
void carryOut(Step& step, const streaming::WindowChanges& changes);
void commitBuild(Step& step, const streaming::Build& build);

// ObserverRules.cpp
void addObserver(Features& features);

/// Moves a capture's player to where either side says that it is.
void followCapturedPosition(Step& step, const Position& position, bool grounded);

/// Takes back any guessing since the last such position.
void holdCapturedPosition(Step& step);

// Invariants.cpp
void addInvariants(Features& features);

/// Why a snapshot must not be committed for that job; empty if it may be.
std::string faultInSnapshot(const streaming::Job& job, const world::LandblockSnapshot& snapshot);

} // namespace ps::client
