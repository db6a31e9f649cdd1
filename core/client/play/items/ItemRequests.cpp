#include "core/client/Answers.h"
#include "core/client/motion/MotionRules.h"
#include "core/client/play/items/Containers.h"
#include "core/client/play/items/ItemRules.h"
#include "core/net/messages/Books.h"
#include "core/net/messages/Chat.h"
#include "core/net/messages/Questions.h"

namespace ps::client {
namespace {

/// The object that the event's message changes or uses up, if any.
ObjectId itemChangedBy(const Step& step) {
    if (const auto* const number = step.received<net::ObjectProperty<std::int32_t>>()) {
        return number->object;
    }
    if (const auto* const flag = step.received<net::ObjectProperty<bool>>()) {
        return flag->object;
    }
    if (const auto* const stack = step.received<net::SetStackSize>()) {
        return stack->item;
    }
    if (const auto* const remade = step.received<net::UpdateObject>()) {
        return remade->description.object;
    }
    const auto* const removal = step.received<net::ItemRemoved>();
    return removal != nullptr ? removal->item : ObjectId();
}

/// False if the event is no such sign.
bool noteUseSign(Step& step, UseSigns& signs) {
    constexpr std::uint32_t soundOfAHeldLock = 0x94;
    constexpr std::size_t mostChanges = 64;
    const auto* const line = step.received<net::SystemChat>();
    const auto* const sound = step.received<net::PlaySound>();
    const auto* const flag = step.received<net::ObjectProperty<bool>>();
    if (std::optional<Outcome> notice = claimRefusal(step)) {
        signs.refusal = std::move(notice);
    } else if (const auto* const warning = step.received<net::TransientText>()) {
        signs.refusal = refusedInWords(warning->text);
    } else if (line != nullptr && (line->type == net::ChatType::Broadcast || line->type == net::ChatType::Craft)) {
        signs.remark = line->text;
    } else if (sound != nullptr && sound->sound == soundOfAHeldLock) {
        signs.lockHeld = true;
    } else if (const ObjectId changed = itemChangedBy(step); changed && signs.changed.size() < mostChanges) {
        signs.changed.push_back(changed);
        signs.lockTurned = signs.lockTurned || (flag != nullptr && flag->key == net::property::boolLocked);
    } else if (step.received<net::Question>() != nullptr) {
        signs.asked = true;
    } else if (step.received<net::BookContents>() != nullptr) {
        signs.shown = true;
    } else {
        return false;
    }
    return true;
}

struct UseWatch {
    std::optional<Outcome> operator()(Step& step) const {
        constexpr int ticksForALateResult = 20;
        UseWatch next = *this;
        const auto* const done = step.received<net::UseDone>();
        const bool ends = done != nullptr && !dueAtTick && step.claim();
        if (ends && done->error != net::ErrorCode::None) {
            return refusedByServer(done->error);
        }
        if (ends) {
            next.dueAtTick = step.state.ticks + ticksForALateResult;
        }
        const bool news = ends || noteUseSign(step, next.signs);
        if (next.dueAtTick && worked(step.state, next.signs)) {
            return Outcome::done();
        }
        if (next.dueAtTick && (next.signs.refusal || step.state.ticks >= *next.dueAtTick)) {
            return next.signs.refusal ? *next.signs.refusal : otherwise(next.signs);
        }
        // Other people's news must not keep a request alive that the server has dropped.
        const auto left =
            static_cast<int>(startedAtTick.value_or(step.state.ticks) + Outcome::usualPatience - step.state.ticks);
        if (startedAtTick && (!news || (left <= 0 && !ends))) {
            return std::nullopt;
        }
        next.startedAtTick = startedAtTick.value_or(step.state.ticks);
        return Outcome::pending(awaited, std::move(next));
    }

    std::string awaited;
    std::function<bool(const ClientState&, const UseSigns&)> worked;
    std::function<Outcome(const UseSigns&)> otherwise;
    UseSigns signs;
    std::optional<std::int64_t> startedAtTick;
    std::optional<std::int64_t> dueAtTick; ///< Set once UseDone has come.
};

std::string whyOutOfReach(const ClientState& state, const Object& item, int amount) {
    if (!state.playing()) {
        return "You cannot do that in portal space.";
    }
    if (!state.owns(item) && !item.canBePickedUp()) {
        return fmt::format("You cannot pick up {}.", item.name());
    }
    if (!state.owns(item) && !item.inWorld() && !isInOpenContainer(state, item)) {
        return fmt::format("You cannot get at {}.", item.name());
    }
    return amount > item.stackSize() ? fmt::format("There {} only {} of {}.", item.stackSize() == 1 ? "is" : "are",
                                                   item.stackSize(), item.name())
                                     : "";
}

} // namespace

Outcome startOnItem(Step& step, ObjectId item, int amount, const std::function<Outcome(Step&, const Object&)>& rule) {
    return persistWhileBusy(step, [item, amount, rule](Step& now) {
        const Object* const object = now.object(item);
        if (std::string reason = object != nullptr ? whyOutOfReach(now.state, *object, amount) : "That item has gone.";
            !reason.empty()) {
            return Outcome::refused(std::move(reason));
        }
        reportRelease(now);
        reportPosition(now);
        return rule(now, *object);
    });
}

Outcome followedBy(Step& step, Outcome first, const std::function<Outcome(Step&, const Outcome&)>& next) {
    if (first.status != RequestStatus::Pending) {
        return next(step, first);
    }
    first.watch = [watch = first.watch, next](Step& later) -> std::optional<Outcome> {
        std::optional<Outcome> outcome = watch(later);
        return outcome ? std::optional(followedBy(later, std::move(*outcome), next)) : std::nullopt;
    };
    return first;
}

Outcome refusedInWords(const std::string& text) {
    const bool sentence = text.ends_with('.') || text.ends_with('!');
    return Outcome::refused(fmt::format("The server refused. {}{}", text, sentence ? "" : "."));
}

Outcome untilUseWorks(std::string awaited, std::function<bool(const ClientState&, const UseSigns&)> worked,
                      std::function<Outcome(const UseSigns&)> otherwise) {
    UseWatch watch{awaited, std::move(worked), std::move(otherwise)};
    return Outcome::pending(std::move(awaited), std::move(watch));
}

void command::layout(Archive& io, Put& put) {
    io.field("item", put.item);
    io.field("container", put.container);
    io.field("amount", put.amount);
    io.field("place", put.place);
}

void command::layout(Archive& io, Merge& merge) {
    io.field("item", merge.item);
    io.field("stack", merge.stack);
    io.field("amount", merge.amount);
}

void command::layout(Archive& io, DropSome& drop) {
    io.field("item", drop.item);
    io.field("amount", drop.amount);
}

void command::layout(Archive& io, WieldIn& wield) {
    io.field("item", wield.item);
    io.hex("slots", wield.slotBits);
    io.field("amount", wield.amount);
}

void command::layout(Archive& io, Give& give) {
    io.field("item", give.item);
    io.field("recipient", give.recipient);
    io.field("amount", give.amount);
}

void command::layout(Archive& io, Apply& apply) {
    io.field("item", apply.item);
    io.field("target", apply.target);
}

} // namespace ps::client
