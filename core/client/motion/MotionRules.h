#pragma once

#include "core/client/Features.h"

namespace ps::client {

class ObstacleGrid;

void addMotion(Features& features);

// ObjectMotion.cpp
void addObjectMotion(Features& features);
void startMovement(Object& object, const net::Movement& movement, bool atOnce);

/// Moves an object to where the server says. If that is near, the drawn one catches up smoothly.
void correctPosition(Object& object, const Position& position, const Vec3& velocity);

/// Begins an object's tick: remembers where it was drawn, and plays its animation on.
animation::Progress animate(Object& object);
void tickObject(const ClientState& state, Object& object, ObstacleGrid& grid);

// PlayerMotion.cpp
void tickPlayer(Step& step, Object& avatar, ObstacleGrid& grid);

/// Tells the server where the player is, if it does not know.
void reportPosition(Step& step);

/// Likewise that the keys were let go, without waiting for the next tick.
void reportRelease(Step& step);
void reportAction(Step& step, animation::MotionCommand action);

} // namespace ps::client
