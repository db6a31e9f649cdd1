#pragma once

#include "core/client/Command.h"
#include "core/client/play/character/Character.h"

#include <span>

// Spending experience and skill credits.

namespace ps::client {

namespace command {

struct Raise {
    static constexpr CommandKind kind{"character.raise", Private::Nothing};

    Trait trait;
    std::uint32_t ranks = 1; ///< Fewer if the top is nearer.

    std::string describe() const;
};

struct Train {
    static constexpr CommandKind kind{"character.train", Private::Nothing};

    std::uint32_t skill = 0;

    std::string describe() const { return fmt::format("Train skill {}", skill); }
};

void layout(Archive& io, Raise& raise);
void layout(Archive& io, Train& train);

} // namespace command

/// What has gone into a trait.
struct Investment {
    std::uint32_t ranks = 0;
    std::uint32_t experience = 0;
};

Investment investmentIn(const Character& character, Trait trait);

/// The experience that each rank takes in all, from rank 0. Empty for what cannot be raised.
std::span<const std::uint32_t> rankTotals(const Character& character, Trait trait);

struct GrowthPrice {
    std::optional<std::uint32_t> cost; ///< Experience or credits. Nothing if it is not to be had at any price.
    std::uint32_t ranks = 0;           ///< That a raise brings.
    std::string refusal;               ///< Empty if the character can have it.
};

GrowthPrice priceOfRaising(const Character& character, Trait trait, std::uint32_t ranks);
GrowthPrice priceOfTraining(const Character& character, std::uint32_t skill);

struct LevelProgress {
    std::uint64_t gained = 0; ///< Since this level began.
    std::uint64_t span = 0;   ///< From this level to the next.
};

/// Nothing at the top level, or if the data has no XpTable.
std::optional<LevelProgress> progressToNextLevel(const Character& character);

/// The attributes, the vitals, and then by name the skills that the server has told of and the data lists.
std::vector<Trait> traitsOf(const Character& character);

void addGrowth(Features& features);

} // namespace ps::client
