#include "views/render/cache/TextureArray.h"

#include <algorithm>

namespace ps::render {

TextureArray::TextureArray(Gl& gl, int side, int layers)
    : m_gl(&gl), m_texture(gl, GlObject::Kind::Texture), m_side(side), m_layers(layers) {
    gl.glBindTexture(GL_TEXTURE_2D_ARRAY, name());
    for (int level = 0; side >> level > 0; ++level) {
        gl.glTexImage3D(GL_TEXTURE_2D_ARRAY, level, GL_RGBA8, side >> level, side >> level, layers, 0, GL_RGBA,
                        GL_UNSIGNED_BYTE, nullptr);
    }
}

bool TextureArray::upload(int layer, const MipChain& chain, Progress& progress, RemainingBudget& budget) {
    constexpr int stripBytes = 256 << 10;
    m_gl->glBindTexture(GL_TEXTURE_2D_ARRAY, name());
    while (progress.level < std::ssize(chain.levels)) {
        if (!budget.left()) {
            return false;
        }
        const int side = m_side >> progress.level;
        const int rows = std::min(side - progress.row, stripBytes / (4 * side));
        const std::size_t rowBytes = std::size_t{4} * side;
        m_gl->glTexSubImage3D(GL_TEXTURE_2D_ARRAY, progress.level, 0, progress.row, layer, side, rows, 1, GL_RGBA,
                              GL_UNSIGNED_BYTE, &chain.levels[progress.level][progress.row * rowBytes]);
        budget.spend(rows * rowBytes);
        progress.row += rows;
        if (progress.row == side) {
            progress = {progress.level + 1, 0};
        }
    }
    return true;
}

} // namespace ps::render
