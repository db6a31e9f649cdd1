#include "core/base/Plausible.h"
#include "core/dat/records/Region.h"
#include "core/world/build/Stages.h"

#include <cmath>

// Scenery is not stored. Every client grows the same trees from hashes of each terrain vertex's place in the world.

namespace ps::world {
namespace {

/// The dice of one object of the scene at one vertex.
struct SceneryDice {
    enum Roll : std::uint32_t { Appears = 23399, Scale = 32593, East = 45773, Turn = 63127, North = 72719 };

    std::uint32_t x = 0; ///< In land cells from the world's corner.
    std::uint32_t y = 0;
    std::uint32_t object = 0;

    std::uint32_t sceneHash() const { return y * (712977289 * x + 1813693831) - 1109124029 * x + 2139937281; }
    std::size_t quarterTurns() const {
        return hashPick(1813693831 * y - x * (1870387557 * y + 1109124029) - 402451965, 4);
    }
    double roll(Roll purpose) const {
        return hashFraction(1813693831 * y - 1109124029 * x - (object + purpose) * (1360117743 * x * y + 1888038839));
    }
};

DataId sceneAt(const dat::Region& region, const TerrainVertex& vertex, const SceneryDice& dice) {
    if (vertex.type >= region.terrainTypes.size()) {
        return {};
    }
    const std::vector<std::uint32_t>& kinds = region.terrainTypes[vertex.type].sceneTypes;
    if (vertex.scenery >= kinds.size() || kinds[vertex.scenery] >= region.sceneTypes.size()) {
        return {};
    }
    const std::vector<DataId>& scenes = region.sceneTypes[kinds[vertex.scenery]].scenes;
    return scenes.empty() ? DataId() : scenes[hashPick(dice.sceneHash(), scenes.size())];
}

Vec3 sceneryOffset(const dat::SceneObject& object, const SceneryDice& dice) {
    Vec2 offset(object.base.origin.x + dice.roll(SceneryDice::East) * std::max(object.displacement.x, 0.0F),
                object.base.origin.y + dice.roll(SceneryDice::North) * std::max(object.displacement.y, 0.0F));
    for (std::size_t turn = dice.quarterTurns(); turn > 0; --turn) {
        offset = {-offset.y, offset.x};
    }
    return {offset, 0};
}

Quat sceneryTurn(const dat::SceneObject& object, const SceneryDice& dice, const Plane& ground) {
    if (object.align != 0) {
        const bool level = glm::length(Vec2(ground.normal)) < 0.0002F;
        return facing(level ? 0 : headingOf(-ground.normal), object.base.pitch());
    }
    if (object.maxRotation > 0) {
        return facing(static_cast<float>(dice.roll(SceneryDice::Turn) * object.maxRotation), object.base.pitch());
    }
    return object.base.orientation;
}

float sceneryScale(const dat::SceneObject& object, const SceneryDice& dice) {
    if (object.minScale == object.maxScale) {
        return object.maxScale;
    }
    return static_cast<float>(object.minScale *
                              std::pow(object.maxScale / object.minScale, dice.roll(SceneryDice::Scale)));
}

bool withinBlock(const Vec3& centre, float radius) {
    return centre.x >= radius && centre.y >= radius && centre.x < landblockSide - radius &&
           centre.y < landblockSide - radius;
}

/// The game tests the collision shape before it is scaled.
bool shapeWithinBlock(const Model& model, const Frame& frame) {
    if (!model.hasPhysicsBsp && !model.cylinders.empty()) {
        return std::ranges::all_of(model.cylinders, [&](const Cylinder& cylinder) {
            return withinBlock(frame.toParent(cylinder.base), cylinder.radius);
        });
    }
    return !model.solid() || withinBlock(frame.toParent(model.sortingSphere.centre), model.sortingSphere.radius);
}

void tryToGrow(LandblockSnapshot& draft, const Assets& assets, const dat::SceneObject& object, const SceneryDice& dice,
               const Vec3& vertex) {
    if (object.weenie != 0 || dice.roll(SceneryDice::Appears) >= object.frequency) {
        return;
    }
    const Vec3 point = vertex + sceneryOffset(object, dice);
    if (!withinBlock(point, 0) || draft.terrain->onRoad(point)) {
        return;
    }
    const Ground ground = draft.terrain->groundAt(point);
    const float slope = ground.plane.normal.z;
    if (!draft.landCells[ground.cell.number() - 1].buildings.empty() || slope < object.minSlope ||
        slope > object.maxSlope) {
        return;
    }
    const auto frame = usableFrame({{point.x, point.y, ground.z}, sceneryTurn(object, dice, ground.plane)});
    const float scale = sceneryScale(object, dice);
    auto model = assets.model(object.model);
    if (frame && isPlausible(scale) && scale > 0 && shapeWithinBlock(*model, *frame)) {
        addStatic(draft, {.model = std::move(model),
                          .frame = *frame,
                          .scale = scale,
                          .owner = ground.cell,
                          .source = Static::Source::Scenery});
    }
}

} // namespace

void addScenery(LandblockSnapshot& draft, const Assets& assets) {
    const Terrain& terrain = *draft.terrain;
    for (int i = 0; i < std::ssize(terrain.vertices); ++i) {
        SceneryDice dice{
            static_cast<std::uint32_t>(draft.id.x() * Terrain::cellsPerSide + i / Terrain::verticesPerSide),
            static_cast<std::uint32_t>(draft.id.y() * Terrain::cellsPerSide + i % Terrain::verticesPerSide)};
        const DataId sceneId = sceneAt(assets.region(), terrain.vertices[i], dice);
        if (!sceneId) {
            continue;
        }
        const auto scene = assets.scene(sceneId, draft.problems);
        for (const dat::SceneObject& object : scene->objects) {
            tryToGrow(draft, assets, object, dice, terrain.position(i));
            ++dice.object;
        }
    }
}

} // namespace ps::world
