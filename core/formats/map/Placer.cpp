#include "core/formats/map/Placer.h"

#include <algorithm>
#include <array>

namespace ps::formats {
namespace {

constexpr float placerSquare = 5;

/// The likeliest sides for a label first.
const std::array<Vec2, 8> placerSides{{{1, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, -1}, {1, 1}, {-1, -1}, {-1, 1}}};

std::size_t squareAt(float offset) {
    return static_cast<std::size_t>(offset / placerSquare);
}

} // namespace

Placer::Placer(const Rect& frame)
    : m_frame(frame), m_columns(squareAt(frame.size().x) + 1), m_avoided(m_columns * (squareAt(frame.size().y) + 1)) {}

void Placer::avoid(const Rect& area, float weight) {
    for (const std::size_t square : squaresOf(area)) {
        m_avoided[square] = std::max(m_avoided[square], weight);
    }
}

Vec2 Placer::placeSymbol(const Vec2& wanted, float radius) {
    for (const float distance : {0.0F, 0.5F, 1.0F, 1.5F, 2.0F, 3.0F}) {
        for (const Vec2& side : placerSides) {
            if (const Rect spot = Rect::around(wanted + side * distance * radius, Vec2(radius)); isFree(spot)) {
                take(spot);
                return spot.centre();
            }
        }
    }
    take(Rect::around(wanted, Vec2(radius)));
    return wanted;
}

std::optional<Rect> Placer::placeLabel(const Vec2& anchor, const Vec2& size) {
    std::optional<Rect> best;
    float least = std::numeric_limits<float>::max();
    for (const float gap : {11.0F, 16.0F, 24.0F, 34.0F, 48.0F, 66.0F, 90.0F, 120.0F}) {
        for (const Vec2& side : placerSides) {
            const Rect spot = Rect::around(anchor + glm::normalize(side) * (gap + 1) + side * size / 2.0F, size / 2.0F);
            if (gap < least && isFree(spot)) {
                // Behind another symbol, it would be read as that one's.
                const bool behind = gap > 16 && !isFree(Rect::around(anchor + glm::normalize(side) * 16.0F, Vec2(2)));
                const float cost = gap + 70 * meanWeight(spot) + (behind ? 150.0F : 0.0F);
                best = cost < least ? spot : best;
                least = std::min(least, cost);
            }
        }
    }
    if (best) {
        take({best->min - Vec2(3, 1), best->max + Vec2(3, 1)});
    }
    return best;
}

bool Placer::isFree(const Rect& area) const {
    return m_frame.holds(area) &&
           std::ranges::none_of(m_taken, [&](const Rect& taken) { return taken.overlaps(area); });
}

float Placer::meanWeight(const Rect& area) const {
    const std::vector<std::size_t> squares = squaresOf(area);
    float sum = 0;
    std::ranges::for_each(squares, [&](std::size_t square) { sum += m_avoided[square]; });
    return sum / static_cast<float>(squares.size());
}

std::vector<std::size_t> Placer::squaresOf(const Rect& area) const {
    const Vec2 first = glm::clamp(area.min - m_frame.min, Vec2(0), m_frame.size());
    const Vec2 last = glm::clamp(area.max - m_frame.min, Vec2(0), m_frame.size());
    std::vector<std::size_t> squares;
    for (std::size_t row = squareAt(first.y); row <= squareAt(last.y); ++row) {
        for (std::size_t column = squareAt(first.x); column <= squareAt(last.x); ++column) {
            squares.push_back(row * m_columns + column);
        }
    }
    return squares;
}

} // namespace ps::formats
