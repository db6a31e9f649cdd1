#pragma once

#include "core/dat/records/Cells.h"
#include "core/demo/kit/MeshRecords.h"

#include <memory>

namespace ps::demo {

class RecordFactory;

/// A room's shape once it is in an Environment. Any number of cells can share it.
struct Structure {
    DataId environment;
    std::vector<DataId> surfaces;
    std::vector<Outline> portals;
    std::vector<std::uint16_t> portalPolygons;
};

using SharedStructure = std::shared_ptr<const Structure>;

SharedStructure addStructure(RecordFactory& factory, const Enclosure& room);

/// A box-shaped room with no openings yet.
Enclosure boxRoom(const Box& box, const Material& walls, const Material& floor, const Material& ceiling);

/// The thin cell of a doorway, window or hatch: `opening` swept by `through`, open at both ends.
Enclosure reveal(const Outline& opening, const Vec3& through, const Material& material);

enum class Exposure { Sealed, SeenOutside };

/// A landblock's records, open to changes before they are added.
struct SiteRecords {
    dat::LandBlockInfo info;
    std::vector<dat::EnvCell> cells;

    dat::EnvCell& cell(CellId id) { return cells.at(id.number() - CellId::firstIndoor); }

    /// A landblock that has no terrain yet gets a dungeon's: flat, at height zero.
    void addTo(RecordFactory& factory) const;
};

/// Lays out the cells, buildings and objects of one landblock. All frames are in landblock space.
class Site {
public:
    explicit Site(LandblockId block) : m_block(block) {}

    /// Cells are numbered in the order in which they are added.
    CellId addCell(SharedStructure structure, const Frame& frame, Exposure exposure = Exposure::Sealed);

    /// Its portals must meet those of cells. A building belongs to one land cell, and must stay inside it.
    void addBuilding(RecordFactory& factory, const Enclosure& shell, const Frame& frame);

    void place(CellId cell, DataId model, const Frame& frame);
    void placeOutdoors(DataId model, const Frame& frame) { m_objects.push_back({model, frame}); }

    /// Joins the portals that coincide and works out the visible lists. Throws if a portal meets no other.
    SiteRecords records() const;

private:
    struct Cell {
        SharedStructure structure;
        Frame frame;
        Exposure exposure;
        std::vector<dat::StaticObject> statics;
    };
    struct Building {
        dat::Building record;
        std::vector<Outline> portals;
    };

    dat::EnvCell unjoinedCell(std::size_t index) const;

    LandblockId m_block;
    std::vector<Cell> m_cells;
    std::vector<Building> m_buildings;
    std::vector<dat::StaticObject> m_objects;
};

} // namespace ps::demo
