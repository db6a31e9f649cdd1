#include "core/base/Position.h"

#include "core/base/Format.h"

#include <algorithm>
#include <cmath>

namespace ps {
namespace {

int landColumnOf(float metres) {
    return std::isnan(metres) ? 0 : static_cast<int>(std::clamp(metres / landCellSide, 0.0F, 7.0F));
}

/// Without trailing zeros, and never "-0".
std::string shortDecimal(float value, int places) {
    std::string text = fmt::format("{:.{}f}", value, places);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) {
        text.pop_back();
    }
    return text == "-0" ? "0" : text;
}

} // namespace

CellId landCellAt(LandblockId block, const Vec3& point) {
    return CellId::land(block, landColumnOf(point.x), landColumnOf(point.y));
}

std::string toString(const Position& position) {
    const auto& [origin, turn] = position.frame;
    return fmt::format("{} [{} {} {}] {} {} {} {}", position.cell, shortDecimal(origin.x, 4), shortDecimal(origin.y, 4),
                       shortDecimal(origin.z, 4), shortDecimal(turn.w, 6), shortDecimal(turn.x, 6),
                       shortDecimal(turn.y, 6), shortDecimal(turn.z, 6));
}

} // namespace ps
