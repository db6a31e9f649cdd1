#include "views/render/cache/MeshCache.h"

#include "views/render/cache/Tessellation.h"

namespace ps::render {
namespace {

Shading shadingOf(const world::Material& material) {
    switch (material.blend) {
    case world::Blend::Alpha: return Shading::Alpha;
    case world::Blend::InverseAlpha: return Shading::InverseAlpha;
    case world::Blend::Additive: return Shading::Additive;
    case world::Blend::AdditiveAlpha: return Shading::AdditiveAlpha;
    case world::Blend::AdditiveInverseAlpha: return Shading::AdditiveInverseAlpha;
    case world::Blend::Opaque: break;
    }
    return material.alphaTest ? Shading::CutOut : Shading::Opaque;
}

} // namespace

MeshCache::MeshCache(Gl& gl, TextureCache& textures, ProblemLog& problems, std::size_t limit)
    : m_textures(textures),
      m_problems(problems),
      m_limit(limit),
      m_vertices(gl, sizeof(world::MeshVertex), 1 << 17),
      m_indices(gl, sizeof(std::uint32_t), 1 << 19) {}

const GpuMesh& MeshCache::find(const std::shared_ptr<const world::Mesh>& mesh, MeshForm form) {
    auto& meshes = m_meshes[static_cast<std::size_t>(form)];
    auto entry = meshes.find(mesh.get());
    if (entry != meshes.end() && entry->second.source.expired()) {
        meshes.erase(std::exchange(entry, meshes.end()));
    }
    if (entry == meshes.end()) {
        m_problems.add(mesh->problems);
        entry =
            meshes.emplace(mesh.get(), form == MeshForm::AsStored ? upload(*mesh) : upload(tessellated(*mesh))).first;
        entry->second.source = mesh;
    }
    entry->second.lastWanted = m_frame;
    return entry->second;
}

void MeshCache::send() {
    m_vertices.send();
    m_indices.send();
}

void MeshCache::noteWanted(std::span<const GpuMesh* const> meshes, std::uint64_t frame) {
    for (const GpuMesh* const mesh : meshes) {
        mesh->lastWanted = std::max(mesh->lastWanted, frame);
    }
}

std::uint64_t MeshCache::trim() {
    std::map<std::uint64_t, std::size_t> bytesByFrame;
    for (const auto& meshes : m_meshes) {
        for (const auto& [key, mesh] : meshes) {
            bytesByFrame[mesh.lastWanted] += mesh.bytes();
        }
    }
    // Well under the limit, so that this is rare.
    std::uint64_t oldestKept = 0;
    std::size_t kept = usedBytes();
    for (const auto& [frame, bytes] : bytesByFrame) {
        if (frame < m_frame && kept > m_limit / 4 * 3) {
            oldestKept = frame + 1;
            kept -= bytes;
        }
    }
    for (auto& meshes : m_meshes) {
        std::erase_if(meshes, [oldestKept](const auto& entry) { return entry.second.lastWanted < oldestKept; });
    }
    constexpr std::uint64_t framesBetweenTrims = 120;
    m_trimmedTo = usedBytes();
    m_nextTrim = m_frame + framesBetweenTrims;
    return oldestKept;
}

void MeshCache::sweep() {
    for (auto& meshes : m_meshes) {
        std::erase_if(meshes, [](const auto& entry) { return entry.second.source.expired(); });
    }
}

GpuMesh MeshCache::upload(const world::Mesh& mesh) {
    GpuMesh uploaded{.vertices = m_vertices.store(mesh.vertices.data(), mesh.vertices.size()),
                     .indices = m_indices.store(mesh.indices.data(), mesh.indices.size())};
    for (const world::MeshBatch& batch : mesh.batches) {
        const world::Material& material = batch.material;
        uploaded.surfaces.push_back({
            .firstIndex = static_cast<std::uint32_t>(uploaded.indices.first()) + batch.firstIndex,
            .indexCount = batch.indexCount,
            .baseVertex = static_cast<std::int32_t>(uploaded.vertices.first()),
            .texture = material.textured() ? m_textures.find(material) : nullptr,
            .colour = Colour::fromRgb(material.colour, material.opacity),
            .luminosity = material.luminosity,
            .shading = shadingOf(material),
            .alphaTest = material.alphaTest,
            .fogged = material.fogged,
            .wrap = batch.repeats || !material.textured() ? Wrap::Repeat : Wrap::Clamp,
        });
    }
    return uploaded;
}

} // namespace ps::render
