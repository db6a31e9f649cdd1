#include "views/render/cache/GpuWorld.h"

#include "core/world/Assets.h"
#include "views/render/Renderer.h"

#include <algorithm>

namespace ps::render {
namespace {

// In software, both count against the heap.
std::size_t meshLimit(const Gl& gl, const GpuLimits& limits) {
    return limits.meshes != 0 ? limits.meshes : (gl.software ? std::size_t{16} : std::size_t{32}) << 20;
}

std::size_t textureLimit(const Gl& gl, const GpuLimits& limits) {
    return limits.textures != 0 ? limits.textures : (gl.software ? std::size_t{32} : std::size_t{384}) << 20;
}

/// A block without terrain is only past the edge of a small world, as hundreds may be.
world::Problems problemsWorthTelling(const world::LandblockSnapshot& block) {
    world::Problems problems = block.problems;
    std::erase_if(problems, [&block](const world::Problem& problem) {
        return problem.kind == world::Problem::Kind::Missing && problem.record == block.id.terrainRecord();
    });
    return problems;
}

} // namespace

GpuWorld::GpuWorld(Gl& gl, const world::Assets& assets, const GpuLimits& limits)
    : m_textures(gl, assets, m_problems, textureLimit(gl, limits)),
      m_meshes(gl, m_textures, m_problems, meshLimit(gl, limits)),
      m_terrain(gl, assets, m_problems) {
    m_problems.add(assets.regionProblems());
}

void GpuWorld::update(const world::World& world, LandblockId centre, RemainingBudget budget) {
    if (!world.sameAs(m_world)) {
        follow(world);
    }
    std::vector<std::pair<int, LandblockId>> nearestFirst;
    nearestFirst.reserve(m_uploads.size());
    for (const auto& [id, upload] : m_uploads) {
        nearestFirst.emplace_back(id.distanceTo(centre), id);
    }
    std::ranges::sort(nearestFirst);

    m_textures.upload(budget);
    m_terrain.uploadArt(budget);
    for (const auto& [distance, id] : nearestFirst) {
        Upload& upload = m_uploads.at(id);
        if (!sendGeometry(upload, budget)) {
            break;
        }
        m_textures.upload(budget);
        m_terrain.uploadArt(budget);
        if (texturesArrived(upload)) {
            m_problems.add(problemsWorthTelling(*upload.block.snapshot));
            m_blocks.erase(id);
            m_blocks.emplace(id, std::move(upload.block));
            m_uploads.erase(id);
        }
    }
    m_models.trim();
}

void GpuWorld::beginFrame() {
    constexpr int sweepInterval = 64;
    if (++m_framesSinceSweep == sweepInterval) {
        m_framesSinceSweep = 0;
        m_models.sweep();
        m_meshes.sweep();
        m_textures.sweep();
    }
    m_meshes.beginFrame();
    m_textures.beginFrame();
}

void GpuWorld::sendStored() {
    m_meshes.send();
    m_terrain.send();
}

const GpuBlock* GpuWorld::block(LandblockId id) const {
    const auto found = m_blocks.find(id);
    return found == m_blocks.end() ? nullptr : &found->second;
}

const GpuTerrain* GpuWorld::groundOf(LandblockId id) {
    GpuBlock& shown = m_blocks.at(id);
    if (!shown.terrain && shown.snapshot->terrain) {
        shown.terrain.emplace(m_terrain.store(*shown.snapshot->terrain));
    }
    return shown.terrain && m_terrain.artReady() ? &*shown.terrain : nullptr;
}

void GpuWorld::follow(const world::World& world) {
    m_world = world;
    std::erase_if(m_blocks, [&](const auto& entry) { return world.landblock(entry.first) == nullptr; });
    std::erase_if(m_uploads,
                  [&](const auto& entry) { return world.landblock(entry.first) != entry.second.block.snapshot.get(); });
    for (const world::SnapshotPtr& snapshot : world.landblocks()) {
        const GpuBlock* shown = block(snapshot->id);
        if ((shown == nullptr || shown->snapshot != snapshot) && !m_uploads.contains(snapshot->id)) {
            m_uploads.emplace(snapshot->id, Upload{.block = {snapshot}});
        }
    }
}

bool GpuWorld::sendGeometry(Upload& upload, RemainingBudget& budget) {
    const world::LandblockSnapshot& snapshot = *upload.block.snapshot;
    if (snapshot.terrain && !snapshot.sealed && !upload.block.terrain) {
        if (!budget.left()) {
            return false;
        }
        upload.block.terrain.emplace(m_terrain.store(*snapshot.terrain));
        m_terrain.send();
        budget.spend(upload.block.terrain->vertices.count() * sizeof(TerrainVertex));
    }
    while (upload.meshesDone < snapshot.meshes.size() && budget.left()) {
        sendMesh(snapshot.meshes[upload.meshesDone++], MeshForm::AsStored, upload, budget);
    }
    while (upload.cellsDone < snapshot.cells.size() && budget.left()) {
        sendMesh(snapshot.cells[upload.cellsDone++].shell, MeshForm::Tessellated, upload, budget);
    }
    return upload.meshesDone == snapshot.meshes.size() && upload.cellsDone == snapshot.cells.size();
}

void GpuWorld::sendMesh(const std::shared_ptr<const world::Mesh>& mesh, MeshForm form, Upload& upload,
                        RemainingBudget& budget) {
    const std::size_t before = m_meshes.count();
    const GpuMesh& uploaded = m_meshes.find(mesh, form);
    m_meshes.send();
    budget.spend(m_meshes.count() == before ? 0 : uploaded.bytes());
    for (const GpuSurface& surface : uploaded.surfaces) {
        if (surface.texture && form == MeshForm::AsStored) {
            m_textures.want(surface.texture);
            upload.awaited.push_back(surface.texture);
        }
    }
}

/// One that arrived and was evicted again counts: the art may be more than the cache holds.
bool GpuWorld::texturesArrived(Upload& upload) const {
    while (!upload.awaited.empty() && upload.awaited.back()->state != Texture::State::Loading) {
        upload.awaited.pop_back();
    }
    return upload.awaited.empty() && (!upload.block.terrain || m_terrain.artReady());
}

} // namespace ps::render
