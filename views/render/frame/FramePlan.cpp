#include "views/render/frame/FramePlan.h"

#include "core/world/Assets.h"
#include "core/world/Reach.h"
#include "views/render/frame/LightPlanner.h"
#include "views/render/frame/ModelPlacer.h"
#include "views/render/frame/SkyPlacer.h"

#include <algorithm>

namespace ps::render {
namespace {

/// Metres within which walls are tessellated. A room that daylight reaches is brighter and mostly just glimpsed.
float fineLightRange(const world::EnvCell& cell) {
    return cell.seenOutside ? 20 : 60;
}

constexpr Colour xrayTint{150, 200, 255, 110};

class FramePlanner {
public:
    FramePlanner(FramePlan& plan, GpuWorld& world, const PlanInputs& inputs)
        : m_plan(plan),
          m_world(world),
          m_inputs(inputs),
          m_scene(inputs.scene),
          m_view(inputs.view),
          m_sight(m_scene.options.everyCell ? nullptr : m_scene.sight),
          m_placer(world, plan.meshes, m_view.eye()),
          m_lights(plan, world, inputs) {}

    void run() {
        locateCamera();
        leaveOutReplacedStatics();
        // Cells come first, so that a static that reaches into one is drawn with it and not with the landscape.
        const bool outside = m_sight != nullptr ? addSeenCells() : addEveryCell();
        if (outside) {
            const View view = m_sight != nullptr && m_plan.cameraIndoors ? viewThrough(m_sight->outsideRect) : m_view;
            m_plan.outdoors = view.scissor();
            addLandscape(view);
            placeSky(m_plan, m_world, m_inputs, m_placer);
        }
        for (const SceneObject& object : m_scene.objects) {
            addObject(object);
        }
        for (const effects::ParticleGroup& group : m_scene.particles.groups) {
            addParticles(group);
        }
    }

private:
    bool isCamerasOwn() const { return m_sight != nullptr && m_sight->eye.position == m_scene.camera.eye; }

    /// A part of the walk's screen, which may have had another shape. It says nothing about another camera's.
    View viewThrough(const visibility::ScreenRect& rect) const {
        const Vec2 ratio = m_sight->eye.halfExtent() / m_view.halfExtent();
        return isCamerasOwn() ? m_view.through({rect.min * ratio, rect.max * ratio}) : m_view;
    }

    /// Nearly always it is the one that was asked for last.
    const world::LandblockSnapshot* snapshot(LandblockId id) const {
        if (m_lastSnapshot == nullptr || m_lastSnapshot->id != id) {
            const GpuBlock* block = m_world.block(id);
            m_lastSnapshot = block != nullptr ? block->snapshot.get() : nullptr;
        }
        return m_lastSnapshot;
    }

    const world::EnvCell* cellOf(const Position& eye) const {
        const world::LandblockSnapshot* block = snapshot(eye.landblock());
        return block != nullptr ? block->cell(eye.cell) : nullptr;
    }

    /// In the game the viewer's cell alone decides whether there is a landscape.
    bool isSealedIn(const Position& eye) const {
        const world::EnvCell* cell = cellOf(eye);
        return cell != nullptr && !cell->seenOutside;
    }

    void locateCamera() {
        const Position& eye = m_scene.camera.eye;
        const world::EnvCell* cell = cellOf(eye);
        m_plan.cameraIndoors = cell != nullptr && (isCamerasOwn() || cell->contains(eye.frame.origin));
        m_plan.cameraSealed = isSealedIn(eye);
    }

    void leaveOutReplacedStatics() {
        for (const SceneObject& object : m_scene.objects) {
            const world::LandblockSnapshot* block = object.replaces ? snapshot(object.replaces->landblock) : nullptr;
            if (block != nullptr && object.replaces->index < block->statics.size()) {
                m_placedStatics.insert(&block->statics[object.replaces->index]);
            }
        }
    }

    /// This and addEveryCell() say whether the landscape is to be drawn too.
    bool addSeenCells() {
        addInterior(m_sight->home);
        if (isSealedIn(m_sight->eye.position)) {
            return false;
        }
        for (const visibility::Interior& building : m_sight->buildings) {
            addInterior(building);
        }
        return m_sight->outside;
    }

    /// The walk's pointers may lead to a snapshot that is not the one on the GPU, so only their ids are used.
    void addInterior(const visibility::Interior& interior) {
        for (const visibility::DrawnCell& seen : interior.cells) {
            const world::LandblockSnapshot* block = snapshot(seen.cell->id.landblock());
            if (const world::EnvCell* cell = block != nullptr ? block->cell(seen.cell->id) : nullptr) {
                addCell(*block, *cell, viewThrough(seen.scissor));
            }
        }
    }

    bool addEveryCell() {
        const world::LandblockSnapshot* home = snapshot(m_view.origin());
        const bool inDungeon = home != nullptr && home->sealed && m_plan.cameraSealed;
        for (const auto& [id, block] : m_world.blocks()) {
            if (id == m_view.origin() || (!inDungeon && !block.snapshot->sealed)) {
                for (const world::EnvCell& cell : block.snapshot->cells) {
                    addCell(*block.snapshot, cell, m_view);
                }
            }
        }
        return !inDungeon;
    }

    void addCell(const world::LandblockSnapshot& block, const world::EnvCell& cell, const View& view) {
        const Vec3 offset = view.offsetOf(block.id);
        if (m_view.sees(cell.bounds, offset) && m_placedCells.insert(&cell).second) {
            addShell(block, cell, offset);
            addDoorways(cell, offset);
            ++m_plan.cells;
        }
        if (m_scene.options.xray) {
            return;
        }
        for (const std::uint32_t index : cell.statics) {
            const world::Static& fixed = block.statics[index];
            if (view.sees(fixed.bounds, offset) && m_placedStatics.insert(&fixed).second) {
                addStatic(block, fixed, Stage::Indoors);
            }
        }
    }

    void addShell(const world::LandblockSnapshot& block, const world::EnvCell& cell, const Vec3& offset) {
        const DrawOptions& options = m_scene.options;
        Look look = lookIn(block, cell.id, Lighting::IndoorFixed, cell.bounds);
        look.stage = Stage::Indoors;
        if (options.xray) {
            look.opacity = 0.35F;
            look.luminosity = 1;
            look.sorted = false;
            look.tint = look.tint.alpha == 0 ? xrayTint : look.tint;
        }
        const float distance = m_view.distanceTo(cell.bounds, offset);
        const bool fine = !options.unlit && !options.xray && distance < fineLightRange(cell);
        const GpuMesh& shell = m_world.meshes().find(cell.shell, fine ? MeshForm::Tessellated : MeshForm::AsStored);
        m_plan.meshes.setLook(look);
        m_plan.meshes.add(shell.surfaces, 1, distance).front() = {
            lanesOf(cell.frame.origin + offset), lanesOf(cell.frame.orientation), lanesOf(Vec3(1), look.opacity)};
    }

    void addDoorways(const world::EnvCell& cell, const Vec3& offset) {
        for (const world::Portal& portal : cell.portals) {
            for (std::size_t i = 2; portal.leadsOutdoors() && i < portal.polygon.size(); ++i) {
                for (const std::size_t corner : {std::size_t{0}, i - 1, i}) {
                    m_plan.doorways.push_back(portal.polygon[corner] + offset);
                }
            }
        }
    }

    /// The light and tint of something that stands in a cell, indoors or out. `bounds` are in its landblock's space.
    Look lookIn(const world::LandblockSnapshot& block, CellId id, Lighting indoorLighting, const Box& bounds,
                const world::Model* model = nullptr) {
        const world::EnvCell* cell = id.isIndoor() ? block.cell(id) : nullptr;
        if (cell == nullptr) {
            return m_lights.outdoors(bounds, m_view.offsetOf(block.id), model);
        }
        Look look = m_lights.inCell(block, *cell, indoorLighting);
        const auto tint = m_scene.cellTints.find(id);
        look.tint = tint != m_scene.cellTints.end() ? tint->second : Colour{};
        return look;
    }

    void addStatic(const world::LandblockSnapshot& block, const world::Static& fixed, Stage stage) {
        Look look = lookIn(block, fixed.owner, Lighting::IndoorFixed, fixed.bounds, fixed.model.get());
        look.stage = stage;
        m_placer.place(fixed.model, {fixed.frame.origin + m_view.offsetOf(block.id), fixed.frame.orientation},
                       fixed.scale, look);
    }

    void addLandscape(const View& view) {
        for (const auto& [id, block] : m_world.blocks()) {
            const world::LandblockSnapshot& contents = *block.snapshot;
            const Vec3 offset = view.offsetOf(id);
            Box bounds = contents.bounds;
            if (contents.terrain) {
                bounds.extend(contents.terrain->bounds);
            }
            if (!view.sees(bounds, offset)) {
                continue;
            }
            const float distance = view.distanceTo(bounds, offset);
            if (distance > m_scene.options.farDistance) {
                continue;
            }
            if (const GpuTerrain* ground = m_world.groundOf(id)) {
                m_plan.terrain.emplace_back(distance, ground);
                m_lights.lightGround(*contents.terrain, *ground);
            }
            addOutdoorModels(contents, view, offset);
        }
        std::ranges::sort(m_plan.terrain, {}, [](const auto& entry) { return entry.first; });
        std::ranges::sort(m_plan.litGround, {}, &LitGround::firstVertex);
    }

    void addOutdoorModels(const world::LandblockSnapshot& block, const View& view, const Vec3& offset) {
        const float reachPerMetre = view.pixelsPerMetre() / m_inputs.smallestPixels;
        const auto shows = [&](const Box& bounds) {
            return view.sees(bounds, offset) &&
                   view.distanceTo(bounds, offset) <
                       std::min(glm::length(bounds.size()) * reachPerMetre, m_scene.options.farDistance);
        };
        for (const world::Building& building : block.buildings) {
            if (shows(building.bounds)) {
                m_placer.place(building.model, {building.frame.origin + offset, building.frame.orientation}, 1,
                               m_lights.outdoors(building.bounds, offset, building.model.get()));
            }
        }
        for (const world::Static& fixed : block.statics) {
            if (fixed.outdoors && shows(fixed.bounds) && !m_placedStatics.contains(&fixed)) {
                addStatic(block, fixed, Stage::Outdoors);
            }
        }
    }

    bool isDrawn(CellId id) const {
        return id.isIndoor() ? m_sight == nullptr || m_sight->isDrawn(id) : m_plan.outdoors.has_value();
    }

    /// Something's own cell may be out of view while it leans through a portal into one that is not.
    bool leansIntoView(const Position& position, const Box& local, float scale) const {
        return m_sight != nullptr &&
               world::reaches(m_sight->world, position, local, scale, [this](CellId id) { return isDrawn(id); });
    }

    void addObject(const SceneObject& object) {
        const world::LandblockSnapshot* block = snapshot(object.position.landblock());
        if ((block == nullptr && !m_scene.backdrop) || !object.model || object.model->bounds.empty() ||
            !(object.opacity > 0)) {
            return;
        }
        const Box& rest = object.model->bounds;
        const float radius = glm::length(glm::max(-rest.min, rest.max)) * object.scale;
        const Frame frame{object.position.originIn(m_view.origin()), object.position.frame.orientation};
        const Box anyPose = Box{frame.origin, frame.origin}.grownBy(std::max(2 * radius, object.reach * object.scale));
        if (!m_view.sees(anyPose, Vec3(0))) {
            return;
        }
        if (object.instant) {
            object.instant->pose(*object.model, m_posedParts);
        }
        const std::span<const Frame> parts = object.instant ? m_posedParts : object.parts;
        if (!isDrawn(object.position.cell) &&
            !leansIntoView(object.position, object.model->boundsIn(parts), object.scale)) {
            return;
        }
        m_world.problems().add(object.model->problems);
        const Lighting lighting = object.replaces ? Lighting::IndoorFixed : Lighting::IndoorMoving;
        const Vec3& origin = object.position.frame.origin;
        const Box body = Box{origin, origin}.grownBy(std::max(radius, object.reach * object.scale));
        Look look =
            block != nullptr ? lookIn(*block, object.position.cell, lighting, body, object.model.get()) : Look{};
        // Even outdoors it is drawn with the cells: it may be half through a doorway.
        look.stage = object.figure && drawsShadows() ? Stage::Figures : Stage::Indoors;
        look.opacity = object.opacity;
        look.tint = object.highlight;
        m_placer.place(object.model, frame, object.scale, look, parts, object.partLooks);
        if (look.stage == Stage::Figures) {
            addShadow(object, parts, frame);
        }
    }

    bool drawsShadows() const { return m_scene.options.shadows && !m_scene.options.unlit && !m_scene.options.xray; }

    void addShadow(const SceneObject& figure, std::span<const Frame> parts, const Frame& frame) {
        const std::optional<Shadow> shadow = shadowOf(figure, parts, frame, m_view.eye());
        if (shadow && m_view.sees(shadow->bounds(), Vec3(0))) {
            m_plan.shadows.push_back(*shadow);
        }
    }

    void addParticles(const effects::ParticleGroup& group) {
        const Position& place = group.position;
        const world::LandblockSnapshot* block = snapshot(place.landblock());
        const Vec3 offset = m_view.offsetOf(place.landblock());
        const float distance = glm::distance(place.frame.origin + offset, m_view.eye());
        if ((block == nullptr && !m_scene.backdrop) || m_scene.options.xray || distance > group.range ||
            !m_view.sees(group.bounds, offset)) {
            return;
        }
        const Box local{group.bounds.min - place.frame.origin, group.bounds.max - place.frame.origin};
        if (isDrawn(place.cell) || leansIntoView(place, local, 1)) {
            Look look = block != nullptr ? lookIn(*block, place.cell, Lighting::IndoorMoving, group.bounds) : Look{};
            look.stage = Stage::Indoors;
            look.tint = {};
            m_placer.place(group, m_scene.particles.of(group), offset, look, distance);
        }
    }

    FramePlan& m_plan;
    GpuWorld& m_world;
    const PlanInputs& m_inputs;
    const Scene& m_scene;
    const View& m_view;
    const visibility::Sight* m_sight;
    ModelPlacer m_placer;
    LightPlanner m_lights;
    std::vector<Frame> m_posedParts;
    mutable const world::LandblockSnapshot* m_lastSnapshot = nullptr;
    std::unordered_set<const world::EnvCell*> m_placedCells;
    std::unordered_set<const world::Static*> m_placedStatics;
};

} // namespace

void planFrame(FramePlan& plan, GpuWorld& world, const PlanInputs& inputs) {
    plan.meshes.clear();
    plan.terrain.clear();
    plan.litGround.clear();
    plan.shadows.clear();
    plan.carriedLights.clear();
    plan.lamps.clear();
    plan.doorways.clear();
    plan.skyModels.clear();
    plan.outdoors.reset();
    plan.cells = 0;
    if (inputs.scene.tunnel < 1) {
        FramePlanner(plan, world, inputs).run();
    }
    plan.meshes.finish();
}

} // namespace ps::render
