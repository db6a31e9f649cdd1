#include "core/dat/records/Cells.h"

#include "core/dat/records/Encodings.h"

namespace ps::dat {
namespace {

static_assert(sizeof(TerrainPoint) == 2 && sizeof(CellPortal) == 8, "They are copied as they lie");

/// An id of which only the low half is stored.
inline void halfId(Archive& io, std::string_view name, DataId& id, std::uint32_t base) {
    const auto transfer = [&] {
        auto low = static_cast<std::uint16_t>(id.value);
        if (!io.reading() && id && id.value != (base | low)) {
            io.fail(toString(id) + " is not an id that an EnvCell can hold");
        }
        io.raw(low);
        id = DataId(base | low);
    };
    io.custom(name, transfer, [&] { return HexValue{id.value, 8, HexValue::Names::Record}; });
}

void cellNumbers(Archive& io, std::string_view name, std::vector<std::uint16_t>& numbers, std::size_t size) {
    if (io.describing()) {
        io.items(name, numbers, size, [&io](std::uint16_t& number) { io.hex({}, number); });
    } else {
        plainItems(io, name, numbers, size);
    }
}

} // namespace

void layout(Archive& io, TerrainPoint& point) {
    io.hex("bits", point.bits);
}

void layout(Archive& io, LandBlock& block) {
    io.field("id", block.id);
    io.fieldAs<std::uint32_t>("hasInfo", block.hasInfo);
    if (io.describing()) {
        const auto body = [&] {
            for (TerrainPoint& point : block.terrain) {
                layout(io, point);
            }
        };
        io.group("terrain", body, Field::Shape::List);
    } else {
        io.raw(block.terrain.data(), sizeof block.terrain);
    }
    io.field("heights", block.heights);
    io.align();
}

void layout(Archive& io, StaticObject& object) {
    io.field("model", object.model);
    layout(io, object.frame);
}

void layout(Archive& io, BuildingPortal& portal) {
    io.hex("flags", portal.flags);
    io.hex("otherCell", portal.otherCell);
    io.field("otherPortal", portal.otherPortal);
    cellNumbers(io, "visibleCells", portal.visibleCells, io.count<std::uint16_t>(portal.visibleCells.size()));
    io.align();
}

void layout(Archive& io, Building& building) {
    io.field("model", building.model);
    layout(io, building.frame);
    io.field("leafCount", building.leafCount);
    io.list<std::uint32_t>("portals", building.portals);
}

void layout(Archive& io, CellRestriction& restriction) {
    io.field("cell", restriction.cell);
    io.field("house", restriction.house);
}

void layout(Archive& io, LandBlockInfo& info) {
    io.field("id", info.id);
    io.field("cellCount", info.cellCount);
    io.list<std::uint32_t>("objects", info.objects);
    const std::size_t buildingCount = io.count<std::uint16_t>(info.buildings.size());
    info.flags |= flagIf(!info.restrictions.empty(), LandBlockInfo::HasRestrictions);
    io.hex("flags", info.flags);
    io.items("buildings", info.buildings, buildingCount);
    if ((info.flags & LandBlockInfo::HasRestrictions) != 0) {
        hashTable(io, "restrictions", info.restrictions, info.restrictionBuckets);
    } else {
        info.restrictions.clear();
    }
}

void layout(Archive& io, CellPortal& portal) {
    io.hex("flags", portal.flags);
    io.field("polygon", portal.polygon);
    io.hex("otherCell", portal.otherCell);
    io.field("otherPortal", portal.otherPortal);
}

void layout(Archive& io, EnvCell& cell) {
    io.field("id", cell.id);
    cell.flags |= flagIf(!cell.statics.empty(), EnvCell::HasStatics) |
                  flagIf(static_cast<bool>(cell.restriction), EnvCell::HasRestriction);
    io.hex("flags", cell.flags);
    DataId idAgain = cell.id;
    io.raw(idAgain);
    const std::size_t surfaceCount = io.count<std::uint8_t>(cell.surfaces.size());
    const std::size_t portalCount = io.count<std::uint8_t>(cell.portals.size());
    const std::size_t visibleCount = io.count<std::uint16_t>(cell.visibleCells.size());
    io.items("surfaces", cell.surfaces, surfaceCount, [&io](DataId& id) { halfId(io, {}, id, 0x08000000); });
    halfId(io, "environment", cell.environment, 0x0D000000);
    io.field("structure", cell.structure);
    layout(io, cell.frame);
    plainItems(io, "portals", cell.portals, portalCount);
    cellNumbers(io, "visibleCells", cell.visibleCells, visibleCount);
    optionalList(io, "statics", (cell.flags & EnvCell::HasStatics) != 0, cell.statics);
    optionalField(io, "restriction", (cell.flags & EnvCell::HasRestriction) != 0, cell.restriction);
}

} // namespace ps::dat
