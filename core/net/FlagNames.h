#pragma once

#include "core/net/Message.h"

// The names that the community's servers and tools give to bits.

namespace ps::net {

/// The bits of one mask, lowest first, parted by spaces. A dash stands for a bit without a name.
struct FlagNames {
    std::string_view words;

    struct Bit {
        std::uint64_t value = 0;
        std::string name; ///< The value in hex, if it has none.
    };

    std::vector<Bit> bitsOf(std::uint64_t mask) const;

    /// "Ethereal | Gravity", or "none".
    std::string text(std::uint64_t mask) const;
};

FlagNames packetFlagNames();

/// For a field of Message::describe(), if it is a mask. `parent` is empty at the top level and within a list.
std::optional<FlagNames> flagNamesOf(const Opcode& opcode, std::string_view parent, std::string_view field);

} // namespace ps::net
