#include "core/client/Answers.h"
#include "core/client/play/items/ItemRules.h"
#include "core/net/messages/Stacks.h"

#include <bit>

namespace ps::client {
namespace {

namespace equip = net::equip_slot;

/// Of the slots that an item fits, the first. A ring or bracelet goes on whichever side is bare.
std::uint32_t slotAmong(const ClientState& state, std::uint32_t valid) {
    const std::uint32_t bare = valid & equip::jewellery & ~slotsInUse(state);
    return std::uint32_t{1} << std::countr_zero(bare != 0 ? bare : valid);
}

std::uint16_t ammunitionOf(const Object& item) {
    return item.game().ammoType.value_or(0);
}

bool takesBothHands(const Object& item, std::uint32_t slot) {
    return (slot == equip::missileWeapon && ammunitionOf(item) != 0) || slot == equip::twoHanded || slot == equip::held;
}

/// The server refuses an item until the client has put away whatever cannot be held with it.
bool isInTheWay(const Object& other, const Object& item, std::uint32_t slot) {
    constexpr std::uint32_t mainHand = equip::meleeWeapon | equip::missileWeapon | equip::held | equip::twoHanded;
    const std::uint32_t taken = other.wieldedSlot;
    const bool wrongAmmunition = (taken | slot) == (equip::missileWeapon | equip::ammunition) &&
                                 ammunitionOf(other) != 0 && ammunitionOf(item) != 0 &&
                                 ammunitionOf(other) != ammunitionOf(item);
    return (taken & slot) != 0 || ((taken & mainHand) != 0 && (slot & mainHand) != 0) || wrongAmmunition ||
           (taken == equip::shield && takesBothHands(item, slot)) ||
           (slot == equip::shield && takesBothHands(other, taken));
}

/// Clothes clash by what they cover and in which layer, not by their slots.
bool coversTheSame(const Object& other, const Object& item) {
    return other.wielder && (other.game().clothingPriority.value_or(0) & item.game().clothingPriority.value_or(0)) != 0;
}

Outcome wieldIn(Step& step, const Object& item, const command::WieldIn& order) {
    const std::uint32_t valid = item.game().validSlots.value_or(0);
    const std::uint32_t wanted = order.slotBits == 0 ? valid : order.slotBits & slotsFitting(item);
    if (wanted == 0) {
        return Outcome::refused(valid == 0 ? offerWield(step.state, item).reason
                                           : fmt::format("The {} does not go there.", item.name()));
    }
    if (item.wielder == step.state.player.id && (item.wieldedSlot & wanted) != 0) {
        return Outcome::done();
    }
    // Clothes and armour cover all of their slots; anything else takes one.
    const bool worn = (valid & (equip::clothing | equip::armour)) != 0;
    const std::uint32_t slot = worn ? valid : slotAmong(step.state, wanted);
    const ObjectId id = item.id();
    for (const Object* const other : step.state.belongings()) {
        if (other != &item && (worn ? coversTheSame(*other, item) : isInTheWay(*other, item, slot))) {
            // In combat that takes the server a change of stance, during which it would refuse the next step.
            return stowThen(step, *other, [order](Step& later) {
                const Object* const still = later.object(order.item);
                return still != nullptr ? wieldIn(later, *still, order) : refusedByServer(net::ErrorCode::ObjectGone);
            });
        }
    }
    if (!isWholeStack(item, order.amount)) {
        step.send(net::SplitToWield{id, slot, order.amount});
        return untilSplit(step.state, item);
    }
    step.send(net::WieldItem{id, slot});
    return untilMoved(id, fmt::format("{} to be {}", item.name(), worn ? "put on" : "wielded"), [id](Step& later) {
        const auto* const wielded = later.received<net::ItemWielded>();
        return wielded != nullptr && wielded->item == id ? std::optional(Outcome::done()) : std::nullopt;
    });
}

Check expectWielding(const std::string& name) {
    return [name](const ClientState& state) {
        return objectNamed(state, name).wielder == state.player.id ? "" : "it is not wielded";
    };
}

} // namespace

void addWielding(Features& features) {
    features.addVerb<command::Wield>({"wield", "Wield", "Wield or wear it", offerWield}, wield);
    features.addVerb<command::Unwield>({"unwield", "Unwield", "Put it in a pack", offerUnwield}, stow);
    features.onCommand(onItem<command::WieldIn, wieldIn>);
    features.expectations.push_back({"wielding", "OBJECT", expectWielding});
}

Offer offerWield(const ClientState& state, const Object& item) {
    if (item.game().validSlots.value_or(0) == 0) {
        return Offer::refused(fmt::format("The {} cannot be wielded or worn.", item.name()));
    }
    return {state.owns(item) && !item.wielder ? Offer::Rank::Usual : Offer::Rank::Unlisted};
}

Offer offerUnwield(const ClientState& state, const Object& item) {
    if (!state.owns(item)) {
        return Offer::refused(fmt::format("You are not wielding {}.", item.name()));
    }
    return {item.wielder ? Offer::Rank::Usual : Offer::Rank::Unlisted};
}

Outcome wield(Step& step, const Object& item) {
    return item.wielder == step.state.player.id ? Outcome::done() : wieldIn(step, item, {item.id()});
}

std::uint32_t slotsFitting(const Object& item) {
    const std::uint32_t valid = item.game().validSlots.value_or(0);
    return (valid & equip::meleeWeapon) != 0 ? valid | equip::shield : valid; // a weapon in each hand
}

std::uint32_t slotsInUse(const ClientState& state) {
    std::uint32_t used = 0;
    for (const Object* const item : state.belongings()) {
        used |= item->wieldedSlot;
    }
    return used;
}

} // namespace ps::client
