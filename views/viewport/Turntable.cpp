#include "views/viewport/Turntable.h"

#include "core/base/Error.h"
#include "core/world/World.h"
#include "views/render/Offscreen.h"
#include "views/workbench/look/Icons.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QMouseEvent>
#include <QOpenGLContext>
#include <QPainter>
#include <QToolButton>

#include <cmath>

namespace ps::viewport {
namespace {

constexpr render::Colour turntableBackdrop{46, 50, 58, 255};
constexpr workbench::IconShape turningIcon{"M 19.5 12 Q 19 19.5 12 19.5 4.5 19 4.5 12 5 4.5 12 4.5 16 4.5 18.5 8 "
                                           "M 19 3.5 L 19 8.5 14 8.5"};
constexpr workbench::IconShape groundIcon{"M 4 9 L 20 9 M 4 15 L 20 15 M 9 4 L 9 20 M 15 4 L 15 20"};

/// Metres between the grid's lines: a power of ten.
float gridSpacing(const Box& bounds) {
    const float span = bounds.empty() ? 2 : std::max(glm::length(bounds.size()), 0.02F);
    return std::pow(10.0F, std::floor(std::log10(span / 1.5F)));
}

/// At height 0, under `bounds`. The axes through the origin are red for X and green for Y.
render::Overlay groundGrid(const Box& bounds) {
    const float spacing = gridSpacing(bounds);
    const Box under = (bounds.empty() ? Box{Vec3(-1), Vec3(1)} : bounds).grownBy(spacing);
    const Vec2 first = glm::floor(Vec2(under.min) / spacing);
    const Vec2 last = glm::ceil(Vec2(under.max) / spacing);
    render::Overlay grid;
    for (const int axis : {0, 1}) {
        const render::Colour own = axis == 0 ? render::Colour{110, 200, 120, 150} : render::Colour{230, 110, 100, 150};
        for (int i = 0; i <= static_cast<int>(last[axis] - first[axis]); ++i) {
            const float line = first[axis] + static_cast<float>(i);
            Vec3 from(first * spacing, -spacing / 200); // just under a floor
            Vec3 to(last * spacing, from.z);
            from[axis] = to[axis] = line * spacing;
            grid.line({.colour = line == 0 ? own : render::Colour{255, 255, 255, 40}, .width = 1}, from, to);
        }
    }
    return grid;
}

} // namespace

Turntable::Turntable(std::shared_ptr<const world::Assets> assets, QWidget* parent)
    : QOpenGLWidget(parent), m_assets(std::move(assets)) {
    setObjectName("turntable");
    setAccessibleName("3D preview");
    setFormat(render::surfaceFormat());
    setContextMenuPolicy(Qt::PreventContextMenu);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(120, 100);
    setAttribute(Qt::WA_OpaquePaintEvent);
    addButtons();
    m_nextFrame.setSingleShot(true);
    m_nextFrame.setTimerType(Qt::PreciseTimer);
    connect(&m_nextFrame, &QTimer::timeout, this, &Turntable::beginFrame);
}

Turntable::~Turntable() {
    if (context()) {
        context()->disconnect(this);
    }
    releaseGraphics();
}

void Turntable::addButtons() {
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(4, 4, 4, 4);
    row->setSpacing(2);
    row->addStretch();
    const auto add = [&](const workbench::IconShape& icon, const QString& name) {
        auto* const button = new QToolButton;
        button->setIcon(workbench::iconOf(icon));
        button->setToolTip(name);
        button->setAccessibleName(name);
        button->setAutoFillBackground(true);
        row->addWidget(button, 0, Qt::AlignTop);
        return button;
    };
    connect(add(workbench::icons::fullScreen, "Fit to view"), &QToolButton::clicked, this, [this] { fit(m_bounds); });
    m_turning = add(turningIcon, "Turn slowly");
    m_turning->setCheckable(true);
    connect(m_turning, &QToolButton::clicked, this, &Turntable::setTurning);
    m_grid = add(groundIcon, "Ground grid");
    m_grid->setCheckable(true);
    m_grid->setChecked(true);
    connect(m_grid, &QToolButton::clicked, this, [this] { update(); });
}

void Turntable::setScene(render::Scene scene) {
    m_scene = std::move(scene);
    update();
}

void Turntable::fit(const Box& bounds) {
    m_bounds = bounds;
    m_orbit.fit(bounds);
    update();
}

void Turntable::face(float heading, float pitch) {
    m_orbit.face(heading, pitch);
    update();
}

void Turntable::setTurning(bool turning) {
    m_turningChosen = true;
    m_turning->setChecked(turning);
    scheduleFrame();
}

void Turntable::setPlaying(bool playing) {
    m_playing = playing;
    scheduleFrame();
}

bool Turntable::moving() const {
    return m_playing || m_turning->isChecked();
}

void Turntable::scheduleFrame() {
    if (!isVisible() || !(moving() || (m_renderer && m_renderer->busy()))) {
        m_nextFrame.stop();
        m_sinceFrame.invalidate();
    } else if (!m_nextFrame.isActive()) {
        const qint64 interval = m_renderer && !m_renderer->isSoftware() ? 16 : 33;
        const qint64 spent = m_sinceFrame.isValid() ? m_sinceFrame.elapsed() : 0;
        m_nextFrame.start(static_cast<int>(std::max(interval - spent, interval / 4))); // a slow device still rests
    }
}

void Turntable::beginFrame() {
    constexpr float degreesPerSecond = 15;
    const float seconds =
        m_sinceFrame.isValid() ? std::min(static_cast<float>(m_sinceFrame.nsecsElapsed()) / 1e9F, 0.2F) : 0;
    m_sinceFrame.start();
    if (m_turning->isChecked()) {
        m_orbit.turnBy(degreesPerSecond * seconds, 0);
    }
    if (m_playing) {
        emit advanced(seconds);
    }
    update();
}

void Turntable::initializeGL() {
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Turntable::releaseGraphics, Qt::DirectConnection);
    try {
        m_renderer = std::make_unique<render::Renderer>(
            m_assets, render::GpuLimits{.meshes = std::size_t{8} << 20, .textures = std::size_t{48} << 20});
        if (!m_turningChosen) {
            m_turning->setChecked(!m_renderer->isSoftware());
        }
    } catch (const Error& error) {
        m_failure = QString("Cannot draw: ") + error.what();
    }
}

void Turntable::releaseGraphics() {
    makeCurrent();
    m_renderer.reset();
    doneCurrent();
}

void Turntable::paintGL() {
    if (!m_renderer) {
        QPainter painter(this);
        painter.fillRect(rect(), palette().window());
        painter.drawText(rect(), int{Qt::AlignCenter} | int{Qt::TextWordWrap}, m_failure);
        return;
    }
    render::Scene drawn = m_scene;
    drawn.camera = camera();
    drawn.backdrop = turntableBackdrop;
    drawn.pixelRatio = static_cast<float>(devicePixelRatio());
    drawn.options.fog = false;
    drawn.overlay = m_grid->isChecked() ? groundGrid(m_bounds) : render::Overlay();
    drawn.overlay.append(m_scene.overlay);
    m_renderer->prepare({}, {}, {.time = std::chrono::milliseconds(8)});
    m_renderer->draw(drawn, size() * devicePixelRatio());
    if (m_grid->isChecked()) {
        QPainter painter(this);
        painter.setPen(QColor(170, 176, 186));
        painter.drawText(rect().adjusted(6, 0, 0, -4), Qt::AlignBottom,
                         QString("Grid %1 m").arg(gridSpacing(m_bounds)));
    }
    scheduleFrame();
}

QImage Turntable::takePicture() {
    grabFramebuffer(); // the renderer learns of an object's textures only by drawing it
    if (!m_renderer) {
        return {};
    }
    makeCurrent();
    m_renderer->prepareAll({}, {});
    doneCurrent();
    return grabFramebuffer();
}

void Turntable::showEvent(QShowEvent* event) {
    QOpenGLWidget::showEvent(event);
    scheduleFrame();
}

void Turntable::hideEvent(QHideEvent* event) {
    QOpenGLWidget::hideEvent(event);
    m_nextFrame.stop();
    m_sinceFrame.invalidate();
}

void Turntable::mousePressEvent(QMouseEvent* event) {
    m_dragPoint = event->position();
    m_dragged = false;
}

void Turntable::mouseMoveEvent(QMouseEvent* event) {
    constexpr float degreesPerPixel = 0.5F;
    const QPointF moved = event->position() - m_dragPoint;
    if (!m_dragged && moved.manhattanLength() < QApplication::startDragDistance() / 2.0) {
        return;
    }
    m_dragged = true;
    m_dragPoint = event->position();
    const Vec2 shift(moved.x(), -moved.y());
    if (event->buttons() == Qt::LeftButton && !event->modifiers().testFlag(Qt::ShiftModifier)) {
        setTurning(false);
        m_orbit.turnBy(shift.x * degreesPerPixel, shift.y * degreesPerPixel);
    } else {
        m_orbit.panBy(shift, size());
    }
    update();
}

void Turntable::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_dragged && event->button() == Qt::LeftButton) {
        emit clicked(render::Projection(camera(), size()).rayThrough(event->position()));
    }
}

void Turntable::wheelEvent(QWheelEvent* event) {
    m_orbit.zoomBy(
        std::pow(1.2F, static_cast<float>(event->angleDelta().y()) / int{QWheelEvent::DefaultDeltasPerStep}));
    update();
}

} // namespace ps::viewport
