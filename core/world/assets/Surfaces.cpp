#include "core/world/assets/Surfaces.h"

#include "core/dat/Image.h"
#include "core/world/assets/Records.h"

#include <cmath>

namespace ps::world {
namespace {

constexpr dat::Argb placeholderColour = 0xFFFF00FF;

float unitOr(float value, float fallback) {
    return std::isfinite(value) ? std::clamp(value, 0.0F, 1.0F) : fallback;
}

Blend blendModeOf(const dat::Surface& surface, bool translucent) {
    const bool additive = surface.has(dat::Surface::Additive);
    if (translucent && surface.has(dat::Surface::ClipMap)) {
        return Blend::Alpha;
    }
    if (surface.has(dat::Surface::Alpha)) {
        return additive ? Blend::AdditiveAlpha : Blend::Alpha;
    }
    if (surface.has(dat::Surface::InverseAlpha)) {
        return additive ? Blend::AdditiveInverseAlpha : Blend::InverseAlpha;
    }
    if (additive) {
        return Blend::Additive;
    }
    return translucent ? Blend::Alpha : Blend::Opaque;
}

Image placeholderImage(Problems problems) {
    constexpr int side = 16;
    dat::Image chequer = dat::Image::filled(side, side, placeholderColour);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            if ((x / 4 + y / 4) % 2 != 0) {
                chequer.setPixel(x, y, 0xFF202020);
            }
        }
    }
    return {.width = side,
            .height = side,
            .rgba = std::move(chequer.rgba),
            .placeholder = true,
            .problems = std::move(problems)};
}

/// The image records that could supply a texture, the sharpest first.
std::vector<DataId> imageRecordsOf(const dat::GameData& data, DataId texture, Problems& problems) {
    if (dat::typeOf(texture) == dat::RecordType::RenderSurface) {
        return {texture};
    }
    auto record = readRecord<dat::SurfaceTexture>(data, texture, problems);
    if (record && record->images.empty()) {
        problems.push_back(badRecord(dat::SurfaceTexture::type, texture, "lists no image"));
    }
    return record ? std::move(record->images) : std::vector<DataId>();
}

/// Nothing if any of it cannot be had.
std::optional<dat::Palette> dyedPalette(const dat::GameData& data, DataId base, std::span<const SubPalette> dyes,
                                        Problems& problems) {
    auto palette = readRecord<dat::Palette>(data, base, problems);
    for (const SubPalette& dye : dyes) {
        const auto source = palette ? readRecord<dat::Palette>(data, dye.palette, problems) : std::nullopt;
        if (!source) {
            return std::nullopt;
        }
        const std::size_t end =
            std::min({std::size_t{dye.first} + dye.count, source->colours.size(), palette->colours.size()});
        for (std::size_t i = dye.first; i < end; ++i) {
            palette->colours[i] = source->colours[i];
        }
    }
    return palette;
}

/// As in the game, a dye that fails leaves the image its own colours.
std::optional<dat::Palette> paletteFor(const dat::GameData& data, DataId own, const ImageKey& key, Problems& problems) {
    if (auto dyed = dyedPalette(data, key.palette ? key.palette : own, key.subPalettes, problems)) {
        return dyed;
    }
    return readRecord<dat::Palette>(data, own, problems);
}

std::optional<Image> decodeRecord(const dat::GameData& data, DataId id, const ImageKey& key, Problems& problems) {
    const auto record = readRecord<dat::RenderSurface>(data, id, problems);
    if (!record) {
        return std::nullopt;
    }
    const DataId ownPalette = record->paletted() ? record->defaultPalette : DataId();
    const auto palette = record->paletted() ? paletteFor(data, ownPalette, key, problems) : dat::Palette();
    if (!palette) {
        return std::nullopt;
    }
    try {
        dat::Image pixels = decodeImage(*record, palette->colours, key.clipMap ? dat::ClipMap::Yes : dat::ClipMap::No);
        const auto entry = data.locate(dat::RenderSurface::type, id);
        return Image{.width = pixels.width,
                     .height = pixels.height,
                     .rgba = std::move(pixels.rgba),
                     .record = id,
                     .ownPalette = ownPalette,
                     .fromHighres = entry && entry->file == dat::FileKind::Highres};
    } catch (const Error& error) {
        problems.push_back({Problem::Kind::Bad, id, error.what()});
        return std::nullopt;
    }
}

} // namespace

Vec3 colourOf(dat::Argb colour) {
    return Vec3(colour >> 16 & 0xFF, colour >> 8 & 0xFF, colour & 0xFF) / 255.0F;
}

Material materialOf(const dat::Surface& surface) {
    constexpr float leastTranslucency = 0.0002F;
    const bool translucent = surface.has(dat::Surface::Translucent) || surface.translucency > leastTranslucency;
    const Blend blend = blendModeOf(surface, translucent);
    Material material{.surface = surface.id,
                      .opacity = translucent && blend != Blend::Additive ? 1 - unitOr(surface.translucency, 0) : 1,
                      .luminosity = unitOr(surface.luminosity, 0),
                      .diffuse = unitOr(surface.diffuse, 1),
                      .blend = blend,
                      .alphaTest = surface.has(dat::Surface::ClipMap) && !translucent,
                      .fogged = !surface.has(dat::Surface::Additive)};
    if (surface.hasImage()) {
        // The game overwrites the Surface's palette with the image's own.
        material.image = {.texture = surface.texture, .clipMap = surface.has(dat::Surface::ClipMap)};
    } else {
        material.colour = colourOf(surface.colour);
        material.opacity *= material.opacity; // the game puts it in both the one-texel image and the vertices
    }
    return material;
}

Material placeholderMaterial(DataId surface) {
    return {.surface = surface, .colour = colourOf(placeholderColour), .luminosity = 1, .placeholder = true};
}

Image loadImage(const dat::GameData& data, const ImageKey& key) {
    Problems problems;
    const std::vector<DataId> records = imageRecordsOf(data, key.texture, problems);
    for (const DataId id : records) {
        if (auto image = decodeRecord(data, id, key, problems)) {
            // A sharper image that is merely absent is no fault: the highres file is optional.
            std::erase_if(problems, [&](const Problem& problem) {
                return problem.kind == Problem::Kind::Missing && std::ranges::count(records, problem.record) != 0;
            });
            image->problems = std::move(problems);
            return std::move(*image);
        }
    }
    return placeholderImage(std::move(problems));
}

} // namespace ps::world

std::size_t std::hash<ps::world::ImageKey>::operator()(const ps::world::ImageKey& key) const noexcept {
    constexpr std::size_t prime = 1'000'003;
    std::size_t sum = (std::size_t{key.texture.value} * prime + key.palette.value) * 2 + (key.clipMap ? 1 : 0);
    for (const ps::world::SubPalette& dye : key.subPalettes) {
        sum = ((sum * prime + dye.palette.value) * prime + dye.first) * prime + dye.count;
    }
    return sum;
}
