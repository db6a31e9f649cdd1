#pragma once

#include "core/client/Command.h"
#include "core/client/motion/Player.h"

namespace ps::client::command {

/// The kind of a key or of the mouse.
constexpr CommandKind input(CommandKind kind) {
    return kind.with(&CommandKind::anyTime).with(&CommandKind::silent);
}

struct Steer {
    static constexpr CommandKind kind =
        input({"motion.steer", Private::Nothing}).storedAs("\x05").with(&CommandKind::latestOnly);

    Controls controls;

    std::string describe() const;
};

/// Turns at once, as mouse look does.
struct Face {
    static constexpr CommandKind kind =
        input({"motion.face", Private::Nothing}).storedAs("\x06").with(&CommandKind::latestOnly);

    float heading = 0;

    std::string describe() const { return fmt::format("Face {:.0f}°", heading); }
};

/// A jump is charged while its key is down.
struct JumpKey {
    static constexpr CommandKind kind = input({"motion.jump-key", Private::Nothing}).storedAs("\x07");

    bool down = true;

    std::string describe() const { return down ? "Charge a jump" : "Jump"; }
};

struct Move {
    static constexpr CommandKind kind = CommandKind("motion.move", Private::Nothing).storedAs("\x08");

    Leg leg;

    std::string describe() const;
};

void layout(Archive& io, Steer& steer);
void layout(Archive& io, Face& turn);
void layout(Archive& io, JumpKey& key);
void layout(Archive& io, Move& move);

} // namespace ps::client::command
