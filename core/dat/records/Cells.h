#pragma once

#include "core/dat/records/Common.h"

namespace ps::dat {

/// What the ground is like at one vertex.
struct TerrainPoint {
    std::uint16_t bits = 0;

    static constexpr TerrainPoint of(int type, int road = 0, int scenery = 0) {
        return {static_cast<std::uint16_t>(road | type << 2 | scenery << 11)};
    }
    constexpr int road() const { return bits & 3; }
    constexpr int type() const { return bits >> 2 & 31; }
    constexpr int scenery() const { return bits >> 11; }
};

/// A landblock's terrain, 0xXXYYFFFF.
struct LandBlock {
    static constexpr RecordType type = RecordType::LandBlock;
    static constexpr int pointsPerSide = 9;
    static constexpr std::size_t pointCount = 81;
    static constexpr std::size_t index(int east, int north) { return std::size_t{pointsPerSide} * east + north; }

    DataId id;
    bool hasInfo = false; ///< Whether there is a LandBlockInfo.
    std::array<TerrainPoint, pointCount> terrain{};
    std::array<std::uint8_t, pointCount> heights{}; ///< Indices into LandDefs::heights.
};

/// Its frame is in landblock space, even when an EnvCell lists it.
struct StaticObject {
    DataId model; ///< A GfxObj or a Setup.
    Frame frame;
};

enum PortalFlags : std::uint16_t {
    PortalExactMatch = 1,
    PortalPositiveSide = 2, ///< It is looked through from the positive side of its polygon.
    PortalToOutdoors = 4,
};

struct BuildingPortal {
    std::uint16_t flags = 0;
    std::uint16_t otherCell = 0; ///< A cell number in the same landblock, as are all cell numbers here.
    std::int16_t otherPortal = -1;
    std::vector<std::uint16_t> visibleCells;
};

struct Building {
    DataId model; ///< A GfxObj or a Setup.
    Frame frame;
    std::uint32_t leafCount = 0;
    std::vector<BuildingPortal> portals;
};

/// A land cell that only the guests of a house may enter.
struct CellRestriction {
    CellId cell;
    ObjectId house;
};

/// What stands in a landblock, 0xXXYYFFFE.
struct LandBlockInfo {
    static constexpr RecordType type = RecordType::LandBlockInfo;
    enum Flags : std::uint16_t { HasRestrictions = 1 };

    DataId id;
    std::uint32_t cellCount = 0; ///< Its EnvCells are numbered from CellId::firstIndoor.
    std::vector<StaticObject> objects;
    std::uint16_t flags = 0;
    std::vector<Building> buildings;
    std::uint16_t restrictionBuckets = 8;
    std::vector<CellRestriction> restrictions;
};

struct CellPortal {
    static constexpr std::uint16_t outdoors = 0xFFFF;

    std::uint16_t flags = 0;
    std::uint16_t polygon = 0; ///< An id in CellStruct::polygons.
    std::uint16_t otherCell = outdoors;
    std::int16_t otherPortal = -1; ///< An index into the other cell's portals; negative for none.

    bool exactMatch() const { return (flags & PortalExactMatch) != 0; }
    bool leadsOutdoors() const { return otherCell == outdoors; }
};

/// One room.
struct EnvCell {
    static constexpr RecordType type = RecordType::EnvCell;
    enum Flags : std::uint32_t { SeenOutside = 1, HasStatics = 2, HasRestriction = 8 };

    DataId id;
    std::uint32_t flags = 0;
    std::vector<DataId> surfaces; ///< Whole ids, as is `environment`; the file keeps only their low halves.
    DataId environment;
    std::uint16_t structure = 0; ///< A CellStruct's id.
    Frame frame;
    std::vector<CellPortal> portals;
    std::vector<std::uint16_t> visibleCells;
    std::vector<StaticObject> statics;
    ObjectId restriction;

    CellId cell() const { return CellId(id.value); }
    bool seenOutside() const { return (flags & SeenOutside) != 0; }
};

void layout(Archive& io, LandBlock& block);
void layout(Archive& io, LandBlockInfo& info);
void layout(Archive& io, EnvCell& cell);

} // namespace ps::dat
