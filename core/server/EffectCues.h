#pragma once

#include "core/net/messages/Combat.h"

#include <cstdint>

/// The game's numbers for the cues of a PhysicsScriptTable that the local server sends of its own accord.
namespace ps::server::effect_cue {

constexpr std::uint32_t launch = 0x04;
constexpr std::uint32_t explode = 0x05;
constexpr std::uint32_t spellLearnt = 0x1C; ///< SkillUpPurple.
constexpr std::uint32_t fizzle = 0x51;
constexpr std::uint32_t levelUp = 0x8A;

/// One of twelve, by where on the victim a blow lands.
constexpr std::uint32_t splatter(net::AttackHeight height, bool right, bool front) {
    constexpr std::uint32_t lowLeftBack = 0x5B;
    const std::uint32_t level = height == net::AttackHeight::Low ? 0 : height == net::AttackHeight::Medium ? 1 : 2;
    return lowLeftBack + 4 * level + (right ? 2 : 0) + (front ? 1 : 0);
}

} // namespace ps::server::effect_cue
