#include "core/client/Answers.h"
#include "core/client/objects/Containment.h"
#include "core/client/play/items/Containers.h"
#include "core/client/play/items/ItemRules.h"
#include "core/net/messages/Chat.h"
#include "core/net/messages/Stacks.h"

namespace ps::client {
namespace {

bool hasRoomFor(const ClientState& state, const Object& container, const Object& item, bool whole) {
    const int unlessTold = container.id() == state.player.id ? std::numeric_limits<int>::max() : 0;
    const std::optional<std::uint8_t> capacity =
        item.isPack() ? container.game().containerCapacity : container.game().itemCapacity;
    const Containment::Kind kind = item.isPack() ? Containment::Kind::Pack : Containment::Kind::Item;
    return (whole && item.container == container.id()) ||
           state.slice<Containment>().count(container.id(), kind) < (capacity ? int{*capacity} : unlessTold);
}

/// The main pack and then the side packs, as far as they have room. A server tries only the one that is named.
std::vector<ObjectId> packsWithRoom(const ClientState& state, const Object& item, bool whole = true) {
    const ObjectId player = state.player.id;
    const Containment& index = state.slice<Containment>();
    const auto hasRoom = [&](const Object* pack) { return pack != nullptr && hasRoomFor(state, *pack, item, whole); };
    if (item.isPack()) {
        return {player};
    }
    std::vector<ObjectId> packs;
    if (hasRoom(state.avatar())) {
        packs.push_back(player);
    }
    for (const auto& [id, kind] : index.contentsOf(player)) {
        if (kind == Containment::Kind::Pack && hasRoom(state.object(id))) {
            packs.push_back(id);
        }
    }
    return packs;
}

/// The code with which the event's message refuses to move that item, if it does.
std::optional<net::ErrorCode> claimFailedMove(Step& step, ObjectId item) {
    const auto* const failure = step.received<net::ItemMoveFailed>();
    // Some of ACE's refusals name no item, or the player.
    const bool ours =
        failure != nullptr && (failure->item == item || !failure->item || failure->item == step.state.player.id);
    return ours && step.claim() ? std::optional(failure->error) : std::nullopt;
}

Outcome putInFirstOf(Step& step, ObjectId item, std::vector<ObjectId> packs, const std::string& awaited,
                     const std::function<Outcome(Step&)>& then, std::uint32_t place = 0) {
    step.send(net::PutItemInContainer{item, packs.front(), place});
    packs.erase(packs.begin());
    const auto contained = [item, then](Step& later) -> std::optional<Outcome> {
        const auto* const move = later.received<net::ItemContained>();
        if (move == nullptr || move->item != item) {
            return std::nullopt;
        }
        return then ? then(later) : Outcome::done();
    };
    // A pack that is fuller than we know is refused with no reason. One last try is worth it, but not one for each
    // pack, since a blocked way is refused likewise.
    const auto tryNext = [=](Step& later) { return putInFirstOf(later, item, {packs.front()}, awaited, then); };
    return untilMoved(item, awaited, contained, packs.empty() ? Outcome::Watch() : tryNext);
}

Offer offerDrop(const ClientState& state, const Object& item) {
    return state.owns(item) ? Offer{Offer::Rank::Rare}
                            : Offer::refused(fmt::format("You are not carrying {}.", item.name()));
}

Outcome drop(Step& step, const Object& item) {
    const std::string awaited = fmt::format("{} to be dropped", item.name());
    step.send(net::DropItem{item.id()});
    return untilMoved(item.id(), awaited, [id = item.id(), awaited](Step& later) -> std::optional<Outcome> {
        const auto* const dropped = later.received<net::ItemDropped>();
        if (dropped == nullptr || dropped->item != id) {
            return std::nullopt;
        }
        // Where it lies comes in a message of its own, and the next command may need that.
        const auto landed = [id](Step& last) {
            return last.object(id) == nullptr || last.object(id)->inWorld() ? std::optional(Outcome::done())
                                                                            : std::nullopt;
        };
        return landed(later).value_or(Outcome::pending(awaited, landed));
    });
}

/// Empty if nothing that the client knows is against it.
std::string whyNotIn(const ClientState& state, const Object& item, const Object& container, bool whole) {
    const bool mainPack = container.id() == state.player.id;
    if (!mainPack && (container.game().itemType & net::item_type::container) == 0) {
        return fmt::format("{} is not a container.", container.name());
    }
    if (isOnCorpse(state, container)) {
        return "Nothing can be put in a corpse.";
    }
    if (!mainPack && !state.owns(container) && !isInOpenContainer(state, container)) {
        return fmt::format("{} is not open.", container.name());
    }
    if (item.isPack() && !mainPack && !container.inWorld()) {
        return "A pack does not go inside a side pack.";
    }
    if (!hasRoomFor(state, container, item, whole)) {
        return fmt::format("{} has no room for {}.", mainPack ? "Your main pack" : container.name(), item.name());
    }
    return {};
}

Outcome put(Step& step, const Object& item, const command::Put& order) {
    const bool whole = isWholeStack(item, order.amount);
    if (whole && !order.container) {
        return stow(step, item);
    }
    const std::vector<ObjectId> packs =
        order.container ? std::vector{order.container} : packsWithRoom(step.state, item, false);
    if (packs.empty()) {
        return Outcome::refused(fmt::format("None of your packs has room for another stack of {}.", item.name()));
    }
    const Object* const container = step.object(packs.front());
    if (container == nullptr) {
        return Outcome::refused("That container has gone.");
    }
    if (std::string reason = whyNotIn(step.state, item, *container, whole); !reason.empty()) {
        return Outcome::refused(std::move(reason));
    }
    if (whole) {
        return putInFirstOf(step, item.id(), packs, fmt::format("{} to be moved", item.name()), {}, order.place);
    }
    step.send(net::SplitToContainer{item.id(), container->id(), order.place, order.amount});
    return untilSplit(step.state, item);
}

Outcome dropSome(Step& step, const Object& item, const command::DropSome& order) {
    if (!step.state.owns(item)) {
        return Outcome::refused(offerDrop(step.state, item).reason);
    }
    if (isWholeStack(item, order.amount)) {
        return drop(step, item);
    }
    step.send(net::SplitToGround{item.id(), order.amount});
    return untilSplit(step.state, item);
}

void onItemMoveFailed(Step& step, const net::ItemMoveFailed& failure) {
    step.hear(net::ChatType::System, explain(failure.error));
}

} // namespace

void addCarrying(Features& features) {
    features.onMessage(onItemMoveFailed);
    features.addVerb<command::PickUp>({"pickup", "Pick Up", "Walk to it and pick it up", offerPickUp, Prefer::InWorld},
                                      take);
    features.addVerb<command::Drop>({"drop", "Drop", "Put it on the ground", offerDrop}, drop);
    features.onCommand(onItem<command::Put, put>, onItem<command::DropSome, dropSome>);
}

Offer offerPickUp(const ClientState& state, const Object& item) {
    if (state.owns(item) || item.wielder) {
        return {Offer::Rank::Unlisted};
    }
    return item.canBePickedUp() ? Offer{Offer::Rank::Usual}
                                : Offer::refused(fmt::format("You cannot pick up {}.", item.name()));
}

Outcome stowThen(Step& step, const Object& item, const std::function<Outcome(Step&)>& then) {
    std::vector<ObjectId> packs = packsWithRoom(step.state, item);
    if (packs.empty()) {
        return Outcome::refused(fmt::format("None of your packs has room for {}.", item.name()));
    }
    const std::string awaited =
        fmt::format("{} to be {}", item.name(), step.state.owns(item) ? "put away" : "picked up");
    return putInFirstOf(step, item.id(), std::move(packs), awaited, then);
}

Outcome stow(Step& step, const Object& item) {
    return stowThen(step, item, {});
}

Outcome take(Step& step, const Object& item) {
    if (item.container && isInOpenContainer(step.state, item)) {
        for (const Object* const stack : step.state.belongings()) {
            if (roomInStack(item, *stack) >= item.stackSize()) {
                return mergeStacks(step, item, {item.id(), stack->id()});
            }
        }
    }
    return stow(step, item);
}

Outcome untilMoved(ObjectId item, const std::string& awaited, const Outcome::Watch& moved,
                   const Outcome::Watch& ifUnexplained) {
    return Outcome::pending(awaited, [=](Step& step) -> std::optional<Outcome> {
        // ACE gives some reasons in a notice, and then fails the move with no code.
        if (const std::optional<Outcome> notice = claimRefusal(step)) {
            return untilMoved(item, awaited, moved, [refused = *notice](Step&) { return std::optional(refused); });
        }
        if (const auto* const warning = step.received<net::TransientText>(); warning != nullptr && !ifUnexplained) {
            return untilMoved(item, awaited, moved, [text = warning->text](Step&) { return refusedInWords(text); });
        }
        const std::optional<net::ErrorCode> failure = claimFailedMove(step, item);
        if (!failure) {
            return moved(step);
        }
        return *failure == net::ErrorCode::None && ifUnexplained ? ifUnexplained(step) : refusedByServer(*failure);
    });
}

} // namespace ps::client
