#pragma once

#include "views/render/gl/Gl.h"

#include <map>
#include <vector>

namespace ps::render {

/// One buffer that many meshes share, so that one call can draw them all. Measured in items of one size.
class Arena {
public:
    /// Gives its items back when destroyed, which must be before the arena is.
    class Lease {
    public:
        Lease(Arena& arena, std::size_t first, std::size_t count) : m_arena(&arena), m_first(first), m_count(count) {}
        Lease(Lease&& other) noexcept;
        Lease& operator=(Lease&&) = delete;
        ~Lease();

        std::size_t first() const { return m_first; }
        std::size_t count() const { return m_count; }

    private:
        Arena* m_arena;
        std::size_t m_first;
        std::size_t m_count;
    };

    Arena(Gl& gl, std::size_t itemBytes, std::size_t capacity);

    /// Calls no OpenGL: the items reach the buffer with the next send().
    Lease store(const void* items, std::size_t count);

    /// Enlarges the buffer if it must, which changes name().
    void send();

    GLuint name() const { return m_buffer.name(); }
    std::size_t bytes() const { return m_capacity * m_itemBytes; }
    std::size_t usedBytes() const { return m_used * m_itemBytes; }

private:
    struct Unsent {
        std::size_t first = 0;
        std::vector<std::byte> bytes;
    };

    void growTo(std::size_t capacity);
    void growBuffer();
    void addGap(std::size_t first, std::size_t count);

    Gl& m_gl;
    GlObject m_buffer;
    std::size_t m_itemBytes;
    std::size_t m_capacity = 0;
    std::size_t m_bufferCapacity = 0;
    std::size_t m_used = 0;
    std::vector<Unsent> m_unsent;
    std::map<std::size_t, std::size_t> m_gaps; ///< First item to count. No two touch.
};

} // namespace ps::render
