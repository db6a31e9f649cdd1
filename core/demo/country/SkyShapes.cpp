#include "core/demo/country/SkyShapes.h"

#include "core/demo/kit/MeshRecords.h"
#include "core/demo/kit/RecordFactory.h"

#include <cmath>

namespace ps::demo {

DataId addSkyModel(RecordFactory& factory, const Mesh& mesh) {
    constexpr float enlargement = 256;
    dat::GfxObj model = makeGfxObj(mesh);
    model.sortCentre *= enlargement;
    for (dat::Vertex& vertex : model.vertices) {
        vertex.position *= enlargement;
    }
    for (dat::BspNode& node : model.drawingBsp.nodes) {
        node.plane.d *= enlargement;
        node.bounds = {node.bounds.centre * enlargement, node.bounds.radius * enlargement};
    }
    return factory.add(std::move(model));
}

Mesh skyCap(const std::vector<float>& elevations, const Material& material, Vec2 (*uvOf)(const Vec3& direction)) {
    std::vector<Vec2> profile;
    for (const float elevation : elevations) {
        const Vec3 around = headingVector(elevation) * skyRadius;
        profile.emplace_back(std::abs(elevation) == 90 ? 0 : around.y, around.x);
    }
    const Mesh ball = Mesh().lathe(profile, 16, material).insideOut().as(Role::Drawn);
    Mesh cap;
    for (Face face : ball.faces()) {
        for (Corner& corner : face.corners) {
            corner.uv = uvOf(corner.position / skyRadius);
        }
        cap.add(face);
    }
    return cap;
}

} // namespace ps::demo
