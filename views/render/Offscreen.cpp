#include "views/render/Offscreen.h"

#include "core/base/Error.h"
#include "core/visibility/PortalWalker.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>

namespace ps::render {

QSurfaceFormat surfaceFormat() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

std::unique_ptr<QOffscreenSurface> surfaceForWorker() {
    QOpenGLContext trial;
    trial.setFormat(surfaceFormat());
    if (!trial.create() || !QOpenGLContext::supportsThreadedOpenGL()) {
        return nullptr;
    }
    auto surface = std::make_unique<QOffscreenSurface>();
    surface->setFormat(trial.format());
    surface->create();
    return surface;
}

Offscreen::Offscreen(std::shared_ptr<const world::Assets> assets, GpuLimits limits)
    : m_ownSurface(std::make_unique<QOffscreenSurface>()), m_surface(m_ownSurface.get()) {
    start(std::move(assets), limits);
}

Offscreen::Offscreen(std::shared_ptr<const world::Assets> assets, QOffscreenSurface& surface, GpuLimits limits)
    : m_surface(&surface) {
    start(std::move(assets), limits);
}

void Offscreen::start(std::shared_ptr<const world::Assets> assets, GpuLimits limits) {
    m_context = std::make_unique<QOpenGLContext>();
    m_context->setFormat(surfaceFormat());
    if (m_context->create() && m_ownSurface) {
        m_surface->setFormat(m_context->format());
        m_surface->create();
    }
    if (!m_context->isValid() || !m_surface->isValid() || !m_context->makeCurrent(m_surface)) {
        throw Error("this display has no OpenGL. Update the graphics driver, or use Mesa's software OpenGL.");
    }
    m_renderer = std::make_unique<Renderer>(std::move(assets), limits);
}

Offscreen::~Offscreen() {
    m_context->makeCurrent(m_surface);
}

QImage Offscreen::picture(const world::World& world, const Scene& scene, QSize size) {
    Renderer& drawer = renderer();
    QOpenGLFramebufferObject framebuffer(size);
    if (!framebuffer.isValid() || !framebuffer.bind()) {
        throw Error("{} cannot draw a picture of {}x{} pixels", drawer.deviceName(), size.width(), size.height());
    }
    // Drawing finds textures that no landblock lists: those of the sky and of objects.
    do {
        drawer.prepareAll(world, scene.camera.eye.landblock());
        drawer.draw(scene, size);
    } while (drawer.busy());
    return framebuffer.toImage().convertToFormat(QImage::Format_RGB32);
}

QImage Offscreen::pictureThroughPortals(const world::World& world, Scene scene, QSize size) {
    visibility::PortalWalker walker;
    scene.sight = &walker.walk(world, {scene.camera.eye, scene.camera.fieldOfView, size.width(), size.height()});
    return picture(world, scene, size);
}

Renderer& Offscreen::renderer() {
    m_context->makeCurrent(m_surface);
    return *m_renderer;
}

} // namespace ps::render
