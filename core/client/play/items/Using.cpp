#include "core/client/Answers.h"
#include "core/client/play/items/Containers.h"
#include "core/client/play/items/ItemRules.h"
#include "core/client/travel/TravelRules.h"
#include "core/net/messages/Chat.h"
#include "core/net/messages/Vendors.h"

namespace ps::client {
namespace {

using Handling = Outcome (*)(Step&, const Object&);

/// What using an item means if it only moves it, as a double click does in the game. Null otherwise.
Handling movingUse(const ClientState& state, const Object& item) {
    if (offerPickUp(state, item).rank == Offer::Rank::Usual) {
        return take;
    }
    if (offerUnwield(state, item).rank == Offer::Rank::Usual) {
        return stow;
    }
    return offerWield(state, item).rank == Offer::Rank::Usual ? wield : nullptr;
}

Offer offerUse(const ClientState& state, const Object& object) {
    const bool usable = object.game().usable.value_or(net::usable_flag::no) > net::usable_flag::no;
    const bool fighter =
        object.has(net::object_flag::player) || (object.isCreature() && object.has(net::object_flag::attackable));
    if (!usable || fighter || movingUse(state, object) != nullptr || !(object.inWorld() || state.owns(object))) {
        return {Offer::Rank::Unlisted};
    }
    if (object.has(net::object_flag::book)) {
        return {.rank = Offer::Rank::Usual, .label = "Read"};
    }
    if (object.isPack()) {
        const bool viewed = state.slice<OpenContainer>().id == object.id();
        return {.rank = object.inWorld() ? Offer::Rank::Usual : Offer::Rank::Unlisted,
                .label = viewed ? "Close" : "Open"};
    }
    const bool open = (object.physicsState & net::physics_state::ethereal) != 0;
    switch (kindOf(object)) {
    case ObjectKind::Door: return {.rank = Offer::Rank::Usual, .label = open ? "Close" : "Open"};
    case ObjectKind::Portal: return {.rank = Offer::Rank::Usual, .label = "Enter"};
    case ObjectKind::Lifestone: return {.rank = Offer::Rank::Usual, .label = "Attune"};
    case ObjectKind::Creature:
        return {.rank = Offer::Rank::Usual, .label = object.has(net::object_flag::vendor) ? "Shop" : "Talk"};
    default: return {Offer::Rank::Usual};
    }
}

/// A server ends every use with UseDone, and may refuse in a notice before it. A portal's use ends with its
/// destination, whether or not UseDone has come.
Outcome untilUsed(const std::string& awaited, const Outcome::Watch& arrival,
                  const std::optional<Outcome>& refusal = {}) {
    return Outcome::pending(awaited, [=](Step& step) -> std::optional<Outcome> {
        if (const std::optional<Outcome> notice = claimRefusal(step)) {
            return untilUsed(awaited, arrival, notice);
        }
        if (const auto* const warning = step.received<net::TransientText>(); warning != nullptr && !arrival) {
            return untilUsed(awaited, arrival, refusedInWords(warning->text));
        }
        const auto* const done = step.received<net::UseDone>();
        if (done == nullptr || !step.claim()) {
            return arrival ? arrival(step) : std::nullopt;
        }
        if (done->error != net::ErrorCode::None) {
            return refusedByServer(done->error);
        }
        if (refusal) {
            return refusal;
        }
        if (!arrival) {
            return Outcome::done();
        }
        return Outcome::pending(awaited, [arrival](Step& later) {
            const std::optional<Outcome> notice = claimRefusal(later);
            return notice ? notice : arrival(later);
        });
    });
}

/// ACE ends the use at once, and sends the stock only when the shopkeeper has turned round.
Outcome andUntilStock(const Step& step, Outcome used) {
    constexpr int ticksToTurn = 90;
    const auto stockCame = [](Step& later) {
        return later.received<net::VendorInfo>() != nullptr ? std::optional(Outcome::done()) : std::nullopt;
    };
    if (used.status == RequestStatus::Done) {
        return pendingFor(step, ticksToTurn, "the shop to open", stockCame,
                          [](Step&) { return Outcome::done("The shop did not open."); });
    }
    if (used.status == RequestStatus::Pending) {
        used.watch = [watch = used.watch, stockCame](Step& later) -> std::optional<Outcome> {
            std::optional<Outcome> next = watch(later);
            return next ? andUntilStock(later, std::move(*next)) : stockCame(later);
        };
    }
    return used;
}

Outcome use(Step& step, const Object& object) {
    if (const Handling move = movingUse(step.state, object)) {
        return move(step, object);
    }
    if (object.has(net::object_flag::book)) {
        return readBook(step, object);
    }
    if (object.isPack() && object.inWorld()) {
        return openOrClose(step, object);
    }
    if (needsTarget(object) && step.state.owns(object)) {
        return canBeApplied(step.state, object, *step.avatar())
                   ? applyItem(step, object, {object.id(), step.state.player.id})
                   : Outcome::refused(fmt::format("{} has to be used on something.", object.name()));
    }
    step.send(net::Use{object.id()});
    const Outcome used =
        untilUsed(fmt::format("{} to be used", object.name()),
                  object.has(net::object_flag::portal) ? untilDestination(step.state) : Outcome::Watch());
    return object.has(net::object_flag::vendor) ? andUntilStock(step, used) : used;
}

void onUseDone(Step& step, const net::UseDone& done) {
    step.hear(net::ChatType::System, explain(done.error));
}

} // namespace

void addItems(Features& features) {
    features.onMessage(onUseDone);
    features.addVerb<command::Use>({"use", "Use", "Walk to it and use it", offerUse}, use);
    addExamining(features);
    addCarrying(features);
    addWielding(features);
    addTransfers(features);
    addApplying(features);
    addContainers(features);
    addBooks(features);
    addShortcuts(features);
    addItemWords(features);
}

} // namespace ps::client
