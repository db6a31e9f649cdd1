#pragma once

#include "core/base/Bytes.h"
#include "core/dat/records/Common.h"

namespace ps::dat {

struct Palette {
    static constexpr RecordType type = RecordType::Palette;

    DataId id;
    std::vector<Argb> colours;
};

/// The palettes of one dye, from which a shade picks.
struct PaletteSet {
    static constexpr RecordType type = RecordType::PaletteSet;

    DataId id;
    std::vector<DataId> palettes;
};

enum class PixelFormat : std::uint32_t {
    R8G8B8 = 20,   ///< Stored blue first.
    A8R8G8B8 = 21, ///< Stored blue first.
    R5G6B5 = 23,
    A4R4G4B4 = 26,
    A8 = 28,
    P8 = 41,
    Index16 = 101,
    LandscapeR8G8B8 = 243, ///< Stored red first.
    LandscapeAlpha = 244,
    Jpeg = 500,
    Dxt1 = 0x31545844,
    Dxt3 = 0x33545844,
    Dxt5 = 0x35545844,
};

/// "DXT1"; the number if it is not a known format.
std::string toString(PixelFormat format);

/// An image. Image.h decodes it.
struct RenderSurface {
    static constexpr RecordType type = RecordType::RenderSurface;

    DataId id;
    std::uint32_t category = 0;
    std::uint32_t width = 0; ///< May be zero for a JPEG.
    std::uint32_t height = 0;
    PixelFormat format = PixelFormat::A8R8G8B8;
    Bytes pixels;
    DataId defaultPalette; ///< Only if paletted.

    bool paletted() const { return format == PixelFormat::P8 || format == PixelFormat::Index16; }
};

struct SurfaceTexture {
    static constexpr RecordType type = RecordType::SurfaceTexture;

    DataId id;
    std::uint32_t category = 0;
    std::uint8_t shape = 2;     ///< 2 is a flat image.
    std::vector<DataId> images; ///< The sharpest first, which only the highres file may have.
};

/// A material.
struct Surface {
    static constexpr RecordType type = RecordType::Surface;
    enum Flags : std::uint32_t {
        Solid = 1,
        Textured = 2,
        ClipMap = 4,
        Translucent = 0x10,
        Diffuse = 0x20,
        Luminous = 0x40,
        Alpha = 0x100,
        InverseAlpha = 0x200,
        Additive = 0x10000,
        Detail = 0x20000,
    };

    DataId id; ///< Not stored in the record; GameData fills it in.
    std::uint32_t flags = Solid;
    DataId texture;           ///< A SurfaceTexture, if hasImage().
    DataId palette;           ///< In place of the image's default; usually none.
    Argb colour = 0xFF000000; ///< Unless hasImage().
    float translucency = 0;
    float luminosity = 0;
    float diffuse = 1;

    bool has(Flags flag) const { return (flags & flag) != 0; }
    bool hasImage() const { return has(Textured) || has(ClipMap); }
};

void layout(Archive& io, Palette& palette);
void layout(Archive& io, PaletteSet& set);
void layout(Archive& io, RenderSurface& image);
void layout(Archive& io, SurfaceTexture& texture);
void layout(Archive& io, Surface& surface);

} // namespace ps::dat
