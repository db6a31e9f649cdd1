#pragma once

#include "core/dat/PixelFormats.h"

#include <algorithm>
#include <bit>

namespace ps::render {

/// What the images of one texture array have in common. Their sides are powers of two.
struct TextureShape {
    int width = 0;
    int height = 0;
    std::optional<dat::PixelFormat> compression; ///< A DXT format. Without one, RGBA.

    int levels() const { return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(width, height)))); }
    int widthAt(int level) const { return std::max(width >> level, 1); }
    int heightAt(int level) const { return std::max(height >> level, 1); }

    std::size_t bytesAt(int level) const {
        const auto blocks = [](int pixels) { return static_cast<std::size_t>(pixels + 3) / 4; };
        return compression
                   ? blocks(widthAt(level)) * blocks(heightAt(level)) * dat::blockFormat(*compression).value().bytes
                   : std::size_t{4} * widthAt(level) * heightAt(level);
    }

    /// Of one image with all its levels.
    std::size_t bytes() const {
        std::size_t total = 0;
        for (int level = 0; level < levels(); ++level) {
            total += bytesAt(level);
        }
        return total;
    }

    bool operator==(const TextureShape&) const = default;
};

} // namespace ps::render
