#pragma once

#include "views/render/Scene.h"
#include "views/viewport/Orbit.h"

#include <QElapsedTimer>
#include <QOpenGLWidget>
#include <QTimer>

class QToolButton;

namespace ps::render {
class Renderer;
}

namespace ps::world {
class Assets;
}

namespace ps::viewport {

/// Shows objects with no world round them, over a grid and in even light. Dragging turns them, dragging with another
/// button moves them, and the wheel zooms. It draws only while it is visible and something changes.
class Turntable : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit Turntable(std::shared_ptr<const world::Assets> assets, QWidget* parent = nullptr);
    ~Turntable() override;

    /// The position to give whatever stands at `frame`. Overlay pens keep their default landblock.
    static Position place(const Frame& frame = {}) { return Orbit::place(frame); }

    /// The camera, the backdrop and the grid are the turntable's own.
    void setScene(render::Scene scene);
    const render::Scene& scene() const { return m_scene; }

    /// Brings all of `bounds` into view, now and whenever the user asks, and sizes the grid to it.
    void fit(const Box& bounds);
    void setFittedSide(Orbit::FittedSide side) { m_orbit.setFittedSide(side); }

    /// See Orbit::face().
    void face(float heading, float pitch);
    render::Camera camera() const { return m_orbit.camera(size()); }

    /// It starts out turning, except in software, and stops when it is dragged.
    void setTurning(bool turning);

    /// While it plays and is visible, advanced() comes before each frame.
    void setPlaying(bool playing);

    /// Whether no further frame is due.
    bool idle() const { return !m_nextFrame.isActive(); }

    /// With every texture loaded. Null without OpenGL.
    QImage takePicture();

    QSize sizeHint() const override { return {360, 300}; }

signals:
    /// By the seconds since the frame before, but never more than a fifth of one.
    void advanced(float seconds);

    /// A press and release with no drag between them.
    void clicked(const ps::render::Ray& ray);

protected:
    void initializeGL() override;
    void paintGL() override;
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void addButtons();
    bool moving() const;
    void scheduleFrame();
    void beginFrame();
    void releaseGraphics();

    std::shared_ptr<const world::Assets> m_assets;
    std::unique_ptr<render::Renderer> m_renderer;
    QString m_failure; ///< Why there is no renderer.
    render::Scene m_scene;
    Box m_bounds;
    Orbit m_orbit;
    QToolButton* m_turning = nullptr;
    QToolButton* m_grid = nullptr;
    bool m_turningChosen = false;
    bool m_playing = false;
    QTimer m_nextFrame;
    QElapsedTimer m_sinceFrame; ///< Invalid while nothing moves.
    QPointF m_dragPoint;
    bool m_dragged = false;
};

} // namespace ps::viewport
