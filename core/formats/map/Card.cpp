#include "core/formats/map/Card.h"

#include <algorithm>

namespace ps::formats {

void Card::draw(std::vector<Path> paths, const Style& style, std::optional<Symbol> symbol) {
    for (Path& path : paths) {
        std::ranges::transform(path, path.begin(), [this](const Vec2& point) { return pixelOf(point); });
    }
    std::erase_if(paths, [&](const Path& path) {
        Box box;
        std::ranges::for_each(path, [&box](const Vec2& point) { box.extend(Vec3(point, 0)); });
        return !frame.overlaps({Vec2(box.min) - style.width / 2, Vec2(box.max) + style.width / 2});
    });
    if (layer.add(std::move(paths), style) && symbol) {
        shown.insert(*symbol);
    }
}

} // namespace ps::formats
