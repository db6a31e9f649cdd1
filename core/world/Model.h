#pragma once

#include "core/world/Collision.h"
#include "core/world/Mesh.h"

namespace ps::world {

struct DetailLevel {
    std::shared_ptr<const Mesh> mesh;                           ///< Null draws nothing.
    float maxDistance = std::numeric_limits<float>::infinity(); ///< As stored; see PartShape::levelAt().
    int mode = 1; ///< The degrade mode: 1 keeps the part's frame, 2 turns to the viewer, 3 to 5 do so about X, Y or Z.
};

/// A polygon of a building shell through which one of its building's portals is seen.
struct ShellOpening {
    int portal = 0;
    PortalPolygon polygon;
};

/// A GfxObj, ready to draw and to collide with.
struct PartShape {
    DataId id;
    std::vector<DetailLevel> levels; ///< Nearest first. Empty for an editor's marker, which is solid but unseen.
    std::shared_ptr<const CollisionMesh> collision; ///< Null without a physics BSP.
    std::vector<ShellOpening> openings;
    Sphere sphere; ///< The physics BSP's, or else the drawing BSP's.
    Box bounds;    ///< Of all levels and the collision mesh.
    Problems problems;

    /// Metres for which every part keeps its nearest level. The levels' own distances count from there.
    static constexpr float fullDetailRange = 50;

    /// The point to which distances are measured: the nearest level's.
    Vec3 sortCentre() const;

    /// Null if nothing is drawn at that distance. `heightScale` is the part's Z scale times its object's scale.
    const DetailLevel* levelAt(float distance, float heightScale = 1) const;
    std::size_t bytes() const;
};

struct Part {
    std::shared_ptr<const PartShape> shape; ///< Never null.
    Frame frame;                            ///< At rest, relative to the object and not to its parent part.
    Vec3 scale{1};                          ///< Of the mesh only. The object's scale also moves `frame`.
};

/// An upright cylinder.
struct Cylinder {
    Vec3 base{0};
    float radius = 0;
    float height = 0;
};

struct Light {
    Vec3 position{0};
    Vec3 colour{1}; ///< 0 to 1.
    float intensity = 0;
    float falloff = 0; ///< Metres.

    /// Beyond this it lights neither walls nor objects.
    float reach() const { return 1.5F * falloff; }
};

/// Where a wielded child hangs.
struct HoldingLocation {
    int id = 0;
    int part = 0; ///< Outside the parts, the frame is relative to the object.
    Frame frame;
};

/// A named pose, such as that of a sword in the right hand.
struct Placement {
    int id = 0;
    std::vector<Frame> frames; ///< One for each part.
};

/// A Setup, or a GfxObj as a model of one part.
struct Model {
    DataId id;
    std::vector<Part> parts;
    std::vector<Sphere> spheres;
    std::vector<Cylinder> cylinders;
    bool hasPhysicsBsp = false; ///< Then the parts collide, and the spheres and cylinders do not.
    float height = 0;
    float radius = 0;
    float stepUp = 0;
    float stepDown = 0;
    Sphere sortingSphere;
    Sphere selectionSphere;
    std::vector<Light> lights;
    std::vector<HoldingLocation> holdingLocations;
    std::vector<Placement> placements;
    DataId defaultAnimation;
    DataId defaultMotionTable;
    DataId defaultScript;
    DataId defaultSoundTable;
    DataId defaultScriptTable;
    Box bounds;               ///< At rest, of all that is drawn or solid.
    bool placeholder = false; ///< Its own record could not be read.
    Problems problems;        ///< Its parts' too.

    bool solid() const { return hasPhysicsBsp || !spheres.empty() || !cylinders.empty(); }

    /// False if this is a building's shell which, from an eye in its own space, is drawn at a level without doorways.
    bool opensTo(const Vec3& eye) const;

    /// Of the parts in `pose`, which is before the object's scale. Parts beyond its end are at rest.
    Box boundsIn(std::span<const Frame> pose) const;

    const Placement* placement(int placementId) const;
    const HoldingLocation* holdingLocation(int locationId) const;
    std::size_t bytes() const;
};

} // namespace ps::world
