#pragma once

#include "core/physics/solids/MeshSolid.h"

namespace ps::physics {

enum class Verdict {
    Clear,   ///< Nothing against it.
    Moved,   ///< The body was moved, or its plans changed. Ask again.
    Blocked, ///< It cannot be here.
};

/// Whose a surface is: a Touch that is cheap to pass about.
struct Source {
    Touch::Owner owner = Touch::Owner::Terrain;
    CellId cell;
    DataId record;
    ObjectId object;
    bool creature = false;
    PlacedMesh mesh; ///< For terrain it has none, and its origin is the point that was looked up.
    int polygon = -1;
};

/// The terrain under a body.
struct Ground {
    Plane plane;
    float waterDepth = 0;
    bool sea = false; ///< The whole landblock is water, and no body may enter it.
    Source source;

    /// Terrain bears on the point under a sphere's centre, not on its nearest.
    float clearanceOf(const Sphere& sphere) const {
        return plane.distanceTo(sphere.centre - Vec3(0, 0, sphere.radius)) + waterDepth;
    }
};

/// Something asked of each thing near a body in turn, until one is not Clear.
class CollisionQuery {
public:
    virtual ~CollisionQuery() = default;

    virtual Verdict meet(const Ground& ground) = 0;
    virtual Verdict meet(const Solid& solid, const Source& source) = 0;
};

/// A model as it stands in the space of a move.
struct PlacedModel {
    const world::Model* model = nullptr;
    Frame frame;
    float scale = 1;
    std::span<const Frame> partFrames; ///< Parts beyond these are at rest.
};

/// Puts the query to the model's meshes; if it has none, to its cylinders; and failing those, to its spheres.
Verdict askModel(const PlacedModel& placed, Source source, CollisionQuery& query);

/// Puts the query to one part's mesh, if it has one.
Verdict askPart(const PlacedModel& placed, std::size_t index, Source& source, CollisionQuery& query);

} // namespace ps::physics
