#pragma once

#include "views/render/Renderer.h"

#include <QImage>
#include <QSurfaceFormat>

class QOffscreenSurface;
class QOpenGLContext;

namespace ps::render {

/// What a Renderer needs of its context.
QSurfaceFormat surfaceFormat();

/// For an Offscreen on another thread. Null if this platform draws only on the GUI's.
std::unique_ptr<QOffscreenSurface> surfaceForWorker();

/// A renderer with a context of its own and no window. It still needs a display.
class Offscreen {
public:
    /// Throws an Error if there is no OpenGL 3.3.
    explicit Offscreen(std::shared_ptr<const world::Assets> assets, GpuLimits limits = {});

    /// For a thread other than the GUI's, which alone may make and destroy a surface.
    Offscreen(std::shared_ptr<const world::Assets> assets, QOffscreenSurface& surface, GpuLimits limits = {});
    ~Offscreen();

    /// With everything uploaded first.
    QImage picture(const world::World& world, const Scene& scene, QSize size);

    /// The same, drawn through a portal walk from the scene's own camera.
    QImage pictureThroughPortals(const world::World& world, Scene scene, QSize size);

    /// Also makes its context current.
    Renderer& renderer();

private:
    void start(std::shared_ptr<const world::Assets> assets, GpuLimits limits);

    std::unique_ptr<QOffscreenSurface> m_ownSurface;
    QOffscreenSurface* m_surface;
    std::unique_ptr<QOpenGLContext> m_context;
    std::unique_ptr<Renderer> m_renderer;
};

} // namespace ps::render
