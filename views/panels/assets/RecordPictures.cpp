#include "views/panels/assets/RecordPictures.h"

#include "core/base/Error.h"
#include "core/dat/GameData.h"
#include "core/dat/Image.h"
#include "core/world/Assets.h"

#include <QColor>

#include <algorithm>

namespace ps::panels {
namespace {

/// Each palette as a row, from a few of its colours.
QImage paletteSetPicture(const dat::GameData& data, const dat::PaletteSet& set) {
    constexpr int side = 32;
    QImage picture(side, side, QImage::Format_ARGB32);
    picture.fill(Qt::transparent);
    for (int y = 0; y < side && !set.palettes.empty(); ++y) {
        const auto colours = data.read<dat::Palette>(set.palettes[set.palettes.size() * y / side]).colours;
        for (int x = 0; x < side && !colours.empty(); ++x) {
            picture.setPixel(x, y, colours[colours.size() * x / side]);
        }
    }
    return picture;
}

QImage checkedMaterialPicture(const world::Assets& assets, const world::Material& material, world::Problems problems) {
    if (problems.empty() && material.textured()) {
        if (const auto image = assets.image(material.image); image->placeholder) {
            problems = image->problems;
        }
    }
    if (!problems.empty()) {
        throw Error("{}", problems.front().message);
    }
    return materialPicture(assets, material);
}

} // namespace

QImage imageOfPixels(std::span<const std::uint8_t> rgba, int width, int height) {
    return QImage(rgba.data(), width, height, QImage::Format_RGBA8888).convertToFormat(QImage::Format_ARGB32);
}

QImage materialPicture(const world::Assets& assets, const world::Material& material) {
    if (material.textured()) {
        const auto image = assets.image(material.image);
        return imageOfPixels(image->rgba, image->width, image->height);
    }
    QImage picture(1, 1, QImage::Format_ARGB32);
    picture.fill(QColor::fromRgbF(material.colour.x, material.colour.y, material.colour.z));
    return picture;
}

QImage palettePicture(std::span<const std::uint32_t> colours) {
    const int count = static_cast<int>(colours.size());
    int width = 1;
    while (width * width < count) {
        width *= 2;
    }
    QImage picture(width, std::max(1, (count + width - 1) / width), QImage::Format_ARGB32);
    picture.fill(Qt::transparent);
    for (int index = 0; index < count; ++index) {
        picture.setPixel(index % width, index / width, colours[index]);
    }
    return picture;
}

bool hasFlatPicture(dat::RecordType type) {
    using enum dat::RecordType;
    return type == RenderSurface || type == SurfaceTexture || type == Surface || type == Palette || type == PaletteSet;
}

QImage flatPicture(const world::Assets& assets, const dat::Entry& entry) {
    const dat::GameData& data = assets.data();
    switch (entry.type()) {
    case dat::RecordType::Palette: return palettePicture(data.read<dat::Palette>(entry.id).colours);
    case dat::RecordType::PaletteSet: return paletteSetPicture(data, data.read<dat::PaletteSet>(entry.id));
    case dat::RecordType::SurfaceTexture: return checkedMaterialPicture(assets, {.image = {entry.id}}, {});
    case dat::RecordType::Surface: {
        world::Problems problems;
        const world::Material material = assets.material(entry.id, problems);
        return checkedMaterialPicture(assets, material, problems);
    }
    default: {
        dat::RenderSurface record;
        data.readInto(entry, record);
        const dat::Image image = dat::decodeImage(data, record);
        return imageOfPixels(image.rgba, image.width, image.height);
    }
    }
}

} // namespace ps::panels
