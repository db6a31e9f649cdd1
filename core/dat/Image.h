#pragma once

#include "core/dat/records/Textures.h"

namespace ps::dat {

class GameData;

/// Red, green, blue and alpha bytes, not premultiplied, the top row first.
struct Image {
    static constexpr int maxSide = 8192;

    int width = 0;
    int height = 0;
    Bytes rgba;

    static Image filled(int width, int height, Argb colour);
    Argb pixel(int x, int y) const;
    void setPixel(int x, int y, Argb colour);
};

/// On a clip-map surface, palette indices 0 to 7 are transparent.
enum class ClipMap : bool { No, Yes };

/// Only paletted formats use `palette` and `clipMap`. The one byte of A8 and LandscapeAlpha becomes an opaque grey.
/// Throws if the format is unknown, the pixels are too few, or an index is beyond the palette.
Image decodeImage(const RenderSurface& surface, std::span<const Argb> palette = {}, ClipMap clipMap = ClipMap::No);

/// With the image's default palette.
Image decodeImage(const GameData& data, const RenderSurface& surface, ClipMap clipMap = ClipMap::No);

/// The first of the texture's images that the data has, so a smaller one without the highres file; or none.
DataId sharpestImage(const GameData& data, const SurfaceTexture& texture);

/// In any format but the paletted ones. A8 and LandscapeAlpha keep the red channel.
RenderSurface encodeImage(DataId id, const Image& image, PixelFormat format);

/// As P8 or Index16.
RenderSurface encodeIndexedImage(DataId id, int width, int height, std::span<const std::uint16_t> indices,
                                 DataId palette, PixelFormat format = PixelFormat::Index16);

Bytes encodePng(const Image& image);

} // namespace ps::dat
