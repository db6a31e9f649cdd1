#pragma once

#include "core/net/messages/Objects.h"

#include <optional>
#include <string>
#include <vector>

// Shops.

namespace ps::net {

struct DealLine {
    std::int32_t amount = 1;
    ObjectId item;

    bool operator==(const DealLine&) const = default;
};

// To the server.

struct Buy {
    ObjectId vendor;
    std::vector<DealLine> items;
    std::optional<std::uint32_t> currencyClass = 0;
};

struct Sell {
    ObjectId vendor;
    std::vector<DealLine> items;
};

// To the client.

struct StockItem {
    std::int32_t quantity = -1; ///< Negative for no limit.
    ObjectId item;
    GameDescription game;

    bool operator==(const StockItem&) const = default;
};

struct VendorInfo {
    ObjectId vendor;
    std::uint32_t itemTypes = 0; ///< item_type: what it buys.
    std::uint32_t minValue = 0;
    std::uint32_t maxValue = 0;
    bool dealsMagic = false;
    float buyPrice = 1;              ///< The share of an item's value that the vendor pays.
    float sellPrice = 1;             ///< And that it asks.
    std::uint32_t currencyClass = 0; ///< Zero for coins.
    std::uint32_t currencyAmount = 0;
    std::string currencyName;
    std::vector<StockItem> items;
};

} // namespace ps::net
