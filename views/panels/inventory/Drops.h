#pragma once

#include "core/client/Command.h"

#include <optional>

namespace ps::client {
struct ClientState;
}

namespace ps::panels {

/// Where an item is let go. With nothing set, it is the ground.
struct DropSite {
    ObjectId onto;      ///< What lies there.
    ObjectId container; ///< Whose cell it is.
    int place = 0;
    std::uint32_t slotBits = 0; ///< net::equip_slot, on the doll. All of them for wherever it fits.
};

struct DropMeaning {
    client::Command command;
    std::string label; ///< "Give to Giskar"
    bool takesAmount = true;
};

/// Nothing if the item has no business there. An amount of 0 is the whole stack.
std::optional<DropMeaning> meaningOfDrop(const client::ClientState& state, ObjectId item, const DropSite& site,
                                         std::uint16_t amount = 0);

} // namespace ps::panels
