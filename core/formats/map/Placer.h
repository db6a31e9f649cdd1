#pragma once

#include "core/formats/map/Drawing.h"

namespace ps::formats {

/// Finds room for symbols and labels within a frame, first come, first served.
class Placer {
public:
    explicit Placer(const Rect& frame);

    /// Labels would rather not cover it, the more so the greater its weight.
    void avoid(const Rect& area, float weight);

    /// Nothing else may cover it.
    void take(const Rect& area) { m_taken.push_back(area); }

    /// Takes the free spot nearest to `wanted`, or that one if none is close.
    Vec2 placeSymbol(const Vec2& wanted, float radius);

    /// Takes room for a label near `anchor`. Nothing if there is none.
    std::optional<Rect> placeLabel(const Vec2& anchor, const Vec2& size);

private:
    bool isFree(const Rect& area) const;
    float meanWeight(const Rect& area) const;
    std::vector<std::size_t> squaresOf(const Rect& area) const;

    Rect m_frame;
    std::vector<Rect> m_taken;
    std::size_t m_columns;
    std::vector<float> m_avoided; ///< The weight of each square of a coarse grid.
};

} // namespace ps::formats
