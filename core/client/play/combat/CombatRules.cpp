#include "core/client/Answers.h"
#include "core/client/Features.h"
#include "core/client/play/combat/Combat.h"
#include "core/client/play/items/Items.h"

namespace ps::client {
namespace {

using CombatModeUpdate = net::PlayerProperty<std::int32_t>;

Outcome selectTarget(Step& step, const command::Select& selection) {
    selectObject(step, step.object(selection.object) != nullptr ? selection.object : ObjectId());
    return Outcome::done();
}

/// Nothing unless the event's message gives the combat mode.
std::optional<bool> toldToFight(const Step& step) {
    const std::optional<net::CombatMode> mode = toldCombatMode(step);
    return mode ? std::optional(*mode != net::CombatMode::Peace) : std::nullopt;
}

Outcome toggleCombat(Step& step, const command::ToggleCombat& /*command*/) {
    if (!step.state.playing()) {
        return Outcome::refused("You cannot do that in portal space.");
    }
    const bool fights = step.state.slice<Combat>().mode == net::CombatMode::Peace;
    changeCombatMode(step, fights ? fightingMode(step.state) : net::CombatMode::Peace);
    const std::string awaited = "the server to change the stance";
    const auto confirmed = [fights](Step& later) {
        return toldToFight(later) == fights ? std::optional(Outcome::done()) : std::nullopt;
    };
    return Outcome::pending(awaited, [=](Step& later) -> std::optional<Outcome> {
        // The other mode may only be late news of a change of weapon.
        constexpr int ticksForLateNews = 90;
        if (toldToFight(later) != !fights) {
            return confirmed(later);
        }
        return pendingFor(later, ticksForLateNews, awaited, confirmed,
                          [](Step&) { return Outcome::refused("The server kept the stance as it was."); });
    });
}

Offer offerAttack(const ClientState& state, const Object& object) {
    if (!object.isCreature() || !object.has(net::object_flag::attackable) || object.id() == state.player.id) {
        return Offer::refused(fmt::format("You cannot attack {}.", object.name()));
    }
    if (object.has(net::object_flag::player)) {
        return {object.has(net::object_flag::playerKiller) ? Offer::Rank::Rare : Offer::Rank::Unlisted};
    }
    return {object.health == 0.0F ? Offer::Rank::Unlisted : Offer::Rank::Usual};
}

bool isOutOfAmmunition(const ClientState& state) {
    return fightingMode(state) == net::CombatMode::Missile && shotsLeft(state) == 0;
}

/// Null unless the player is after a target by hand, and is further from it than any weapon reaches.
const Object* targetOutOfReach(const ClientState& state) {
    constexpr float beyondAnyReach = 6; // metres between the origins, with room for a large creature
    const Object* const target = state.object(state.slice<Combat>().target);
    if (target == nullptr || !target->inWorld() || fightingMode(state) != net::CombatMode::Melee) {
        return nullptr;
    }
    const Position player = state.position();
    const float distance = glm::distance(target->position().originIn(player.landblock()), player.frame.origin);
    return distance > beyondAnyReach * std::max(target->scale(), 1.0F) ? target : nullptr;
}

/// Each swing starts the wait afresh. Once there has been one, a refusal is of something else.
Outcome untilFightEnds(const std::string& awaited, bool begun) {
    return Outcome::pending(awaited, [awaited, begun](Step& step) -> std::optional<Outcome> {
        if (std::optional<Outcome> refusal = begun ? std::nullopt : claimRefusal(step)) {
            step.state.edit<Combat>().attacking = false;
            step.send(net::CancelAttack{});
            return refusal;
        }
        const auto* const done = step.received<net::AttackDone>();
        if (done != nullptr && done->error != net::ErrorCode::None && done->error != net::ErrorCode::ActionCancelled) {
            return refusedByServer(done->error);
        }
        if (!step.state.slice<Combat>().attacking) {
            // A server ends a walk that was blocked with the same code as a fight that was won.
            if (const Object* const target = done != nullptr && !begun ? targetOutOfReach(step.state) : nullptr) {
                return Outcome::refused(fmt::format("The attack ended before you reached {}.", target->name()));
            }
            return Outcome::done(isOutOfAmmunition(step.state) ? "You are out of ammunition." : "");
        }
        // Of a shot that goes wide, only its end is told.
        const bool swung = (done != nullptr && done->error == net::ErrorCode::None) ||
                           step.received<net::AttackerNotification>() != nullptr ||
                           step.received<net::TargetEvaded>() != nullptr;
        return swung ? std::optional(untilFightEnds(awaited, true)) : std::nullopt;
    });
}

Outcome attack(Step& step, const Object& target) {
    const net::CombatMode mode = fightingMode(step.state);
    if (mode == net::CombatMode::Magic) {
        return Outcome::refused("With a caster in hand you fight with spells. Cast one, or wield a weapon.");
    }
    if (isOutOfAmmunition(step.state)) {
        return Outcome::refused("You have nothing to shoot. Wield ammunition that fits your weapon.");
    }
    selectObject(step, target.id());
    if (step.state.slice<Combat>().mode != mode) {
        changeCombatMode(step, mode);
    }
    step.state.edit<Combat>().attacking = true;
    sendAttack(step, target.id());
    return untilFightEnds(
        fmt::format("the next {} at {}", mode == net::CombatMode::Melee ? "blow" : "shot", target.name()), false);
}

Outcome ceaseAttack(Step& step, const command::Cease& /*command*/) {
    step.state.edit<Combat>().attacking = false;
    step.send(net::CancelAttack{});
    return Outcome::done();
}

void onAttackDone(Step& step, const net::AttackDone& done) {
    // A server that repeats attacks ends the series with a code.
    if (done.error != net::ErrorCode::None) {
        step.state.edit<Combat>().attacking = false;
    }
    if (done.error != net::ErrorCode::ActionCancelled) {
        step.hear(net::ChatType::System, explain(done.error));
    }
}

void onHealth(Step& step, const net::UpdateHealth& update) {
    if (Object* const object = step.object(update.object)) {
        object->health = update.fraction > 0 ? std::min(update.fraction, 1.0F) : 0;
    }
}

void onCombatMode(Step& step, const CombatModeUpdate& update) {
    if (update.key == net::property::intCombatMode) {
        step.state.edit<Combat>().mode = static_cast<net::CombatMode>(update.value);
    }
}

void onCapturedSelection(Step& step, const net::QueryHealth& query) {
    step.state.edit<Combat>().target = query.object;
}

void loseWhatIsGone(Step& step) {
    const Combat combat = step.state.slice<Combat>();
    const bool leftBehind = step.state.inPortalSpace() && !step.observing(); // a captured client says so itself
    const bool gone = combat.target && (leftBehind || step.object(combat.target) == nullptr);
    if (gone || (combat.attacking && step.state.inPortalSpace())) {
        step.state.edit<Combat>() = {.target = gone ? ObjectId() : combat.target, .mode = combat.mode};
    }
}

} // namespace

net::CombatMode fightingMode(const ClientState& state) {
    const std::uint32_t used = slotsInUse(state);
    if ((used & net::equip_slot::missileWeapon) != 0) {
        return net::CombatMode::Missile;
    }
    return (used & net::equip_slot::held) != 0 ? net::CombatMode::Magic : net::CombatMode::Melee;
}

void selectObject(Step& step, ObjectId id) {
    if (step.state.slice<Combat>().target == id) {
        return;
    }
    Combat& combat = step.state.edit<Combat>();
    if (combat.attacking) {
        step.send(net::CancelAttack{});
    }
    combat.target = id;
    combat.attacking = false;
    const Object* const object = step.object(id);
    step.send(net::QueryHealth{object != nullptr && object->isCreature() ? id : ObjectId()});
}

void changeCombatMode(Step& step, net::CombatMode mode) {
    Combat& combat = step.state.edit<Combat>();
    combat.mode = mode;
    combat.attacking = false;
    step.send(net::ChangeCombatMode{mode});
}

std::optional<net::CombatMode> toldCombatMode(const Step& step) {
    const auto* const update = step.received<CombatModeUpdate>();
    if (update == nullptr || update->key != net::property::intCombatMode) {
        return std::nullopt;
    }
    return static_cast<net::CombatMode>(update->value);
}

void addCombat(Features& features) {
    features.onMessage(onAttackDone, onHealth, onCombatMode, onCapturedSelection);
    addCombatReports(features);
    addAiming(features);
    features.afterEachEvent.push_back(loseWhatIsGone);
    features.onCommand(selectTarget, toggleCombat, ceaseAttack);
    features.addWord(
        "select", "Select the nearest object of that name, or the one with that id",
        [](ObjectId object) -> Command { return command::Select{{object}}; }, Prefer::Carried);
    features.addVerb<command::Attack>(
        {"attack", "Attack", "Fight it with the weapon in hand", offerAttack, Prefer::InWorld}, attack);
    features.addWord("combat", "Enter or leave combat mode", command::ToggleCombat{});
    features.addWord("cease", "Break off an attack", command::Cease{});
}

std::string describe(const Combat& combat) {
    return fmt::format("target {}, combat mode {}, attacking {}\n", combat.target, static_cast<int>(combat.mode),
                       combat.attacking);
}

} // namespace ps::client
