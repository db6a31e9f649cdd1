#include "core/demo/DemoPlaces.h"
#include "core/demo/art/Props.h"
#include "core/demo/country/Country.h"
#include "core/demo/effects/Effects.h"
#include "core/demo/kit/Land.h"
#include "core/demo/kit/Noise.h"
#include "core/demo/kit/Site.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace ps::demo {
namespace {

// Here, points are counted in land cells from the corner of the town's landblock.

using LandVertex = std::pair<int, int>;

constexpr Vec2 townMiddle(4, 4);
constexpr Vec2 caveMiddle(12.5F, 12.5F);
constexpr Vec2 headlandMiddle(-2, -6);
constexpr float beachWidth = 1.6F;

float landNoise(const Vec2& point, int blobs, int octaves, int seed) {
    return noise(point / 256.0F, blobs, octaves, seed);
}

/// How far it is to the sea; negative at sea. Beside the town the shore is plain, for the harbour's sake.
float inland(const Vec2& point) {
    constexpr float radius = 54;
    const Vec2 fromMiddle = (point - Vec2(4, 49.5F)) / radius;
    const float rounded = std::sqrt(glm::length(fromMiddle * fromMiddle));
    const float ragged = ramp(glm::distance(point, {4, -4}), 5, 16);
    const float headland = 4.5F * ramp(glm::distance(point, headlandMiddle), 4.5F, 1);
    return (1 - rounded) * radius + 16 * ragged * (landNoise(point, 20, 3, 70) - 0.5F) + headland;
}

float heightAt(const Vec2& point) {
    const float fromSea = inland(point);
    if (fromSea < beachWidth) {
        return 0;
    }
    const float ridges = 1 - std::abs(2 * landNoise(point, 12, 4, 71) - 1);
    const float mountains = 190 * ridges * ridges * ramp(point.y, 20, 48) * ramp(fromSea, 3, 30);
    const float hills = 62 * ramp(landNoise(point, 26, 3, 72), 0.2F, 0.95F) * ramp(fromSea, 2, 14);
    const float knoll = 26 * ramp(glm::distance(point, caveMiddle + Vec2(0.5F, 3)), 5, 0);
    const float sunsetGap =
        0.25F + 0.75F * ramp(point.y, 4, 14); // low ground to either side lets the low sun reach the town
    const float wild = townHeight * ramp(fromSea, 1, 5) + hills * sunsetGap + mountains + knoll;
    const float nearCave = ramp(glm::distance(point, caveMiddle), 4.5F, 0.8F);
    const float nearTown = ramp(glm::distance(point, townMiddle), 13, 4.3F) * ramp(fromSea, 1, 5);
    return std::round(glm::mix(glm::mix(wild, townHeight, nearTown), caveHeight, nearCave));
}

std::set<LandVertex> roadVertices() {
    const std::vector<std::vector<LandVertex>> roads{
        {{4, 2}, {4, -3}},
        {{4, 6}, {4, 9}, {7, 12}, {12, 12}},
        {{4, 9}, {4, 16}, {-2, 22}, {-2, 30}},
        {{6, 4}, {14, 4}, {20, 10}, {34, 10}, {42, 18}, {42, 30}},
        {{2, 4}, {-8, 4}, {-14, 10}, {-26, 10}, {-34, 18}, {-34, 32}},
    };
    std::set<LandVertex> vertices;
    for (const std::vector<LandVertex>& road : roads) {
        LandVertex here = *vertices.insert(road.front()).first;
        for (const LandVertex& turn : road) {
            while (here != turn) {
                here.first += std::clamp(turn.first - here.first, -1, 1);
                here.second += std::clamp(turn.second - here.second, -1, 1);
                vertices.insert(here);
            }
        }
    }
    return vertices;
}

std::pair<Soil, Growth> countrysideAt(const Vec2& point, float height) {
    const float slope =
        std::abs(heightAt(point + Vec2(1, 0)) - height) + std::abs(heightAt(point + Vec2(0, 1)) - height);
    const float altitude = height + 40 * (landNoise(point, 64, 1, 73) - 0.5F);
    if (altitude > 165) {
        return {Soil::Snow, Growth::None};
    }
    if (altitude > 118 || slope > 24) {
        return {Soil::Rock, Growth::Scree};
    }
    const float woods = landNoise(point, 40, 2, 74) + 0.2F * ramp(glm::distance(point, caveMiddle), 7, 2);
    if (woods > 0.6F) {
        return {Soil::ForestFloor, altitude > 40 ? Growth::Firwood : Growth::Oakwood};
    }
    return {landNoise(point, 56, 2, 75) > 0.52F ? Soil::Lush : Soil::Meadow, Growth::Pasture};
}

std::pair<Soil, Growth> coverAt(const Vec2& point, float height) {
    const float fromSea = inland(point);
    if (fromSea < beachWidth) {
        return {fromSea > 0 ? Soil::Sand : fromSea > -2.5F ? Soil::Shallows : Soil::Sea, Growth::None};
    }
    const float fromTown = glm::distance(point, townMiddle);
    if (fromTown < 1.5F) {
        return {Soil::Cobbles, Growth::None};
    }
    if (glm::distance(point, {-0.5F, 6.5F}) < 1.6F || glm::distance(point, {8.5F, 1.5F}) < 1) {
        return {Soil::Crops, Growth::None};
    }
    if (fromTown < 3.7F || glm::distance(point, headlandMiddle) < 3 || glm::distance(point, caveMiddle) < 1) {
        return {Soil::Meadow, Growth::None};
    }
    return countrysideAt(point, height);
}

} // namespace

Position onGround(const Vec2& point, float heading) {
    const Vec2 blocks = glm::floor(point / landblockSide);
    const LandblockId block = *demoTownBlock.neighbour(static_cast<int>(blocks.x), static_cast<int>(blocks.y));
    const Vec3 origin(point - blocks * landblockSide, heightAt(glm::round(point / landCellSide)) + 0.005F);
    return {landCellAt(block, origin), at(origin, heading)};
}

void addIsland(RecordFactory& factory) {
    constexpr int reach = 15;
    constexpr int middleNorth = 6;
    const std::set<LandVertex> roads = roadVertices();
    for (int x = -reach; x <= reach; ++x) {
        for (int y = middleNorth - reach; y <= middleNorth + reach; ++y) {
            addTerrain(factory, *demoTownBlock.neighbour(x, y), [&](int east, int north) {
                const LandVertex vertex{x * CellId::landCellsPerSide + east, y * CellId::landCellsPerSide + north};
                const Vec2 point(vertex.first, vertex.second);
                const float height = heightAt(point);
                const auto [cover, growth] = coverAt(point, height);
                return LandPoint{static_cast<std::uint8_t>(std::min(height / islandHeightStep, 255.0F)),
                                 dat::TerrainPoint::of(static_cast<int>(cover), roads.contains(vertex) ? 1 : 0,
                                                       static_cast<int>(growth))};
            });
        }
    }
}

void addHarbour(RecordFactory& factory, const Art& art) {
    const Position jetty = onGround({96, -102}, 180);
    Site quay(jetty.landblock());
    quay.placeOutdoors(art.street.jetty, jetty.frame);
    quay.placeOutdoors(art.street.boat, onGround({101, -125}, 80).frame);
    quay.placeOutdoors(art.street.boat, onGround({76, -140}, 20).frame);
    quay.placeOutdoors(art.furniture.crates, onGround({89, -98}, 20).frame);
    quay.placeOutdoors(art.furniture.barrel, onGround({92.5F, -100}, 0).frame);
    quay.placeOutdoors(art.street.lampPost, onGround({93.6F, -102}, 0).frame);
    quay.placeOutdoors(lively::gulls, onGround({90, -130}, 0).frame);
    quay.records().addTo(factory);

    const Position lighthouse = onGround({-48, -168}, 0);
    Site headland(lighthouse.landblock());
    headland.placeOutdoors(art.street.lighthouse, lighthouse.frame);
    headland.records().addTo(factory);
}

} // namespace ps::demo
