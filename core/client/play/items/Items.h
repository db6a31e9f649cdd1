#pragma once

#include "core/client/Command.h"

// Using, examining, carrying and wielding. Where things are is in Containment.

namespace ps::client {

class Features;
struct ClientState;

namespace command {

struct Use : OnObject {
    static constexpr CommandKind kind = CommandKind("items.use", Private::Nothing).storedAs("\x0A\x01");

    std::string describe() const { return fmt::format("Use {}", object); }
};

struct Examine : OnObject {
    static constexpr CommandKind kind = CommandKind("items.examine", Private::Nothing).storedAs("\x0A\x02");

    std::string describe() const { return fmt::format("Examine {}", object); }
};

struct PickUp : OnObject {
    static constexpr CommandKind kind = CommandKind("items.pick-up", Private::Nothing).storedAs("\x0A\x03");

    std::string describe() const { return fmt::format("Pick up {}", object); }
};

struct Drop : OnObject {
    static constexpr CommandKind kind = CommandKind("items.drop", Private::Nothing).storedAs("\x0A\x04");

    std::string describe() const { return fmt::format("Drop {}", object); }
};

struct Wield : OnObject {
    static constexpr CommandKind kind = CommandKind("items.wield", Private::Nothing).storedAs("\x0A\x05");

    std::string describe() const { return fmt::format("Wield {}", object); }
};

struct Unwield : OnObject {
    static constexpr CommandKind kind = CommandKind("items.unwield", Private::Nothing).storedAs("\x0A\x06");

    std::string describe() const { return fmt::format("Unwield {}", object); }
};

} // namespace command

/// The net::equip_slot bits of all that the player wears and wields.
std::uint32_t slotsInUse(const ClientState& state);

void addItems(Features& features);

} // namespace ps::client
