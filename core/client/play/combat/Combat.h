#pragma once

#include "core/client/Command.h"
#include "core/net/messages/Combat.h"

namespace ps::client {

class Features;

struct Combat {
    ObjectId target; ///< What is selected, as the server knows it.
    net::CombatMode mode = net::CombatMode::Peace;
    bool attacking = false;
};

std::string describe(const Combat& combat);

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

} // namespace command

void addCombat(Features& features);

/// The lines of chat about a fight, which are part of that.
void addCombatReports(Features& features);

} // namespace ps::client
