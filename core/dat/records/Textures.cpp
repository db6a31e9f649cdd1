#include "core/dat/records/Textures.h"

#include "core/dat/records/Encodings.h"

namespace ps::dat {

std::string toString(PixelFormat format) {
    switch (format) {
    case PixelFormat::R8G8B8: return "R8G8B8";
    case PixelFormat::A8R8G8B8: return "A8R8G8B8";
    case PixelFormat::R5G6B5: return "R5G6B5";
    case PixelFormat::A4R4G4B4: return "A4R4G4B4";
    case PixelFormat::A8: return "A8";
    case PixelFormat::P8: return "P8";
    case PixelFormat::Index16: return "INDEX16";
    case PixelFormat::LandscapeR8G8B8: return "CUSTOM_LSCAPE_R8G8B8";
    case PixelFormat::LandscapeAlpha: return "CUSTOM_LSCAPE_ALPHA";
    case PixelFormat::Jpeg: return "CUSTOM_RAW_JPEG";
    case PixelFormat::Dxt1: return "DXT1";
    case PixelFormat::Dxt3: return "DXT3";
    case PixelFormat::Dxt5: return "DXT5";
    }
    return std::to_string(static_cast<std::uint32_t>(format));
}

void layout(Archive& io, Palette& palette) {
    io.field("id", palette.id);
    if (io.describing()) {
        io.list<std::uint32_t>("colours", palette.colours, [&io](Argb& colour) { io.hex({}, colour); });
    } else {
        io.list<std::uint32_t>("colours", palette.colours);
    }
}

void layout(Archive& io, PaletteSet& set) {
    io.field("id", set.id);
    io.list<std::uint32_t>("palettes", set.palettes);
}

void layout(Archive& io, RenderSurface& image) {
    io.field("id", image.id);
    io.field("category", image.category);
    io.field("width", image.width);
    io.field("height", image.height);
    io.custom("format", [&] { io.raw(image.format); }, [&] { return toString(image.format); });
    io.blob("pixels", image.pixels, io.count<std::uint32_t>(image.pixels.size()));
    optionalField(io, "defaultPalette", image.paletted(), image.defaultPalette);
}

void layout(Archive& io, SurfaceTexture& texture) {
    io.field("id", texture.id);
    io.field("category", texture.category);
    io.field("shape", texture.shape);
    io.list<std::uint32_t>("images", texture.images);
}

void layout(Archive& io, Surface& surface) {
    io.hex("flags", surface.flags);
    optionalField(io, "texture", surface.hasImage(), surface.texture);
    optionalField(io, "palette", surface.hasImage(), surface.palette);
    if (surface.hasImage()) {
        surface.colour = Surface().colour;
    } else {
        io.hex("colour", surface.colour);
    }
    io.field("translucency", surface.translucency);
    io.field("luminosity", surface.luminosity);
    io.field("diffuse", surface.diffuse);
}

} // namespace ps::dat
