#pragma once

#include "core/animation/Motion.h"
#include "core/net/messages/Movement.h"
#include "core/physics/Speeds.h"
#include "core/physics/Tick.h"

namespace ps::client {

/// The movement keys that are held. Each axis is -1, 0 or 1; positive is forward or to the right.
struct Controls {
    int forward = 0;
    int sidestep = 0;
    int turn = 0;
    physics::Gait gait = physics::Gait::Run;

    bool idle() const { return forward == 0 && sidestep == 0 && turn == 0; }
    bool operator==(const Controls&) const = default;
};

/// A scripted stretch of movement, which takes the place of the controls.
struct Leg {
    float heading = 0;
    float speed = 0; ///< Metres a second.
    int ticks = 0;
    std::optional<float> jump; ///< Upward speed on the first tick.
};

/// How the player is moved, beyond what any other Object has.
struct Player {
    /// Holding the jump key this long gives full power.
    static constexpr int fullChargeTicks = 30;

    ObjectId id;
    physics::Athletics athletics; ///< Follows the character sheet.

    Controls controls;
    std::optional<Leg> leg;
    std::optional<int> jumpCharge;  ///< For how many ticks the key has been held.
    std::optional<float> jumpPower; ///< Released, and to be carried out by the next tick.
    bool stranded = false;          ///< There was nowhere to place the body, so it is held where it is.
    physics::TickReport lastTick;   ///< What the body touched.
    std::optional<physics::Touch> lastHit;

    animation::Movement shownMovement; ///< What the controls last asked of the animator.
    CellId serverCell;                 ///< The last that the server named.

    net::InputState reportedInput;
    Position reportedPosition; ///< In a capture, the last that either side sent.
    int ticksSinceReport = 0;
};

} // namespace ps::client
