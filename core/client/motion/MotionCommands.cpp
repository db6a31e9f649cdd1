#include "core/client/motion/MotionCommands.h"

#include "core/client/Stored.h"

namespace ps::client::command {

std::string Steer::describe() const {
    return fmt::format("Keys: forward {}, sidestep {}, turn {}", controls.forward, controls.sidestep, controls.turn);
}

std::string Move::describe() const {
    return fmt::format("Move {}° at {} m/s for {}", leg.heading, leg.speed, counted(leg.ticks, "tick"));
}

void layout(Archive& io, Steer& steer) {
    io.fieldAs<std::int16_t>("forward", steer.controls.forward);
    io.fieldAs<std::int16_t>("sidestep", steer.controls.sidestep);
    io.fieldAs<std::int16_t>("turn", steer.controls.turn);
    storeEnum(io, steer.controls.gait, physics::Gait::Run);
}

void layout(Archive& io, Face& turn) {
    store(io, turn.heading);
}

void layout(Archive& io, JumpKey& key) {
    io.fieldAs<std::uint8_t>("down", key.down);
}

void layout(Archive& io, Move& move) {
    Leg& leg = move.leg;
    store(io, leg.heading);
    store(io, leg.speed);
    leg.ticks = static_cast<int>(io.count<std::uint32_t>(static_cast<std::uint32_t>(leg.ticks)) & 0x7FFFFFFFU);
    if (io.count<std::uint8_t>(leg.jump ? 1 : 0) != 0) {
        store(io, leg.jump ? *leg.jump : leg.jump.emplace());
    }
}

} // namespace ps::client::command
