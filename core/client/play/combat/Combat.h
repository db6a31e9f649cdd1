#pragma once

#include "core/client/Command.h"
#include "core/net/messages/Combat.h"

namespace ps::client {

class Features;
struct ClientState;
struct Step;

struct Combat {
    ObjectId target; ///< What is selected, as the server knows it.
    net::CombatMode mode = net::CombatMode::Peace;
    bool attacking = false;
};

std::string describe(const Combat& combat);

/// How the next blows and shots are made.
struct Aim {
    net::AttackHeight height = net::AttackHeight::Medium;
    float power = 0.5F; ///< 0 to 1. For a missile it is the accuracy.
};

/// "middle 50%".
std::string describe(const Aim& aim);

/// "high", "middle" or "low".
std::string_view heightName(net::AttackHeight height);

/// The only one that the server allows with what the player holds.
net::CombatMode fightingMode(const ClientState& state);

/// What the missile weapon in hand has left to shoot or throw.
int shotsLeft(const ClientState& state);

// For the rules of other features.
void selectObject(Step& step, ObjectId id);
void changeCombatMode(Step& step, net::CombatMode mode);

/// Nothing unless the event's message gives the combat mode.
std::optional<net::CombatMode> toldCombatMode(const Step& step);

namespace command {

/// Selecting none clears the target.
struct Select : OnObject {
    static constexpr CommandKind kind = CommandKind("combat.select", Private::Nothing).storedAs("\x0A\x00");

    std::string describe() const { return fmt::format("Select {}", object); }
};

struct Attack : OnObject {
    static constexpr CommandKind kind = CommandKind("combat.attack", Private::Nothing).storedAs("\x0A\x07");

    std::string describe() const { return fmt::format("Attack {}", object); }
};

struct ToggleCombat {
    static constexpr CommandKind kind = CommandKind("combat.toggle", Private::Nothing).storedAs("\x0B");

    static std::string describe() { return "Toggle combat mode"; }
};

struct SetAim {
    static constexpr CommandKind kind{"combat.aim", Private::Nothing};

    Aim aim;

    std::string describe() const { return "Aim " + client::describe(aim); }
};

void layout(Archive& io, SetAim& change);

/// Breaks off an attack, and stays in combat mode.
struct Cease {
    static constexpr CommandKind kind{"combat.cease", Private::Nothing};

    static std::string describe() { return "Cease attacking"; }
};

} // namespace command

void addCombat(Features& features);

// Parts of that: the lines of chat about a fight, and the aim.
void addCombatReports(Features& features);
void addAiming(Features& features);

/// A blow or a shot, by the weapon in hand and the Aim.
void sendAttack(Step& step, ObjectId target);

} // namespace ps::client
