#pragma once

#include "core/base/Geometry.h"
#include "core/base/Ids.h"

#include <functional>
#include <vector>

namespace ps::demo {

/// What a face is painted with.
struct Material {
    DataId surface;
    float repeat = 1;     ///< Metres that one copy of the texture covers.
    bool textured = true; ///< A plain colour stores no texture coordinates, and is hidden in cells and buildings.

    Material repeating(float metres) const { return {surface, metres, textured}; }
};

/// A flat convex polygon, counter-clockwise as seen from its front.
using Outline = std::vector<Vec3>;

Plane planeOf(const Outline& outline);
Vec3 centreOf(const Outline& outline);
Outline reversed(Outline outline);
Outline moved(Outline outline, const Frame& frame);

struct Corner {
    Vec3 position{0};
    Vec3 normal{0};
    Vec2 uv{0};
};

enum class Role { DrawnAndSolid, Drawn, Solid };

struct Face {
    std::vector<Corner> corners;
    Material material;
    Role role = Role::DrawnAndSolid;
    bool twoSided = false;

    Outline outline() const;
    bool drawn() const { return role != Role::Solid; }
    bool solid() const { return role != Role::Drawn; }
};

/// The parts of a face before and behind a plane. A part that does not exist has no corners.
/// A face in the plane counts as before it.
std::pair<Face, Face> split(const Face& face, const Plane& plane);

/// The faces of a model or a room, built up from simple shapes. Shapes face outward; a room is one turned inside out.
class Mesh {
public:
    const std::vector<Face>& faces() const { return m_faces; }
    Box bounds() const;

    Mesh& add(Face face);
    Mesh& add(const Mesh& other, const Frame& frame = {});

    /// The texture stands upright and is anchored to the origin, so that it runs on across neighbouring faces.
    Mesh& polygon(const Outline& outline, const Material& material);

    /// Shows the whole texture once on the parallelogram that has `right` and `up` as its edges.
    Mesh& picture(const Vec3& bottomLeft, const Vec3& right, const Vec3& up, const Material& material);

    Mesh& box(const Box& box, const Material& material);

    /// The solid that `base` sweeps when it is moved by `along`.
    Mesh& prism(const Outline& base, const Vec3& along, const Material& material);

    /// A square timber, with the texture's columns along it.
    Mesh& beam(const Vec3& from, const Vec3& to, float thickness, const Material& material);

    /// Turns a profile of (radius, height) points about the upright axis through `foot`. Outward is to the right of
    /// the profile's direction, so list a solid from the bottom up. Gentle bends are shaded smooth.
    Mesh& lathe(const std::vector<Vec2>& profile, int sides, const Material& material, const Vec3& foot = Vec3(0));

    /// Cuts a hole in the faces that lie in its plane. Returns it facing as they did.
    Outline pierce(const Outline& hole);

    Mesh as(Role role) const;
    Mesh twoSided() const;
    Mesh insideOut() const;
    Mesh scaled(const Vec3& factors) const;

    /// Repaints the faces whose normal is within about 40 degrees of `direction`.
    Mesh repainted(const Vec3& direction, const Material& material) const;

    /// Cuts the drawn faces along a grid, since light is worked out only at corners. Collision keeps the whole faces.
    Mesh subdivided(float step) const;

    /// Moves every corner, cutting faces into triangles so that they stay flat, and shades the result smooth.
    Mesh warped(const std::function<Vec3(const Vec3&)>& move) const;

private:
    std::vector<Face> m_faces;
};

/// An upright rectangle that stands on the line from `left` to `right`, as seen from its front.
Outline upright(const Vec3& left, const Vec3& right, float height);

/// A level rectangle that faces up.
Outline level(const Vec2& min, const Vec2& max, float z);

/// A frame at `origin` that faces `heading`.
inline Frame at(const Vec3& origin, float heading = 0) {
    return {origin, facing(heading)};
}

} // namespace ps::demo
