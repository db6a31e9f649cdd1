#include "core/formats/RecordPicture.h"

#include "core/base/Error.h"
#include "core/dat/GameData.h"

namespace ps::formats {
namespace {

dat::Image texturePicture(const dat::GameData& data, DataId id, dat::ClipMap clipMap) {
    const bool isImage = dat::typeOf(id) == dat::RecordType::RenderSurface;
    const DataId image = isImage ? id : dat::sharpestImage(data, data.read<dat::SurfaceTexture>(id));
    if (!image) {
        throw Error("the data has none of the images of SurfaceTexture {}", id);
    }
    return dat::decodeImage(data, data.read<dat::RenderSurface>(image), clipMap);
}

dat::Image surfacePicture(const dat::GameData& data, const dat::Surface& surface) {
    constexpr int swatchSide = 16;
    if (!surface.hasImage()) {
        return dat::Image::filled(swatchSide, swatchSide, surface.colour);
    }
    return texturePicture(data, surface.texture,
                          surface.has(dat::Surface::ClipMap) ? dat::ClipMap::Yes : dat::ClipMap::No);
}

dat::Image palettePicture(const dat::Palette& palette) {
    constexpr int columns = 32;
    const auto count = static_cast<int>(palette.colours.size());
    if (count == 0) {
        throw Error("Palette {} has no colours", palette.id);
    }
    dat::Image picture = dat::Image::filled(columns, (count + columns - 1) / columns, 0);
    for (int i = 0; i < count; ++i) {
        picture.setPixel(i % columns, i / columns, palette.colours[i]);
    }
    return picture;
}

} // namespace

bool hasPicture(dat::RecordType type) {
    using enum dat::RecordType;
    return type == RenderSurface || type == SurfaceTexture || type == Surface || type == Palette;
}

dat::Image recordPicture(const dat::GameData& data, const dat::Entry& entry) {
    switch (entry.type()) {
    case dat::RecordType::SurfaceTexture: return texturePicture(data, entry.id, dat::ClipMap::No);
    case dat::RecordType::Surface: return surfacePicture(data, data.read<dat::Surface>(entry.id));
    case dat::RecordType::Palette: return palettePicture(data.read<dat::Palette>(entry.id));
    case dat::RecordType::RenderSurface: {
        dat::RenderSurface image;
        data.readInto(entry, image); // the portal and highres files may each have one of that id
        return dat::decodeImage(data, image);
    }
    default: throw Error("{} {} has no picture", entry.typeName(), entry.id);
    }
}

} // namespace ps::formats
