#include "core/audit/cost/RoomCost.h"

#include "core/audit/sight/SightSearch.h"
#include "core/world/LandblockBuilder.h"

#include <algorithm>
#include <set>
#include <utility>

namespace ps::audit {
namespace {

void addMeshCost(RoomCost& cost, const world::Mesh& mesh) {
    cost.triangles += std::ssize(mesh.indices) / 3;
    cost.batches += std::ssize(mesh.batches);
}

/// Adds up sets of one landblock's cells, each cell and each static once.
class CostAdder {
public:
    explicit CostAdder(const world::LandblockSnapshot& block)
        : m_block(block), m_cellCounted(block.cells.size()), m_staticCounted(block.statics.size()) {
        m_staticCosts.reserve(block.statics.size());
        for (const world::Static& object : block.statics) {
            RoomCost& cost = m_staticCosts.emplace_back();
            for (const world::Part& part : object.model->parts) {
                if (const world::DetailLevel* const level = part.shape->levelAt(0)) {
                    addMeshCost(cost, *level->mesh);
                    cost.statics = 1;
                }
            }
        }
    }

    RoomCost sum(const world::EnvCell& room, std::span<const CellId> others) {
        ++m_sum;
        RoomCost cost{.cell = room.id};
        add(cost, room);
        for (const CellId id : others) {
            if (const world::EnvCell* const other = m_block.cell(id)) {
                add(cost, *other);
            }
        }
        return cost;
    }

private:
    void add(RoomCost& cost, const world::EnvCell& cell) {
        if (std::exchange(m_cellCounted[m_block.indexOf(cell)], m_sum) == m_sum) {
            return;
        }
        ++cost.cells;
        addMeshCost(cost, *cell.shell);
        for (const std::uint32_t index : cell.statics) {
            if (std::exchange(m_staticCounted[index], m_sum) != m_sum) {
                cost.triangles += m_staticCosts[index].triangles;
                cost.batches += m_staticCosts[index].batches;
                cost.statics += m_staticCosts[index].statics;
            }
        }
    }

    const world::LandblockSnapshot& m_block;
    std::vector<RoomCost> m_staticCosts;
    std::vector<std::size_t> m_cellCounted; ///< The last sum that took it in.
    std::vector<std::size_t> m_staticCounted;
    std::size_t m_sum = 0;
};

RoomCost costInSight(const world::EnvCell& room, SightSearch& search, CostAdder& adder) {
    const SightSearch::Result sight = search.seenFrom(room);
    std::vector<CellId> drawn = room.visible;
    if (sight.complete) {
        const std::vector<CellId> seen = sight.cells();
        std::erase_if(drawn, [&](CellId id) { return !std::ranges::binary_search(seen, id); });
    }
    RoomCost cost = adder.sum(room, drawn);
    cost.seesOutdoors = room.seenOutside && search.viewOutdoors(room);
    cost.wholeList = !sight.complete;
    return cost;
}

struct DearerRoom {
    CostMeasure by;

    bool operator()(const RoomCost& a, const RoomCost& b) const {
        return std::pair(b.*by.value, a.cell) < std::pair(a.*by.value, b.cell);
    }
};

using RoomsByCost = std::set<RoomCost, DearerRoom>;

/// Gives the number of rooms. A room costs no more than its whole list, which rules out most without a search.
int rankLandblock(const world::LandblockSnapshot& block, RoomsByCost& ranked, std::size_t top,
                  const std::function<bool()>& cancelled) {
    Inspection inspection(block);
    CostAdder adder(block);
    std::vector<RoomCost> bounds;
    for (const world::EnvCell& cell : block.cells) {
        if (!inspection.leftover[block.indexOf(cell)]) {
            bounds.push_back(adder.sum(cell, cell.visible));
        }
    }
    const DearerRoom dearer = ranked.key_comp();
    std::ranges::sort(bounds, dearer);
    std::optional<SightSearch> search;
    for (const RoomCost& bound : bounds) {
        if (cancelled() || top == 0 || (ranked.size() == top && !dearer(bound, *ranked.rbegin()))) {
            break;
        }
        if (!search) {
            checkPortals(inspection);
            search.emplace(inspection, cancelled);
        }
        ranked.insert(costInSight(*block.cell(bound.cell), *search, adder));
        if (ranked.size() > top) {
            ranked.erase(std::prev(ranked.end()));
        }
    }
    return static_cast<int>(bounds.size());
}

} // namespace

RankedRooms rankRooms(const world::Assets& assets, std::span<const LandblockId> landblocks, const CostRanking& ranking,
                      const AuditOptions& options) {
    const std::function<bool()> cancelled = [&] { return options.cancelled && options.cancelled(); };
    RoomsByCost ranked(DearerRoom{ranking.by});
    AuditProgress progress{.landblocks = static_cast<int>(landblocks.size())};
    for (const LandblockId id : landblocks) {
        const world::SnapshotPtr block = world::LandblockBuilder(assets, id).publish(cancelled);
        if (!block) {
            break;
        }
        progress.cells += rankLandblock(*block, ranked, ranking.top, cancelled);
        ++progress.landblocksDone;
        if (options.progress) {
            options.progress(progress);
        }
    }
    return {{ranked.begin(), ranked.end()}, progress.cells};
}

} // namespace ps::audit
