#pragma once

#include <glm/common.hpp>
#include <glm/ext/quaternion_float.hpp>
#include <glm/ext/quaternion_geometric.hpp>
#include <glm/ext/vector_float2.hpp>
#include <glm/ext/vector_float3.hpp>
#include <glm/geometric.hpp>

#include <limits>

namespace ps {

// Metres; X east, Y north, Z up.
using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Quat = glm::quat;

/// The points where dot(normal, p) + d is zero. The normal points to the positive side.
struct Plane {
    Vec3 normal{0, 0, 1};
    float d = 0;

    float distanceTo(const Vec3& point) const { return glm::dot(normal, point) + d; }
    bool operator==(const Plane&) const = default;
};

struct Sphere {
    Vec3 centre{0};
    float radius = 0;

    bool operator==(const Sphere&) const = default;
};

/// Axis-aligned, and empty until it is extended.
struct Box {
    Vec3 min{std::numeric_limits<float>::max()};
    Vec3 max{std::numeric_limits<float>::lowest()};

    bool empty() const { return min.x > max.x; }
    Vec3 centre() const { return (min + max) * 0.5F; }
    Vec3 size() const { return max - min; }
    /// How far it reaches from the origin, either way along each axis.
    Vec3 reach() const { return empty() ? Vec3(0) : glm::max(glm::abs(min), glm::abs(max)); }
    Box grownBy(float margin) const { return {min - margin, max + margin}; }

    void extend(const Vec3& point) { extend(Box{point, point}); }
    void extend(const Box& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }

    bool contains(const Vec3& point) const { return overlaps({point, point}); }
    bool overlaps(const Box& other) const {
        return min.x <= other.max.x && max.x >= other.min.x && min.y <= other.max.y && max.y >= other.min.y &&
               min.z <= other.max.z && max.z >= other.min.z;
    }
    bool operator==(const Box&) const = default;
};

/// A place and a turn within some parent space.
struct Frame {
    Vec3 origin{0};
    Quat orientation{1, 0, 0, 0};

    Vec3 toParent(const Vec3& point) const { return origin + orientation * point; }
    Vec3 toLocal(const Vec3& point) const { return directionToLocal(point - origin); }
    Vec3 directionToParent(const Vec3& direction) const { return orientation * direction; }
    Vec3 directionToLocal(const Vec3& direction) const {
        return Quat(orientation.w, -orientation.x, -orientation.y, -orientation.z) * direction;
    }
    Frame toParent(const Frame& child) const { return {toParent(child.origin), orientation * child.orientation}; }
    Plane toParent(const Plane& plane) const;
    Box toParent(const Box& box) const;

    Vec3 forward() const { return orientation * Vec3(0, 1, 0); }

    /// Degrees clockwise from north, 0 to 360.
    float heading() const;

    /// Degrees upward, -90 to 90.
    float pitch() const;

    bool operator==(const Frame&) const = default;
};

/// The orientation whose forward axis has that heading and pitch, in degrees, with no roll.
Quat facing(float heading, float pitch = 0);

/// The horizontal unit vector for a heading in degrees.
Vec3 headingVector(float heading);

/// The heading of a direction in degrees, 0 to 360.
float headingOf(const Vec3& direction);

/// For a number that an int can hold. Without SSE4, std::floor() takes several times as long.
inline int roundedDown(float number) {
    const int towardsZero = static_cast<int>(number);
    return towardsZero - (number < static_cast<float>(towardsZero) ? 1 : 0);
}

bool isFinite(const Vec3& vector);
bool isFinite(const Frame& frame);

} // namespace ps
