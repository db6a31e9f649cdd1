#include "views/viewport/Viewport.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/session/Session.h"
#include "views/render/Offscreen.h"
#include "views/viewport/Mouse.h"
#include "views/viewport/MovementInput.h"
#include "views/viewport/Picture.h"
#include "views/viewport/RenderScale.h"
#include "views/viewport/RepaintHold.h"
#include "views/viewport/Stopwatch.h"
#include "views/workbench/Workbench.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOperatingSystemVersion>
#include <QScreen>
#include <QTimer>

namespace ps::viewport {

using workbench::ViewState;
using workbench::Workbench;

namespace {

/// Keys that a child widget ignores are handed up, but were not meant for the viewport.
bool childHasFocus(const QWidget& widget) {
    return widget.isAncestorOf(widget.window()->focusWidget()) && widget.window()->focusWidget() != &widget;
}

/// In software, pictures of that moment's portal space would take the processor from the work that ends it.
bool isAboutToEnterWorld(const session::Session* session) {
    if (!session || !session->source().isOwnServer() || !session->source().runsInRealTime() || session->paused()) {
        return false;
    }
    const client::ClientState& state = session->state();
    return session->now() < std::chrono::seconds(2) &&
           (!state.teleport || (state.teleport->number == 1 && !state.teleport->reached(client::Stage::Placed)));
}

} // namespace

struct Viewport::Parts {
    Parts(Viewport& viewport, Workbench& bench) : movement(bench), mouse(viewport, movement) {}

    MovementInput movement;
    Mouse mouse;
    Layers layers;
    OtherWorld other;
    std::optional<Picture> picture;
    RenderScale scale;
    Frame camera; ///< As of when it last moved.
    Stopwatch sinceCameraMoved;

    QTimer nextFrame;
    Stopwatch sinceFrameBegan;
    std::optional<workbench::FrameReport> planned; ///< The frame under way, until its drawing is planned.
    std::optional<workbench::FrameReport> frame;   ///< The same from then on.
    bool overdue = false;                          ///< Another was due meanwhile.
    std::optional<QSize> drawnAhead;               ///< The pixels of its picture, from drawing that until it shows.
    std::chrono::microseconds lastFrameCost{0};
    std::optional<RepaintHold> hold; ///< While portal space is skipped: in software a repaint costs as much as a frame.
    std::int64_t ticksDrawn = 0;
    bool resting = true;
    bool fullScale = false; ///< For a picture that will stay on show.
    /// The layers let go of a session one by one, and a banner that leaves meanwhile has Qt paint at once.
    bool changingSession = false;
    bool shown = false;
    bool failed = false;
};

Viewport::Viewport(Workbench& bench) : m_bench(bench), m_parts(std::make_unique<Parts>(*this, bench)) {
    setObjectName("viewport");
    setFormat(render::surfaceFormat());
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(1, 1);
    setAttribute(Qt::WA_OpaquePaintEvent); // or the window's background is painted under every frame

    m_parts->nextFrame.setSingleShot(true);
    m_parts->nextFrame.setTimerType(Qt::PreciseTimer);
    connect(&m_parts->nextFrame, &QTimer::timeout, this, &Viewport::beginFrame);
    connect(this, &QOpenGLWidget::frameSwapped, this, &Viewport::endFrame);

    connect(&bench, &Workbench::sessionEnding, this, [this] {
        m_parts->changingSession = true;
        if (m_parts->picture) {
            m_parts->picture->dropBegun();
        }
    });
    connect(&bench, &Workbench::sessionChanged, this, [this] { setShown(m_parts->shown); });
    connect(&bench, &Workbench::stateChanged, this, &Viewport::requestFrame);
    connect(&bench, &Workbench::controlsChanged, this, &Viewport::requestFrame);
    connect(&bench.actions(), &workbench::ActionRegistry::used, this, &Viewport::requestFrame);
    connect(&bench.selection(), &workbench::Selection::changed, this, &Viewport::requestFrame);
    connect(&bench.view(), &ViewState::changed, this, &Viewport::requestFrame);
    connect(&bench.view(), &ViewState::frameRequested, this, &Viewport::requestFrame);
    connect(&bench.view(), &ViewState::lookRequested, this, &Viewport::requestFrame);
}

Viewport::~Viewport() {
    if (context()) {
        context()->disconnect(this);
    }
    releaseGraphics();
}

void Viewport::adopt(std::unique_ptr<ViewportLayer> layer) {
    m_parts->layers.push_back(std::move(layer));
}

std::span<const std::unique_ptr<ViewportLayer>> Viewport::layers() const {
    return m_parts->layers;
}

void Viewport::initializeGL() {
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::releaseGraphics, Qt::DirectConnection);
    requestFrame();
}

void Viewport::releaseGraphics() {
    makeCurrent();
    m_parts->picture.reset();
    m_parts->planned.reset();
    m_parts->drawnAhead.reset();
    doneCurrent();
}

void Viewport::fail(const QString& cause) {
    m_parts->failed = true;
    setShown(m_parts->shown);
    m_bench.announce({"Cannot draw: " + cause + " The panels still work.", workbench::Tone::Warning});
}

/// The gate must not wait for a viewport that does not draw.
void Viewport::setShown(bool shown) {
    m_parts->shown = shown;
    if (!shown || m_parts->failed) {
        m_parts->hold.reset();
    }
    if (session::Session* session = m_bench.session()) {
        session->setUploadsReported(shown && !m_parts->failed);
    }
    requestFrame();
}

bool Viewport::moving() const {
    const session::Session* session = m_bench.session();
    if (!session || !m_parts->picture) {
        return false;
    }
    const bool running = !session->paused() && !session->source().runsOnSimulatedTime() &&
                         session->state().login.phase != client::Login::Phase::Closed;
    return running || m_parts->movement.flying() || m_parts->picture->busy() ||
           std::ranges::any_of(m_parts->layers, &ViewportLayer::animating);
}

bool Viewport::idle() const {
    return !m_parts->nextFrame.isActive() && !m_parts->planned && !m_parts->frame;
}

/// True if it has moved since the last call. Portal space counts as moving.
bool Viewport::followCamera() {
    constexpr float unseen = 0.001F;
    const session::Session* session = m_bench.session();
    const Frame now = m_parts->movement.eye(1).value_or(Position()).frame;
    const bool moved = !session || !session->state().playing() || m_parts->movement.flying() ||
                       glm::distance(now.origin, m_parts->camera.origin) > unseen ||
                       glm::distance(now.forward(), m_parts->camera.forward()) > unseen;
    if (moved) {
        m_parts->camera = now;
        m_parts->sinceCameraMoved.lap();
    }
    return moved;
}

void Viewport::requestFrame() {
    using namespace std::chrono;
    if (!m_parts->shown || m_parts->failed) {
        return;
    }
    // In software, frames beyond the tick rate would only take the processor from the workers.
    const bool software = m_parts->picture && m_parts->picture->renderer().isSoftware();
    duration<double> shortest(1 / (software ? physics::ticksPerSecond : std::max(30.0, screen()->refreshRate())));
    // A device that is slow at full scale rests between such frames, but not once the camera moves.
    const bool roused = m_parts->scale.overdrawn() && followCamera();
    if (roused) {
        m_parts->scale.setStillFor(0us);
    } else if (m_parts->scale.overdrawn()) {
        shortest = std::max<duration<double>>(shortest, m_parts->lastFrameCost +
                                                            std::min<microseconds>(m_parts->lastFrameCost / 2, 100ms));
    }
    const auto wait = std::max(0ms, duration_cast<milliseconds>(shortest - m_parts->sinceFrameBegan.elapsed()) - 1ms);
    if (!m_parts->nextFrame.isActive() || m_parts->fullScale || roused) {
        m_parts->fullScale = false;
        m_parts->nextFrame.start(wait);
    }
}

void Viewport::beginFrame() {
    using namespace std::chrono_literals;
    if (!isValid()) {
        fail(QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows
                 ? "this display has no OpenGL 3.3. Install the graphics driver from its maker."
                 : "this display has no OpenGL 3.3. Update the graphics driver, or set LIBGL_ALWAYS_SOFTWARE=1.");
        return;
    }
    if (m_parts->planned) {
        m_parts->overdue = true;
        return;
    }
    const std::chrono::microseconds interval = m_parts->sinceFrameBegan.lap();
    workbench::FrameReport frame{.interval = std::exchange(m_parts->resting, false) ? 0us : interval};
    m_parts->movement.advance(
        std::chrono::duration<float>(std::min<std::chrono::microseconds>(frame.interval, 200ms)).count());
    if (session::Session* session = m_bench.session()) {
        session->catchUp();
    }
    if (m_parts->scale.reduced()) { // otherwise it is not worth placing the camera twice
        followCamera();
    }
    m_parts->scale.setStillFor(m_parts->sinceCameraMoved.elapsed());
    frame.events = m_parts->sinceFrameBegan.elapsed();
    if (skipsPortalSpace()) {
        if (!m_parts->hold) {
            m_parts->hold.emplace(*window());
        }
        m_bench.refreshes().postpone();
        upload(false);
        m_parts->nextFrame.start(2ms);
        return;
    }
    m_bench.refreshes().postpone();
    m_parts->nextFrame.stop(); // this frame shows what those changed
    upload(false);
    m_parts->planned = frame;
    if (canDraw()) {
        beginPicture(*m_parts->planned);
    } else {
        showFrame();
    }
}

bool Viewport::canDraw() const {
    return m_bench.session() && !m_parts->changingSession && m_parts->picture &&
           m_parts->picture->isFor(m_bench.data().assets);
}

bool Viewport::skipsPortalSpace() const {
    return m_parts->picture && m_parts->picture->renderer().isSoftware() && isAboutToEnterWorld(m_bench.session());
}

void Viewport::beginPicture(workbench::FrameReport& report) {
    m_parts->picture->begin({m_parts->movement.eye(m_bench.session()->tickFraction()), size(), devicePixelRatio(),
                             m_parts->fullScale ? 1 : m_parts->scale.value()},
                            m_parts->layers, report);
}

/// Panels are refreshed only now, so that Qt composes the window once for them and the picture.
void Viewport::showFrame() {
    if (!m_parts->planned) {
        return; // the picture was for a paint that could not wait, or the frame has been dropped
    }
    m_parts->frame = std::exchange(m_parts->planned, std::nullopt);
    const std::chrono::microseconds interval = m_parts->frame->interval;
    const std::int64_t ticks = m_bench.state() ? m_bench.state()->ticks : 0;
    const bool ticked = std::exchange(m_parts->ticksDrawn, ticks) != ticks;
    m_bench.refreshes().frameBegins(interval, ticked || (m_parts->picture && m_parts->picture->busy()));
    m_parts->hold.reset();
    drawAndCompose();
    if (std::exchange(m_parts->overdue, false)) {
        requestFrame();
    }
}

/// Asked to update this along with an ordinary widget, Qt would clear and upload all of the window that lies under it.
/// So the picture is drawn unasked, and shows when the others are composed. It asks only if none has changed.
void Viewport::drawAndCompose() {
    QPaintEvent whole(rect());
    m_parts->drawnAhead.reset();
    QCoreApplication::sendEvent(this, &whole);
    m_parts->drawnAhead = size() * devicePixelRatio();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QCoreApplication::sendPostedEvents(window(), QEvent::UpdateRequest);
    if (m_parts->frame) {
        update();
    }
}

void Viewport::paintEvent(QPaintEvent* event) {
    if (m_parts->drawnAhead != size() * devicePixelRatio()) {
        m_parts->drawnAhead.reset();
        QOpenGLWidget::paintEvent(event);
    }
}

void Viewport::upload(bool everything) {
    if (!m_bench.session() || !isValid() || m_parts->failed) {
        return;
    }
    m_parts->changingSession = false;
    std::vector<world::SnapshotPtr> uploaded;
    makeCurrent(); // and left so for the drawing, since each change of context can cost a trip to the display
    try {
        if (!m_parts->picture || !m_parts->picture->isFor(m_bench.data().assets)) {
            m_parts->picture.emplace(m_bench, m_parts->other);
            connect(&m_parts->picture->planner(), &StandbyThread::ended, this, &Viewport::showFrame,
                    Qt::QueuedConnection);
        }
        uploaded = m_parts->picture->upload(everything ? Picture::Uploads::All : Picture::Uploads::WithinBudget);
    } catch (const Error& error) {
        fail(error.what());
    }
    for (const world::SnapshotPtr& block : uploaded) {
        m_bench.session()->reportUploaded(*block);
    }
}

void Viewport::setOtherWorld(const OtherWorld& other) {
    m_parts->other = other;
    requestFrame();
}

void Viewport::finishUploads() {
    upload(true);
}

QImage Viewport::takePicture() {
    finishUploads();
    const bool before = std::exchange(m_parts->fullScale, true);
    grabFramebuffer(); // the renderer learns of an object's textures only by drawing it
    finishUploads();
    QImage image = grabFramebuffer();
    m_parts->fullScale = before;
    return image;
}

void Viewport::paintGL() {
    if (!canDraw() || (!m_parts->fullScale && skipsPortalSpace())) {
        QOpenGLFunctions& gl = *context()->functions(); // a QPainter would first compile its shaders
        gl.glClearColor(16 / 255.0F, 18 / 255.0F, 22 / 255.0F, 1);
        gl.glClear(GL_COLOR_BUFFER_BIT);
        return;
    }
    workbench::FrameReport unasked; // Qt also paints by itself, as after a resize
    workbench::FrameReport& report = m_parts->frame ? *m_parts->frame : unasked;
    if (!m_parts->picture->isBegunFor(*this)) {
        const Stopwatch watch;
        beginPicture(report);
        report.heldUp = watch.elapsed();
    }
    m_parts->picture->draw(*this, m_parts->layers, report);
}

void Viewport::endFrame() {
    using namespace std::chrono_literals;
    std::optional<workbench::FrameReport> frame = std::exchange(m_parts->frame, std::nullopt);
    m_parts->drawnAhead.reset();
    if (!frame) {
        return;
    }
    frame->total = m_parts->sinceFrameBegan.elapsed();
    m_parts->lastFrameCost = frame->total;
    const client::ClientState* state = m_bench.state();
    if (state && state->playing() && !m_parts->fullScale) {
        m_parts->scale.add(frame->total - frame->events - frame->renderer.uploadTime);
    }
    m_bench.view().report(*frame);

    if (moving()) {
        requestFrame();
    } else if (!m_parts->nextFrame.isActive() && !m_parts->planned) {
        m_parts->resting = true;
        m_bench.refreshes().framesEnd();
        if (frame->renderScale < 1) { // nothing moves, so there is time for a sharp picture
            m_parts->fullScale = true;
            m_parts->nextFrame.start(200ms);
        }
    }
}

void Viewport::click(const Click& click) {
    const session::Session* session = m_bench.session();
    const std::optional<Position> eye = session ? m_parts->movement.eye(session->tickFraction()) : std::nullopt;
    if (!eye || !m_parts->picture) {
        return;
    }
    const FrameContext frame = m_parts->picture->context(*eye, size());
    for (std::size_t above = m_parts->layers.size(); above > 0; --above) {
        if (m_parts->layers[above - 1]->click(click, frame)) {
            return;
        }
    }
}

bool Viewport::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::Show:
        setShown(true);
        upload(false); // so that textures are decoded while Qt first paints the window
        break;
    case QEvent::Hide:
        m_parts->nextFrame.stop();
        if (m_parts->picture) {
            m_parts->picture->dropBegun();
        }
        m_parts->planned.reset();
        m_parts->frame.reset();
        m_parts->drawnAhead.reset();
        m_parts->resting = true;
        setShown(false);
        break;
    case QEvent::Resize: requestFrame(); break;
    case QEvent::FocusOut:
        m_parts->movement.keys().releaseAll();
        m_parts->mouse.cancel();
        break;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: m_parts->mouse.press(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::MouseMove:
        m_parts->mouse.move(*static_cast<QMouseEvent*>(event));
        requestFrame();
        return true;
    case QEvent::MouseButtonRelease:
        if (const auto made = m_parts->mouse.release(*static_cast<QMouseEvent*>(event))) {
            m_bench.attempt([&] { click(*made); });
        }
        return true;
    case QEvent::KeyPress: // here, so that Tab can be bound too
        if (!childHasFocus(*this) && m_parts->movement.keys().press(*static_cast<QKeyEvent*>(event))) {
            return true;
        }
        break;
    case QEvent::KeyRelease: m_parts->movement.keys().release(*static_cast<QKeyEvent*>(event)); break;
    default: break;
    }
    return QOpenGLWidget::event(event);
}

void Viewport::wheelEvent(QWheelEvent* event) {
    m_parts->movement.scrollBy(static_cast<float>(event->angleDelta().y()) / int{QWheelEvent::DefaultDeltasPerStep});
    requestFrame();
}

} // namespace ps::viewport
