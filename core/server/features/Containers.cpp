// Chests and corpses.

#include "core/server/features/Containers.h"

#include "core/base/Format.h"
#include "core/net/messages/Chat.h"
#include "core/server/features/Inventory.h"
#include "core/server/features/Locks.h"
#include "core/server/traits/CreatureTraits.h"
#include "core/server/traits/ItemTraits.h"

#include <algorithm>
#include <utility>

namespace ps::server {
namespace {

struct ContainerState {
    ObjectId reservedFor;
    std::int64_t refillsAt = 0; ///< A tick.
};

/// Where the player stood to open a container.
struct OpenedFrom {
    Position position;
};

bool isChestOrCorpse(const WorldObject& object) {
    const net::GameDescription& game = object.description.game;
    return game.itemCapacity && object.has(net::object_flag::stuck) && !object.has(net::object_flag::player) &&
           (game.itemType & net::item_type::creature) == 0;
}

bool isBeingViewed(const ServerState& server, const WorldObject& container) {
    return std::ranges::any_of(server.players, [&](const auto& each) { return each.second.viewing == container.id(); });
}

void swingLid(ServerState& server, WorldObject& container, bool open) {
    if (container.description.physics.motionTable && !container.has(net::object_flag::corpse)) {
        server.animate(container, open ? net::command::on : net::command::off);
    }
}

void refillChest(ServerState& server, WorldObject& chest) {
    if (server.ticks() >= chest.state.get<ContainerState>().refillsAt && !isBeingViewed(server, chest)) {
        restock(server, chest);
        setLocked(server, chest, true);
    }
}

void decayCorpse(ServerState& server, WorldObject& corpse) {
    constexpr int ticksToLookAgain = 300;
    if (isBeingViewed(server, corpse)) {
        server.after(ticksToLookAgain, corpse, decayCorpse);
    } else {
        server.destroy(corpse);
    }
}

void closeContainer(ServerState& server, Player& player) {
    constexpr int ticksLyingEmpty = 60;
    WorldObject* const container = server.findObject(std::exchange(player.viewing, {}));
    if (container == nullptr) {
        return;
    }
    const std::vector<ObjectId> contents = server.objects.allWithin(container->id());
    for (const ObjectId id : contents) {
        player.inSight.erase(id);
    }
    swingLid(server, *container, false);
    server.send(player, net::CloseContainer{container->id()});
    if (const int delay = container->definition->traits.valueOf<Contents>().refillTicks; delay > 0) {
        container->state.get<ContainerState>().refillsAt = server.ticks() + delay;
        server.after(delay, *container, refillChest);
    } else if (container->has(net::object_flag::corpse) && contents.empty()) {
        server.after(ticksLyingEmpty, *container, decayCorpse);
    }
}

void openContainer(ServerState& server, Player& player, WorldObject& container) {
    stock(server, container);
    player.viewing = container.id();
    player.state.get<OpenedFrom>().position = player.character.position();
    server.send(player, listContents(server, container.id()));
    const std::vector<ObjectId> contents = server.objects.allWithin(container.id());
    for (const ObjectId id : contents) {
        if (server.objects.at(id).description.game.itemCapacity) {
            server.send(player, listContents(server, id));
        }
    }
    swingLid(server, container, true);
    for (const ObjectId id : contents) {
        server.reveal(server.objects.at(id));
    }
}

void useContainer(ServerState& server, Player& player, WorldObject& container) {
    const bool wasOpen = player.viewing == container.id();
    closeContainer(server, player);
    if (!wasOpen) {
        openContainer(server, player, container);
    }
    server.send(player, net::UseDone{});
}

bool mayOpen(ServerState& server, Player& player, WorldObject& object) {
    if (!isChestOrCorpse(object) || player.viewing == object.id()) {
        return true;
    }
    const ObjectId owner = object.state.get<ContainerState>().reservedFor;
    const bool reserved = owner && owner != player.id();
    if (!reserved && !isBeingViewed(server, object)) {
        return true;
    }
    server.send(player, net::TransientText{
                            reserved ? fmt::format("You do not yet have the right to loot the {}.", object.name())
                                     : fmt::format("The {} is in use by someone else.", object.name())});
    return false;
}

void closeWhatIsLeftBehind(ServerState& server, Player& player) {
    constexpr float furthest = 3; // metres
    if (!player.viewing) {
        return;
    }
    const Position& from = player.state.get<OpenedFrom>().position;
    if (glm::distance(player.character.position().originIn(from.landblock()), from.frame.origin) > furthest) {
        closeContainer(server, player);
    }
}

void stopViewing(ServerState& server, Player& player, const net::StopViewingContents& request) {
    if (request.container == player.viewing) {
        closeContainer(server, player);
    }
}

const ObjectDefinition& corpseDefinition() {
    static const ObjectDefinition corpse{
        .game = {.itemType = net::item_type::container,
                 .flags = net::object_flag::stuck | net::object_flag::openable | net::object_flag::corpse,
                 .itemCapacity = 120,
                 .containerCapacity = 10,
                 .usable = net::usable_flag::remote | net::usable_flag::viewed,
                 .useRadius = 2}};
    return corpse;
}

} // namespace

void leaveCorpse(ServerState& server, const WorldObject& creature, ObjectId killer) {
    constexpr int ticksReserved = 30 * 30;
    constexpr int ticksToDecay = 300 * 30;
    const Traits& traits = creature.definition->traits;
    const auto& fighter = traits.valueOf<Fighter>();
    const ObjectDefinition& look =
        fighter.corpse ? server.population().definition(fighter.corpse) : *creature.definition;
    WorldObject& corpse = server.make(corpseDefinition());
    net::CreateObject& description = corpse.description;
    description.game.name = "Corpse of " + creature.name();
    description.game.icon = look.game.icon;
    description.appearance = look.appearance;
    description.physics = look.physics;
    description.physics.state = net::physics_state::ethereal | net::physics_state::gravity;
    if (!fighter.corpse) {
        description.physics.movement = {.state = {.forward = net::shortCommand(net::command::dead)}};
    }
    server.objects.moveTo(corpse, creature.position());
    fill(server, corpse, traits.valueOf<Contents>().items);
    server.reveal(corpse);
    corpse.state.get<ContainerState>().reservedFor = killer;
    server.after(ticksReserved, corpse, [](ServerState&, WorldObject& still) { still.state.reset<ContainerState>(); });
    if (fighter.respawnTicks > 0) { // else what it holds could never be had again
        server.after(ticksToDecay, corpse, decayCorpse);
    }
}

void addContainers(Features& features) {
    features.uses.push_back({.use = useContainer, .fits = isChestOrCorpse});
    features.mayUse.emplace_back(mayOpen);
    features.onMessage<net::StopViewingContents>(stopViewing);
    features.playerMoved.emplace_back(closeWhatIsLeftBehind);
    features.beforeTeleport.emplace_back(closeContainer);
    features.leaving.emplace_back(closeContainer);
}

} // namespace ps::server
