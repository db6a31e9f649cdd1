#pragma once

#include "core/demo/kit/Picture.h"

namespace ps::demo {

/// Draws an icon from shapes, each shaded as if raised and laid over those before it. Points are in pixels from the top
/// left, and colours are 0xRRGGBB.
class Sketch {
public:
    static constexpr int side = 32;

    /// The game puts an item's effect tile in place of a white outline.
    enum class Edge { Dark, White };

    Sketch& disc(const Vec2& centre, float radius, std::uint32_t colour);
    Sketch& oval(const Vec2& centre, const Vec2& radii, std::uint32_t colour);
    Sketch& ring(const Vec2& centre, float radius, float width, std::uint32_t colour);
    Sketch& line(const std::vector<Vec2>& points, float width, std::uint32_t colour);
    Sketch& polygon(const std::vector<Vec2>& corners, std::uint32_t colour);
    Sketch& box(const Vec2& min, const Vec2& max, std::uint32_t colour);
    Sketch& star(const Vec2& centre, float radius, int points, std::uint32_t colour);

    /// Clear around its outline.
    Picture picture(Edge edge = Edge::Dark) const;

private:
    struct Shape {
        std::function<float(const Vec2&)> distance; ///< From its edge; negative inside.
        Colour colour;
    };

    std::vector<Shape> m_shapes;
};

} // namespace ps::demo
