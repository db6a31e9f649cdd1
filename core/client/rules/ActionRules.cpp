#include "core/base/Format.h"
#include "core/client/rules/Rules.h"
#include "core/net/messages/Appraisal.h"
#include "core/net/messages/Items.h"

#include <bit>

namespace ps::client {
namespace {

using Verb = command::Act::Verb;

void tellPlayer(Step& step, std::string text) {
    step.hear(net::ChatType::System, std::move(text));
}

void selectObject(Step& step, ObjectId id) {
    Player& player = step.state.player;
    if (std::exchange(player.target, id) == id) {
        return;
    }
    if (std::exchange(player.attacking, false)) {
        step.send(net::CancelAttack{});
    }
    const Object* const object = step.object(id);
    step.send(net::QueryHealth{object != nullptr && object->isCreature() ? id : ObjectId()});
}

void stow(Step& step, const Object& item) {
    step.send(net::PutItemInContainer{.item = item.id(), .container = step.state.player.id});
}

std::uint32_t slotsInUse(const ClientState& state) {
    std::uint32_t used = 0;
    for (const Object* const item : state.belongings()) {
        used |= item->wieldedSlot;
    }
    return used;
}

/// Of the slots that an item fits, the first. A ring or bracelet goes on whichever side is bare.
std::uint32_t slotAmong(const ClientState& state, std::uint32_t valid) {
    const std::uint32_t bare = valid & net::equip_slot::jewellery & ~slotsInUse(state);
    return std::uint32_t{1} << std::countr_zero(bare != 0 ? bare : valid);
}

bool takesBothHands(const Object& item, std::uint32_t slot) {
    const bool launcher = slot == net::equip_slot::missileWeapon && item.game().ammoType.value_or(0) != 0;
    return launcher || slot == net::equip_slot::twoHanded || slot == net::equip_slot::held;
}

/// The server refuses an item until the client has put away whatever cannot be held with it.
bool isInTheWay(const Object& other, const Object& item, std::uint32_t slot) {
    namespace equip = net::equip_slot;
    constexpr std::uint32_t mainHand = equip::meleeWeapon | equip::missileWeapon | equip::held | equip::twoHanded;
    const std::uint32_t taken = other.wieldedSlot;
    return (taken & slot) != 0 || ((taken & mainHand) != 0 && (slot & mainHand) != 0) ||
           (taken == equip::shield && takesBothHands(item, slot)) ||
           (slot == equip::shield && takesBothHands(other, taken));
}

/// The only one that the server allows with what the player holds.
net::CombatMode fightingMode(const ClientState& state) {
    const std::uint32_t used = slotsInUse(state);
    if ((used & net::equip_slot::missileWeapon) != 0) {
        return net::CombatMode::Missile;
    }
    return (used & net::equip_slot::held) != 0 ? net::CombatMode::Magic : net::CombatMode::Melee;
}

void changeCombatMode(Step& step, net::CombatMode mode) {
    step.state.player.combatMode = mode;
    step.state.player.attacking = false;
    step.send(net::ChangeCombatMode{mode});
}

void wield(Step& step, const Object& item) {
    const std::uint32_t valid = item.game().validSlots.value_or(0);
    if (valid == 0) {
        tellPlayer(step, fmt::format("The {} cannot be wielded or worn.", item.name()));
        return;
    }
    // Clothes and armour cover all of their slots; anything else takes one.
    const bool worn = (valid & (net::equip_slot::clothing | net::equip_slot::armour)) != 0;
    const std::uint32_t slot = worn ? valid : slotAmong(step.state, valid);
    for (const Object* const other : step.state.belongings()) {
        if (!worn && other != &item && isInTheWay(*other, item, slot)) {
            stow(step, *other);
        }
    }
    step.send(net::WieldItem{item.id(), slot});
}

/// As a double click does in the game.
void use(Step& step, const Object& object) {
    if (object.wielder == step.state.player.id || (object.inWorld() && object.canBePickedUp())) {
        stow(step, object);
    } else if (object.container && object.game().validSlots.value_or(0) != 0) {
        wield(step, object);
    } else {
        step.state.player.inUse = object.id();
        step.send(net::Use{object.id()});
    }
}

void attack(Step& step, const Object& target) {
    Player& player = step.state.player;
    if (!target.isCreature() || !target.has(net::object_flag::attackable) || target.id() == player.id) {
        tellPlayer(step, fmt::format("You cannot attack {}.", target.name()));
        return;
    }
    if (fightingMode(step.state) != net::CombatMode::Melee) {
        tellPlayer(step, "Portalscope can only fight in melee. Unwield your missile weapon or wand first.");
        return;
    }
    selectObject(step, target.id());
    if (player.combatMode != net::CombatMode::Melee) {
        changeCombatMode(step, net::CombatMode::Melee);
    }
    player.attacking = true;
    step.send(net::MeleeAttack{.target = target.id()});
}

void onUseDone(Step& step, const net::UseDone& done) {
    step.state.player.inUse = {};
    tellPlayer(step, explain(done.error));
}

void onAttackDone(Step& step, const net::AttackDone& done) {
    // A server that repeats attacks ends the series with this code.
    if (done.error != net::ErrorCode::None) {
        step.state.player.attacking = false;
    }
    if (done.error != net::ErrorCode::ActionCancelled) {
        tellPlayer(step, explain(done.error));
    }
}

void onItemMoveFailed(Step& step, const net::ItemMoveFailed& failure) {
    tellPlayer(step, explain(failure.error));
}

void onHealth(Step& step, const net::UpdateHealth& update) {
    if (Object* const object = step.object(update.object)) {
        object->health = update.fraction > 0 ? std::min(update.fraction, 1.0F) : 0;
    }
}

void onAppraisal(Step& step, const net::Appraisal& appraisal) {
    step.state.player.appraisal = std::make_shared<const net::Appraisal>(appraisal);
}

} // namespace

void actionMessage(Step& step, const net::Message& message) {
    dispatch(step, message, onUseDone, onAttackDone, onItemMoveFailed, onHealth, onAppraisal);
}

void act(Step& step, const command::Act& action) {
    const Object* const object = step.object(action.object);
    if (action.verb == Verb::Select) {
        selectObject(step, object != nullptr ? action.object : ObjectId());
        return;
    }
    if (object == nullptr || !step.state.playing()) {
        tellPlayer(step, object == nullptr ? "Select something first." : "You cannot do that in portal space.");
        return;
    }
    reportRelease(step);  // ACE would take a later report of the keys as giving up the walk to the object
    reportPosition(step); // the server judges distance from what it last heard
    switch (action.verb) {
    case Verb::Select: break;
    case Verb::Use: use(step, *object); break;
    case Verb::Examine: step.send(net::IdentifyObject{action.object}); break;
    case Verb::PickUp:
    case Verb::Unwield: stow(step, *object); break;
    case Verb::Drop: step.send(net::DropItem{action.object}); break;
    case Verb::Wield: wield(step, *object); break;
    case Verb::Attack: attack(step, *object); break;
    }
}

void toggleCombat(Step& step) {
    if (step.state.playing()) {
        const bool atPeace = step.state.player.combatMode == net::CombatMode::Peace;
        changeCombatMode(step, atPeace ? fightingMode(step.state) : net::CombatMode::Peace);
    }
}

} // namespace ps::client
