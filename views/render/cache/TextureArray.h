#pragma once

#include "views/render/cache/MipChain.h"
#include "views/render/cache/RemainingBudget.h"
#include "views/render/gl/Gl.h"

#include <future>

namespace ps::render {

/// Mipmapped images of one shape, which one draw call can choose among.
class TextureArray {
public:
    /// How far the upload of one layer has come.
    struct Progress {
        int level = 0;
        int row = 0;
    };

    TextureArray(Gl& gl, const TextureShape& shape, int layers);

    /// Goes on with an upload, in strips so that a large image can span frames. True once it is whole.
    bool upload(int layer, const MipChain& chain, Progress& progress, RemainingBudget& budget);

    GLuint name() const { return m_texture.name(); }
    const TextureShape& shape() const { return m_shape; }
    std::size_t bytes() const { return m_bytes; }

private:
    Gl* m_gl;
    GlObject m_texture;
    TextureShape m_shape;
    std::size_t m_bytes;
};

/// Whether a worker's result can be taken. Only an unlimited budget waits for it.
template <class T>
bool hasArrived(const std::future<T>& result, const RemainingBudget& budget) {
    return result.valid() &&
           (!budget.limited() || result.wait_for(std::chrono::seconds(0)) == std::future_status::ready);
}

} // namespace ps::render
