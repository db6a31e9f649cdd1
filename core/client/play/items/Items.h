#pragma once

#include "core/client/Command.h"

// Using, examining, carrying, wielding and giving. Where things are is in Containment.

namespace ps::client {

class Features;
struct ClientState;
struct Object;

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

// In these, an amount of 0 is the whole stack.

/// Into a pack or an open container. With an amount, that is split off.
struct Put {
    static constexpr CommandKind kind{"items.put", Private::Nothing};

    ObjectId item;
    ObjectId container; ///< None for the first pack that has room.
    std::uint16_t amount = 0;
    std::uint16_t place = 0; ///< From the front.

    std::string describe() const { return fmt::format("Put {} in {}", item, container); }
};

/// As much of the amount as the other stack has room for.
struct Merge {
    static constexpr CommandKind kind{"items.merge", Private::Nothing};

    ObjectId item;
    ObjectId stack;
    std::uint16_t amount = 0;

    std::string describe() const { return fmt::format("Merge {} into {}", item, stack); }
};

struct DropSome {
    static constexpr CommandKind kind{"items.drop-some", Private::Nothing};

    ObjectId item;
    std::uint16_t amount = 0;

    std::string describe() const { return fmt::format("Drop {} of {}", amount, item); }
};

struct WieldIn {
    static constexpr CommandKind kind{"items.wield-in", Private::Nothing};

    ObjectId item;
    std::uint32_t slotBits = 0; ///< net::equip_slot: where it may go. 0 for wherever it fits.
    std::uint16_t amount = 0;

    std::string describe() const { return fmt::format("Wield {} in slot {:#x}", item, slotBits); }
};

struct Give {
    static constexpr CommandKind kind{"items.give", Private::Nothing};

    ObjectId item;
    ObjectId recipient;
    std::uint16_t amount = 0;

    std::string describe() const { return fmt::format("Give {} to {}", item, recipient); }
};

struct Apply {
    static constexpr CommandKind kind{"items.apply", Private::Nothing};

    ObjectId item;
    ObjectId target;

    std::string describe() const { return fmt::format("Use {} on {}", item, target); }
};

void layout(Archive& io, Put& put);
void layout(Archive& io, Merge& merge);
void layout(Archive& io, DropSome& drop);
void layout(Archive& io, WieldIn& wield);
void layout(Archive& io, Give& give);
void layout(Archive& io, Apply& apply);

} // namespace command

/// How many more that stack can take. None unless it is another stack of the same thing.
int roomInStack(const Object& item, const Object& stack);

/// Whether it is used on something else, as a key or a healing kit is.
bool needsTarget(const Object& item);
bool canBeApplied(const ClientState& state, const Object& item, const Object& target);

/// The net::equip_slot bits in which it can be worn or held.
std::uint32_t slotsFitting(const Object& item);

/// The net::equip_slot bits of all that the player wears and wields.
std::uint32_t slotsInUse(const ClientState& state);

void addItems(Features& features);

} // namespace ps::client
