#pragma once

#include "core/base/Position.h"
#include "core/net/messages/Sequences.h"

#include <vector>

namespace ps::net {

/// A motion table's command or stance. The server sends only the low 16 bits of one; the client sends it whole.
namespace command {
constexpr std::uint32_t ready = 0x41000003;
constexpr std::uint32_t walkForward = 0x45000005;
constexpr std::uint32_t walkBackward = 0x45000006;
constexpr std::uint32_t runForward = 0x44000007;
constexpr std::uint32_t on = 0x4000000B; ///< A door is open.
constexpr std::uint32_t off = 0x4000000C;
constexpr std::uint32_t turnRight = 0x6500000D;
constexpr std::uint32_t turnLeft = 0x6500000E;
constexpr std::uint32_t sidestepRight = 0x6500000F;
constexpr std::uint32_t sidestepLeft = 0x65000010;
constexpr std::uint32_t dead = 0x40000011;
constexpr std::uint32_t handCombat = 0x8000003C;
constexpr std::uint32_t nonCombat = 0x8000003D;
constexpr std::uint32_t swordCombat = 0x8000003E;
} // namespace command

using ShortCommand = std::uint16_t;

constexpr ShortCommand shortCommand(std::uint32_t whole) {
    return static_cast<ShortCommand>(whole);
}

/// A one-off motion, such as a swing or a wave.
struct MotionAction {
    ShortCommand command = 0;
    std::uint16_t sequence = 0; ///< 15 bits.
    bool autonomous = false;
    float speed = 1;

    bool operator==(const MotionAction&) const = default;
};

/// What an object is doing, as the server tells it. An absent command is none, and an absent speed is 1.
struct MotionState {
    std::optional<ShortCommand> stance;
    std::optional<ShortCommand> forward;
    std::optional<ShortCommand> sidestep;
    std::optional<ShortCommand> turn;
    std::optional<float> forwardSpeed;
    std::optional<float> sidestepSpeed;
    std::optional<float> turnSpeed;
    std::vector<MotionAction> actions;

    bool operator==(const MotionState&) const = default;
};

namespace move_flag {
constexpr std::uint32_t canWalk = 0x1;
constexpr std::uint32_t canRun = 0x2;
constexpr std::uint32_t canCharge = 0x10;
constexpr std::uint32_t useFinalHeading = 0x40;
constexpr std::uint32_t sticky = 0x80; ///< It sticks to its target on arriving.
constexpr std::uint32_t moveAway = 0x100;
constexpr std::uint32_t moveTowards = 0x200;
constexpr std::uint32_t useSpheres = 0x400; ///< Distances are between the bodies' edges.
constexpr std::uint32_t usual = 0x1EE0F;
} // namespace move_flag

/// How to carry out a move-to order. A turn-to order has only flags, speed and heading.
struct MoveParameters {
    std::uint32_t flags = move_flag::usual;
    float distanceToObject = 0.6F;
    float minDistance = 0;
    float failDistance = std::numeric_limits<float>::max();
    float speed = 1;
    float walkRunThreshold = 15;
    float heading = 0;

    bool operator==(const MoveParameters&) const = default;
};

enum class MovementType : std::uint8_t {
    State = 0,
    MoveToObject = 6,
    MoveToPosition = 7,
    TurnToObject = 8,
    TurnToHeading = 9,
};

/// A motion state or an order. `type` says which members are on the wire.
struct Movement {
    MovementType type = MovementType::State;
    ShortCommand stance = shortCommand(command::nonCombat);
    bool standingLongJump = false;

    MotionState state;                    ///< State.
    std::optional<ObjectId> stickyTarget; ///< State.

    ObjectId target;           ///< MoveToObject, TurnToObject.
    CellId destinationCell;    ///< Both moves.
    Vec3 destination{0};       ///< Both moves.
    MoveParameters parameters; ///< All orders.
    float runRate = 1;         ///< Both moves.
    float targetHeading = 0;   ///< TurnToObject, for when the target is unknown.

    bool operator==(const Movement&) const = default;
};

// To the client.

struct UpdateMotion {
    ObjectId object;
    Sequence instanceSequence = 0;
    Sequence movementSequence = 0;
    Sequence serverControlSequence = 0;
    bool autonomous = false; ///< The object's own client began it.
    Movement movement;
};

struct UpdatePosition {
    ObjectId object;
    Position position;
    std::optional<Vec3> velocity;
    std::optional<std::uint32_t> placement;
    bool grounded = true;
    PositionSequences sequences;
};

/// Both at once, as retail servers send them. ACE never does.
struct PositionAndMovement {
    UpdatePosition position;
    UpdateMotion motion; ///< Its object and instance are the position's.
};

struct VectorUpdate {
    ObjectId object;
    Vec3 velocity{0};
    Vec3 spin{0}; ///< Radians a second about each axis.
    Sequence instanceSequence = 0;
    Sequence vectorSequence = 0;
};

/// The destination follows in an UpdatePosition.
struct PlayerTeleport {
    Sequence teleportSequence = 0;
};

// To the server.

enum class HoldKey : std::uint32_t { Default, Walk, Run };

/// The keys that the player holds, as whole commands.
struct InputState {
    std::optional<HoldKey> holdKey;
    std::optional<std::uint32_t> stance;
    std::optional<std::uint32_t> forward;
    std::optional<HoldKey> forwardHoldKey;
    std::optional<float> forwardSpeed;
    std::optional<std::uint32_t> sidestep;
    std::optional<HoldKey> sidestepHoldKey;
    std::optional<float> sidestepSpeed;
    std::optional<std::uint32_t> turn;
    std::optional<HoldKey> turnHoldKey;
    std::optional<float> turnSpeed;
    std::vector<MotionAction> actions;

    bool operator==(const InputState&) const = default;
};

/// Sent when the keys change.
struct MoveToState {
    InputState input;
    Position position;
    ReportSequences sequences;
    bool grounded = true;
    bool standingLongJump = false;
};

/// Sent about once a second while moving.
struct AutonomousPosition {
    Position position;
    ReportSequences sequences;
    bool grounded = true;
};

struct Jump {
    float power = 0;  ///< 0 to 1.
    Vec3 velocity{0}; ///< In the player's own frame.
    Position position;
    ReportSequences sequences;
};

struct RecallToLifestone {};

} // namespace ps::net
