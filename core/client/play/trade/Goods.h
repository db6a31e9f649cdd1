#pragma once

#include "core/client/Answers.h"
#include "core/client/Step.h"
#include "core/client/objects/Containment.h"

namespace ps::client {

/// Holds `outcome` back, for 2 s at most, until all that the player is said to carry has been created. ACE sends
/// creations on a queue of their own, which even a receipt can overtake.
inline Outcome onceGoodsHaveCome(const Step& step, const Outcome& outcome) {
    const auto haveCome = [outcome](const Step& now) {
        const std::size_t listed = now.state.slice<Containment>().allWithin(now.state.player.id).size();
        return now.state.belongings().size() == listed ? std::optional(outcome) : std::nullopt;
    };
    constexpr int mostTicks = 60;
    return haveCome(step).value_or(
        pendingFor(step, mostTicks, "the goods to arrive", haveCome, [outcome](Step&) { return outcome; }));
}

} // namespace ps::client
