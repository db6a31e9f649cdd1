#include "core/demo/kit/Site.h"

#include "core/base/Error.h"
#include "core/demo/kit/Land.h"
#include "core/demo/kit/RecordFactory.h"
#include "core/demo/kit/Sightlines.h"

#include <algorithm>

namespace ps::demo {
namespace {

std::uint16_t cellNumber(std::size_t index) {
    return static_cast<std::uint16_t>(CellId::firstIndoor + index);
}

/// One side of a portal: a cell's, or a building's.
struct PortalSide {
    Outline outline;
    std::size_t owner = 0;
    std::int16_t portal = 0;
    bool outdoors = false;
};

class PortalSides {
public:
    void add(const std::vector<Outline>& portals, const Frame& frame, std::size_t owner, bool outdoors) {
        for (std::size_t i = 0; i < portals.size(); ++i) {
            PortalSide side{moved(portals[i], frame), owner, static_cast<std::int16_t>(i), outdoors};
            const float key = keyOf(side);
            m_sides.emplace(key, std::move(side));
        }
    }

    const std::multimap<float, PortalSide>& all() const { return m_sides; }

    const PortalSide& partnerOf(const PortalSide& side) const {
        constexpr float tolerance = 0.02F;
        const Vec3 centre = centreOf(side.outline);
        const auto last = m_sides.upper_bound(keyOf(side) + 2 * tolerance);
        for (auto it = m_sides.lower_bound(keyOf(side) - 2 * tolerance); it != last; ++it) {
            const PortalSide& other = it->second;
            if (&other != &side && !(side.outdoors && other.outdoors) &&
                glm::distance(centre, centreOf(other.outline)) < tolerance) {
                return other;
            }
        }
        throw Error("the portal at [{} {} {}] meets no other", centre.x, centre.y, centre.z);
    }

private:
    /// Sorts along a direction that no row of rooms follows.
    static float keyOf(const PortalSide& side) { return glm::dot(centreOf(side.outline), {0.8317F, 0.4871F, 0.2663F}); }

    std::multimap<float, PortalSide> m_sides;
};

/// The rooms of one building list each other, whatever the lines of sight.
void addRoomsOfBuilding(std::set<std::size_t>& rooms, std::size_t room, const std::vector<dat::EnvCell>& cells) {
    if (!cells[room].seenOutside() || !rooms.insert(room).second) {
        return;
    }
    for (const dat::CellPortal& portal : cells[room].portals) {
        if (!portal.leadsOutdoors()) {
            addRoomsOfBuilding(rooms, portal.otherCell - CellId::firstIndoor, cells);
        }
    }
}

void listVisibleCells(SiteRecords& records, const std::vector<std::vector<Passage>>& passages) {
    for (std::size_t i = 0; i < records.cells.size(); ++i) {
        std::set<std::size_t> visible;
        addRoomsOfBuilding(visible, i, records.cells);
        visible.merge(cellsInSight(passages, i));
        visible.erase(i);
        std::ranges::transform(visible, std::back_inserter(records.cells[i].visibleCells), cellNumber);
    }
    for (dat::Building& building : records.info.buildings) {
        for (dat::BuildingPortal& portal : building.portals) {
            portal.visibleCells = records.cells[portal.otherCell - CellId::firstIndoor].visibleCells;
            portal.visibleCells.insert(std::ranges::lower_bound(portal.visibleCells, portal.otherCell),
                                       portal.otherCell);
        }
    }
}

} // namespace

SharedStructure addStructure(RecordFactory& factory, const Enclosure& room) {
    auto structure = std::make_shared<Structure>();
    dat::CellStruct shape = makeCellStruct(room, factory.portalMaterial(), structure->surfaces);
    structure->portals = room.portals;
    structure->portalPolygons = shape.portalPolygons;
    structure->environment = factory.add(dat::Environment{.structures = {std::move(shape)}});
    return structure;
}

Enclosure boxRoom(const Box& box, const Material& walls, const Material& floor, const Material& ceiling) {
    return {Mesh().box(box, walls).insideOut().repainted({0, 0, 1}, floor).repainted({0, 0, -1}, ceiling)};
}

Enclosure reveal(const Outline& opening, const Vec3& through, const Material& material) {
    Enclosure cell{Mesh().prism(opening, through, material).insideOut()};
    return cell.open(opening).open(moved(opening, {through}));
}

void SiteRecords::addTo(RecordFactory& factory) const {
    factory.add(info);
    for (const dat::EnvCell& record : cells) {
        factory.add(record);
    }
    const LandblockId block = CellId(info.id.value).landblock();
    const auto& existing = factory.data().records(dat::FileKind::Cell);
    if (const auto found = existing.find(block.terrainRecord()); found != existing.end()) {
        auto terrain = decodeLayout<dat::LandBlock>(found->second);
        terrain.hasInfo = true;
        factory.add(terrain);
    } else {
        addTerrain(factory, block, [](int, int) { return LandPoint{}; });
    }
}

CellId Site::addCell(SharedStructure structure, const Frame& frame, Exposure exposure) {
    m_cells.push_back({std::move(structure), frame, exposure});
    return {m_block, cellNumber(m_cells.size() - 1)};
}

void Site::addBuilding(RecordFactory& factory, const Enclosure& shell, const Frame& frame) {
    dat::GfxObj model = makeShell(shell, factory.portalMaterial());
    const auto leaves = std::ranges::count(model.drawingBsp.nodes, dat::BspNode::Kind::Leaf, &dat::BspNode::kind);
    dat::Building record{factory.add(std::move(model)), frame, static_cast<std::uint32_t>(leaves)};
    record.portals.resize(shell.portals.size());
    m_buildings.push_back({std::move(record), shell.portals});
}

void Site::place(CellId cell, DataId model, const Frame& frame) {
    m_cells.at(cell.number() - CellId::firstIndoor).statics.push_back({model, frame});
}

dat::EnvCell Site::unjoinedCell(std::size_t index) const {
    const Cell& cell = m_cells[index];
    dat::EnvCell record{.id = CellId(m_block, cellNumber(index)).record(),
                        .surfaces = cell.structure->surfaces,
                        .environment = cell.structure->environment,
                        .frame = cell.frame,
                        .statics = cell.statics};
    if (cell.exposure == Exposure::SeenOutside) {
        record.flags |= dat::EnvCell::SeenOutside;
    }
    for (const std::uint16_t polygon : cell.structure->portalPolygons) {
        record.portals.push_back({dat::PortalExactMatch | dat::PortalPositiveSide, polygon});
    }
    return record;
}

SiteRecords Site::records() const {
    SiteRecords records{{m_block.infoRecord(), static_cast<std::uint32_t>(m_cells.size()), m_objects}};
    PortalSides sides;
    for (std::size_t i = 0; i < m_cells.size(); ++i) {
        records.cells.push_back(unjoinedCell(i));
        sides.add(m_cells[i].structure->portals, m_cells[i].frame, i, false);
    }
    for (std::size_t i = 0; i < m_buildings.size(); ++i) {
        records.info.buildings.push_back(m_buildings[i].record);
        sides.add(m_buildings[i].portals, m_buildings[i].record.frame, i, true);
    }
    std::vector<std::vector<Passage>> passages(m_cells.size());
    for (const auto& [key, side] : sides.all()) {
        const PortalSide& other = sides.partnerOf(side);
        if (side.outdoors) {
            records.info.buildings[side.owner].portals[side.portal] = {dat::PortalExactMatch | dat::PortalPositiveSide,
                                                                       cellNumber(other.owner), other.portal};
            continue;
        }
        dat::CellPortal& portal = records.cells[side.owner].portals[side.portal];
        portal.otherPortal = other.portal;
        if (other.outdoors) {
            portal.flags |= dat::PortalToOutdoors;
        } else {
            portal.otherCell = cellNumber(other.owner);
            passages[side.owner].push_back({side.outline, other.owner});
        }
    }
    listVisibleCells(records, passages);
    return records;
}

} // namespace ps::demo
