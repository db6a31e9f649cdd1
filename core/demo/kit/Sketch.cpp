#include "core/demo/kit/Sketch.h"

#include <algorithm>

namespace ps::demo {
namespace {

float distanceToSegment(const Vec2& point, const Vec2& from, const Vec2& to) {
    const Vec2 along = to - from;
    const float share = std::clamp(glm::dot(point - from, along) / glm::dot(along, along), 0.0F, 1.0F);
    return glm::distance(point, from + along * share);
}

float distanceToPolygon(const Vec2& point, const std::vector<Vec2>& corners) {
    float nearest = Sketch::side;
    bool inside = false;
    Vec2 from = corners.back();
    for (const Vec2& to : corners) {
        nearest = std::min(nearest, distanceToSegment(point, from, to));
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < glm::mix(from.x, to.x, (point.y - from.y) / (to.y - from.y))) {
            inside = !inside;
        }
        from = to;
    }
    return inside ? -nearest : nearest;
}

/// How much of a pixel lies inside an edge that far from its middle.
float coverageAt(float distance) {
    return std::clamp(0.5F - distance, 0.0F, 1.0F);
}

} // namespace

Sketch& Sketch::disc(const Vec2& centre, float radius, std::uint32_t colour) {
    return oval(centre, Vec2(radius), colour);
}

Sketch& Sketch::oval(const Vec2& centre, const Vec2& radii, std::uint32_t colour) {
    m_shapes.push_back(
        {[=](const Vec2& point) { return (glm::length((point - centre) / radii) - 1) * std::min(radii.x, radii.y); },
         rgb(colour)});
    return *this;
}

Sketch& Sketch::ring(const Vec2& centre, float radius, float width, std::uint32_t colour) {
    m_shapes.push_back(
        {[=](const Vec2& point) { return std::abs(glm::distance(point, centre) - radius) - width / 2; }, rgb(colour)});
    return *this;
}

Sketch& Sketch::line(const std::vector<Vec2>& points, float width, std::uint32_t colour) {
    const auto distance = [=](const Vec2& point) {
        float nearest = side;
        for (std::size_t i = 1; i < points.size(); ++i) {
            nearest = std::min(nearest, distanceToSegment(point, points[i - 1], points[i]));
        }
        return nearest - width / 2;
    };
    m_shapes.push_back({distance, rgb(colour)});
    return *this;
}

Sketch& Sketch::polygon(const std::vector<Vec2>& corners, std::uint32_t colour) {
    m_shapes.push_back({[=](const Vec2& point) { return distanceToPolygon(point, corners); }, rgb(colour)});
    return *this;
}

Sketch& Sketch::box(const Vec2& min, const Vec2& max, std::uint32_t colour) {
    return polygon({min, {max.x, min.y}, max, {min.x, max.y}}, colour);
}

Sketch& Sketch::star(const Vec2& centre, float radius, int points, std::uint32_t colour) {
    std::vector<Vec2> corners;
    for (int i = 0; i < 2 * points; ++i) {
        const Vec2 way(headingVector(180 * static_cast<float>(i) / static_cast<float>(points)));
        corners.push_back(centre - way * radius * (i % 2 == 0 ? 1 : 0.42F));
    }
    return polygon(corners, colour);
}

Picture Sketch::picture(Edge edge) const {
    const Colour ink = rgb(0x14100E);
    return paint(side, side, [&](const Vec2& uv) {
        const Vec2 point = uv * static_cast<float>(side);
        Colour colour = ink;
        float nearest = side;
        for (const Shape& shape : m_shapes) {
            const float distance = shape.distance(point);
            nearest = std::min(nearest, distance);
            if (distance < 1.2F) {
                // Near its edge a shape slopes: up to the light at the top left, and away from it at the bottom right.
                const float toLight = shape.distance(point - Vec2(0.6F, 0.8F)) - distance;
                const float relief = toLight * std::clamp(1 + distance / 4, 0.0F, 1.0F);
                colour *= 1 - 0.3F * coverageAt(distance - 0.7F);
                colour = glm::mix(colour, shape.colour * (1 + 0.3F * relief), coverageAt(distance));
            }
        }
        if (edge == Edge::White && nearest > 0.3F) {
            return Texel{.alpha = nearest < 1.4F ? 1.0F : 0.0F};
        }
        return Texel{.colour = glm::min(colour, Colour(0.98F)), .alpha = coverageAt(nearest - 1)};
    });
}

} // namespace ps::demo
