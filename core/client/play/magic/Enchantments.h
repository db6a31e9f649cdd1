#pragma once

#include "core/net/messages/Player.h"

// What is on the player, and for how long. The enchantments themselves are in the Character.

namespace ps::client {

class Features;
struct ClientState;
struct SpellTables;

struct ActiveEnchantment {
    enum class Kind { Vitae, Harmful, Helpful, Cooldown, FromItem };

    net::Enchantment sent;
    Kind kind = Kind::Helpful;
    std::string name; ///< The spell's, or for a cooldown the item's.

    /// Nothing if it does not run out. It stays at 0 until the server removes it, which ACE does every 5 s.
    std::optional<double> secondsLeft;
    bool outdone = false; ///< Another of its category counts instead.
};

/// By kind, and then the soonest to end first.
std::vector<ActiveEnchantment> activeEnchantments(const ClientState& state, const SpellTables& tables);

/// "0:07", "24:59", "1:30:00".
std::string countdownText(double seconds);

void addEnchantmentClocks(Features& features);

} // namespace ps::client
