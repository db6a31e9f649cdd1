#include "core/world/Reach.h"
#include "core/world/assets/Records.h"
#include "core/world/build/Stages.h"

#include <cmath>

namespace ps::world {
namespace {

/// Follows one static after another through the portals that it pokes through.
class StaticSpreader {
public:
    explicit StaticSpreader(LandblockSnapshot& draft) : m_draft(draft), m_lastEntered(draft.cells.size(), nobody) {}

    void spread(std::uint32_t index) {
        m_index = index;
        Static& object = m_draft.statics[index];
        const Extent extent(object.model->bounds, object.frame, object.scale);
        if (const EnvCell* const owner = m_draft.cell(object.owner)) {
            m_lastEntered[m_draft.indexOf(*owner)] = index;
            m_pending.push_back(owner);
        } else {
            goOutdoors(object, extent);
        }
        while (!m_pending.empty()) {
            const EnvCell& cell = *m_pending.back();
            m_pending.pop_back();
            for (const Portal& portal : cell.portals) {
                if (object.model->bounds.empty() || !extent.crosses(portal)) {
                    continue;
                }
                if (!portal.leadsOutdoors()) {
                    enter(portal.to, extent);
                } else if (!object.outdoors && extent.meets(portal)) {
                    goOutdoors(object, extent);
                }
            }
        }
    }

private:
    static constexpr std::uint32_t nobody = ~0U;

    void enter(CellId id, const Extent& extent) {
        const EnvCell* const cell = m_draft.cell(id);
        if (cell != nullptr && m_lastEntered[m_draft.indexOf(*cell)] != m_index && extent.meets(*cell)) {
            m_lastEntered[m_draft.indexOf(*cell)] = m_index;
            m_draft.cells[m_draft.indexOf(*cell)].statics.push_back(m_index);
            m_pending.push_back(cell);
        }
    }

    void goOutdoors(Static& object, const Extent& extent) {
        object.outdoors = true;
        coverLandCells(object.bounds);
        for (const Building& building : m_draft.buildings) {
            if (object.model->bounds.empty() || !extent.meets(building.bounds)) {
                continue;
            }
            for (const Doorway& doorway : building.doorways) {
                if (extent.crosses(doorway.portal) && extent.meets(doorway.portal)) {
                    enter(doorway.portal.to, extent);
                }
            }
        }
    }

    /// As far as the eight landblocks around.
    void coverLandCells(const Box& bounds) {
        constexpr int side = Terrain::cellsPerSide;
        const auto line = [](float metres) {
            return static_cast<int>(std::clamp(metres / landCellSide + side, 0.0F, 3 * side - 1.0F));
        };
        for (int column = line(bounds.min.x); column <= line(bounds.max.x); ++column) {
            for (int row = line(bounds.min.y); row <= line(bounds.max.y); ++row) {
                const auto block = m_draft.id.neighbour(column / side - 1, row / side - 1);
                if (block == m_draft.id) {
                    m_draft.landCells[column % side * side + row % side].statics.push_back(m_index);
                } else if (block) {
                    m_draft.overhangs.push_back({CellId::land(*block, column % side, row % side), m_draft.id, m_index});
                }
            }
        }
    }

    LandblockSnapshot& m_draft;
    std::uint32_t m_index = 0;
    std::vector<std::uint32_t> m_lastEntered; ///< For each cell, the last static that it was given.
    std::vector<const EnvCell*> m_pending;
};

float distanceToBox(const Box& box, const Vec3& point) {
    return glm::distance(point, glm::clamp(point, box.min, box.max));
}

} // namespace

void addStatic(LandblockSnapshot& draft, Static object) {
    const Box& local = object.model->bounds;
    object.bounds = object.frame.toParent(Box{local.min * object.scale, local.max * object.scale});
    if (local.empty() || !isFinite(object.bounds.size())) {
        object.bounds = {object.frame.origin, object.frame.origin};
    }
    const bool indoors = object.source == Static::Source::Cell;
    mergeProblems(draft.problems, object.model->problems, indoors ? object.owner : CellId());
    if (indoors) {
        draft.cells.back().statics.push_back(static_cast<std::uint32_t>(draft.statics.size()));
    }
    draft.statics.push_back(std::move(object));
}

void addStoredStatic(LandblockSnapshot& draft, const Assets& assets, const dat::StaticObject& object, CellId owner) {
    if (const auto frame = usableFrame(object.frame)) {
        addStatic(draft, {.model = assets.model(object.model),
                          .frame = *frame,
                          .owner = owner ? owner : landCellAt(draft.id, frame->origin),
                          .source = owner ? Static::Source::Cell : Static::Source::Landblock});
        return;
    }
    const DataId record = owner ? owner.record() : draft.id.infoRecord();
    const dat::RecordType type = dat::typeOf(record, dat::FileKind::Cell);
    mergeProblems(draft.problems, {badRecord(type, record, "has a static with no usable position")}, owner);
}

void spreadStatics(LandblockSnapshot& draft) {
    StaticSpreader spreader(draft);
    for (std::uint32_t index = 0; index < draft.statics.size(); ++index) {
        spreader.spread(index);
    }
}

void spreadLights(LandblockSnapshot& draft) {
    for (const Static& object : draft.statics) {
        for (Light light : object.model->lights) {
            light.position = object.frame.toParent(light.position);
            if (object.source != Static::Source::Cell) {
                draft.outdoorLights.push_back(light);
                continue;
            }
            const Box lit = Box{light.position, light.position}.grownBy(light.reach());
            draft.cellTree.forEachOverlapping(lit, [&](std::uint32_t index) {
                if (distanceToBox(draft.cells[index].bounds, light.position) < light.reach()) {
                    draft.cells[index].lights.push_back(static_cast<std::uint32_t>(draft.lights.size()));
                }
            });
            draft.lights.push_back(light);
        }
    }
    for (EnvCell& cell : draft.cells) {
        const Vec3 centre = cell.bounds.centre();
        std::ranges::sort(cell.lights, {}, [&](std::uint32_t index) {
            const Vec3 apart = draft.lights[index].position - centre;
            return std::pair(glm::dot(apart, apart), index);
        });
    }
}

} // namespace ps::world
