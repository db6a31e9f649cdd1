#include "views/render/cache/TextureArray.h"

#include <algorithm>

namespace ps::render {
namespace {

GLenum glFormatOf(dat::PixelFormat compression) {
    switch (compression) {
    case dat::PixelFormat::Dxt1: return GL_COMPRESSED_RGBA_S3TC_DXT1_EXT;
    case dat::PixelFormat::Dxt3: return GL_COMPRESSED_RGBA_S3TC_DXT3_EXT;
    default: return GL_COMPRESSED_RGBA_S3TC_DXT5_EXT;
    }
}

} // namespace

TextureArray::TextureArray(Gl& gl, const TextureShape& shape, int layers)
    : m_gl(&gl), m_texture(gl, GlObject::Kind::Texture), m_shape(shape), m_bytes(layers * shape.bytes()) {
    gl.glBindTexture(GL_TEXTURE_2D_ARRAY, name());
    for (int level = 0; level < shape.levels(); ++level) {
        if (shape.compression) {
            gl.glCompressedTexImage3D(GL_TEXTURE_2D_ARRAY, level, glFormatOf(*shape.compression), shape.widthAt(level),
                                      shape.heightAt(level), layers, 0,
                                      static_cast<GLsizei>(layers * shape.bytesAt(level)), nullptr);
        } else {
            gl.glTexImage3D(GL_TEXTURE_2D_ARRAY, level, GL_RGBA8, shape.widthAt(level), shape.heightAt(level), layers,
                            0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        }
    }
}

bool TextureArray::upload(int layer, const MipChain& chain, Progress& progress, RemainingBudget& budget) {
    constexpr int stripBytes = 256 << 10;
    m_gl->glBindTexture(GL_TEXTURE_2D_ARRAY, name());
    while (progress.level < std::ssize(chain.levels)) {
        if (!budget.left()) {
            return false;
        }
        const int width = m_shape.widthAt(progress.level);
        const int height = m_shape.heightAt(progress.level);
        const Bytes& pixels = chain.levels[progress.level];
        if (m_shape.compression) {
            const std::size_t size = m_shape.bytesAt(progress.level);
            m_gl->glCompressedTexSubImage3D(GL_TEXTURE_2D_ARRAY, progress.level, 0, 0, layer, width, height, 1,
                                            glFormatOf(*m_shape.compression), static_cast<GLsizei>(size),
                                            pixels.data());
            budget.spend(size);
            progress.row = height;
        } else {
            const int rows = std::min(height - progress.row, stripBytes / (4 * width));
            const std::size_t rowBytes = std::size_t{4} * width;
            m_gl->glTexSubImage3D(GL_TEXTURE_2D_ARRAY, progress.level, 0, progress.row, layer, width, rows, 1, GL_RGBA,
                                  GL_UNSIGNED_BYTE, &pixels[progress.row * rowBytes]);
            budget.spend(rows * rowBytes);
            progress.row += rows;
        }
        if (progress.row == height) {
            progress = {progress.level + 1, 0};
        }
    }
    return true;
}

} // namespace ps::render
