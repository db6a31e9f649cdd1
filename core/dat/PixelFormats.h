#pragma once

#include "core/dat/records/Textures.h"

// What decoding, checking and encoding images share.

namespace ps::dat {

/// Where a channel lies in a pixel's little-endian bytes. With no bits it is 255.
struct Channel {
    int shift = 0;
    int bits = 0;

    constexpr std::uint32_t most() const { return (1U << bits) - 1; }
};

/// A format that stores each pixel's own colour.
struct DirectFormat {
    std::size_t bytes = 0;
    std::array<Channel, 4> rgba;
};

constexpr std::optional<DirectFormat> directFormat(PixelFormat format) {
    switch (format) {
    case PixelFormat::R8G8B8: return DirectFormat{3, {{{16, 8}, {8, 8}, {0, 8}, {}}}};
    case PixelFormat::A8R8G8B8: return DirectFormat{4, {{{16, 8}, {8, 8}, {0, 8}, {24, 8}}}};
    case PixelFormat::LandscapeR8G8B8: return DirectFormat{3, {{{0, 8}, {8, 8}, {16, 8}, {}}}};
    case PixelFormat::R5G6B5: return DirectFormat{2, {{{11, 5}, {5, 6}, {0, 5}, {}}}};
    case PixelFormat::A4R4G4B4: return DirectFormat{2, {{{8, 4}, {4, 4}, {0, 4}, {12, 4}}}};
    case PixelFormat::A8:
    case PixelFormat::LandscapeAlpha: return DirectFormat{1, {{{0, 8}, {0, 8}, {0, 8}, {}}}};
    default: return std::nullopt;
    }
}

/// A format that stores blocks of 4 by 4 pixels.
struct BlockFormat {
    static constexpr int side = 4;
    using Pixels = std::array<std::uint8_t, 64>;

    std::size_t bytes = 0;
    int squishFlags = 0;
};

std::optional<BlockFormat> blockFormat(PixelFormat format);

/// Throws an Error with the cause alone if decodeImage() would refuse it. Only a JPEG is decoded to find out.
void checkImage(const RenderSurface& surface, std::size_t paletteSize);

} // namespace ps::dat
