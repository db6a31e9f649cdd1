#include "views/render/cache/Tessellation.h"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace ps::render {
namespace {

using Corners = std::array<std::uint32_t, 3>;

float squaredSpan(const world::Mesh& mesh, std::uint32_t from, std::uint32_t to) {
    const Vec3 edge = mesh.vertices[to].position - mesh.vertices[from].position;
    return glm::dot(edge, edge);
}

/// Doubled for a cavern until the triangles it makes are a few thousand. Not finite if the mesh is not.
float squaredEdgeLimit(const world::Mesh& mesh) {
    constexpr float finestEdge = 1.8F;
    constexpr float mostSquares = 4000;
    float squares = 0;
    for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
        squares += squaredSpan(mesh, mesh.indices[i], mesh.indices[i + 1]) +
                   squaredSpan(mesh, mesh.indices[i], mesh.indices[i + 2]);
    }
    float limit = finestEdge * finestEdge;
    while (squares > limit * mostSquares) {
        limit *= 4;
    }
    return std::isfinite(squares) ? limit : squares;
}

class Splitter {
public:
    Splitter(world::Mesh& mesh, float squaredLimit) : m_mesh(mesh), m_squaredLimit(squaredLimit) {}

    void add(const Corners& corners, int depth = 0) {
        constexpr int deepest = 16; // far enough out, floats run out of middles
        int longest = 0;
        std::array<float, 3> spans{};
        for (int i = 0; i < 3; ++i) {
            spans[i] = squaredSpan(m_mesh, corners[i], corners[(i + 1) % 3]);
            longest = spans[i] > spans[longest] ? i : longest;
        }
        if (spans[longest] > m_squaredLimit && depth < deepest) {
            const Corners turned{corners[longest], corners[(longest + 1) % 3], corners[(longest + 2) % 3]};
            const std::uint32_t middle = middleOf(turned[0], turned[1]);
            add({turned[0], middle, turned[2]}, depth + 1);
            add({middle, turned[1], turned[2]}, depth + 1);
        } else {
            m_mesh.indices.insert(m_mesh.indices.end(), corners.begin(), corners.end());
        }
    }

private:
    std::uint32_t middleOf(std::uint32_t a, std::uint32_t b) {
        const auto [entry, added] = m_middles.try_emplace(std::uint64_t{std::min(a, b)} << 32 | std::max(a, b),
                                                          static_cast<std::uint32_t>(m_mesh.vertices.size()));
        if (added) {
            const world::MeshVertex first = m_mesh.vertices[a];
            const world::MeshVertex second = m_mesh.vertices[b];
            m_mesh.vertices.push_back({(first.position + second.position) / 2.0F, (first.normal + second.normal) / 2.0F,
                                       (first.uv + second.uv) / 2.0F});
        }
        return entry->second;
    }

    world::Mesh& m_mesh;
    float m_squaredLimit;
    std::unordered_map<std::uint64_t, std::uint32_t> m_middles;
};

} // namespace

world::Mesh tessellated(const world::Mesh& mesh) {
    world::Mesh fine = mesh;
    fine.indices.clear();
    Splitter splitter(fine, squaredEdgeLimit(mesh));
    for (world::MeshBatch& batch : fine.batches) {
        const auto first = static_cast<std::uint32_t>(fine.indices.size());
        for (std::uint32_t i = batch.firstIndex; i + 2 < batch.firstIndex + batch.indexCount; i += 3) {
            splitter.add({mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2]});
        }
        batch.firstIndex = first;
        batch.indexCount = static_cast<std::uint32_t>(fine.indices.size()) - first;
    }
    return fine;
}

} // namespace ps::render
