#include "views/render/gl/Program.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/QtText.h"

#include <array>

namespace ps::render {
namespace {

std::string shaderText(std::string_view file) {
    const Bytes bytes = readFile(qformat(":/shaders/{}", file));
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

using DriverLog = std::array<char, 2048>;

} // namespace

void bindTexture(Gl& gl, TextureUnit unit, GLenum target, GLuint texture, GLuint sampler) {
    gl.glActiveTexture(GL_TEXTURE0 + static_cast<GLuint>(unit));
    gl.glBindTexture(target, texture);
    gl.glBindSampler(static_cast<GLuint>(unit), sampler);
}

Program::Program(Gl& gl, std::string_view vertexFile, std::string_view fragmentFile, std::string_view defines)
    : m_gl(&gl), m_program(gl, GlObject::Kind::Program) {
    attach(GL_VERTEX_SHADER, vertexFile, defines);
    attach(GL_FRAGMENT_SHADER, fragmentFile, defines);
    gl.glLinkProgram(m_program.name());
    GLint linked = 0;
    gl.glGetProgramiv(m_program.name(), GL_LINK_STATUS, &linked);
    if (linked == 0) {
        DriverLog log{};
        gl.glGetProgramInfoLog(m_program.name(), log.size(), nullptr, log.data());
        throw Error("{} cannot link {} with {}: {}", gl.deviceName, vertexFile, fragmentFile, log.data());
    }
    use();
    constexpr std::array samplers{"uImages", "uMasks", "uLights", "uDepth", "uVertices", "uIndices", "uInstances"};
    for (GLint unit = 0; const char* const sampler : samplers) { // in the order of TextureUnit
        gl.glUniform1i(uniform(sampler), unit++);
    }
}

void Program::attach(GLenum stage, std::string_view file, std::string_view defines) {
    const std::string source =
        fmt::format("#version 330 core\n{}\n{}\n#line 1\n{}", defines, shaderText("common.glsl"), shaderText(file));
    const char* const text = source.c_str();
    const GLuint shader = m_gl->glCreateShader(stage);
    m_gl->glShaderSource(shader, 1, &text, nullptr);
    m_gl->glCompileShader(shader);
    GLint compiled = 0;
    m_gl->glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    DriverLog log{};
    m_gl->glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    m_gl->glAttachShader(m_program.name(), shader);
    m_gl->glDeleteShader(shader); // it lasts as long as the program
    if (compiled == 0) {
        throw Error("{} cannot compile {}: {}", m_gl->deviceName, file, log.data());
    }
}

} // namespace ps::render
