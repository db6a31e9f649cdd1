#include "views/render/frame/LightPlanner.h"

#include <algorithm>

namespace ps::render {
namespace {

constexpr std::size_t mostCarriedLights = 8; ///< The game's at its best frame rate, besides the player's own.
constexpr std::size_t mostFixedLightsInCell = 48;
constexpr std::size_t mostLamps = 64;

// Metres.
constexpr float widestPool = 18;
constexpr float poolSightRange = 240; ///< Pools fade over the last quarter of it.
constexpr float finePoolRange = 80;   ///< Within it, walls that a lamp lights are tessellated.

/// From 0 by day to 1 at night, by how much light falls on level ground.
float darknessOf(const Daylight& day) {
    constexpr float dusk = 0.6F;
    constexpr float night = 0.4F;
    const Vec3 light = day.ambient() + day.sunColour * (day.sunBrightness * std::max(day.toSun.z, 0.0F));
    return 1 - glm::smoothstep(night, dusk, glm::dot(light, Vec3(0.3F, 0.59F, 0.11F)));
}

GpuLight gpuLightAt(const world::Light& light, const Vec3& place) {
    return {place, std::max(light.reach(), 0.01F), light.colour, light.intensity};
}

Box boundsOfLight(const GpuLight& light) {
    return Box{light.position, light.position}.grownBy(light.reach);
}

bool shinesOn(const GpuLight& light, const Box& box) {
    const Vec3 apart = light.position - glm::min(glm::max(light.position, box.min), box.max);
    return glm::dot(apart, apart) < light.reach * light.reach;
}

/// Leaves them nearest first.
void keepNearestLights(std::vector<GpuLight>& lights, std::size_t most, const Vec3& centre) {
    const auto kept = lights.begin() + static_cast<std::ptrdiff_t>(std::min(most, lights.size()));
    std::ranges::partial_sort(lights, kept, {}, [&centre](const GpuLight& light) {
        return glm::dot(light.position - centre, light.position - centre);
    });
    lights.erase(kept, lights.end());
}

} // namespace

LightPlanner::LightPlanner(FramePlan& plan, const GpuWorld& world, const PlanInputs& inputs)
    : m_plan(plan),
      m_scene(inputs.scene),
      m_view(inputs.view),
      m_lit(!m_scene.options.unlit && !m_scene.options.xray && !m_scene.backdrop) {
    if (!m_lit) {
        return;
    }
    gatherCarried(true, m_plan.carriedLights);
    if (const float darkness = darknessOf(inputs.daylight); m_scene.options.lampPools && darkness > 0) {
        gatherLamps(world, darkness);
    }
}

/// Those of a replaced static are its landblock's already.
void LightPlanner::gatherCarried(bool indoors, std::vector<GpuLight>& lights) const {
    for (const SceneObject& object : m_scene.objects) {
        if (!object.model || !object.lightsOn || object.replaces || object.position.cell.isIndoor() != indoors) {
            continue;
        }
        for (const world::Light& own : object.model->lights) {
            const Vec3 place = object.position.frame.toParent(own.position);
            const GpuLight light = gpuLightAt(own, place + m_view.offsetOf(object.position.landblock()));
            if (light.intensity > 0 && isFinite(place) && m_view.sees(boundsOfLight(light), Vec3(0))) {
                lights.push_back(light);
            }
        }
    }
    const Position viewer = m_scene.lantern.value_or(m_scene.camera.eye);
    keepNearestLights(lights, mostCarriedLights, viewer.originIn(m_view.origin()));
}

void LightPlanner::gatherLamps(const GpuWorld& world, float darkness) {
    constexpr float fullIntensity = 20; // the weakest of the game's lights
    std::vector<GpuLight>& lamps = m_plan.lamps;
    gatherCarried(false, lamps);
    for (const auto& [id, block] : world.blocks()) {
        for (const world::Light& light : block.snapshot->outdoorLights) {
            lamps.push_back(gpuLightAt(light, light.position + m_view.offsetOf(id)));
        }
    }
    for (GpuLight& lamp : lamps) {
        const float nearness = 4 * (1 - glm::distance(lamp.position, m_view.eye()) / poolSightRange);
        lamp.reach = std::min(lamp.reach, widestPool);
        lamp.intensity = darkness * std::clamp(nearness, 0.0F, 1.0F) * std::min(lamp.intensity / fullIntensity, 1.0F);
    }
    std::erase_if(lamps, [this](const GpuLight& lamp) {
        return !(lamp.intensity > 0) || !m_view.sees(boundsOfLight(lamp), Vec3(0));
    });
    keepNearestLights(lamps, mostLamps, m_view.eye());
    for (const GpuLight& lamp : lamps) {
        m_lamplit.extend(boundsOfLight(lamp));
    }
}

Look LightPlanner::inCell(const world::LandblockSnapshot& block, const world::EnvCell& cell, Lighting lighting) {
    const auto [entry, added] = m_cellLights.try_emplace(&cell);
    LightRun& run = entry->second;
    if (added && m_lit) {
        const Vec3 offset = m_view.offsetOf(block.id);
        for (const GpuLight& light : m_plan.carriedLights) {
            if (shinesOn(light, {cell.bounds.min + offset, cell.bounds.max + offset})) {
                m_plan.meshes.addLight(run, light);
            }
        }
        run.carried = run.count;
        const std::size_t fixedCount = std::min(cell.lights.size(), mostFixedLightsInCell);
        for (const std::uint32_t index : std::span(cell.lights).first(fixedCount)) {
            m_plan.meshes.addLight(run, gpuLightAt(block.lights[index], block.lights[index].position + offset));
        }
    }
    return {.lighting = lighting, .lights = run};
}

Look LightPlanner::outdoors(const Box& bounds, const Vec3& offset, const world::Model* model) {
    const LightRun run = lampsOn({bounds.min + offset, bounds.max + offset});
    if (run.count == 0) {
        return {};
    }
    // What is walked on and into has wide faces, whose corners may all lie outside a pool.
    const bool fine = model != nullptr && model->hasPhysicsBsp && m_view.distanceTo(bounds, offset) < finePoolRange;
    return {.lighting = Lighting::LampPools, .lights = run, .form = fine ? MeshForm::Tessellated : MeshForm::AsStored};
}

void LightPlanner::lightGround(const world::Terrain& terrain, const GpuTerrain& ground) {
    constexpr int side = world::Terrain::cellsPerSide;
    const Vec3 offset = m_view.offsetOf(terrain.landblock);
    if (!m_lamplit.overlaps({terrain.bounds.min + offset, terrain.bounds.max + offset})) {
        return;
    }
    for (int cell = 0; cell < side * side; ++cell) {
        Box bounds;
        for (const world::Terrain::Triangle& triangle : terrain.triangles(cell / side, cell % side)) {
            for (const int corner : triangle) {
                bounds.extend(terrain.position(corner) + offset);
            }
        }
        const LightRun run = m_view.sees(bounds, Vec3(0)) ? lampsOn(bounds) : LightRun{};
        if (run.count > 0) {
            const world::TerrainBlend& blend = terrain.cells[cell].blend;
            m_plan.litGround.push_back({.firstVertex = static_cast<int>(ground.vertices.first()) + ground.starts[cell],
                                        .layers = blend.overlays().size() + blend.roads().size(),
                                        .lamps = run});
        }
    }
}

LightRun LightPlanner::lampsOn(const Box& bounds) {
    LightRun run;
    if (m_lamplit.overlaps(bounds)) {
        for (const GpuLight& lamp : m_plan.lamps) {
            if (run.count < mostLampsOnOneThing && shinesOn(lamp, bounds)) {
                m_plan.meshes.addLight(run, lamp);
            }
        }
    }
    return run;
}

} // namespace ps::render
