#include "core/server/features/Inventory.h"

#include "core/base/Format.h"
#include "core/net/messages/Chat.h"
#include "core/server/features/Quests.h"
#include "core/server/features/Sheet.h"
#include "core/server/features/Wielding.h"
#include "core/server/traits/ItemTraits.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace ps::server {
namespace {

struct StockState {
    bool filled = false;
};

int coinsCarried(ServerState& server, const Player& player) {
    const auto* const currency = server.population().traits.find<Currency>();
    return currency != nullptr ? countCarried(server, player, server.population().definition(currency->coins)) : 0;
}

/// The main pack first.
std::vector<ObjectId> packsCarried(ServerState& server, const Player& player) {
    std::vector<ObjectId> packs{player.id()};
    std::ranges::copy_if(server.objects.heldBy(player.id()), std::back_inserter(packs),
                         [&](ObjectId id) { return server.objects.at(id).description.game.itemCapacity.has_value(); });
    return packs;
}

void describeBelongings(ServerState& server, Player& player, net::PlayerDescription& description) {
    net::Table<std::int32_t>& numbers = sheetOf(player.character).properties.ints;
    for (const auto& [key, value] : {std::pair(net::property::intBurden, server.objects.burdenOf(player.id())),
                                     std::pair(net::property::intCoins, coinsCarried(server, player))}) {
        numbers.set(key, value);
        description.properties.ints.set(key, value);
    }
    description.inventory = listContents(server, player.id()).items;
    for (const ObjectId id : server.objects.heldBy(player.id())) {
        if (const net::GameDescription& game = server.objects.at(id).description.game; game.wieldedSlot) {
            description.equipped.push_back({id, *game.wieldedSlot, game.clothingPriority.value_or(0)});
        }
    }
}

void listSidePacks(ServerState& server, Player& player) {
    for (const ObjectId pack : packsCarried(server, player)) {
        if (pack != player.id()) {
            server.send(player, listContents(server, pack));
        }
    }
}

} // namespace

bool carries(const ServerState& server, const Player& player, const WorldObject& item) {
    return item.holder() && server.objects.ownerOf(item) == player.id();
}

WorldObject* carried(ServerState& server, const Player& player, ObjectId item) {
    WorldObject* const found = server.findObject(item);
    return found != nullptr && carries(server, player, *found) ? found : nullptr;
}

int countCarried(ServerState& server, const Player& player, const ObjectDefinition& kind) {
    int count = 0;
    for (const ObjectId id : server.objects.allWithin(player.id())) {
        const WorldObject& item = server.objects.at(id);
        count += item.definition == &kind ? item.count() : 0;
    }
    return count;
}

std::string nameOfSome(const ObjectDefinition& kind, int count) {
    const std::string& name = kind.game.name;
    return count == 1 ? name : fmt::format("{} {}", withThousands(count), kind.game.pluralName.value_or(name + 's'));
}

bool isAttuned(ServerState& server, const WorldObject& item) {
    return item.trait<Attuned>() != nullptr || std::ranges::any_of(server.objects.heldBy(item.id()), [&](ObjectId id) {
               return isAttuned(server, server.objects.at(id));
           });
}

net::ContainedKind containedKindOf(const WorldObject& item) {
    if (item.description.game.itemCapacity) {
        return net::ContainedKind::Container;
    }
    return item.definition->takesPackSlot() ? net::ContainedKind::Focus : net::ContainedKind::Item;
}

net::ViewContents listContents(ServerState& server, ObjectId container) {
    net::ViewContents list{container};
    for (const ObjectId id : server.objects.heldBy(container)) {
        if (const WorldObject& item = server.objects.at(id); item.description.game.container) {
            list.items.push_back({id, containedKindOf(item)});
        }
    }
    return list;
}

int wholeBurdenOf(const ServerState& server, const WorldObject& item) {
    return item.description.game.burden.value_or(0) + server.objects.burdenOf(item.id());
}

bool canLift(ServerState& server, Player& player, std::int64_t burden) {
    return burden <= 0 ||
           server.objects.burdenOf(player.id()) + burden <= std::int64_t{3} * sheetOf(player.character).capacity();
}

int freePlaces(ServerState& server, const WorldObject& container, bool forPacks) {
    const net::GameDescription& game = container.description.game;
    const int usualPacks = container.has(net::object_flag::stuck) ? 10 : 0;
    const int packs = game.containerCapacity && usualPacks != 0 ? *game.containerCapacity : usualPacks;
    const auto taken =
        std::ranges::count_if(listContents(server, container.id()).items, [&](const net::ContainedItem& each) {
            return (each.kind != net::ContainedKind::Item) == forPacks;
        });
    return std::max((forPacks ? packs : game.itemCapacity.value_or(0)) - static_cast<int>(taken), 0);
}

void Load::add(const ObjectDefinition& kind, int count) {
    const std::int64_t most = kind.mostInStack();
    (kind.takesPackSlot() ? packs : items) += count > 0 ? (count + most - 1) / most : count / most;
    burden += std::int64_t{kind.game.burden.value_or(0)} * count;
}

void Load::add(const ServerState& server, const WorldObject& item) {
    ++(item.definition->takesPackSlot() ? packs : items);
    burden += wholeBurdenOf(server, item);
}

bool canTakeOn(ServerState& server, Player& player, const Load& load) {
    int places = 0;
    for (const ObjectId pack : packsCarried(server, player)) {
        places += freePlaces(server, server.objects.at(pack), false);
    }
    return load.items <= places && load.packs <= freePlaces(server, player.character, true) &&
           canLift(server, player, load.burden);
}

WorldObject& makeItem(ServerState& server, const ObjectDefinition& kind, int count) {
    WorldObject& item = server.make(kind);
    item.setCount(count);
    stock(server, item);
    return item;
}

void fill(ServerState& server, const WorldObject& container, std::span<const ItemCount> items) {
    for (const auto& [id, count] : items) {
        const ObjectDefinition& kind = server.population().definition(id);
        for (int left = count; left > 0; left -= kind.mostInStack()) {
            server.objects.putInside(makeItem(server, kind, std::min(left, kind.mostInStack())), container.id(),
                                     std::numeric_limits<std::uint32_t>::max());
        }
    }
}

void stock(ServerState& server, WorldObject& container) {
    const auto* const contents = container.trait<Contents>();
    if (contents != nullptr && !std::exchange(container.state.get<StockState>().filled, true)) {
        fill(server, container, contents->items);
    }
}

void restock(ServerState& server, WorldObject& container) {
    for (const ObjectId id : server.objects.heldBy(container.id())) {
        server.destroy(server.objects.at(id));
    }
    container.state.reset<StockState>();
    stock(server, container);
}

void sendLoad(ServerState& server, Player& player) {
    setNumber(server, player, net::property::intBurden, server.objects.burdenOf(player.id()));
    if (const int coins = coinsCarried(server, player); coins != sheetOf(player.character).coins()) {
        setNumber(server, player, net::property::intCoins, coins);
    }
}

void resize(ServerState& server, WorldObject& stack, int count) {
    stack.setCount(count);
    server.broadcast(stack, net::SetStackSize{++stack.updateSequence, stack.id(), static_cast<std::uint32_t>(count),
                                              stack.description.game.value.value_or(0)});
}

WorldObject& splitOff(ServerState& server, WorldObject& stack, int count) {
    resize(server, stack, stack.count() - count);
    return makeItem(server, *stack.definition, count);
}

void takeHoldOf(ServerState& server, Player& player, WorldObject& item) {
    const std::optional<std::uint32_t> wieldedIn = item.description.game.wieldedSlot;
    if (item.inWorld() || wieldedIn) {
        server.broadcast(item, net::PickupEvent{item.id(), item.sequences().instance, ++item.sequences().position});
    }
    if (!carries(server, player, item)) {
        reactSoon(server, player, Actor::of(item), Cue::Acquired);
    }
    server.objects.putInside(item, player.id());
    if (wieldedIn) {
        afterUnwielding(server, player, item, *wieldedIn);
    }
}

void stow(ServerState& server, Player& player, WorldObject& item, ObjectId container, std::uint32_t place) {
    takeHoldOf(server, player, item);
    server.objects.putInside(item, container, place);
    server.send(player, net::ItemContained{item.id(), container, place, containedKindOf(item)});
    sendLoad(server, player);
    if (item.description.game.itemCapacity) {
        server.send(player, listContents(server, item.id()));
    }
    server.reveal(item);
    for (const ObjectId id : server.objects.heldBy(item.id())) {
        server.reveal(server.objects.at(id));
    }
}

void receive(ServerState& server, Player& player, WorldObject& item) {
    for (const ObjectId pack : packsCarried(server, player)) {
        if (freePlaces(server, server.objects.at(pack), item.definition->takesPackSlot()) > 0) {
            stow(server, player, item, pack);
            return;
        }
    }
    server.objects.moveTo(item, player.character.position());
    server.reveal(item);
    server.send(player,
                net::SystemChat{fmt::format("You have no room for the {}, which falls at your feet.", item.name())});
}

void receiveNew(ServerState& server, Player& player, const ObjectDefinition& kind, int count) {
    for (int left = count; left > 0; left -= kind.mostInStack()) {
        receive(server, player, makeItem(server, kind, std::min(left, kind.mostInStack())));
    }
}

void useUp(ServerState& server, Player& player, WorldObject& item, int count, ObjectId recipient) {
    if (count < item.count()) {
        resize(server, item, item.count() - count);
    } else {
        takeHoldOf(server, player, item);
        server.send(player, net::ItemRemoved{item.id()});
        if (recipient) {
            server.send(player, net::ItemContained{item.id(), recipient, 0, containedKindOf(item)});
        }
        server.destroy(item);
    }
    sendLoad(server, player);
}

int takeAway(ServerState& server, Player& player, const ObjectDefinition& kind, int count) {
    int taken = 0;
    for (const ObjectId id : server.objects.allWithin(player.id())) {
        if (WorldObject* const item = server.findObject(id);
            item != nullptr && item->definition == &kind && taken < count) {
            const int some = std::min(count - taken, item->count());
            useUp(server, player, *item, some);
            taken += some;
        }
    }
    return taken;
}

void wearOut(ServerState& server, Player& player, WorldObject& tool) {
    std::optional<std::uint16_t>& uses = tool.description.game.structure;
    if (uses && *uses > 1) {
        --*uses;
        server.send(player, net::ObjectProperty<std::int32_t>{++tool.updateSequence, tool.id(),
                                                              net::property::intUsesLeft, *uses});
    } else if (uses) {
        server.send(player, net::SystemChat{fmt::format("Your {} is used up.", tool.name())});
        useUp(server, player, tool);
    }
}

void refuseMove(ServerState& server, Player& player, ObjectId item, net::ErrorCode code, const std::string& reason) {
    if (!reason.empty()) {
        server.send(player, net::TransientText{reason});
    }
    server.send(player, net::ItemMoveFailed{item, code});
}

void addInventory(Features& features) {
    features.describePlayer.emplace_back(describeBelongings);
    features.entered.emplace_back(listSidePacks);
}

} // namespace ps::server
