#pragma once

#include "core/server/Population.h"

namespace ps::server {

/// Of a vendor, whose description should have object_flag::vendor. The population needs a Currency.
struct Shop {
    std::vector<DefinitionId> stock;    ///< It never runs out of these. It also sells what it has bought.
    std::uint32_t buysTypes = ~0U;      ///< item_type
    float buyPrice = 0.75F;             ///< The share of an item's value that it pays.
    float sellPrice = 1.25F;            ///< And that it asks.
    std::uint32_t maxValue = 1'000'000; ///< Of what it buys.
    std::string greeting;
    std::string thanks; ///< After a deal.
};

/// Of a townsperson who uses the trade window, as a player would: it puts up `offers`, and accepts when the player has
/// put up at least `wants` and accepted. Its description should have object_flag::player.
struct Barter {
    std::vector<ItemCount> offers;
    std::vector<ItemCount> wants;
    std::string greeting; ///< As the trade opens. It should say what is wanted.
    std::string refusal;  ///< As it declines.
    std::string thanks;
    std::string flag;    ///< Set on the player when it is done. With a flag it trades once with each.
    std::string soldOut; ///< Said to those who have that flag.
};

} // namespace ps::server
