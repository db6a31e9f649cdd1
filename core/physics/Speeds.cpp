#include "core/physics/Speeds.h"

#include "core/physics/Body.h"

#include <algorithm>
#include <cmath>

namespace ps::physics {
namespace {

/// Rises from 0 towards 1, and is one half at `midpoint`.
float mastery(int skill, float midpoint) {
    const auto level = static_cast<float>(std::max(skill, 0));
    return level / (level + midpoint);
}

float usableScale(const Athletics& athletics) {
    return athletics.scale > 0 ? athletics.scale : 1;
}

} // namespace

float loadFactor(float burden) {
    return burden > 1 ? std::max(2 - burden, 0.0F) : 1;
}

float runRate(const Athletics& athletics) {
    // The game singles out this one skill. At 801 it is back on the curve, which never passes 3.75.
    constexpr int quirkySkill = 800;
    if (athletics.runSkill == quirkySkill) {
        return 4.5F;
    }
    return (11 * loadFactor(athletics.burden) * mastery(athletics.runSkill, 200) + 4) / 4 / usableScale(athletics);
}

float jumpHeight(const Athletics& athletics, float power) {
    constexpr float lowest = 0.35F;
    const float unladen = 22.2F * mastery(athletics.jumpSkill, 1300) + 0.05F;
    const float effort = loadFactor(athletics.burden) * std::clamp(power, 0.0F, 1.0F);
    return std::max(lowest, unladen * effort / usableScale(athletics));
}

float launchSpeed(float height) {
    return std::sqrt(2 * gravity * std::max(height, 0.0F));
}

Pace paceOf(const Athletics& athletics, Gait gait) {
    constexpr float backward = 0.65F;
    constexpr float sidestep = 0.5F * walkSpeed / sidestepSpeed;
    constexpr float fastestSidestep = 3;
    if (gait == Gait::Walk) {
        return {1, backward, sidestep, 1};
    }
    const float rate = runRate(athletics);
    return {rate, backward * rate, std::min(sidestep * rate, fastestSidestep), 1.5F};
}

} // namespace ps::physics
