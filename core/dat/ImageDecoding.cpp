#include "core/base/Error.h"
#include "core/dat/GameData.h"
#include "core/dat/Image.h"
#include "core/dat/PixelFormats.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>

#include <squish.h>

#include <cstring>

namespace ps::dat {
namespace {

void checkImageSize(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1 || width > Image::maxSide || height > Image::maxSide) {
        throw Error("it is {} by {} pixels, and a side must be 1 to {}", width, height, Image::maxSide);
    }
}

/// For any format but JPEG.
std::size_t bytesNeededBy(const RenderSurface& surface) {
    const std::size_t pixels = std::size_t{surface.width} * surface.height;
    if (surface.paletted()) {
        return surface.format == PixelFormat::P8 ? pixels : 2 * pixels;
    }
    if (const std::optional<DirectFormat> direct = directFormat(surface.format)) {
        return pixels * direct->bytes;
    }
    if (const std::optional<BlockFormat> blocks = blockFormat(surface.format)) {
        const auto along = [](std::size_t side) { return (side + BlockFormat::side - 1) / BlockFormat::side; };
        return along(surface.width) * along(surface.height) * blocks->bytes;
    }
    throw Error("pixel format {} is not known", surface.format);
}

template <class Index>
std::size_t highestIndexIn(ByteView pixels) {
    Index highest = 0;
    for (std::size_t at = 0; at < pixels.size() / sizeof(Index); ++at) {
        Index index = 0;
        std::memcpy(&index, pixels.data() + at * sizeof index, sizeof index);
        highest = std::max(highest, index);
    }
    return highest;
}

/// For any format but JPEG. The decoders below rely on it.
void checkPixels(const RenderSurface& surface, std::size_t paletteSize) {
    checkImageSize(surface.width, surface.height);
    const std::size_t needed = bytesNeededBy(surface);
    if (surface.pixels.size() < needed) {
        throw Error("{} by {} pixels need {} bytes, and it has {}", surface.width, surface.height, needed,
                    surface.pixels.size());
    }
    if (surface.paletted()) {
        const ByteView used = ByteView(surface.pixels).first(needed);
        const std::size_t highest = surface.format == PixelFormat::P8 ? highestIndexIn<std::uint8_t>(used)
                                                                      : highestIndexIn<std::uint16_t>(used);
        if (highest >= paletteSize) {
            throw Error("it uses colour {}, and its palette has {}", highest, paletteSize);
        }
    }
}

Image blankImageFor(const RenderSurface& surface) {
    return {static_cast<int>(surface.width), static_cast<int>(surface.height),
            Bytes(std::size_t{4} * surface.width * surface.height)};
}

void storeArgb(std::uint8_t* rgba, Argb colour) {
    rgba[0] = static_cast<std::uint8_t>(colour >> 16);
    rgba[1] = static_cast<std::uint8_t>(colour >> 8);
    rgba[2] = static_cast<std::uint8_t>(colour);
    rgba[3] = static_cast<std::uint8_t>(colour >> 24);
}

/// Repeats the channel's top bits below it, so that its largest value becomes 255.
constexpr std::uint8_t widened(std::uint32_t pixel, Channel channel) {
    if (channel.bits == 0) {
        return 255;
    }
    const std::uint32_t value = (pixel >> channel.shift & channel.most()) << (8 - channel.bits);
    return static_cast<std::uint8_t>(value | value >> channel.bits);
}

/// A template, so that each format gets a loop with its shifts built in.
template <PixelFormat Format>
Image decodeDirect(const RenderSurface& surface) {
    constexpr DirectFormat format = *directFormat(Format);
    Image image = blankImageFor(surface);
    const std::uint8_t* source = surface.pixels.data();
    std::uint8_t* const end = image.rgba.data() + image.rgba.size();
    for (std::uint8_t* out = image.rgba.data(); out != end; out += 4, source += format.bytes) {
        std::uint32_t pixel = 0;
        std::memcpy(&pixel, source, format.bytes);
        out[0] = widened(pixel, format.rgba[0]);
        out[1] = widened(pixel, format.rgba[1]);
        out[2] = widened(pixel, format.rgba[2]);
        out[3] = widened(pixel, format.rgba[3]);
    }
    return image;
}

template <class Index>
Image decodeIndexed(const RenderSurface& surface, std::span<const Argb> palette, ClipMap clipMap) {
    const std::size_t firstOpaque = clipMap == ClipMap::Yes ? 8 : 0;
    Image image = blankImageFor(surface);
    const std::uint8_t* source = surface.pixels.data();
    std::uint8_t* const end = image.rgba.data() + image.rgba.size();
    for (std::uint8_t* out = image.rgba.data(); out != end; out += 4, source += sizeof(Index)) {
        Index index = 0;
        std::memcpy(&index, source, sizeof index);
        storeArgb(out, index < firstOpaque ? 0 : palette[index]);
    }
    return image;
}

/// Block by block, because libsquish starts threads of its own for a whole image.
Image decodeBlocks(const RenderSurface& surface, BlockFormat format) {
    constexpr std::size_t side = BlockFormat::side;
    Image image = blankImageFor(surface);
    const std::uint8_t* source = surface.pixels.data();
    for (std::size_t top = 0; top < surface.height; top += side) {
        for (std::size_t left = 0; left < surface.width; left += side, source += format.bytes) {
            BlockFormat::Pixels block;
            squish::Decompress(block.data(), source, format.squishFlags);
            for (std::size_t row = 0; row < std::min(side, surface.height - top); ++row) {
                std::memcpy(&image.rgba[4 * ((top + row) * surface.width + left)], &block[4 * side * row],
                            4 * std::min(side, surface.width - left));
            }
        }
    }
    return image;
}

Image decodeJpeg(const RenderSurface& surface) {
    QBuffer buffer;
    buffer.setData(reinterpret_cast<const char*>(surface.pixels.data()), static_cast<int>(surface.pixels.size()));
    QImageReader reader(&buffer, "jpeg");
    reader.setAutoDetectImageFormat(false);
    if (const QSize size = reader.size(); size.isValid()) {
        checkImageSize(size.width(), size.height());
    }
    const QImage decoded = reader.read().convertToFormat(QImage::Format_RGBA8888);
    if (decoded.isNull()) {
        throw Error("its JPEG cannot be decoded: {}", reader.errorString().toStdString());
    }
    return {decoded.width(), decoded.height(), Bytes(decoded.bits(), decoded.bits() + decoded.sizeInBytes())};
}

Image decodePixels(const RenderSurface& surface, std::span<const Argb> palette, ClipMap clipMap) {
    if (surface.format != PixelFormat::Jpeg) {
        checkPixels(surface, palette.size());
    }
    switch (surface.format) {
        using enum PixelFormat;
    case R8G8B8: return decodeDirect<R8G8B8>(surface);
    case A8R8G8B8: return decodeDirect<A8R8G8B8>(surface);
    case LandscapeR8G8B8: return decodeDirect<LandscapeR8G8B8>(surface);
    case R5G6B5: return decodeDirect<R5G6B5>(surface);
    case A4R4G4B4: return decodeDirect<A4R4G4B4>(surface);
    case A8:
    case LandscapeAlpha: return decodeDirect<A8>(surface);
    case P8: return decodeIndexed<std::uint8_t>(surface, palette, clipMap);
    case Index16: return decodeIndexed<std::uint16_t>(surface, palette, clipMap);
    case Jpeg: return decodeJpeg(surface);
    default: return decodeBlocks(surface, blockFormat(surface.format).value());
    }
}

} // namespace

std::optional<BlockFormat> blockFormat(PixelFormat format) {
    switch (format) {
    case PixelFormat::Dxt1: return BlockFormat{8, squish::kDxt1};
    case PixelFormat::Dxt3: return BlockFormat{16, squish::kDxt3};
    case PixelFormat::Dxt5: return BlockFormat{16, squish::kDxt5};
    default: return std::nullopt;
    }
}

Image Image::filled(int width, int height, Argb colour) {
    Image image{width, height, Bytes(std::size_t{4} * width * height)};
    for (std::size_t i = 0; i < image.rgba.size(); i += 4) {
        storeArgb(&image.rgba[i], colour);
    }
    return image;
}

Argb Image::pixel(int x, int y) const {
    const std::uint8_t* const at = &rgba.at(std::size_t{4} * (y * width + x));
    return Argb{at[3]} << 24 | Argb{at[0]} << 16 | Argb{at[1]} << 8 | at[2];
}

void Image::setPixel(int x, int y, Argb colour) {
    storeArgb(&rgba.at(std::size_t{4} * (y * width + x)), colour);
}

void checkImage(const RenderSurface& surface, std::size_t paletteSize) {
    if (surface.format == PixelFormat::Jpeg) {
        decodeJpeg(surface);
    } else {
        checkPixels(surface, paletteSize);
    }
}

Image decodeImage(const RenderSurface& surface, std::span<const Argb> palette, ClipMap clipMap) {
    try {
        return decodePixels(surface, palette, clipMap);
    } catch (const Error& error) {
        throw Error("RenderSurface {} ({}): {}", surface.id, surface.format, error.what());
    }
}

Image decodeImage(const GameData& data, const RenderSurface& surface, ClipMap clipMap) {
    const Palette palette = surface.paletted() ? data.read<Palette>(surface.defaultPalette) : Palette();
    return decodeImage(surface, palette.colours, clipMap);
}

DataId sharpestImage(const GameData& data, const SurfaceTexture& texture) {
    const auto found =
        std::ranges::find_if(texture.images, [&data](DataId id) { return data.contains<RenderSurface>(id); });
    return found != texture.images.end() ? *found : DataId();
}

} // namespace ps::dat
