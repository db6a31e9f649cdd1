#include "core/base/Error.h"
#include "core/dat/Image.h"
#include "core/dat/PixelFormats.h"

#include <QBuffer>
#include <QImage>

#include <squish.h>

#include <cstring>

namespace ps::dat {
namespace {

Bytes encodeDirect(const Image& image, const DirectFormat& format) {
    const std::size_t count = image.rgba.size() / 4;
    const std::size_t channels = format.bytes == 1 ? 1 : format.rgba.size();
    Bytes pixels(count * format.bytes);
    for (std::size_t i = 0; i < count; ++i) {
        std::uint32_t pixel = 0;
        for (std::size_t c = 0; c < channels; ++c) {
            pixel |= (image.rgba[4 * i + c] * format.rgba[c].most() + 127) / 255 << format.rgba[c].shift;
        }
        std::memcpy(&pixels[i * format.bytes], &pixel, format.bytes);
    }
    return pixels;
}

/// The last row and column are repeated where the block reaches beyond the image.
BlockFormat::Pixels pixelBlockAt(const Image& image, int left, int top) {
    BlockFormat::Pixels block;
    for (int i = 0; i < BlockFormat::side * BlockFormat::side; ++i) {
        const int x = std::min(left + i % BlockFormat::side, image.width - 1);
        const int y = std::min(top + i / BlockFormat::side, image.height - 1);
        std::memcpy(&block[std::size_t{4} * i], &image.rgba[std::size_t{4} * (y * image.width + x)], 4);
    }
    return block;
}

Bytes encodeBlocks(const Image& image, BlockFormat format) {
    Bytes pixels;
    for (int top = 0; top < image.height; top += BlockFormat::side) {
        for (int left = 0; left < image.width; left += BlockFormat::side) {
            pixels.resize(pixels.size() + format.bytes);
            squish::Compress(pixelBlockAt(image, left, top).data(), &pixels[pixels.size() - format.bytes],
                             format.squishFlags | squish::kColourRangeFit);
        }
    }
    return pixels;
}

Bytes encodeWithQt(const Image& image, const char* format, int quality) {
    QBuffer buffer;
    if (!QImage(image.rgba.data(), image.width, image.height, QImage::Format_RGBA8888).save(&buffer, format, quality)) {
        throw Error("cannot encode a {} by {} image as {}", image.width, image.height, format);
    }
    return {buffer.data().begin(), buffer.data().end()};
}

RenderSurface surfaceWithoutPixels(DataId id, int width, int height, std::size_t pixelCount, PixelFormat format) {
    if (width < 1 || height < 1 || pixelCount != static_cast<std::size_t>(width) * height) {
        throw Error("{} pixels do not make an image of {} by {}", pixelCount, width, height);
    }
    return {.id = id,
            .width = static_cast<std::uint32_t>(width),
            .height = static_cast<std::uint32_t>(height),
            .format = format};
}

} // namespace

RenderSurface encodeImage(DataId id, const Image& image, PixelFormat format) {
    RenderSurface surface = surfaceWithoutPixels(id, image.width, image.height, image.rgba.size() / 4, format);
    if (const std::optional<DirectFormat> direct = directFormat(format)) {
        surface.pixels = encodeDirect(image, *direct);
    } else if (const std::optional<BlockFormat> blocks = blockFormat(format)) {
        surface.pixels = encodeBlocks(image, *blocks);
    } else if (format == PixelFormat::Jpeg) {
        surface.pixels = encodeWithQt(image, "JPEG", 92);
    } else {
        throw Error("colours cannot be encoded as {}", format);
    }
    return surface;
}

RenderSurface encodeIndexedImage(DataId id, int width, int height, std::span<const std::uint16_t> indices,
                                 DataId palette, PixelFormat format) {
    RenderSurface surface = surfaceWithoutPixels(id, width, height, indices.size(), format);
    surface.defaultPalette = palette;
    for (const std::uint16_t index : indices) {
        surface.pixels.push_back(static_cast<std::uint8_t>(index));
        if (format == PixelFormat::Index16) {
            surface.pixels.push_back(static_cast<std::uint8_t>(index >> 8));
        } else if (format != PixelFormat::P8 || index > 0xFF) {
            throw Error("palette index {} cannot be encoded as {}", index, format);
        }
    }
    return surface;
}

Bytes encodePng(const Image& image) {
    return encodeWithQt(image, "PNG", -1);
}

} // namespace ps::dat
