#include "core/world/Reach.h"

#include "core/dat/records/SmallList.h"

#include <algorithm>

namespace ps::world {
namespace {

constexpr float touching = 0.0002F;

/// Follows one object through the portals that it pokes through.
class ReachSearch {
public:
    ReachSearch(const World& world, const Position& position, const Box& local, float scale)
        : m_world(world), m_position(position), m_local(local), m_scale(scale) {}

    bool finds(const std::function<bool(CellId)>& wanted) {
        if (!m_position.cell.isIndoor()) {
            goOutdoors();
        } else if (const EnvCell* const own = m_world.cell(m_position.cell)) {
            m_cells.append(own);
        }
        for (std::size_t next = 0; next < m_cells.size();) {
            const EnvCell& cell = *m_cells[next++];
            if (wanted(cell.id)) {
                return true;
            }
            leave(cell);
        }
        return m_outdoors && wanted({});
    }

private:
    Extent extentIn(LandblockId block) const {
        return {m_local, {m_position.originIn(block), m_position.frame.orientation}, m_scale};
    }

    void leave(const EnvCell& cell) {
        const Extent extent = extentIn(cell.id.landblock());
        for (const Portal& portal : cell.portals) {
            if (!extent.crosses(portal)) {
                continue;
            }
            if (!portal.leadsOutdoors()) {
                enter(portal.to, extent);
            } else if (!m_outdoors && extent.meets(portal)) {
                goOutdoors();
            }
        }
    }

    void enter(CellId id, const Extent& extent) {
        const EnvCell* const cell = m_world.cell(id);
        if (cell != nullptr && std::ranges::find(m_cells, cell) == m_cells.end() && extent.meets(*cell)) {
            m_cells.append(cell);
        }
    }

    /// A doorway may stand at the very edge of the next landblock.
    void goOutdoors() {
        m_outdoors = true;
        for (int around = 0; around < 9; ++around) {
            const auto id = m_position.landblock().neighbour(around % 3 - 1, around / 3 - 1);
            if (const LandblockSnapshot* const block = id ? m_world.landblock(*id) : nullptr) {
                enterBuildings(*block);
            }
        }
    }

    void enterBuildings(const LandblockSnapshot& block) {
        if (block.buildings.empty()) {
            return;
        }
        const Extent extent = extentIn(block.id);
        for (const Building& building : block.buildings) {
            if (!extent.meets(building.bounds)) {
                continue;
            }
            for (const Doorway& doorway : building.doorways) {
                if (extent.crosses(doorway.portal) && extent.meets(doorway.portal)) {
                    enter(doorway.portal.to, extent);
                }
            }
        }
    }

    const World& m_world;
    const Position& m_position;
    const Box& m_local;
    float m_scale;
    dat::SmallList<const EnvCell*, 16> m_cells;
    bool m_outdoors = false;
};

} // namespace

Extent::Extent(const Box& local, const Frame& frame, float scale)
    : m_frame(frame),
      m_centre(frame.toParent(local.centre() * scale)),
      m_half(local.size() * (scale / 2)),
      m_bounds(frame.toParent(Box{local.min * scale, local.max * scale})) {}

bool Extent::crosses(const Portal& portal) const {
    return !portal.polygon.empty() && reachBeyond({-portal.plane.normal, -portal.plane.d}) > -touching;
}

bool Extent::meets(const Box& box) const {
    return m_bounds.grownBy(touching).overlaps(box);
}

bool Extent::meets(const Portal& portal) const {
    Box opening;
    for (const Vec3& corner : portal.polygon) {
        opening.extend(corner);
    }
    return meets(opening);
}

bool Extent::meets(const EnvCell& cell) const {
    return meets(cell.bounds) && std::ranges::all_of(cell.shape->hull, [&](const Plane& plane) {
               return reachBeyond(cell.frame.toParent(plane)) > -touching;
           });
}

float Extent::reachBeyond(const Plane& plane) const {
    return plane.distanceTo(m_centre) + glm::dot(glm::abs(m_frame.directionToLocal(plane.normal)), m_half);
}

bool reaches(const World& world, const Position& position, const Box& local, float scale,
             const std::function<bool(CellId)>& wanted) {
    return !local.empty() && ReachSearch(world, position, local, scale).finds(wanted);
}

} // namespace ps::world
