#pragma once

#include "core/dat/records/Animation.h"

namespace ps::dat {

/// A place on a part where another object is held or joined.
struct Attachment {
    std::uint32_t id = 0; ///< 1 is the right hand, 2 the left, 3 a shield.
    std::int32_t part = 0;
    Frame frame;
};

struct Placement {
    static constexpr std::uint32_t standard = 0;
    static constexpr std::uint32_t resting = 101;

    std::uint32_t id = standard;
    Pose pose;
};

/// Upright.
struct Cylinder {
    Vec3 base{0};
    float radius = 0;
    float height = 0;
};

struct Light {
    std::uint32_t id = 0;
    Frame frame;
    Argb colour = 0xFFFFFFFF;
    float intensity = 0;
    float falloff = 0;
    float coneAngle = 0; ///< Garbage in retail files.
};

/// A model of several parts.
struct Setup {
    static constexpr RecordType type = RecordType::Setup;
    enum Flags : std::uint32_t { HasParents = 1, HasScales = 2, AllowFreeHeading = 4, HasPhysicsBsp = 8 };

    DataId id;
    std::uint32_t flags = 0;
    std::vector<DataId> parts;
    std::vector<std::int32_t> parents; ///< One for each part, or empty.
    std::vector<Vec3> scales;          ///< One for each part, or empty.
    std::vector<Attachment> holdingLocations;
    std::vector<Attachment> connectionPoints;
    std::vector<Placement> placements;
    std::vector<Cylinder> cylinders;
    std::vector<Sphere> spheres;
    float height = 0;
    float radius = 0;
    float stepUpHeight = 0;
    float stepDownHeight = 0;
    Sphere sortingSphere;
    Sphere selectionSphere;
    std::vector<Light> lights;
    DataId defaultAnimation;
    DataId defaultScript;
    DataId defaultMotionTable;
    DataId defaultSoundTable;
    DataId defaultScriptTable;

    bool has(Flags flag) const { return (flags & flag) != 0; }
};

void layout(Archive& io, Setup& setup);

} // namespace ps::dat
