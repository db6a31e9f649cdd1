#include "core/client/Features.h"
#include "core/client/play/combat/Combat.h"

#include <algorithm>

namespace ps::client {
namespace {

bool isPossible(const Aim& aim) {
    return aim.height >= net::AttackHeight::High && aim.height <= net::AttackHeight::Low && aim.power >= 0 &&
           aim.power <= 1;
}

Outcome setAim(Step& step, const command::SetAim& change) {
    if (!isPossible(change.aim)) {
        return Outcome::refused("Aim high, middle or low, with a power from 0 to 1.");
    }
    step.state.edit<Aim>() = change.aim;
    if (const Combat& combat = step.state.slice<Combat>(); combat.attacking) {
        sendAttack(step, combat.target); // a server that repeats attacks takes it for the next of them
    }
    return Outcome::done();
}

template <class Attack>
void onCapturedAttack(Step& step, const Attack& attack) {
    const auto& [target, height, power] = attack;
    if (const Aim aim{height, power}; isPossible(aim)) {
        step.state.edit<Aim>() = aim;
    }
}

CommandMaker readAim(const Arguments& arguments) {
    using enum net::AttackHeight;
    arguments.expectCount(1, 2);
    const std::optional<float> power =
        arguments.count() == 2 ? std::optional(arguments.number(1, "POWER", 0, 1)) : std::nullopt;
    for (const net::AttackHeight height : {High, Medium, Low}) {
        if (arguments.word(0).toStdString() == heightName(height)) {
            return [height, power](const ClientState& state, const world::Assets&) {
                return command::SetAim{{height, power.value_or(state.slice<Aim>().power)}};
            };
        }
    }
    arguments.reject();
}

} // namespace

void addAiming(Features& features) {
    features.onCommand(setAim);
    features.onMessage(onCapturedAttack<net::MeleeAttack>, onCapturedAttack<net::MissileAttack>);
    features.words.push_back(
        {{"aim", "high|middle|low [POWER]", "Set the height of attacks, and their power or accuracy from 0 to 1"},
         readAim});
}

void sendAttack(Step& step, ObjectId target) {
    const Aim& aim = step.state.slice<Aim>();
    if (fightingMode(step.state) == net::CombatMode::Missile) {
        step.send(net::MissileAttack{target, aim.height, aim.power});
    } else {
        step.send(net::MeleeAttack{target, aim.height, aim.power});
    }
}

int shotsLeft(const ClientState& state) {
    const std::vector<const Object*> belongings = state.belongings();
    const auto inSlot = [&belongings](std::uint32_t slot) {
        const auto found = std::ranges::find(belongings, slot, &Object::wieldedSlot);
        return found != belongings.end() ? *found : nullptr;
    };
    const Object* const weapon = inSlot(net::equip_slot::missileWeapon);
    const bool launcher = weapon != nullptr && weapon->game().ammoType.value_or(0) != 0;
    const Object* const stack = launcher ? inSlot(net::equip_slot::ammunition) : weapon;
    return stack != nullptr ? stack->stackSize() : 0;
}

std::string_view heightName(net::AttackHeight height) {
    if (height == net::AttackHeight::High) {
        return "high";
    }
    return height == net::AttackHeight::Low ? "low" : "middle";
}

std::string describe(const Aim& aim) {
    return fmt::format("{} {:.0f}%", heightName(aim.height), aim.power * 100);
}

void command::layout(Archive& io, SetAim& change) {
    io.field("height", change.aim.height);
    io.field("power", change.aim.power);
}

} // namespace ps::client
