#include "core/visibility/Sight.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace ps::visibility {

Vec2 Eye::halfExtent() const {
    const float up = std::tan(glm::radians(verticalFov) / 2);
    return {up * static_cast<float>(std::max(width, 1)) / static_cast<float>(std::max(height, 1)), up};
}

Vec3 Eye::directionThrough(const Vec2& screenPoint) const {
    const Vec2 across = screenPoint * halfExtent();
    return position.frame.directionToParent({across.x, 1, across.y});
}

bool Sight::isListed(CellId cell) const {
    return std::ranges::binary_search(listed, cell);
}

bool Sight::isReachable(CellId cell) const {
    return std::ranges::binary_search(reachable, cell);
}

bool Sight::isDrawn(CellId cell) const {
    return std::ranges::binary_search(drawn, cell);
}

} // namespace ps::visibility
