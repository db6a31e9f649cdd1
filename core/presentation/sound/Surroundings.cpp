#include "core/presentation/sound/Surroundings.h"

#include "core/dat/records/Region.h"
#include "core/world/World.h"

#include <algorithm>
#include <cmath>

namespace ps::presentation {
namespace {

constexpr float fullWeightMetres = 20;
constexpr float lastWeightMetres = 120;

template <class Visit>
void forTerrainAround(const world::World& world, LandblockId centre, const Visit& visit) {
    for (int east = -1; east <= 1; ++east) {
        for (int north = -1; north <= 1; ++north) {
            const std::optional<LandblockId> id = centre.neighbour(east, north);
            const world::LandblockSnapshot* const block = id ? world.landblock(*id) : nullptr;
            if (block != nullptr && block->terrain) {
                visit(*block->terrain);
            }
        }
    }
}

bool hearsOutdoors(const world::World& world, CellId cell) {
    const world::EnvCell* const room = world.cell(cell);
    return cell.isOutdoor() || (room != nullptr && room->seenOutside);
}

std::optional<std::size_t> ambienceAt(const dat::Region& region, const world::TerrainVertex& vertex) {
    if (vertex.type >= region.terrainTypes.size()) {
        return std::nullopt;
    }
    const std::vector<std::uint32_t>& sceneTypes = region.terrainTypes[vertex.type].sceneTypes;
    if (vertex.scenery >= sceneTypes.size() || sceneTypes[vertex.scenery] >= region.sceneTypes.size()) {
        return std::nullopt;
    }
    const auto index = static_cast<std::size_t>(region.sceneTypes[sceneTypes[vertex.scenery]].ambience);
    return index < region.ambiences.size() && region.ambiences[index].soundTable ? std::optional(index) : std::nullopt;
}

/// The diagonal sectors are the narrower, as in the game.
std::size_t compassSector(const Vec3& offset) {
    if (std::abs(offset.y) > 2 * std::abs(offset.x)) {
        return offset.y < 0 ? 4 : 0;
    }
    if (std::abs(offset.x) > 2 * std::abs(offset.y)) {
        return offset.x < 0 ? 6 : 2;
    }
    if (offset.x < 0) {
        return offset.y < 0 ? 5 : 7;
    }
    return offset.y < 0 ? 3 : 1;
}

void widenReach(std::optional<AmbientLand::Reach>& reach, float least, float most) {
    reach = reach ? AmbientLand::Reach{std::min(reach->least, least), std::max(reach->most, most)}
                  : AmbientLand::Reach{least, most};
}

void addAmbientVertex(std::vector<AmbientLand>& lands, std::size_t ambience, const Vec3& offset) {
    const float distance = glm::length(offset);
    if (!(distance <= lastWeightMetres)) {
        return;
    }
    const auto known = std::ranges::find(lands, ambience, &AmbientLand::ambience);
    AmbientLand& land = known != lands.end() ? *known : lands.emplace_back(AmbientLand{.ambience = ambience});
    const float distances = std::max(distance / fullWeightMetres, 1.0F);
    land.share += 1 / (distances * distances);

    const bool underfoot = offset.x * offset.x + offset.y * offset.y < fullWeightMetres * fullWeightMetres / 2;
    if (underfoot) {
        for (std::optional<AmbientLand::Reach>& reach : land.sectors) {
            widenReach(reach, 4, 10);
        }
    } else {
        widenReach(land.sectors.at(compassSector(offset)), distance - 10, distance + 10);
    }
}

} // namespace

std::vector<AmbientLand> weighSurroundings(const dat::Region& region, const world::World& world,
                                           const Position& listener) {
    std::vector<AmbientLand> lands;
    if (!hearsOutdoors(world, listener.cell)) {
        return lands;
    }
    forTerrainAround(world, listener.landblock(), [&](const world::Terrain& terrain) {
        const Vec3 ear = listener.originIn(terrain.landblock);
        for (int column = 0; column < world::Terrain::cellsPerSide; ++column) {
            for (int row = 0; row < world::Terrain::cellsPerSide; ++row) {
                if (const auto ambience = ambienceAt(region, terrain.vertex(column, row))) {
                    addAmbientVertex(lands, *ambience,
                                     terrain.position(column * world::Terrain::verticesPerSide + row) - ear);
                }
            }
        }
    });
    float total = 0;
    for (const AmbientLand& land : lands) {
        total += land.share;
    }
    for (AmbientLand& land : lands) {
        land.share /= total;
    }
    return lands;
}

int surroundingsLoaded(const world::World& world, LandblockId block) {
    int count = 0;
    forTerrainAround(world, block, [&count](const world::Terrain&) { ++count; });
    return count;
}

} // namespace ps::presentation
