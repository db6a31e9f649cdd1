#include "core/net/layouts/Parts.h"
#include "core/net/layouts/Registry.h"

namespace ps::net {
namespace {

constexpr std::size_t mostActions = 31;

void motionFields(Flagged& flagged, MotionState& state) {
    flagged.hex(0x01, "stance", state.stance);
    flagged.hex(0x02, "forward_command", state.forward);
    flagged.hex(0x08, "sidestep_command", state.sidestep);
    flagged.hex(0x20, "turn_command", state.turn);
    flagged.field(0x04, "forward_speed", state.forwardSpeed);
    flagged.field(0x10, "sidestep_speed", state.sidestepSpeed);
    flagged.field(0x40, "turn_speed", state.turnSpeed);
}

void inputFields(Flagged& flagged, InputState& input) {
    flagged.field(0x001, "hold_key", input.holdKey);
    flagged.hex(0x002, "stance", input.stance);
    flagged.hex(0x004, "forward_command", input.forward);
    flagged.field(0x008, "forward_hold_key", input.forwardHoldKey);
    flagged.field(0x010, "forward_speed", input.forwardSpeed);
    flagged.hex(0x020, "sidestep_command", input.sidestep);
    flagged.field(0x040, "sidestep_hold_key", input.sidestepHoldKey);
    flagged.field(0x080, "sidestep_speed", input.sidestepSpeed);
    flagged.hex(0x100, "turn_command", input.turn);
    flagged.field(0x200, "turn_hold_key", input.turnHoldKey);
    flagged.field(0x400, "turn_speed", input.turnSpeed);
}

/// The count of actions shares a word with the flags, from bit `countShift` up.
template <class Fields, class State>
void stateWithActions(Archive& io, const Fields& fields, State& state, int countShift) {
    if (state.actions.size() > mostActions) {
        io.fail("a motion has too many actions");
    }
    auto flags = Flagged::flagsFor(fields, state) | static_cast<std::uint32_t>(state.actions.size() << countShift);
    io.custom("flags", [&] { io.raw(flags); }, [&] { return HexValue{flags % (1U << countShift)}; });
    Flagged::transfer(io, flags, fields, state);
    io.items("actions", state.actions, flags >> countShift & mostActions);
    io.align();
}

void moveOrder(Archive& io, Movement& movement) {
    MoveParameters& parameters = movement.parameters;
    io.group("origin", [&] {
        io.field("cell", movement.destinationCell);
        io.field("xyz", movement.destination);
    });
    io.group("params", [&] {
        io.hex("flags", parameters.flags);
        io.field("distance_to_object", parameters.distanceToObject);
        io.field("min_distance", parameters.minDistance);
        io.field("fail_distance", parameters.failDistance);
        io.field("speed", parameters.speed);
        io.field("walk_run_threshold", parameters.walkRunThreshold);
        io.field("heading", parameters.heading);
    });
    io.field("run_rate", movement.runRate);
}

void turnOrder(Archive& io, MoveParameters& parameters) {
    io.group("params", [&] {
        io.hex("flags", parameters.flags);
        io.field("speed", parameters.speed);
        io.field("heading", parameters.heading);
    });
}

constexpr std::uint32_t hasVelocity = 0x1;
constexpr std::uint32_t hasPlacement = 0x2;
constexpr std::uint32_t isGrounded = 0x4;
constexpr std::uint32_t omitsFirstComponent = 0x8; ///< W; X, Y and Z have the next three bits.

std::array<float*, 4> componentsOf(Quat& turn) {
    return {&turn.w, &turn.x, &turn.y, &turn.z};
}

std::uint32_t positionFlags(UpdatePosition& update) {
    std::uint32_t flags = (update.velocity ? hasVelocity : 0) | (update.placement ? hasPlacement : 0) |
                          (update.grounded ? isGrounded : 0);
    std::uint32_t omitted = omitsFirstComponent;
    for (const float* const component : componentsOf(update.position.frame.orientation)) {
        flags |= *component == 0 ? omitted : 0;
        omitted <<= 1;
    }
    return flags;
}

void sparseOrientation(Archive& io, std::uint32_t flags, Quat& turn) {
    std::uint32_t omitted = omitsFirstComponent;
    for (float* const component : componentsOf(turn)) {
        if ((flags & omitted) == 0) {
            io.field({}, *component);
        } else {
            io.custom({}, [&] { *component = 0; }, [] { return 0.0F; });
        }
        omitted <<= 1;
    }
}

} // namespace

void layout(Archive& io, MotionAction& action) {
    constexpr unsigned autonomousBit = 0x8000;
    io.hex("command", action.command);
    auto packed = static_cast<std::uint16_t>(action.sequence % autonomousBit | (action.autonomous ? autonomousBit : 0));
    io.custom("sequence", [&] { io.raw(packed); }, [&] { return std::int64_t{packed % autonomousBit}; });
    action.sequence = static_cast<std::uint16_t>(packed % autonomousBit);
    action.autonomous = packed >= autonomousBit;
    showPacked(io, "autonomous", action.autonomous);
    io.field("speed", action.speed);
}

void layout(Archive& io, MotionState& state) {
    stateWithActions(io, motionFields, state, 7);
}

void layout(Archive& io, InputState& input) {
    stateWithActions(io, inputFields, input, 11);
}

void layout(Archive& io, Movement& movement) {
    constexpr unsigned sticks = 0x1;
    constexpr unsigned longJump = 0x2;
    auto flags =
        static_cast<std::uint8_t>((movement.stickyTarget ? sticks : 0) | (movement.standingLongJump ? longJump : 0));
    io.field("type", movement.type);
    io.field("flags", flags);
    io.hex("stance", movement.stance);
    movement.standingLongJump = (flags & longJump) != 0;
    switch (movement.type) {
    case MovementType::State:
        io.field("state", movement.state);
        io.optional("sticky_target", (flags & sticks) != 0, movement.stickyTarget);
        return;
    case MovementType::MoveToObject:
        io.field("target", movement.target);
        moveOrder(io, movement);
        return;
    case MovementType::MoveToPosition: moveOrder(io, movement); return;
    case MovementType::TurnToObject:
        io.field("target", movement.target);
        io.field("target_heading", movement.targetHeading);
        turnOrder(io, movement.parameters);
        return;
    case MovementType::TurnToHeading: turnOrder(io, movement.parameters); return;
    }
    io.fail("the type of movement is not known");
}

void layout(Archive& io, PositionSequences& sequences) {
    io.field("instance", sequences.instance);
    io.field("position", sequences.position);
    io.field("teleport", sequences.teleport);
    io.field("force_position", sequences.forcePosition);
}

void layout(Archive& io, ReportSequences& sequences) {
    io.field("instance", sequences.instance);
    io.field("server_control", sequences.serverControl);
    io.field("teleport", sequences.teleport);
    io.field("force_position", sequences.forcePosition);
}

void layout(Archive& io, UpdateMotion& update) {
    io.field("guid", update.object);
    sequencesField(io, {{"instance", update.instanceSequence},
                        {"movement", update.movementSequence},
                        {"server_control", update.serverControlSequence}});
    io.fieldAs<std::uint8_t>("autonomous", update.autonomous);
    io.align();
    io.field("movement", update.movement);
}

void layout(Archive& io, UpdatePosition& update) {
    io.field("guid", update.object);
    std::uint32_t flags = positionFlags(update);
    io.hex("flags", flags);
    update.grounded = (flags & isGrounded) != 0;
    io.group("position", [&] {
        Frame& frame = update.position.frame;
        io.field("cell", update.position.cell);
        io.field("xyz", frame.origin);
        io.group("wxyz", [&] { sparseOrientation(io, flags, frame.orientation); }, Field::Shape::Tuple);
    });
    io.optional("velocity", (flags & hasVelocity) != 0, update.velocity);
    io.optional("placement", (flags & hasPlacement) != 0, update.placement);
    io.field("sequences", update.sequences);
}

void layout(Archive& io, PositionAndMovement& update) {
    layout(io, update.position);
    UpdateMotion& motion = update.motion;
    motion.object = update.position.object;
    motion.instanceSequence = update.position.sequences.instance;
    io.group("movement_sequences", [&] {
        io.field("movement", motion.movementSequence);
        io.field("server_control", motion.serverControlSequence);
    });
    io.fieldAs<std::uint8_t>("autonomous", motion.autonomous);
    io.align();
    io.field("movement", motion.movement);
}

void layout(Archive& io, VectorUpdate& update) {
    io.field("guid", update.object);
    io.field("velocity", update.velocity);
    io.field("omega", update.spin);
    sequencesField(io, {{"instance", update.instanceSequence}, {"vector", update.vectorSequence}});
}

void layout(Archive& io, PlayerTeleport& teleport) {
    sequencesField(io, {{"teleport", teleport.teleportSequence}});
    io.align();
}

void layout(Archive& io, MoveToState& report) {
    io.field("state", report.input);
    wireField(io, "position", report.position);
    io.field("sequences", report.sequences);
    auto packed = static_cast<std::uint8_t>((report.grounded ? 1 : 0) | (report.standingLongJump ? 2 : 0));
    io.custom("contact", [&] { io.raw(packed); }, [&] { return std::int64_t{packed & 1}; });
    report.grounded = (packed & 1) != 0;
    report.standingLongJump = (packed & 2) != 0;
    showPacked(io, "standing_long_jump", report.standingLongJump);
    io.align();
}

void layout(Archive& io, AutonomousPosition& report) {
    wireField(io, "position", report.position);
    io.field("sequences", report.sequences);
    io.fieldAs<std::uint8_t>("contact", report.grounded);
    io.align();
}

void layout(Archive& io, Jump& jump) {
    io.field("extent", jump.power);
    io.field("velocity", jump.velocity);
    wireField(io, "position", jump.position);
    io.field("sequences", jump.sequences);
}

MessageKinds movementKinds() {
    return {
        toClient<UpdateMotion>(0xF74C, nothingPrivate, Queue::Objects),
        toClient<UpdatePosition>(0xF748, nothingPrivate, Queue::Objects),
        toClient<PositionAndMovement>(0xF619, nothingPrivate, Queue::Objects),
        toClient<VectorUpdate>(0xF74E, nothingPrivate, Queue::Objects),
        toClient<PlayerTeleport>(0xF751, nothingPrivate, Queue::Objects),
        gameAction<MoveToState>(0xF61C, nothingPrivate),
        gameAction<AutonomousPosition>(0xF753, nothingPrivate),
        gameAction<Jump>(0xF61B, nothingPrivate),
        gameAction<RecallToLifestone>(0x0063, nothingPrivate),
    };
}

} // namespace ps::net
