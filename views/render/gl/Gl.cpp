#include "views/render/gl/Gl.h"

#include "core/base/Error.h"

#include <QOpenGLContext>

#include <algorithm>
#include <bit>
#include <utility>

namespace ps::render {
namespace {

bool namesSoftware(const QString& device) {
    constexpr std::array names{"llvmpipe", "softpipe", "swiftshader", "software", "basic render"};
    return std::ranges::any_of(names, [&](const char* name) { return device.contains(name, Qt::CaseInsensitive); });
}

} // namespace

Gl::Gl() {
    const QOpenGLContext* context = QOpenGLContext::currentContext();
    if (context == nullptr || !initializeOpenGLFunctions()) {
        throw Error("OpenGL 3.3 is not available. Update the graphics driver, or use Mesa's software OpenGL.");
    }
    deviceName = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    software = namesSoftware(QString::fromStdString(deviceName));
    readsDxt = context->hasExtension("GL_EXT_texture_compression_s3tc");
    glGetIntegerv(GL_MAX_SAMPLES, &mostSamples);
    if (!software && context->hasExtension("GL_EXT_texture_filter_anisotropic")) {
        glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &anisotropy);
    }
    // Each command starts at an instance of its own, which is an extension apart.
    constexpr std::array indirectDrawing{"GL_ARB_draw_indirect", "GL_ARB_multi_draw_indirect", "GL_ARB_base_instance"};
    if (std::ranges::all_of(indirectDrawing, [context](const char* name) { return context->hasExtension(name); })) {
        multiDrawIndirect = reinterpret_cast<MultiDrawIndirect>(context->getProcAddress("glMultiDrawElementsIndirect"));
    }
}

void Gl::countDraw(std::size_t triangleCount, std::size_t batchCount) {
    ++drawCalls;
    batches += batchCount;
    triangles += triangleCount;
}

void Gl::drawScreen() {
    glDrawArrays(GL_TRIANGLES, 0, 3);
    countDraw(1);
}

void Gl::floatAttribute(GLuint location, GLint count, GLenum type, std::size_t stride, std::size_t offset) {
    const GLboolean normalised = type == GL_BYTE || type == GL_UNSIGNED_BYTE;
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, count, type, normalised, static_cast<GLsizei>(stride), bufferOffset(offset));
}

void Gl::integerAttribute(GLuint location, GLint count, GLenum type, std::size_t stride, std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribIPointer(location, count, type, static_cast<GLsizei>(stride), bufferOffset(offset));
}

void Gl::setEnabled(GLenum capability, bool enabled) {
    if (enabled) {
        glEnable(capability);
    } else {
        glDisable(capability);
    }
}

GlObject::GlObject(Gl& gl, Kind kind) : m_gl(&gl), m_kind(kind) {
    switch (kind) {
    case Kind::Buffer: gl.glGenBuffers(1, &m_name); break;
    case Kind::Texture: gl.glGenTextures(1, &m_name); break;
    case Kind::Sampler: gl.glGenSamplers(1, &m_name); break;
    case Kind::VertexArray: gl.glGenVertexArrays(1, &m_name); break;
    case Kind::Framebuffer: gl.glGenFramebuffers(1, &m_name); break;
    case Kind::Renderbuffer: gl.glGenRenderbuffers(1, &m_name); break;
    case Kind::Program: m_name = gl.glCreateProgram(); break;
    }
    ++gl.liveObjects;
}

GlObject::GlObject(GlObject&& other) noexcept
    : m_gl(std::exchange(other.m_gl, nullptr)), m_kind(other.m_kind), m_name(other.m_name) {}

GlObject& GlObject::operator=(GlObject&& other) noexcept {
    std::swap(m_gl, other.m_gl);
    std::swap(m_kind, other.m_kind);
    std::swap(m_name, other.m_name);
    return *this;
}

GlObject::~GlObject() {
    if (m_gl == nullptr) {
        return;
    }
    switch (m_kind) {
    case Kind::Buffer: m_gl->glDeleteBuffers(1, &m_name); break;
    case Kind::Texture: m_gl->glDeleteTextures(1, &m_name); break;
    case Kind::Sampler: m_gl->glDeleteSamplers(1, &m_name); break;
    case Kind::VertexArray: m_gl->glDeleteVertexArrays(1, &m_name); break;
    case Kind::Framebuffer: m_gl->glDeleteFramebuffers(1, &m_name); break;
    case Kind::Renderbuffer: m_gl->glDeleteRenderbuffers(1, &m_name); break;
    case Kind::Program: m_gl->glDeleteProgram(m_name); break;
    }
    --m_gl->liveObjects;
}

const void* bufferOffset(std::size_t bytes) {
    return std::bit_cast<const void*>(bytes);
}

GlObject makeSampler(Gl& gl, Wrap wrap) {
    GlObject sampler(gl, GlObject::Kind::Sampler);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) {
        gl.glSamplerParameteri(sampler.name(), axis, wrap == Wrap::Repeat ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    }
    // In software, blending two levels doubles the cost of every pixel.
    gl.glSamplerParameteri(sampler.name(), GL_TEXTURE_MIN_FILTER,
                           gl.software ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    gl.glSamplerParameteri(sampler.name(), GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    if (gl.anisotropy > 1) {
        gl.glSamplerParameterf(sampler.name(), GL_TEXTURE_MAX_ANISOTROPY_EXT, gl.anisotropy);
    }
    return sampler;
}

} // namespace ps::render
