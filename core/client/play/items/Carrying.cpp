#include "core/client/Answers.h"
#include "core/client/objects/Containment.h"
#include "core/client/play/items/ItemRules.h"

namespace ps::client {
namespace {

/// The main pack and then the side packs, as far as they have room. A server tries only the one that is named.
std::vector<ObjectId> packsWithRoom(const ClientState& state, const Object& item) {
    const ObjectId player = state.player.id;
    const Containment& index = state.slice<Containment>();
    const auto hasRoom = [&](const Object* pack, int unlessTold) {
        return pack != nullptr && (item.container == pack->id() ||
                                   index.count(pack->id(), Containment::Kind::Item) <
                                       (pack->game().itemCapacity ? int{*pack->game().itemCapacity} : unlessTold));
    };
    if (item.isPack()) {
        return {player};
    }
    std::vector<ObjectId> packs;
    if (hasRoom(state.avatar(), std::numeric_limits<int>::max())) {
        packs.push_back(player);
    }
    for (const auto& [id, kind] : index.contentsOf(player)) {
        if (kind == Containment::Kind::Pack && hasRoom(state.object(id), 0)) {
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
                     const std::function<Outcome(Step&)>& then) {
    step.send(net::PutItemInContainer{.item = item, .container = packs.front()});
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

void onItemMoveFailed(Step& step, const net::ItemMoveFailed& failure) {
    step.hear(net::ChatType::System, explain(failure.error));
}

} // namespace

void addCarrying(Features& features) {
    features.onMessage(onItemMoveFailed);
    features.addVerb<command::PickUp>({"pickup", "Pick Up", "Walk to it and pick it up", offerPickUp, Prefer::InWorld},
                                      stow);
    features.addVerb<command::Drop>({"drop", "Drop", "Put it on the ground", offerDrop}, drop);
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

Outcome untilMoved(ObjectId item, const std::string& awaited, const Outcome::Watch& moved,
                   const Outcome::Watch& ifUnexplained) {
    return Outcome::pending(awaited, [=](Step& step) -> std::optional<Outcome> {
        // ACE gives some reasons in a notice, and then fails the move with no code.
        if (const std::optional<Outcome> notice = claimRefusal(step)) {
            return untilMoved(item, awaited, moved, [refused = *notice](Step&) { return std::optional(refused); });
        }
        const std::optional<net::ErrorCode> failure = claimFailedMove(step, item);
        if (!failure) {
            return moved(step);
        }
        return *failure == net::ErrorCode::None && ifUnexplained ? ifUnexplained(step) : refusedByServer(*failure);
    });
}

} // namespace ps::client
