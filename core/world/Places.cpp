#include "core/world/Places.h"

#include "core/world/Picking.h"
#include "core/world/StandingSpots.h"
#include "core/world/assets/Records.h"
#include "core/world/build/Stages.h"

#include <map>

namespace ps::world {
namespace {

bool hasLandblock(const dat::GameData& data, LandblockId id) {
    return data.contains<dat::LandBlock>(id.terrainRecord()) || data.contains<dat::LandBlockInfo>(id.infoRecord());
}

const EnvCell& requireCell(const LandblockSnapshot& block, CellId id) {
    if (const EnvCell* const cell = block.cell(id)) {
        return *cell;
    }
    if (const auto problem = std::ranges::find(block.problems, id.record(), &Problem::record);
        problem != block.problems.end()) {
        throw Error("no such cell {}: {}", id, problem->message);
    }
    if (block.cells.empty()) {
        throw Error("no such cell {}: landblock {} has no indoor cells", id, block.id);
    }
    throw Error("no such cell {}: the indoor cells of that landblock run from {} to {}", id, block.cells.front().id,
                block.cells.back().id);
}

const Terrain& requireTerrain(const LandblockSnapshot& block) {
    if (!block.terrain) {
        throw Error("there is no ground to stand on: terrain record {} is missing or damaged", block.id);
    }
    return *block.terrain;
}

Position spotInDungeon(const LandblockSnapshot& block) {
    std::optional<StandingSpot> best;
    for (const EnvCell& cell : block.cells) {
        const auto spot = findStandingSpot(block, cell);
        // A closed room is the last resort, however much space it has.
        if (spot && (!best || (!cell.portals.empty() && spot->room > best->room))) {
            best = {spot->position, cell.portals.empty() ? 0 : spot->room};
        }
        if (best && best->room >= StandingSpot::ample) {
            break;
        }
    }
    return best ? best->position : standingSpot(block, block.cells.front());
}

Position spotInLandblock(const LandblockSnapshot& block) {
    if (!block.cells.empty() && (block.sealed || !block.terrain)) {
        return spotInDungeon(block);
    }
    requireTerrain(block);
    StandingSpot best{.room = -1};
    constexpr std::array fromMiddle{4, 3, 5, 2, 6, 1, 7, 0};
    for (std::size_t i = 0; i < block.landCells.size() && best.room < StandingSpot::ample; ++i) {
        const CellId cell =
            CellId::land(block.id, fromMiddle[i / fromMiddle.size()], fromMiddle[i % fromMiddle.size()]);
        const StandingSpot spot = findStandingSpot(block, cell);
        best = spot.room > best.room ? spot : best;
    }
    return best.position;
}

Position spotInCell(const LandblockSnapshot& block, CellId cell) {
    if (cell.isIndoor()) {
        return standingSpot(block, requireCell(block, cell));
    }
    requireTerrain(block);
    return findStandingSpot(block, cell).position;
}

Position onGround(const LandblockSnapshot& block, Position position) {
    Vec3& feet = position.frame.origin;
    feet.z = requireTerrain(block).groundAt(feet).z + standingLift;
    // The coordinates may fall inside a house.
    const EnvCell* const room = block.sealed ? nullptr : block.cellAt(feet + Vec3(0, 0, 0.5F));
    return {room != nullptr ? room->id : position.cell, position.frame};
}

Position withCellFound(const World& world, const LandblockSnapshot& block, const Position& position) {
    if (const auto found = world.locate(position)) {
        return *found;
    }
    const Vec3& point = position.frame.origin;
    throw Error("no cell of {} holds the point [{} {} {}]", block.id, point.x, point.y, point.z);
}

InteriorSummary summarise(const dat::GameData& data, LandblockId id, int cells) {
    Problems ignored; // an audit reports them
    const auto info = readRecord<dat::LandBlockInfo>(data, id.infoRecord(), ignored).value_or(dat::LandBlockInfo());
    const auto terrain = readRecord<dat::LandBlock>(data, id.terrainRecord(), ignored);
    using enum InteriorSummary::Kind;
    const auto unsealed = info.buildings.empty() ? Underground : Buildings;
    return {id, isSealedDungeon(id, terrain ? &*terrain : nullptr, info) ? Dungeon : unsealed, cells,
            static_cast<int>(info.buildings.size())};
}

} // namespace

void loadAround(World& world, const Assets& assets, LandblockId centre, int radius) {
    const auto load = [&](LandblockId id) {
        if (!world.isFull(id)) {
            world.commit(id, LandblockBuilder(assets, id).publish());
        }
    };
    if (!hasLandblock(assets.data(), centre)) {
        throw Error("no such landblock {}: the cell file has no record of it", centre);
    }
    load(centre);
    const int reach = world.landblock(centre)->sealed ? 0 : radius;
    for (int east = -reach; east <= reach; ++east) {
        for (int north = -reach; north <= reach; ++north) {
            if (const auto id = centre.neighbour(east, north); id && hasLandblock(assets.data(), *id)) {
                load(*id);
            }
        }
    }
}

Position resolveLocation(const World& world, const Location& location) {
    const Position& given = location.position;
    if (!world.isFull(given.landblock())) {
        throw Error("landblock {} is not loaded", given.landblock());
    }
    const LandblockSnapshot& block = *world.landblock(given.landblock());
    switch (location.kind) {
    case Location::Kind::Exact:
        if (given.cell.isIndoor()) {
            requireCell(block, given.cell);
        } else {
            requireTerrain(block);
        }
        return given;
    case Location::Kind::PointInLandblock: return withCellFound(world, block, given);
    case Location::Kind::OnGround: return onGround(block, given);
    case Location::Kind::InCell:
    case Location::Kind::InLandblock: break;
    }
    Position spot = location.kind == Location::Kind::InCell ? spotInCell(block, given.cell) : spotInLandblock(block);
    if (given.frame.orientation != Frame().orientation) {
        spot.frame.orientation = given.frame.orientation;
    }
    return spot;
}

Position resolveLocation(const Assets& assets, const Location& location) {
    World world;
    loadAround(world, assets, location.position.landblock(), location.kind == Location::Kind::PointInLandblock ? 1 : 0);
    return resolveLocation(world, location);
}

Position standingSpot(const LandblockSnapshot& block, const EnvCell& cell) {
    if (const auto spot = findStandingSpot(block, cell)) {
        return spot->position;
    }
    // Its floor may be a static, such as a flight of stairs.
    Vec3 point = cell.centre();
    if (const auto floor = floorUnder(block, point, point.z - cell.bounds.min.z + 0.01F, false)) {
        point.z = *floor + standingLift;
    }
    return {cell.id, {point}};
}

std::string toString(InteriorSummary::Kind kind) {
    constexpr std::array names{"dungeon", "buildings", "underground"};
    return names[static_cast<std::size_t>(kind)];
}

std::vector<InteriorSummary> listInteriors(const Assets& assets) {
    std::map<LandblockId, int> cells;
    assets.data().forEach(dat::FileKind::Cell, {}, [&](const dat::Entry& entry) {
        if (entry.size != 0 && entry.type() == dat::RecordType::EnvCell) {
            ++cells[CellId(entry.id.value).landblock()];
        }
    });
    std::vector<InteriorSummary> interiors;
    interiors.reserve(cells.size());
    for (const auto& [id, count] : cells) {
        interiors.push_back(summarise(assets.data(), id, count));
    }
    return interiors;
}

Location defaultStart(const Assets& assets) {
    constexpr CellId usualStart(0x8C0401AD);
    if (assets.data().contains<dat::EnvCell>(usualStart.record())) {
        return {Location::Kind::InCell, {usualStart}};
    }
    const auto anywhereIn = [](LandblockId id) { return Location{Location::Kind::InLandblock, {CellId(id, 0xFFFF)}}; };
    for (const InteriorSummary& interior : listInteriors(assets)) {
        if (interior.kind == InteriorSummary::Kind::Dungeon) {
            return anywhereIn(interior.landblock);
        }
    }
    const std::vector<LandblockId> blocks = assets.data().landblocksWith(dat::RecordType::LandBlock);
    if (blocks.empty()) {
        throw Error("the cell file in {} has no landblocks", assets.data().folder().toStdString());
    }
    return anywhereIn(blocks.front());
}

} // namespace ps::world
