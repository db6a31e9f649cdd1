#pragma once

#include "core/base/Bytes.h"
#include "core/base/Geometry.h"
#include "core/world/Appearance.h"
#include "core/world/Problem.h"

namespace ps::world {

/// Everything that decides an image's pixels. `ImageKey{surfaceTexture}` is the image as stored.
struct ImageKey {
    DataId texture; ///< A SurfaceTexture, or an image record itself.
    DataId palette; ///< In place of the image's own, if set.
    bool clipMap = false;
    std::vector<SubPalette> subPalettes;

    auto operator<=>(const ImageKey&) const = default;
};

/// RGBA, 8 bits each, not premultiplied; the first row is V = 0. One-channel formats are grey and opaque.
struct Image {
    int width = 0;
    int height = 0;
    Bytes rgba;
    DataId record;     ///< The image record that supplied it.
    DataId ownPalette; ///< The one that the record names, whatever it was dyed with. None unless it is paletted.
    bool fromHighres = false;
    bool placeholder = false; ///< A magenta chequer, for the reason in `problems`.
    Problems problems;

    /// Where the material has `alphaTest`, texels with less alpha than this are cut out.
    float alphaThreshold() const { return (ownPalette ? 100.0F : 200.0F) / 255; }
    std::size_t bytes() const { return sizeof(Image) + rgba.size(); }
};

/// The first three replace what lies behind: wholly, by their alpha, or by one less their alpha. The others add to it
/// in the same three measures.
enum class Blend { Opaque, Alpha, InverseAlpha, Additive, AdditiveAlpha, AdditiveInverseAlpha };

/// How to draw a Surface.
struct Material {
    DataId surface;
    ImageKey image; ///< Its texture is none for a solid colour.
    Vec3 colour{1}; ///< 0 to 1; white when textured.
    float opacity = 1;
    float luminosity = 0;
    float diffuse = 1;
    Blend blend = Blend::Opaque;
    bool alphaTest = false; ///< What passes it writes depth, even if it blends.
    bool fogged = true;
    bool placeholder = false; ///< The Surface is missing, and this is solid magenta.

    bool textured() const { return static_cast<bool>(image.texture); }
    bool operator==(const Material&) const = default;
};

} // namespace ps::world

template <>
struct std::hash<ps::world::ImageKey> {
    std::size_t operator()(const ps::world::ImageKey& key) const noexcept;
};
