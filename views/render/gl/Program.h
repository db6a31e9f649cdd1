#pragma once

#include "views/render/gl/Gl.h"

#include <string_view>

namespace ps::render {

/// The texture unit of each sampler in the shaders, which name them uImages, uMasks and so on.
enum class TextureUnit { Images, Masks, Lights, Depth, Vertices, Indices, Instances };

void bindTexture(Gl& gl, TextureUnit unit, GLenum target, GLuint texture, GLuint sampler = 0);

/// Two shaders from resources/shaders, each compiled after `defines` and common.glsl.
class Program {
public:
    /// Throws an Error with the driver's complaint.
    Program(Gl& gl, std::string_view vertexFile, std::string_view fragmentFile, std::string_view defines = {});

    void use() const { m_gl->glUseProgram(m_program.name()); }
    GLint uniform(const char* name) const { return m_gl->glGetUniformLocation(m_program.name(), name); }

private:
    void attach(GLenum stage, std::string_view file, std::string_view defines);

    Gl* m_gl;
    GlObject m_program;
};

} // namespace ps::render
