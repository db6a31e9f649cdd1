#include "core/world/assets/Polygons.h"
#include "core/world/assets/Records.h"
#include "core/world/assets/Surfaces.h"

#include <cmath>
#include <unordered_map>
#include <utility>

namespace ps::world {
namespace {

/// One side of a polygon.
struct Face {
    const dat::Polygon* polygon = nullptr;
    const dat::SmallList<std::uint8_t, 8>* uvs = nullptr;
    bool back = false;
};

bool isDrawn(const Material& material, const Face& face, MeshUse use) {
    if (use == MeshUse::Object || material.textured()) {
        return material.opacity > 0 || material.blend == Blend::InverseAlpha ||
               material.blend == Blend::AdditiveInverseAlpha;
    }
    // A lost Surface should show, but not across a doorway, and only portals lack UVs.
    return material.placeholder && !face.uvs->empty();
}

std::vector<std::vector<Face>> facesByMaterial(const std::vector<dat::Polygon>& polygons,
                                               std::span<const Material> materials, MeshUse use) {
    std::vector<std::vector<Face>> faces(materials.size());
    const auto add = [&](int surface, const Face& face) {
        if (surface >= 0 && surface < std::ssize(materials) && isDrawn(materials[surface], face, use)) {
            faces[surface].push_back(face);
        }
    };
    for (const dat::Polygon& polygon : polygons) {
        add(polygon.frontSurface, {&polygon, &polygon.frontUvs, false});
        if (polygon.sides == dat::Sides::BothAlike) {
            add(polygon.frontSurface, {&polygon, &polygon.frontUvs, true});
        } else if (polygon.sides == dat::Sides::BothDistinct) {
            add(polygon.backSurface, {&polygon, &polygon.backUvs, true});
        }
    }
    return faces;
}

std::optional<Vec3> unitVector(const Vec3& vector) {
    const float length = glm::length(vector);
    return length > 1e-12F && std::isfinite(length) ? std::optional(vector / length) : std::nullopt;
}

Vec2 uvOf(const dat::Vertex& vertex, std::size_t index) {
    const Vec2 uv = vertex.uvs.empty() ? Vec2(0) : vertex.uvs[index < vertex.uvs.size() ? index : 0];
    return std::isfinite(uv.x + uv.y) ? uv : Vec2(0);
}

/// Appends faces to a mesh, sharing the corners that are alike.
class MeshWriter {
public:
    MeshWriter(Mesh& mesh, const std::vector<dat::Vertex>& vertices) : m_mesh(mesh), m_vertices(vertices) {}

    void add(const Face& face) {
        const auto corners = cornersOf(*face.polygon, m_vertices);
        const Vec3 flat = unitVector(fanNormal(corners)).value_or(Vec3(0, 0, 1));
        dat::SmallList<std::uint32_t, 8> indices;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            indices.append(indexOf(*corners[i], i < face.uvs->size() ? (*face.uvs)[i] : 0, flat, face.back));
        }
        const std::size_t turn = face.back ? 1 : 0;
        for (std::size_t i = 2; i < indices.size(); ++i) {
            m_mesh.indices.insert(m_mesh.indices.end(), {indices[0], indices[i - 1 + turn], indices[i - turn]});
        }
    }

private:
    std::uint32_t indexOf(const dat::Vertex& vertex, std::uint32_t uv, const Vec3& flat, bool back) {
        const auto next = static_cast<std::uint32_t>(m_mesh.vertices.size());
        const auto normal = unitVector(vertex.normal);
        // A vertex with no normal of its own takes the face's, and so cannot be shared.
        if (normal) {
            const auto [known, added] =
                m_shared.emplace(std::uint32_t{vertex.id} << 9 | uv << 1 | (back ? 1 : 0), next);
            if (!added) {
                return known->second;
            }
        }
        m_mesh.vertices.push_back({vertex.position, normal.value_or(flat) * (back ? -1.0F : 1.0F), uvOf(vertex, uv)});
        m_mesh.bounds.extend(vertex.position);
        return next;
    }

    Mesh& m_mesh;
    const std::vector<dat::Vertex>& m_vertices;
    std::unordered_map<std::uint32_t, std::uint32_t> m_shared;
};

bool leavesUnitSquare(const Mesh& mesh, std::size_t firstIndex) {
    return std::ranges::any_of(std::span(mesh.indices).subspan(firstIndex), [&](std::uint32_t index) {
        const Vec2& uv = mesh.vertices[index].uv;
        return std::min(uv.x, uv.y) < 0 || std::max(uv.x, uv.y) > 1;
    });
}

/// One polygon decides for all of its front surface, and any bit of the byte will do.
bool isStippled(const std::vector<dat::Polygon>& polygons, std::size_t surface) {
    return std::ranges::any_of(polygons, [&](const dat::Polygon& polygon) {
        return std::cmp_equal(polygon.frontSurface, surface) && polygon.stippling != 0;
    });
}

bool asksForWrapping(const std::vector<dat::Polygon>& polygons) {
    return std::ranges::any_of(polygons, [](const dat::Polygon& polygon) {
        return (polygon.stippling & (dat::Polygon::StippleFront | dat::Polygon::StippleBack)) != 0;
    });
}

bool asksForWrapping(const dat::GfxObj& object) {
    return asksForWrapping(object.polygons);
}

bool asksForWrapping(const dat::Environment& environment) {
    return std::ranges::any_of(environment.structures,
                               [](const dat::CellStruct& room) { return asksForWrapping(room.polygons); });
}

template <class T>
bool anyAsksForWrapping(const dat::GameData& data, std::uint32_t firstId) {
    constexpr std::size_t mostRead = 128;
    Problems toldWhenUsed;
    const auto entries = data.entries(dat::FileKind::Portal, {DataId(firstId), DataId(firstId | 0xFFFFFF)});
    return std::ranges::any_of(std::span(entries).first(std::min(entries.size(), mostRead)),
                               [&](const dat::Entry& entry) {
                                   const auto record = readRecord<T>(data, entry.id, toldWhenUsed);
                                   return record && asksForWrapping(*record);
                               });
}

} // namespace

WrapRule wrapRuleOf(const dat::GameData& data) {
    try {
        const bool marked =
            anyAsksForWrapping<dat::GfxObj>(data, 0x01000000) || anyAsksForWrapping<dat::Environment>(data, 0x0D000000);
        return marked ? WrapRule::ByStippling : WrapRule::ByUvRange;
    } catch (const Error&) {
        return WrapRule::ByUvRange; // the directory is damaged, which reading the records there will tell
    }
}

Mesh buildMesh(DataId source, const std::vector<dat::Vertex>& vertices, const std::vector<dat::Polygon>& polygons,
               std::span<const Material> materials, MeshUse use, WrapRule wrapRule) {
    Mesh mesh{.source = source};
    MeshWriter writer(mesh, vertices);
    const auto faces = facesByMaterial(polygons, materials, use);
    for (std::size_t surface = 0; surface < materials.size(); ++surface) {
        const auto first = static_cast<std::uint32_t>(mesh.indices.size());
        for (const Face& face : faces[surface]) {
            writer.add(face);
        }
        if (const auto count = static_cast<std::uint32_t>(mesh.indices.size()) - first; count != 0) {
            const bool repeats =
                isStippled(polygons, surface) || (wrapRule == WrapRule::ByUvRange && leavesUnitSquare(mesh, first));
            mesh.batches.push_back({materials[surface], first, count, repeats});
        }
    }
    return mesh;
}

Mesh placeholderMesh(DataId source, Problems problems) {
    std::vector<dat::Vertex> corners;
    corners.reserve(8);
    for (std::uint16_t i = 0; i < 8; ++i) {
        corners.push_back({.id = i, .position = Vec3(i & 1, i >> 1 & 1, i >> 2) * 0.5F - Vec3(0.25F, 0.25F, 0)});
    }
    const auto side = [](std::initializer_list<std::uint16_t> ids) {
        return dat::Polygon{.frontSurface = 0, .vertices = ids};
    };
    const std::vector<dat::Polygon> sides{side({0, 2, 3, 1}), side({4, 5, 7, 6}), side({0, 1, 5, 4}),
                                          side({2, 6, 7, 3}), side({0, 4, 6, 2}), side({1, 3, 7, 5})};
    Mesh mesh =
        buildMesh(source, corners, sides, std::array{placeholderMaterial({})}, MeshUse::Object, WrapRule::ByStippling);
    mesh.placeholder = true;
    mesh.problems = std::move(problems);
    return mesh;
}

} // namespace ps::world
