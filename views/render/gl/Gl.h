#pragma once

#include <QOpenGLFunctions_3_3_Core>

#include <cstdint>
#include <span>

namespace ps::render {

/// The current context's functions, what it can do beyond OpenGL 3.3, and a tally of what was asked of it.
class Gl : public QOpenGLFunctions_3_3_Core {
public:
    using MultiDrawIndirect = void(QOPENGLF_APIENTRYP)(GLenum mode, GLenum type, const void* commands, GLsizei count,
                                                       GLsizei stride);

    /// Throws an Error unless a context of OpenGL 3.3 or later is current.
    Gl();

    void countDraw(std::size_t triangleCount, std::size_t batchCount = 1);

    /// For shaders that make one triangle over the whole screen from gl_VertexID. A vertex array must be bound.
    void drawScreen();

    /// Describes an attribute of the bound array buffer that shaders read as floats. Bytes are normalised.
    void floatAttribute(GLuint location, GLint count, GLenum type, std::size_t stride, std::size_t offset);
    void integerAttribute(GLuint location, GLint count, GLenum type, std::size_t stride, std::size_t offset);

    void setEnabled(GLenum capability, bool enabled);

    /// Leaves the picture's own alpha at 1, so that nothing shows through a window.
    void setBlend(GLenum source, GLenum destination) { glBlendFuncSeparate(source, destination, GL_ZERO, GL_ONE); }

    std::string deviceName;
    bool software = false;
    bool readsDxt = false;
    int mostSamples = 0;
    float anisotropy = 1;                          ///< What is worth using, not what is possible.
    MultiDrawIndirect multiDrawIndirect = nullptr; ///< Null without the extensions for it.

    int liveObjects = 0;
    std::size_t drawCalls = 0;
    std::size_t batches = 0;
    std::size_t triangles = 0;
};

/// Owns one object of a context, which must be current when this is destroyed.
class GlObject {
public:
    enum class Kind { Buffer, Texture, Sampler, VertexArray, Framebuffer, Renderbuffer, Program };

    GlObject(Gl& gl, Kind kind);
    GlObject(GlObject&& other) noexcept;
    GlObject& operator=(GlObject&& other) noexcept;
    ~GlObject();

    GLuint name() const { return m_name; }

private:
    Gl* m_gl;
    Kind m_kind;
    GLuint m_name = 0;
};

/// A buffer whose contents are replaced for each use.
class StreamBuffer {
public:
    StreamBuffer(Gl& gl, GLenum target) : m_gl(gl), m_target(target), m_buffer(gl, GlObject::Kind::Buffer) {}

    /// Leaves the buffer bound.
    template <class T>
    void fill(std::span<const T> items) {
        bind();
        m_gl.glBufferData(m_target, static_cast<GLsizeiptr>(items.size_bytes()), items.data(), GL_STREAM_DRAW);
    }

    void bind() { m_gl.glBindBuffer(m_target, m_buffer.name()); }
    GLuint name() const { return m_buffer.name(); }

private:
    Gl& m_gl;
    GLenum m_target;
    GlObject m_buffer;
};

/// OpenGL takes offsets into buffers as pointers.
const void* bufferOffset(std::size_t bytes);

enum class Wrap { Repeat, Clamp };

/// Mipmapped, and as finely filtered as the device affords.
GlObject makeSampler(Gl& gl, Wrap wrap);

} // namespace ps::render
