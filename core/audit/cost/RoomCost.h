#pragma once

#include "core/audit/Audit.h"

#include <array>

namespace ps::audit {

/// All that can be drawn from anywhere in a cell, looking every way at once, at full detail: the cell, and those of its
/// visible list that the portals show. No one frame draws more indoors. The landscape and a server's objects are extra.
struct RoomCost {
    CellId cell;
    std::int64_t triangles = 0;
    std::int64_t batches = 0; ///< Runs of triangles with one surface: draw calls, where each mesh is drawn by itself.
    std::int64_t statics = 0;
    std::int64_t cells = 0;
    bool seesOutdoors = false;
    bool wholeList = false; ///< There were too many lines of sight to try, so every listed cell is counted.

    bool operator==(const RoomCost&) const = default;
};

struct CostMeasure {
    std::string_view name;
    std::int64_t RoomCost::* value;
};

inline constexpr std::array<CostMeasure, 4> costMeasures{{{"triangles", &RoomCost::triangles},
                                                          {"batches", &RoomCost::batches},
                                                          {"statics", &RoomCost::statics},
                                                          {"cells", &RoomCost::cells}}};

struct CostRanking {
    CostMeasure by = costMeasures.front();
    std::size_t top = std::numeric_limits<std::size_t>::max();
};

struct RankedRooms {
    std::vector<RoomCost> rooms; ///< The dearest first, and equals by id.
    int outOf = 0;               ///< Leftover cells, which nobody enters, are not ranked.
};

/// On this thread. Once cancelled, the result is incomplete.
RankedRooms rankRooms(const world::Assets& assets, std::span<const LandblockId> landblocks,
                      const CostRanking& ranking = {}, const AuditOptions& options = {});

} // namespace ps::audit
