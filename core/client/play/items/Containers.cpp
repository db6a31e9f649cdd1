#include "core/client/play/items/Containers.h"

#include "core/client/Answers.h"
#include "core/client/objects/Containment.h"
#include "core/client/objects/ObjectRules.h"
#include "core/client/play/items/ItemRules.h"

#include <algorithm>

namespace ps::client {
namespace {

/// A server deletes nothing at closing, and creates it all again at the next opening.
void forgetOpenContainer(Step& step) {
    const ObjectId id = std::exchange(step.state.edit<OpenContainer>().id, {});
    if (step.state.slice<Containment>().isWithin(id, step.state.player.id)) {
        return; // a pack that has been picked up
    }
    for (const ObjectId inside : step.state.slice<Containment>().allWithin(id)) {
        removeObject(step, inside);
    }
}

/// The same message lists what is in carried packs, and in the packs in a chest.
void onContentsShown(Step& step, const net::ViewContents& view) {
    const Object* const container = otherObject(step, view.container);
    if (container == nullptr || !container->inWorld()) {
        return;
    }
    if (const ObjectId before = step.state.slice<OpenContainer>().id; before && before != view.container) {
        forgetOpenContainer(step);
    }
    step.state.edit<OpenContainer>().id = view.container;
}

template <class Closing>
void onContainerClosed(Step& step, const Closing& closing) {
    if (closing.container && closing.container == step.state.slice<OpenContainer>().id) {
        forgetOpenContainer(step);
    }
}

bool hasWalkedAway(const ClientState& state, const Object& container) {
    constexpr float slack = 3; // metres; the server has the last word on reach
    const Position here = state.position();
    const float gap = glm::distance(container.position().originIn(here.landblock()), here.frame.origin) -
                      container.model->radius * container.scale();
    return gap > container.game().useRadius.value_or(0) + slack;
}

/// ACE closes it too, but looks only every 5 s.
void closeWhatIsLeftBehind(Step& step) {
    const ObjectId id = step.state.slice<OpenContainer>().id;
    const Object* const container = step.object(id);
    if (id && (container == nullptr || !container->inWorld() || step.state.inPortalSpace())) {
        forgetOpenContainer(step);
    } else if (id && !step.observing() && hasWalkedAway(step.state, *container)) {
        step.send(net::StopViewingContents{id});
        forgetOpenContainer(step);
    }
}

/// The server's word comes once the lid is half shut. Opening it again before that would only close it.
Outcome closeContainer(Step& step, const command::CloseContainer& /*order*/) {
    constexpr int ticksForTheLid = 90;
    const ObjectId id = step.state.slice<OpenContainer>().id;
    if (!id) {
        return Outcome::refused("Nothing is open.");
    }
    step.send(net::StopViewingContents{id});
    forgetOpenContainer(step);
    const auto closed = [id](Step& later) {
        const auto* const closing = later.received<net::CloseContainer>();
        return closing != nullptr && closing->container == id ? std::optional(Outcome::done()) : std::nullopt;
    };
    return pendingFor(step, ticksForTheLid, "the container to close", closed, [](Step&) { return Outcome::done(); });
}

struct LootTally {
    std::vector<ObjectId> left; ///< The next is last.
    int taken = 0;
    int missed = 0;
    std::string reason; ///< For the first that was missed.
};

Outcome lootNext(Step& step, LootTally tally) {
    if (tally.left.empty()) {
        return tally.missed == 0 ? Outcome::done()
                                 : Outcome::refused(fmt::format("Took {} of {}. {}", tally.taken,
                                                                tally.taken + tally.missed, tally.reason));
    }
    const ObjectId id = tally.left.back();
    tally.left.pop_back();
    return followedBy(step, startOnItem(step, id, 0, take), [tally](Step& later, const Outcome& outcome) {
        LootTally next = tally;
        ++(outcome.status == RequestStatus::Done ? next.taken : next.missed);
        next.reason = tally.missed == 0 ? outcome.text : tally.reason;
        return lootNext(later, std::move(next));
    });
}

Outcome loot(Step& step, const command::Loot& /*order*/) {
    constexpr std::size_t most = 510; // two capacities of a byte each
    const ObjectId id = step.state.slice<OpenContainer>().id;
    if (!id) {
        return Outcome::refused("Nothing is open.");
    }
    LootTally tally;
    const std::span<const Containment::Content> contents = step.state.slice<Containment>().contentsOf(id);
    for (const Containment::Content& content : contents.first(std::min(contents.size(), most))) {
        tally.left.insert(tally.left.begin(), content.id);
    }
    return tally.left.empty() ? Outcome::done("It is empty.") : lootNext(step, std::move(tally));
}

} // namespace

void addContainers(Features& features) {
    features.onMessage(onContentsShown, onContainerClosed<net::CloseContainer>,
                       onContainerClosed<net::StopViewingContents>);
    features.tickRules.push_back(closeWhatIsLeftBehind);
    features.onCommand(loot, closeContainer);
}

Outcome openOrClose(Step& step, const Object& container) {
    const ObjectId id = container.id();
    const ObjectId before = step.state.slice<OpenContainer>().id;
    if (before == id) {
        return closeContainer(step, {});
    }
    if (before) {
        step.send(net::StopViewingContents{before});
        forgetOpenContainer(step);
    }
    step.send(net::Use{id});
    const auto opened = [id](const ClientState& state, const UseSigns&) {
        return state.slice<OpenContainer>().id == id;
    };
    const auto stayedShut = [name = container.name()](const UseSigns& signs) {
        return Outcome::refused(fmt::format("{} {}.", name, signs.lockHeld ? "is locked" : "did not open"));
    };
    const std::string awaited = fmt::format("{} to open", container.name());
    // Its contents are listed before they are created, and the next command may name one.
    const Outcome::Watch filled = [id](Step& later) {
        const auto exists = [&later](ObjectId inside) { return later.object(inside) != nullptr; };
        return std::ranges::all_of(later.state.slice<Containment>().allWithin(id), exists)
                   ? std::optional(Outcome::done())
                   : std::nullopt;
    };
    return followedBy(step, untilUseWorks(awaited, opened, stayedShut), [=](Step& later, const Outcome& outcome) {
        return outcome.status == RequestStatus::Done ? filled(later).value_or(Outcome::pending(awaited, filled))
                                                     : outcome;
    });
}

bool isInOpenContainer(const ClientState& state, const Object& object) {
    const ObjectId open = state.slice<OpenContainer>().id;
    return open && (object.id() == open || state.slice<Containment>().isWithin(object.id(), open));
}

bool isOnCorpse(const ClientState& state, const Object& object) {
    const Object* const outermost =
        isInOpenContainer(state, object) ? state.object(state.slice<OpenContainer>().id) : &object;
    return outermost != nullptr && outermost->has(net::object_flag::corpse);
}

std::string describe(const OpenContainer& open) {
    return open.id ? fmt::format("{} is open", open.id) : "";
}

} // namespace ps::client
