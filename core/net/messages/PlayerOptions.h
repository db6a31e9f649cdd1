#pragma once

#include "core/base/Bytes.h"
#include "core/net/messages/Properties.h"

namespace ps::net {

struct SpellLayer {
    std::uint16_t spell = 0;
    std::uint16_t layer = 0;

    bool operator==(const SpellLayer&) const = default;
};

struct Shortcut {
    std::uint32_t index = 0;
    ObjectId object;
    SpellLayer spell;

    bool operator==(const Shortcut&) const = default;
};

/// Settings that the original client keeps on the server.
struct PlayerOptions {
    std::uint32_t switches = 0x50C4A54A;
    std::vector<Shortcut> shortcuts;
    std::vector<std::vector<std::uint32_t>> spellBars{8}; ///< 1, 5, 7 or 8 of them.
    std::optional<Table<std::uint32_t>> wantedComponents;
    std::optional<std::uint32_t> spellbookFilters = 0x3FFF;
    std::optional<std::uint32_t> moreSwitches = 0x00948700;
    std::optional<std::string> timestampFormat;
    std::optional<Properties> qualities;

    /// The gameplay-options block, as sent: window places, chat filters and opacity. Empty if there is none.
    Bytes windowLayout;

    bool operator==(const PlayerOptions&) const = default;
};

} // namespace ps::net
