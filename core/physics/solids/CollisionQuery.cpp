#include "core/physics/solids/CollisionQuery.h"

#include "core/physics/solids/RoundSolids.h"
#include "core/world/Model.h"

namespace ps::physics {

Verdict askPart(const PlacedModel& placed, std::size_t index, Source& source, CollisionQuery& query) {
    const world::Part& part = placed.model->parts[index];
    const world::CollisionMesh* const mesh = part.shape->collision.get();
    const float scale = part.scale.z * placed.scale;
    if (mesh == nullptr || mesh->nodes.empty() || !(scale > 0)) {
        return Verdict::Clear;
    }
    const Frame& frame = index < placed.partFrames.size() ? placed.partFrames[index] : part.frame;
    source.mesh = {mesh, placed.frame.toParent(Frame{frame.origin * placed.scale, frame.orientation}), scale,
                   source.mesh.hollow};
    return query.meet(MeshSolid(source.mesh), source);
}

Verdict askModel(const PlacedModel& placed, Source source, CollisionQuery& query) {
    const world::Model& model = *placed.model;
    const float scale = placed.scale;
    source.record = model.id;
    Verdict verdict = Verdict::Clear;
    if (model.hasPhysicsBsp) {
        for (std::size_t i = 0; i < model.parts.size() && verdict == Verdict::Clear; ++i) {
            verdict = askPart(placed, i, source, query);
        }
    } else if (!model.cylinders.empty()) {
        for (std::size_t i = 0; i < model.cylinders.size() && verdict == Verdict::Clear; ++i) {
            const world::Cylinder& cylinder = model.cylinders[i];
            const Vec3 base = placed.frame.toParent(cylinder.base * scale);
            verdict = query.meet(CylinderSolid(base, cylinder.radius * scale, cylinder.height * scale), source);
        }
    } else {
        for (std::size_t i = 0; i < model.spheres.size() && verdict == Verdict::Clear; ++i) {
            const Sphere& sphere = model.spheres[i];
            verdict =
                query.meet(SphereSolid({placed.frame.toParent(sphere.centre * scale), sphere.radius * scale}), source);
        }
    }
    return verdict;
}

} // namespace ps::physics
