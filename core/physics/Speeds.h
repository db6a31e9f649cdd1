#pragma once

namespace ps::physics {

// Metres a second when the motion plays at speed 1.
constexpr float walkSpeed = 3.12F;
constexpr float runSpeed = 4.0F;
constexpr float sidestepSpeed = 1.25F;

/// What a character's pace depends on.
struct Athletics {
    int runSkill = 0;
    int jumpSkill = 0;
    float burden = 0; ///< Load over capacity: 1 is 100%.
    float scale = 1;

    bool operator==(const Athletics&) const = default;
};

/// 1 up to full burden, falling to 0 at double.
float loadFactor(float burden);

/// The speed at which the run motion plays: 1 to 4.5.
float runRate(const Athletics& athletics);

/// Metres, for a jump charged to `power`, 0 to 1.
float jumpHeight(const Athletics& athletics, float power);

/// The upward speed that reaches `height`.
float launchSpeed(float height);

enum class Gait { Walk, Run };

/// The speeds at which a character's motions play, as the wire carries them.
struct Pace {
    float forward = 1;  ///< Times walkSpeed or runSpeed, by the gait.
    float backward = 1; ///< Times walkSpeed.
    float sidestep = 1; ///< Times sidestepSpeed.
    float turn = 1;
};

Pace paceOf(const Athletics& athletics, Gait gait);

} // namespace ps::physics
