#include "views/render/cache/ModelCache.h"

#include "core/world/Model.h"

namespace ps::render {

const GpuModel& ModelCache::find(const std::shared_ptr<const world::Model>& model, MeshForm form) {
    Entry& entry = m_models[static_cast<std::size_t>(form)][model.get()];
    if (entry.source.expired()) {
        entry = make(model, form);
    }
    entry.lastWanted = m_meshes.frame();
    return entry.model;
}

void ModelCache::trim() {
    if (m_meshes.needsTrim()) {
        passOnLastUses();
        dropWantedBefore(m_meshes.trim());
    }
}

void ModelCache::passOnLastUses() const {
    for (const auto& models : m_models) {
        for (const auto& [key, entry] : models) {
            if (!entry.source.expired()) {
                MeshCache::noteWanted(entry.meshes, entry.lastWanted);
            }
        }
    }
}

void ModelCache::sweep() {
    passOnLastUses();
    dropWantedBefore(std::exchange(m_lastSweep, m_meshes.frame()));
}

void ModelCache::dropWantedBefore(std::uint64_t frame) {
    for (auto& models : m_models) {
        std::erase_if(models, [&](const auto& keyed) {
            const Entry& entry = keyed.second;
            return entry.lastWanted < frame || entry.source.expired();
        });
    }
}

ModelCache::Entry ModelCache::make(const std::shared_ptr<const world::Model>& model, MeshForm form) {
    Entry entry{.source = model, .model = {.range = std::numeric_limits<float>::max()}};
    std::vector<std::size_t> ends;
    for (const world::Part& part : model->parts) {
        const world::DetailLevel* const nearest = part.shape->levelAt(0);
        const GpuMesh* const mesh =
            nearest != nullptr && nearest->mode == 1 ? &m_meshes.find(nearest->mesh, form) : nullptr;
        if (mesh != nullptr && std::ranges::all_of(mesh->surfaces, isSolid, &GpuSurface::shading)) {
            entry.meshes.push_back(mesh);
            entry.surfaces.insert(entry.surfaces.end(), mesh->surfaces.begin(), mesh->surfaces.end());
            entry.model.range = std::min(entry.model.range, world::PartShape::fullDetailRange * std::abs(part.scale.z) -
                                                                glm::length(part.shape->sortCentre() * part.scale));
        }
        ends.push_back(entry.surfaces.size());
    }
    for (std::size_t index = 0, start = 0; index < ends.size(); start = ends[index++]) {
        entry.model.parts.push_back(
            {lanesOf(model->parts[index].scale), std::span(entry.surfaces).subspan(start, ends[index] - start)});
    }
    return entry;
}

} // namespace ps::render
