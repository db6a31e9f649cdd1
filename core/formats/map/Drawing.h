#pragma once

#include "core/base/Geometry.h"

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace ps::formats {

using Rgb = std::uint32_t;
using Path = std::vector<Vec2>;

struct Rect {
    Vec2 min{0};
    Vec2 max{0};

    static Rect around(const Vec2& centre, const Vec2& reach) { return {centre - reach, centre + reach}; }

    Vec2 size() const { return max - min; }
    Vec2 centre() const { return (min + max) / 2.0F; }
    Path corners() const { return {min, {max.x, min.y}, max, {min.x, max.y}}; }
    bool overlaps(const Rect& other) const {
        return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y;
    }
    bool holds(const Rect& other) const {
        return min.x <= other.min.x && other.max.x <= max.x && min.y <= other.min.y && other.max.y <= max.y;
    }
};

struct Style {
    std::optional<Rgb> fill; ///< With one, each path is closed. Paths that turn the same way merge.
    std::optional<Rgb> stroke;
    float width = 1;
};

struct Shape {
    std::vector<Path> paths;
    Style style;
};

struct Disc {
    Vec2 centre{0};
    float radius = 0;
    Style style;
};

/// One line. Its width is reckoned without a font, so that a layout is the same on every machine.
struct Text {
    std::string words;
    Vec2 at{0}; ///< The middle of its left edge, or of the whole if it is centred.
    float size = 12;
    Rgb colour = 0;
    bool bold = false;
    bool centred = false;
    std::optional<Rgb> halo;

    float width() const;
    Rect bounds() const;
};

/// Painted in order.
struct Layer {
    std::string name;
    std::optional<Rect> clip;
    std::vector<std::variant<Shape, Disc, Text>> items;

    /// False if there is nothing to add.
    bool add(std::vector<Path> paths, const Style& style);
};

/// A picture in pixels, with Y downward.
struct Drawing {
    std::string title;
    Vec2 size{0};
    std::vector<Layer> layers;
};

/// Outside text as one line of at most `most` characters.
std::string shortLine(std::string_view untrusted, int most);

std::string svgOf(const Drawing& drawing);

/// Needs a QGuiApplication for its fonts, but no display. For any thread.
std::string pngOf(const Drawing& drawing);

} // namespace ps::formats
