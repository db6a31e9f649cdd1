#include "core/net/messages/Vendors.h"

#include "core/base/Format.h"
#include "core/client/play/vendors/Prices.h"
#include "core/server/features/Inventory.h"
#include "core/server/features/Quests.h"
#include "core/server/features/Sounds.h"
#include "core/server/traits/DealTraits.h"
#include "core/server/traits/ItemTraits.h"

#include <algorithm>

namespace ps::server {
namespace {

/// All of a shop's wares are inside the vendor.
struct ShopState {
    std::set<ObjectId> endless;
};

const ObjectDefinition* coinsOf(const ServerState& server) {
    const auto* const currency = server.population().traits.find<Currency>();
    return currency != nullptr ? &server.population().definition(currency->coins) : nullptr;
}

void showWares(ServerState& server, Player& player, WorldObject& vendor) {
    const Shop& shop = *vendor.trait<Shop>();
    std::set<ObjectId>& endless = vendor.state.get<ShopState>().endless;
    for (std::size_t made = endless.size(); made < shop.stock.size(); ++made) {
        WorldObject& sample = makeItem(server, server.population().definition(shop.stock[made]), 1);
        server.objects.putInside(sample, vendor.id(), static_cast<std::uint32_t>(made));
        endless.insert(sample.id());
    }
    net::VendorInfo info{.vendor = vendor.id(),
                         .itemTypes = shop.buysTypes,
                         .maxValue = shop.maxValue,
                         .dealsMagic = true,
                         .buyPrice = shop.buyPrice,
                         .sellPrice = shop.sellPrice};
    for (const ObjectId id : server.objects.heldBy(vendor.id())) {
        info.items.push_back({endless.contains(id) ? -1 : 1, id, server.objects.at(id).description.game});
    }
    server.send(player, info);
}

void openShop(ServerState& server, Player& player, WorldObject& vendor) {
    server.send(player, net::UseDone{});
    showWares(server, player, vendor);
    sayTo(server, player, Actor::of(vendor), vendor.trait<Shop>()->greeting);
}

void refuseDeal(ServerState& server, Player& player, const std::string& reason) {
    refuseMove(server, player, player.id(), net::ErrorCode::None, reason);
    server.send(player, net::UseDone{});
}

void closeDeal(ServerState& server, Player& player, WorldObject& vendor) {
    playSoundTo(server, player, sound_cue::pickUpItem);
    showWares(server, player, vendor);
    sayTo(server, player, Actor::of(vendor), vendor.trait<Shop>()->thanks);
    server.send(player, net::UseDone{});
}

/// Null, with the deal refused, unless it can be done at all. As on ACE, the distance does not matter.
WorldObject* vendorFor(ServerState& server, Player& player, ObjectId id, const std::vector<net::DealLine>& lines) {
    WorldObject* const vendor = player.inSight.contains(id) ? server.findObject(id) : nullptr;
    const bool wellFormed = std::ranges::all_of(lines, [&](const net::DealLine& line) {
        return line.amount > 0 && line.amount <= 0xFFFF &&
               std::ranges::count(lines, line.item, &net::DealLine::item) == 1;
    });
    if (vendor == nullptr || vendor->trait<Shop>() == nullptr || coinsOf(server) == nullptr || lines.empty() ||
        !wellFormed || !player.canAct()) {
        refuseDeal(server, player, "That deal cannot be made.");
        return nullptr;
    }
    return vendor;
}

/// Each stack is priced by itself.
std::int64_t priceOfNew(const Shop& shop, const ObjectDefinition& kind, int count) {
    std::int64_t price = 0;
    for (int left = count; left > 0; left -= kind.mostInStack()) {
        price += client::askingPrice(shop.sellPrice, kind.game.itemType,
                                     std::int64_t{kind.game.value.value_or(0)} * std::min(left, kind.mostInStack()));
    }
    return price;
}

void buyWares(ServerState& server, Player& player, const net::Buy& order) {
    WorldObject* const vendor = vendorFor(server, player, order.vendor, order.items);
    if (vendor == nullptr) {
        return;
    }
    const std::set<ObjectId>& endless = vendor->state.get<ShopState>().endless;
    std::int64_t price = 0;
    Load load;
    for (const net::DealLine& line : order.items) {
        const WorldObject* const item = server.findObject(line.item);
        if (item == nullptr || item->holder() != vendor->id()) {
            refuseDeal(server, player, "That is no longer for sale.");
            return;
        }
        const int count = endless.contains(line.item) ? line.amount : item->count();
        price += priceOfNew(*vendor->trait<Shop>(), *item->definition, count);
        load.add(*item->definition, count);
    }
    const bool affordable = price <= countCarried(server, player, *coinsOf(server));
    if (!affordable || !canTakeOn(server, player, load)) {
        refuseDeal(server, player, affordable ? "You cannot carry all that." : ""); // ACE gives no reason for the price
        return;
    }
    takeAway(server, player, *coinsOf(server), static_cast<int>(price));
    for (const net::DealLine& line : order.items) {
        WorldObject& item = server.objects.at(line.item);
        if (endless.contains(line.item)) {
            receiveNew(server, player, *item.definition, line.amount);
        } else {
            receive(server, player, item);
        }
    }
    closeDeal(server, player, *vendor);
}

/// Empty if the shop takes it.
std::string whyNotBuy(ServerState& server, const Shop& shop, const WorldObject* item) {
    if (item == nullptr) {
        return "You do not have that.";
    }
    const net::GameDescription& game = item->description.game;
    const std::uint32_t value = item->definition->game.value.value_or(0);
    if ((game.itemType & shop.buysTypes) == 0 || item->definition == coinsOf(server) || isAttuned(server, *item) ||
        value == 0 || value > shop.maxValue) {
        return fmt::format("The {} cannot be sold here.", game.name);
    }
    return server.objects.heldBy(item->id()).empty() ? "" : fmt::format("The {} must be empty.", game.name);
}

void sellGoods(ServerState& server, Player& player, const net::Sell& offer) {
    constexpr std::size_t mostSecondHand = 50;
    WorldObject* const vendor = vendorFor(server, player, offer.vendor, offer.items);
    if (vendor == nullptr) {
        return;
    }
    const Shop& shop = *vendor->trait<Shop>();
    std::int64_t price = 0;
    for (const net::DealLine& line : offer.items) {
        const WorldObject* const item = carried(server, player, line.item);
        if (const std::string reason = whyNotBuy(server, shop, item); !reason.empty()) {
            refuseDeal(server, player, reason);
            return;
        }
        price += client::offeredPrice(shop.buyPrice, item->description.game.itemType,
                                      item->description.game.value.value_or(0));
    }
    for (const net::DealLine& line : offer.items) {
        WorldObject& item = server.objects.at(line.item);
        takeHoldOf(server, player, item);
        server.objects.putInside(item, vendor->id(), ~0U);
        player.inSight.erase(line.item);
        sendLoad(server, player);
        server.send(player, net::ItemContained{line.item, vendor->id(), 0, containedKindOf(item)});
        if (item.description.game.maxStackSize || item.description.game.structure ||
            server.objects.heldBy(vendor->id()).size() > shop.stock.size() + mostSecondHand) {
            server.destroy(item);
        }
    }
    receiveNew(server, player, *coinsOf(server), static_cast<int>(std::min<std::int64_t>(price, 1'000'000'000)));
    closeDeal(server, player, *vendor);
}

} // namespace

void addVendors(Features& features) {
    features.uses.push_back(
        {.use = openShop, .fits = [](const WorldObject& object) { return object.trait<Shop>() != nullptr; }});
    features.onMessage<net::Buy>(buyWares);
    features.onMessage<net::Sell>(sellGoods);
}

} // namespace ps::server
