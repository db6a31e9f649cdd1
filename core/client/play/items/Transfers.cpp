#include "core/client/Answers.h"
#include "core/client/play/items/ItemRules.h"
#include "core/net/messages/Stacks.h"

#include <algorithm>

// Requests that change the size of a stack: merging, splitting and giving.

namespace ps::client {
namespace {

/// 0 once it has gone.
int sizeOfStack(const ClientState& state, ObjectId id) {
    const Object* const stack = state.object(id);
    return stack != nullptr ? stack->stackSize() : 0;
}

std::vector<ObjectId> placedOfClass(const ClientState& state, std::uint32_t classId) {
    std::vector<ObjectId> found;
    for (const auto& [id, object] : state.objects) {
        if (object.game().classId == classId && (object.holder() || object.inWorld())) {
            found.push_back(id);
        }
    }
    return found;
}

Outcome giveItem(Step& step, const Object& item, const command::Give& order) {
    const Object* const recipient = step.object(order.recipient);
    if (!step.state.owns(item)) {
        return Outcome::refused(fmt::format("You are not carrying {}.", item.name()));
    }
    if (recipient == nullptr || recipient == step.avatar() || !recipient->inWorld()) {
        return Outcome::refused("Choose someone else to give it to.");
    }
    const int before = item.stackSize();
    const int offered = order.amount == 0 ? before : order.amount;
    step.send(net::GiveItem{order.recipient, order.item, static_cast<std::uint32_t>(offered)});

    const auto given = [=, name = recipient->name()](Step& later) -> std::optional<Outcome> {
        const Object* const left = later.object(order.item);
        const int taken = before - (left != nullptr && later.state.owns(*left) ? left->stackSize() : 0);
        if (taken <= 0) {
            return std::nullopt;
        }
        return Outcome::done(taken < offered ? fmt::format("{} took only {}.", name, taken) : "");
    };
    const std::string awaited = fmt::format("{} to take {}", recipient->name(), item.name());
    const Outcome::Watch moved = untilMoved(order.item, awaited, given).watch;
    return Outcome::pending(awaited, [=, name = recipient->name()](Step& later) -> std::optional<Outcome> {
        constexpr net::ErrorCode onlyLookedAt{0x4CD};
        constexpr int ticksForALateReason = 5;
        const auto* const failure = later.received<net::ItemMoveFailed>();
        const bool ours = failure != nullptr && failure->item == order.item;
        if (ours && failure->error == onlyLookedAt) {
            return Outcome::refused(fmt::format("{} looks at it, and hands it back.", name));
        }
        if (ours && failure->error == net::ErrorCode::None) { // one who is busy says so only afterwards
            return pendingFor(later, ticksForALateReason, awaited, claimRefusal,
                              [name](Step&) { return Outcome::refused(fmt::format("{} does not take it.", name)); });
        }
        return moved(later);
    });
}

} // namespace

void addTransfers(Features& features) {
    features.onCommand(onItem<command::Merge, mergeStacks>, onItem<command::Give, giveItem>);
}

bool isWholeStack(const Object& item, int amount) {
    return amount == 0 || amount == item.stackSize();
}

int roomInStack(const Object& item, const Object& stack) {
    const bool alike = item.id() != stack.id() && item.game().classId == stack.game().classId;
    return alike ? std::max(0, stack.game().maxStackSize.value_or(1) - stack.stackSize()) : 0;
}

Outcome mergeStacks(Step& step, const Object& item, const command::Merge& order) {
    const Object* const stack = step.object(order.stack);
    if (stack == nullptr || stack == &item || stack->game().classId != item.game().classId ||
        stack->game().maxStackSize.value_or(1) <= 1) {
        return Outcome::refused(fmt::format("{} does not stack with that.", item.name()));
    }
    if (isOnCorpse(step.state, *stack)) {
        return Outcome::refused("Nothing can be put in a corpse.");
    }
    const int amount = std::min(order.amount == 0 ? item.stackSize() : order.amount, roomInStack(item, *stack));
    if (amount == 0) {
        return Outcome::refused(fmt::format("That stack of {} is full.", item.name()));
    }
    step.send(net::MergeStacks{order.item, order.stack, amount});
    const auto merged = [order, fromBefore = item.stackSize(), toBefore = stack->stackSize()](Step& later) {
        const auto* const failure = later.received<net::ItemMoveFailed>();
        if (failure != nullptr && failure->item == order.stack) {
            return std::optional(refusedByServer(failure->error));
        }
        const Object* const source = later.object(order.item);
        const bool shrunk =
            source == nullptr || source->stackSize() < fromBefore || !(source->holder() || source->inWorld());
        return shrunk && sizeOfStack(later.state, order.stack) > toBefore ? std::optional(Outcome::done())
                                                                          : std::nullopt;
    };
    return untilMoved(order.item, fmt::format("{} to be stacked", item.name()), merged);
}

Outcome untilSplit(const ClientState& state, const Object& stack) {
    const std::uint32_t classId = stack.game().classId;
    const auto split = [classId, id = stack.id(), before = stack.stackSize(),
                        known = placedOfClass(state, classId)](Step& later) {
        const bool done =
            sizeOfStack(later.state, id) < before && !std::ranges::includes(known, placedOfClass(later.state, classId));
        return done ? std::optional(Outcome::done()) : std::nullopt;
    };
    return untilMoved(stack.id(), fmt::format("{} to be split", stack.name()), split);
}

} // namespace ps::client
