#include "views/render/cache/MipChain.h"

#include "core/dat/Image.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace ps::render {
namespace {

constexpr int alphaChannel = 3;

struct Raster {
    int width = 0;
    int height = 0;
    Bytes rgba;

    static Raster blank(int width, int height) { return {width, height, Bytes(std::size_t{4} * width * height)}; }

    std::size_t offset(int x, int y) const { return 4 * (static_cast<std::size_t>(y) * width + x); }
    std::uint8_t* at(int x, int y) { return &rgba[offset(x, y)]; }
    const std::uint8_t* nearest(int x, int y) const {
        return &rgba[offset(std::clamp(x, 0, width - 1), std::clamp(y, 0, height - 1))];
    }
};

/// Bilinear. At exactly half the size that is the mean of four texels.
Raster resampled(const Raster& from, int width, int height) {
    Raster to = Raster::blank(width, height);
    // In 256ths of a texel, from one texel before the first so that it is never negative.
    const auto source = [](int i, int fromSize, int toSize) {
        return static_cast<int>((2 * std::int64_t{i} + 1) * fromSize * 128 / toSize) + 128;
    };
    std::vector<int> columns(width);
    for (int x = 0; x < width; ++x) {
        columns[x] = source(x, from.width, width);
    }
    for (int y = 0; y < height; ++y) {
        const int v = source(y, from.height, height);
        const std::uint8_t* const above = from.nearest(0, v / 256 - 1);
        const std::uint8_t* const below = from.nearest(0, v / 256);
        std::uint8_t* out = to.at(0, y);
        for (const int u : columns) {
            const int left = 4 * std::max(u / 256 - 1, 0);
            const int right = 4 * std::min(u / 256, from.width - 1);
            for (int c = 0; c < 4; ++c) {
                const int top = above[left + c] * (256 - u % 256) + above[right + c] * (u % 256);
                const int bottom = below[left + c] * (256 - u % 256) + below[right + c] * (u % 256);
                *out++ = static_cast<std::uint8_t>((top * (256 - v % 256) + bottom * (v % 256) + 32768) >> 16);
            }
        }
    }
    return to;
}

/// The mean colour of the texels that are not wholly transparent.
class VisibleMean {
public:
    void add(const std::uint8_t* texel) {
        for (int c = 0; c < 3; ++c) {
            m_sum[c] += std::uint64_t{texel[c]} * texel[alphaChannel];
        }
        m_weight += texel[alphaChannel];
    }

    void paint(std::uint8_t* texel) const {
        for (int c = 0; c < 3 && m_weight > 0; ++c) {
            texel[c] = static_cast<std::uint8_t>(m_sum[c] / m_weight);
        }
    }

private:
    std::array<std::uint64_t, 3> m_sum{};
    std::uint64_t m_weight = 0;
};

/// Filtering mixes in the colour of transparent texels, which is usually black.
void colourTheHoles(Raster& raster) {
    VisibleMean whole;
    for (std::size_t i = 0; i < raster.rgba.size(); i += 4) {
        whole.add(&raster.rgba[i]);
    }
    for (int y = 0; y < raster.height; ++y) {
        for (int x = 0; x < raster.width; ++x) {
            if (raster.at(x, y)[alphaChannel] != 0) {
                continue;
            }
            VisibleMean around;
            for (int i = 0; i < 9; ++i) {
                around.add(raster.nearest(x + i % 3 - 1, y + i / 3 - 1));
            }
            whole.paint(raster.at(x, y));
            around.paint(raster.at(x, y));
        }
    }
}

/// Makes a half-covered texel just pass the threshold. Otherwise foliage thins out with distance.
void keepOutline(Bytes& level, float threshold) {
    const int pass = static_cast<int>(threshold * 255) + 1;
    for (std::size_t i = alphaChannel; i < level.size(); i += 4) {
        const int alpha = level[i];
        level[i] =
            static_cast<std::uint8_t>(alpha < 127 ? alpha * pass / 127 : pass + (alpha - 127) * (255 - pass) / 128);
    }
}

/// In RGBA.
MipChain chainFrom(Raster raster, const world::Image& image, Coverage coverage) {
    MipChain chain{{raster.width, raster.height}, {raster.rgba}, image.alphaThreshold(), image.problems};
    for (int level = 1; level < chain.shape.levels(); ++level) {
        raster = resampled(raster, chain.shape.widthAt(level), chain.shape.heightAt(level));
        chain.levels.push_back(raster.rgba);
        if (coverage == Coverage::CutOut) {
            keepOutline(chain.levels.back(), chain.alphaThreshold);
        }
    }
    return chain;
}

Raster rasterOf(const world::Image& image, Coverage coverage) {
    Raster raster = image.rgba.empty() ? Raster::blank(1, 1) : Raster{image.width, image.height, image.rgba};
    if (coverage != Coverage::Plain) {
        colourTheHoles(raster);
    }
    return raster;
}

} // namespace

int squareSideFor(const world::Image& image, int largest) {
    constexpr int smallest = 64; // fewer sizes make fewer draw calls
    const auto longer = static_cast<unsigned>(std::max({image.width, image.height, smallest}));
    return std::min(static_cast<int>(std::bit_ceil(longer)), largest);
}

MipChain makeMipChain(const world::Image& image, int side, Coverage coverage) {
    Raster raster = rasterOf(image, coverage);
    while (raster.width != side || raster.height != side) {
        raster = resampled(raster, std::max(side, raster.width / 2), std::max(side, raster.height / 2));
    }
    return chainFrom(std::move(raster), image, coverage);
}

bool canStayCompressed(const dat::RenderSurface& record, int largest) {
    constexpr std::uint32_t smallest = 32; // each size takes draw calls of its own
    const auto fits = [largest](std::uint32_t side) {
        return std::has_single_bit(side) && side >= smallest && std::cmp_less_equal(side, largest);
    };
    return dat::blockFormat(record.format) && fits(record.width) && fits(record.height);
}

MipChain makeCompressedMipChain(const world::Image& image, dat::RenderSurface record, Coverage coverage) {
    // DXT1 can only store a hole as black.
    const bool asStored = coverage == Coverage::Plain;
    const dat::PixelFormat format = asStored ? record.format : dat::PixelFormat::Dxt5;
    MipChain chain = chainFrom(rasterOf(image, coverage), image, coverage);
    chain.shape.compression = format;
    for (int level = asStored ? 1 : 0; level < chain.shape.levels(); ++level) {
        const dat::Image pixels{chain.shape.widthAt(level), chain.shape.heightAt(level),
                                std::move(chain.levels[level])};
        chain.levels[level] = dat::encodeImage({}, pixels, format).pixels;
    }
    if (asStored) {
        chain.levels.front() = std::move(record.pixels);
    }
    return chain;
}

} // namespace ps::render
