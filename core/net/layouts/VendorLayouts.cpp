#include "core/net/layouts/Parts.h"
#include "core/net/layouts/Registry.h"
#include "core/net/messages/Vendors.h"

namespace ps::net {

void layout(Archive& io, StockItem& stock) {
    constexpr std::uint32_t described = 0xFF;
    std::uint32_t packed = described << 24 | (static_cast<std::uint32_t>(stock.quantity) & 0xFFFFFF);
    const auto transfer = [&] {
        io.raw(packed);
        stock.quantity = static_cast<std::int32_t>(packed << 8) >> 8;
    };
    io.custom("quantity", transfer, [&] { return std::int64_t{stock.quantity}; });
    showPacked(io, "pack_type", packed >> 24);
    if (packed >> 24 != described) {
        io.fail("an item for sale has no description of a known form");
    }
    io.field("guid", stock.item);
    io.field("weenie", stock.game);
}

void layout(Archive& io, DealLine& body) {
    io.field("amount", body.amount);
    io.field("guid", body.item);
}

void layout(Archive& io, Buy& body) {
    io.field("vendor", body.vendor);
    wireField(io, "items", body.items);
    trailingField(io, "currency_wcid", body.currencyClass);
}

void layout(Archive& io, Sell& body) {
    io.field("vendor", body.vendor);
    wireField(io, "items", body.items);
}

void layout(Archive& io, VendorInfo& body) {
    io.field("vendor", body.vendor);
    io.hex("item_types", body.itemTypes);
    io.field("min_value", body.minValue);
    io.field("max_value", body.maxValue);
    wireField(io, "deals_magic", body.dealsMagic);
    io.field("buy_price", body.buyPrice);
    io.field("sell_price", body.sellPrice);
    io.field("currency_wcid", body.currencyClass);
    io.field("currency_amount", body.currencyAmount);
    io.text("currency_name", body.currencyName);
    wireField(io, "items", body.items);
}

MessageKinds vendorKinds() {
    return {
        gameAction<Buy>(0x005F, nothingPrivate),
        gameAction<Sell>(0x0060, nothingPrivate),
        gameEvent<VendorInfo>(0x0062, nothingPrivate),
    };
}

} // namespace ps::net
