#include "core/world/Landblock.h"

#include <algorithm>
#include <numeric>

namespace ps::world {

Vec3 Portal::centre() const {
    return std::accumulate(polygon.begin(), polygon.end(), Vec3(0)) /
           std::max(static_cast<float>(polygon.size()), 1.0F);
}

const EnvCell* LandblockSnapshot::searchCell(CellId cellId) const {
    const auto found = std::ranges::lower_bound(cells, cellId, {}, &EnvCell::id);
    return found != cells.end() && found->id == cellId ? &*found : nullptr;
}

const EnvCell* LandblockSnapshot::cellAt(const Vec3& point, CellId preferred) const {
    const EnvCell* found = cell(preferred);
    if (found != nullptr && found->contains(point)) {
        return found;
    }
    found = nullptr;
    cellTree.forEachOverlapping(Box{point, point}.grownBy(0.01F), [&](std::uint32_t index) {
        if ((found == nullptr || cells[index].id < found->id) && cells[index].contains(point)) {
            found = &cells[index];
        }
    });
    return found;
}

} // namespace ps::world
