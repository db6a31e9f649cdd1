#include "core/physics/sweep/Surroundings.h"

#include "core/world/World.h"

#include <cmath>

namespace ps::physics {
namespace {

constexpr int landCellsPerSide = CellId::landCellsPerSide;

/// Counts land cells from a landblock's corner, on into its neighbours.
int landIndexOf(float coordinate) {
    constexpr float worldSide = LandblockId::perSide * landblockSide;
    return roundedDown(std::clamp(coordinate, -worldSide, worldSide) / landCellSide);
}

/// Zero beyond the edge of the world.
CellId landCellFrom(LandblockId block, int east, int north) {
    const int x = block.x() * landCellsPerSide + east;
    const int y = block.y() * landCellsPerSide + north;
    if (std::min(x, y) < 0 || std::max(x, y) >= LandblockId::perSide * landCellsPerSide) {
        return {};
    }
    const LandblockId owner(static_cast<std::uint8_t>(x / landCellsPerSide),
                            static_cast<std::uint8_t>(y / landCellsPerSide));
    return CellId::land(owner, x % landCellsPerSide, y % landCellsPerSide);
}

/// Measured from `corner`.
Box boundsOf(const Probe& probe, const Vec3& corner) {
    Box box;
    for (const Sphere& sphere : probe.used()) {
        box.extend(Box{sphere.centre - corner, sphere.centre - corner}.grownBy(sphere.radius));
    }
    return box;
}

bool reachesRoom(const world::EnvCell& room, const Vec3& centre, float radius) {
    constexpr float margin = 0.01F;
    const Vec3 local = room.frame.toLocal(centre);
    return !room.shape->placeholder && std::ranges::all_of(room.shape->hull, [&](const Plane& plane) {
        return plane.distanceTo(local) > -radius - margin;
    });
}

} // namespace

Surroundings::Cell Surroundings::find(CellId id) const {
    for (const Cell& cell : m_cells) {
        if (cell.id == id) {
            return cell;
        }
    }
    const world::LandblockSnapshot* const block = m_world.landblock(id.landblock());
    if (block == nullptr || block->detail != world::Detail::Full) {
        return {id};
    }
    if (id.isOutdoor()) {
        return {id, block->terrain ? block : nullptr};
    }
    const world::EnvCell* const room = block->cell(id);
    return room != nullptr && !room->shape->placeholder ? Cell{id, block, room} : Cell{id};
}

CellId landCellUnder(LandblockId block, const Vec3& point) {
    return landCellFrom(block, landIndexOf(point.x), landIndexOf(point.y));
}

void Surroundings::add(CellId id) {
    const Cell cell = find(id);
    if (cell.block != nullptr) {
        m_cells.addOnce(cell);
    }
}

void Surroundings::addLand(const Probe& probe) {
    const Box box = boundsOf(probe, Vec3(0));
    // No body is wider than a land cell, whatever its model claims.
    const int west = landIndexOf(box.min.x);
    const int south = landIndexOf(box.min.y);
    const int east = std::min(landIndexOf(box.max.x), west + 2);
    const int north = std::min(landIndexOf(box.max.y), south + 2);
    for (int x = west; x <= east; ++x) {
        for (int y = south; y <= north; ++y) {
            add(landCellFrom(m_space, x, y));
        }
    }
}

bool Surroundings::addIfReached(const world::LandblockSnapshot& block, CellId id, const Probe& probe) {
    const world::EnvCell* const room = block.cell(id);
    const Vec3 corner = cornerOf(id);
    const bool reached = room != nullptr && std::ranges::any_of(probe.used(), [&](const Sphere& sphere) {
                             return reachesRoom(*room, sphere.centre - corner, sphere.radius);
                         });
    if (reached) {
        m_cells.addOnce({id, &block, room});
    }
    return reached;
}

/// True if the probe is in the plane of a way outdoors.
bool Surroundings::reachThroughPortals(const Cell& cell, const Probe& probe) {
    const Vec3 corner = cornerOf(cell.id);
    bool outdoors = false;
    for (const world::Portal& portal : cell.room->portals) {
        if (portal.leadsOutdoors()) {
            outdoors = outdoors || std::ranges::any_of(probe.used(), [&](const Sphere& sphere) {
                           return std::abs(portal.plane.distanceTo(sphere.centre - corner)) < sphere.radius + tolerance;
                       });
        } else if (!m_cells.contains({portal.to})) {
            addIfReached(*cell.block, portal.to, probe);
        }
    }
    return outdoors;
}

void Surroundings::reachIntoBuildings(const Cell& cell, const Probe& probe) {
    for (const std::uint32_t index : cell.block->landCells[cell.id.number() - 1].buildings) {
        for (const world::Doorway& doorway : cell.block->buildings[index].doorways) {
            if (doorway.portal.partner >= 0 && addIfReached(*cell.block, doorway.portal.to, probe)) {
                m_partlyIndoors = true;
            }
        }
    }
}

CellId Surroundings::reachFrom(CellId cell, const Probe& probe) {
    m_partlyIndoors = cell.isIndoor();
    bool outdoors = !cell.isIndoor();
    if (outdoors) {
        addLand(probe);
    } else {
        add(cell);
    }
    // The list grows as it is walked.
    for (std::size_t next = 0; next < m_cells.size();) {
        const Cell& reached = m_cells[next++];
        if (reached.room == nullptr) {
            reachIntoBuildings(reached, probe);
        } else if (reachThroughPortals(reached, probe) && !outdoors) {
            outdoors = true;
            addLand(probe);
        }
    }
    return holderOf(probe.lower().centre, outdoors);
}

CellId Surroundings::firstBarred(CellId cell, const Probe& probe, const Barriers& barriers) const {
    Surroundings afresh(m_world, m_space, m_nearby);
    afresh.reachFrom(cell, probe);
    for (const Cell& reached : afresh.m_cells) {
        if (barriers(reached.id)) {
            return reached.id;
        }
    }
    return {};
}

Vec3 Surroundings::wayOutOfLand(CellId cell, const Vec3& point) const {
    const int column = (cell.number() - 1) / landCellsPerSide;
    const int row = (cell.number() - 1) % landCellsPerSide;
    const Vec2 way = Vec2(point - cornerOf(cell)) - (Vec2(column, row) + 0.5F) * landCellSide;
    return std::abs(way.x) > std::abs(way.y) ? Vec3(std::copysign(1.0F, way.x), 0, 0)
                                             : Vec3(0, std::copysign(1.0F, way.y), 0);
}

CellId Surroundings::holderOf(const Vec3& point, bool outdoors) {
    for (const Cell& cell : m_cells) {
        if (cell.room != nullptr && cell.room->contains(point - cornerOf(cell.id))) {
            m_partlyIndoors = true;
            return cell.id;
        }
    }
    if (outdoors) {
        const CellId land = landCellUnder(m_space, point);
        if (has(land)) {
            return land;
        }
        m_missing = land;
        return {};
    }
    for (const Cell& cell : m_cells) {
        for (const world::Portal& portal :
             cell.room != nullptr ? cell.room->portals : std::span<const world::Portal>()) {
            if (portal.to && portal.plane.distanceTo(point - cornerOf(cell.id)) < 0 && !has(portal.to)) {
                m_missing = portal.to;
            }
        }
    }
    return {};
}

Verdict Surroundings::askCell(CellId cell, const Probe& probe, CollisionQuery& query) const {
    const Cell found = find(cell);
    const Verdict verdict = found.block != nullptr ? ask(found, probe, query) : Verdict::Blocked;
    return verdict == Verdict::Clear ? m_nearby.ask(query) : verdict;
}

Verdict Surroundings::askOtherCells(CellId cell, const Probe& probe, CollisionQuery& query) const {
    Verdict verdict = Verdict::Clear;
    // A step up, tried while answering, may add to the list.
    for (std::size_t i = 0; i < m_cells.size() && verdict == Verdict::Clear; ++i) {
        verdict = m_cells[i].id == cell ? Verdict::Clear : ask(m_cells[i], probe, query);
    }
    return verdict;
}

Verdict Surroundings::ask(const Cell& cell, const Probe& probe, CollisionQuery& query) const {
    Verdict verdict = cell.room != nullptr ? askRoom(cell, query) : askLand(cell, probe, query);
    const std::vector<std::uint32_t>& statics =
        cell.room != nullptr ? cell.room->statics : cell.block->landCells[cell.id.number() - 1].statics;
    // The game meets the last added first.
    const Vec3 corner = cornerOf(cell.id);
    Box reach = statics.empty() ? Box() : boundsOf(probe, corner);
    for (auto index = statics.rbegin(); index != statics.rend() && verdict == Verdict::Clear; ++index) {
        if (cell.block->statics[*index].bounds.overlaps(reach)) {
            verdict = askStatic(*cell.block, *index, probe, query);
            reach = boundsOf(probe, corner); // a step up moves the probe
        }
    }
    return verdict;
}

Verdict Surroundings::askRoom(const Cell& cell, CollisionQuery& query) const {
    const world::CollisionMesh& walls = cell.room->shape->collision;
    if (walls.nodes.empty()) {
        return Verdict::Clear;
    }
    const Frame frame{cell.room->frame.origin + cornerOf(cell.id), cell.room->frame.orientation};
    const Source source{
        .owner = Touch::Owner::Cell, .cell = cell.id, .record = cell.id.record(), .mesh = {&walls, frame}};
    return query.meet(MeshSolid(source.mesh), source);
}

Verdict Surroundings::askLand(const Cell& cell, const Probe& probe, CollisionQuery& query) const {
    Verdict verdict = askTerrain(cell, probe, query);
    for (const std::uint32_t index : cell.block->landCells[cell.id.number() - 1].buildings) {
        const world::Building& building = cell.block->buildings[index];
        const Vec3 corner = cornerOf(cell.id);
        if (verdict == Verdict::Clear && !building.model->parts.empty() &&
            building.bounds.overlaps(boundsOf(probe, corner))) {
            Source source{Touch::Owner::Building, cell.id, building.model->id};
            source.mesh.hollow = m_partlyIndoors;
            const Frame frame{building.frame.origin + corner, building.frame.orientation};
            verdict = askPart({building.model.get(), frame}, 0, source, query);
        }
    }
    for (const world::Overhang& overhang : m_world.overhangsInto(cell.id)) {
        if (verdict == Verdict::Clear) {
            verdict = askStatic(*m_world.landblock(overhang.owner), overhang.index, probe, query);
        }
    }
    return verdict;
}

Verdict Surroundings::askTerrain(const Cell& cell, const Probe& probe, CollisionQuery& query) const {
    const Vec3& point = probe.lower().centre;
    if (landCellUnder(m_space, point) != cell.id) {
        return Verdict::Clear;
    }
    const Vec3 corner = cornerOf(cell.id);
    const world::Terrain& terrain = *cell.block->terrain;
    const world::Ground ground = terrain.groundAt(point - corner);
    const Plane plane{ground.plane.normal, ground.plane.d - glm::dot(ground.plane.normal, corner)};
    const Source source{.cell = cell.id, .record = cell.block->id.terrainRecord(), .mesh = {nullptr, {point}}};
    return query.meet(Ground{plane, ground.waterDepth, terrain.water == world::Water::Entirely, source});
}

Verdict Surroundings::askStatic(const world::LandblockSnapshot& block, std::uint32_t index, const Probe& probe,
                                CollisionQuery& query) const {
    const world::Static& object = block.statics[index];
    const Vec3 corner = landblockOffset(m_space, block.id);
    if (!object.bounds.overlaps(boundsOf(probe, corner))) {
        return Verdict::Clear;
    }
    const Frame frame{object.frame.origin + corner, object.frame.orientation};
    return askModel({object.model.get(), frame, object.scale}, {Touch::Owner::Static, object.owner}, query);
}

Position Surroundings::positionOf(const Spot& spot, const Quat& orientation) const {
    return {spot.cell, {spot.feet - cornerOf(spot.cell), orientation}};
}

void Surroundings::put(Body& body, const Spot& spot, const std::optional<Contact>& contact) const {
    body.position = positionOf(spot, body.position.frame.orientation);
    body.contact = contact;
    body.grounded = contact && contact->walkable();
    if (contact) {
        body.contact->plane.d += glm::dot(contact->plane.normal, cornerOf(spot.cell));
    }
}

Touch Surroundings::describe(const Source& source, const Vec3& normal) const {
    Touch touch{source.owner, source.cell, source.record, source.object, std::nullopt, normal};
    PlacedMesh mesh = source.mesh;
    mesh.frame.origin -= cornerOf(source.cell);
    if (source.polygon >= 0) {
        MeshSolid(mesh).describe(source.polygon, touch);
    } else if (source.owner == Touch::Owner::Terrain) {
        const world::Terrain& terrain = *find(source.cell).block->terrain;
        const int column = (source.cell.number() - 1) / landCellsPerSide;
        const int row = (source.cell.number() - 1) % landCellsPerSide;
        const Plane plane = terrain.groundAt(mesh.frame.origin).plane;
        touch.normal = plane.normal;
        // The two triangles of a level cell share a plane, so only the side of the diagonal tells them apart.
        const Vec2 inCell = Vec2(mesh.frame.origin) / landCellSide - Vec2(column, row);
        const bool rising = terrain.cell(column, row).split == world::Split::SouthWestToNorthEast;
        const bool northern = inCell.y > (rising ? inCell.x : 1 - inCell.x);
        const world::Terrain::Triangle triangle = terrain.triangles(column, row)[northern ? 1 : 0];
        for (const int vertex : triangle) {
            touch.vertices.add(terrain.position(vertex));
        }
    }
    return touch;
}

} // namespace ps::physics
