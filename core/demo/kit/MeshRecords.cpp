#include "core/demo/kit/MeshRecords.h"

#include "core/base/Error.h"
#include "core/demo/kit/BspTrees.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace ps::demo {
namespace {

template <class List, class T>
std::size_t indexAdding(List& list, const T& value) {
    const auto index = static_cast<std::size_t>(std::find(list.begin(), list.end(), value) - list.begin());
    if (index == list.size()) {
        list.resize(index + 1);
        list[index] = value;
    }
    return index;
}

/// A mesh as records store it: shared vertices, and one list of polygons to draw and another to collide with.
class IndexedMesh {
public:
    std::vector<DataId> surfaces;
    std::vector<dat::Vertex> vertices;
    std::vector<dat::Polygon> drawn;
    std::vector<dat::Polygon> solid;
    std::vector<Outline> drawnOutlines;
    std::vector<Outline> solidOutlines;

    /// Portals come last among the drawn polygons.
    IndexedMesh(const Enclosure& source, const Material& portalMaterial) {
        for (const Face& face : source.mesh.faces()) {
            if (face.drawn()) {
                addDrawn(face);
            }
            if (face.solid()) {
                solid.push_back(polygonOf(face, solid.size(), false));
                solidOutlines.push_back(face.outline());
            }
        }
        for (const Outline& portal : source.portals) {
            addDrawn(Mesh().polygon(portal, portalMaterial).faces().front());
        }
    }

private:
    void addDrawn(const Face& face) {
        dat::Polygon polygon = polygonOf(face, drawn.size(), face.material.textured);
        polygon.frontSurface = static_cast<std::int16_t>(indexAdding(surfaces, face.material.surface));
        polygon.sides = face.twoSided ? dat::Sides::BothAlike : dat::Sides::Front;
        drawn.push_back(std::move(polygon));
        drawnOutlines.push_back(face.outline());
    }

    dat::Polygon polygonOf(const Face& face, std::size_t id, bool withUvs) {
        dat::Polygon polygon{.id = static_cast<std::uint16_t>(id)};
        polygon.stippling = withUvs ? 0 : dat::Polygon::NoFrontUvs;
        for (const Corner& corner : face.corners) {
            dat::Vertex& vertex = vertexAt(corner);
            polygon.vertices.append(vertex.id);
            if (withUvs) {
                const Vec2 uv = glm::round(corner.uv * 4096.0F) / 4096.0F;
                if (std::min(uv.x, uv.y) < 0 || std::max(uv.x, uv.y) > 1) {
                    polygon.stippling |= dat::Polygon::StippleFront; // the texture repeats
                }
                polygon.frontUvs.append(static_cast<std::uint8_t>(indexAdding(vertex.uvs, uv)));
            }
        }
        return polygon;
    }

    dat::Vertex& vertexAt(const Corner& corner) {
        const auto packed = [](const Vec3& v, float steps) {
            return (std::llround(v.x * steps) * (1 << 21) + std::llround(v.y * steps)) * (1 << 21) +
                   std::llround(v.z * steps);
        };
        const auto [found, added] =
            m_known.try_emplace({packed(corner.position, 1024), packed(corner.normal, 64)}, vertices.size());
        if (added) {
            if (vertices.size() > std::numeric_limits<std::int16_t>::max()) {
                throw Error("a mesh has more vertices than a record can number");
            }
            vertices.push_back({static_cast<std::uint16_t>(vertices.size()), corner.position, corner.normal});
        }
        return vertices[found->second];
    }

    std::map<std::pair<long long, long long>, std::size_t> m_known;
};

/// The sides of a short tunnel behind each portal.
std::vector<Outline> tunnelsBehind(const std::vector<Outline>& portals) {
    std::vector<Outline> sides;
    for (const Outline& portal : portals) {
        const Vec3 away = -planeOf(portal).normal;
        for (std::size_t i = 0; i < portal.size(); ++i) {
            const Vec3& a = portal[i];
            const Vec3& b = portal[(i + 1) % portal.size()];
            sides.push_back({a, b, b + away, a + away});
        }
    }
    return sides;
}

} // namespace

dat::GfxObj makeGfxObj(const Mesh& mesh) {
    return makeShell({mesh}, {});
}

dat::GfxObj makeShell(const Enclosure& shell, const Material& portalMaterial) {
    IndexedMesh mesh(shell, portalMaterial);
    dat::GfxObj model{.surfaces = std::move(mesh.surfaces),
                      .vertices = std::move(mesh.vertices),
                      .physicsPolygons = std::move(mesh.solid),
                      .sortCentre = shell.mesh.bounds().centre(),
                      .polygons = std::move(mesh.drawn)};
    if (!model.physicsPolygons.empty()) {
        model.flags |= dat::GfxObj::HasPhysics;
        model.physicsBsp = physicsTree(mesh.solidOutlines);
    }
    if (!model.polygons.empty()) {
        model.flags |= dat::GfxObj::HasDrawing;
        model.drawingBsp = drawingTree(mesh.drawnOutlines, shell.portals.size());
    }
    return model;
}

dat::CellStruct makeCellStruct(const Enclosure& room, const Material& portalMaterial, std::vector<DataId>& surfaces) {
    IndexedMesh mesh(room, portalMaterial);
    std::vector<Outline> boundary = room.portals;
    boundary.insert(boundary.end(), mesh.solidOutlines.begin(), mesh.solidOutlines.end());
    dat::CellStruct structure{.vertices = std::move(mesh.vertices),
                              .polygons = std::move(mesh.drawn),
                              .cellBsp = cellTree(boundary),
                              .physicsPolygons = std::move(mesh.solid),
                              .physicsBsp = physicsTree(mesh.solidOutlines, tunnelsBehind(room.portals)),
                              .drawingBsp = drawingTree(mesh.drawnOutlines)};
    for (std::size_t i = structure.polygons.size() - room.portals.size(); i < structure.polygons.size(); ++i) {
        structure.portalPolygons.push_back(static_cast<std::uint16_t>(i));
    }
    surfaces = std::move(mesh.surfaces);
    return structure;
}

} // namespace ps::demo
