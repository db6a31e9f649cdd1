#include "core/base/Format.h"
#include "core/client/rules/Rules.h"
#include "core/net/messages/Items.h"

#include <bit>

namespace ps::client {
namespace {

namespace equip = net::equip_slot;

std::uint32_t slotsInUse(const ClientState& state) {
    std::uint32_t used = 0;
    for (const Object* const item : state.belongings()) {
        used |= item->wieldedSlot;
    }
    return used;
}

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

void onItemPutAway(Step& step, const net::ItemContained& move) {
    std::optional<Swap>& swap = step.state.player.swap;
    if (swap && swap->inTheWay == move.item) {
        if (const Object* const wanted = step.object(std::exchange(swap, std::nullopt)->wanted)) {
            wield(step, *wanted);
        }
    }
}

void onItemMoveFailed(Step& step, const net::ItemMoveFailed& failure) {
    step.state.player.swap.reset();
    step.hear(net::ChatType::System, explain(failure.error));
}

} // namespace

void equipmentMessage(Step& step, const net::Message& message) {
    dispatch(step, message, onItemPutAway, onItemMoveFailed);
}

void stow(Step& step, const Object& item) {
    step.send(net::PutItemInContainer{.item = item.id(), .container = step.state.player.id});
}

void wield(Step& step, const Object& item) {
    const std::uint32_t valid = item.game().validSlots.value_or(0);
    if (valid == 0) {
        step.hear(net::ChatType::System, fmt::format("The {} cannot be wielded or worn.", item.name()));
        return;
    }
    // Clothes and armour cover all of their slots; anything else takes one.
    const bool worn = (valid & (equip::clothing | equip::armour)) != 0;
    const std::uint32_t slot = worn ? valid : slotAmong(step.state, valid);
    for (const Object* const other : step.state.belongings()) {
        if (!worn && other != &item && isInTheWay(*other, item, slot)) {
            stow(step, *other);
            step.state.player.swap = Swap{.inTheWay = other->id(), .wanted = item.id()};
            return;
        }
    }
    step.send(net::WieldItem{item.id(), slot});
}

net::CombatMode fightingMode(const ClientState& state) {
    const std::uint32_t used = slotsInUse(state);
    if ((used & equip::missileWeapon) != 0) {
        return net::CombatMode::Missile;
    }
    return (used & equip::held) != 0 ? net::CombatMode::Magic : net::CombatMode::Melee;
}

} // namespace ps::client
