#pragma once

#include "core/base/Geometry.h"
#include "core/base/Ids.h"
#include "views/render/Colour.h"

#include <array>
#include <span>
#include <vector>

namespace ps::render {

/// How a shape is drawn, and where.
struct Pen {
    enum class Depth {
        Tested, ///< Hidden by what stands before it.
        Faded,  ///< Faint where something stands before it.
        OnTop,
    };

    LandblockId block; ///< Points are measured from this landblock's corner.
    Colour colour{255, 255, 255, 255};
    Depth depth = Depth::Tested;
    float width = 1.5F; ///< Of lines, in device-independent pixels.
};

/// Unlit lines and translucent faces to draw over the world, in the order given.
class Overlay {
public:
    struct Line {
        Pen pen;
        std::array<Vec3, 2> ends;
    };
    struct Triangle {
        Pen pen;
        std::array<Vec3, 3> corners;
    };

    void line(const Pen& pen, const Vec3& from, const Vec3& to);
    void arrow(const Pen& pen, const Vec3& from, const Vec3& to);

    /// The edges of a closed polygon.
    void outline(const Pen& pen, std::span<const Vec3> corners);

    /// A convex polygon, seen from both sides.
    void fill(const Pen& pen, std::span<const Vec3> corners);

    /// The edges of a box that is given in `frame`.
    void box(const Pen& pen, const Box& box, const Frame& frame = {});
    void solidBox(const Pen& pen, const Box& box, const Frame& frame = {});

    /// A level ring.
    void circle(const Pen& pen, const Vec3& centre, float radius);
    void sphere(const Pen& pen, const Sphere& sphere);

    /// Upright, standing on `base`.
    void cylinder(const Pen& pen, const Vec3& base, float radius, float height);

    void append(const Overlay& other);
    void clear();

    bool empty() const { return m_lines.empty() && m_triangles.empty(); }
    std::span<const Line> lines() const { return m_lines; }
    std::span<const Triangle> triangles() const { return m_triangles; }

private:
    void ring(const Pen& pen, const Vec3& centre, const Vec3& first, const Vec3& second);

    std::vector<Line> m_lines;
    std::vector<Triangle> m_triangles;
};

} // namespace ps::render
