#pragma once

#include "core/base/Ids.h"

#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace ps::world {
class Assets;
}

namespace ps::server {

/// Which cells' objects a player is told of, by ACE's rule. It reads the cells' records itself and shares no code with
/// the client's idea of that rule, so that each checks the other.
class SightRange {
public:
    explicit SightRange(std::shared_ptr<const world::Assets> assets) : m_assets(std::move(assets)) {}

    /// The viewer's landblock and its neighbours. Nothing beyond them is in range.
    static std::vector<LandblockId> landblocksAround(LandblockId centre);

    /// From a cell whose record cannot be read, all of those landblocks are in range.
    bool reaches(CellId viewer, CellId cell);

private:
    struct Interior {
        bool seenOutside = false;
        std::vector<std::uint16_t> visibleCells;
    };

    /// Nothing for a land cell or an unreadable one. Valid until the next call.
    const std::optional<Interior>& interior(CellId cell);
    bool isOutside(CellId cell);

    std::shared_ptr<const world::Assets> m_assets;
    std::map<CellId, std::optional<Interior>> m_interiors;
};

} // namespace ps::server
