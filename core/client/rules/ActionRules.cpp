#include "core/base/Format.h"
#include "core/client/rules/Rules.h"
#include "core/net/messages/Appraisal.h"
#include "core/net/messages/Items.h"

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

void changeCombatMode(Step& step, net::CombatMode mode) {
    step.state.player.combatMode = mode;
    step.state.player.attacking = false;
    step.send(net::ChangeCombatMode{mode});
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
    dispatch(step, message, onUseDone, onAttackDone, onHealth, onAppraisal);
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
