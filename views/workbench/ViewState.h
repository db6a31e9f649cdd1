#pragma once

#include "core/visibility/PortalWalker.h"
#include "views/render/Renderer.h"

#include <QObject>

namespace ps::workbench {

enum class CameraMode { FirstPerson, ThirdPerson, Free };

/// The viewport's last picture, and what it cost.
struct FrameReport {
    using Duration = std::chrono::microseconds;

    render::Camera camera;
    render::FrameStatistics renderer;
    float renderScale = 1;

    Duration events{0}; ///< Ticks and other events that were due.
    Duration walk{0};
    Duration layers{0};   ///< Their part of the scene.
    Duration planning{0}; ///< Particles, poses and culling, on a thread of their own.
    Duration heldUp{0};   ///< Waiting for that, or else doing it, when Qt could not wait to paint.
    Duration painting{0}; ///< Of the layers, over the picture.
    Duration total{0};    ///< Those, the renderer's uploads and drawing, and showing the picture.
    Duration interval{0}; ///< Since the picture before; zero after a rest.
};

/// How the world is being looked at. None of it belongs to the client, so it is neither recorded nor stepped.
class ViewState : public QObject {
    Q_OBJECT

public:
    CameraMode cameraMode() const { return m_cameraMode; }
    void setCameraMode(CameraMode mode) { change(m_cameraMode, mode); }

    /// In place of the server's. A fraction of the day; 0.5 is noon.
    std::optional<float> timeOfDay() const { return m_timeOfDay; }
    void setTimeOfDay(std::optional<float> fraction) { change(m_timeOfDay, fraction); }

    /// In place of the one that the date gives. An index into the Region's.
    std::optional<std::size_t> dayGroup() const { return m_dayGroup; }
    void setDayGroup(std::optional<std::size_t> index) { change(m_dayGroup, index); }

    /// Whether cells' stored visible lists limit the walk, as in the game.
    bool usesStoredList() const { return m_walkOptions.useStoredList; }
    void setUsesStoredList(bool use) { change(m_walkOptions.useStoredList, use); }

    /// Shows the world during a teleport, in place of portal space.
    bool coverLifted() const { return m_coverLifted; }
    void setCoverLifted(bool lifted) { change(m_coverLifted, lifted); }

    /// While there is one, the walk starts from it and not from the camera.
    const std::optional<visibility::Eye>& frozenEye() const { return m_frozenEye; }
    void setFrozenEye(const std::optional<visibility::Eye>& eye) { change(m_frozenEye, eye); }

    /// Switches to the free camera and puts it there.
    void lookFrom(const Position& eye);

    /// For layers whose own state has changed. Actions, the selection and the session need not call it.
    void requestFrame() { emit frameRequested(); }

    /// The walk that the last picture was drawn through; null before the first. It holds until sightChanged().
    const visibility::Sight* sight() const { return m_sight; }

    /// The same with its routes, which are worked out when first asked for. There must be a sight().
    const visibility::TracedSight& tracedSight();

    const FrameReport& lastFrame() const { return m_lastFrame; }

    // For the viewport.

    /// Walks again only if the world, the eye or the options have changed.
    const visibility::Sight& walk(const world::World& world, const visibility::Eye& camera);
    void report(const FrameReport& frame);
    void forgetWorld();

signals:
    /// One of the settings above.
    void changed();
    void sightChanged();
    void frameDrawn();
    void frameRequested();
    void lookRequested(const ps::Position& eye);

private:
    template <class T>
    void change(T& setting, const T& value) {
        if (setting != value) {
            setting = value;
            emit changed();
        }
    }

    CameraMode m_cameraMode = CameraMode::ThirdPerson;
    std::optional<float> m_timeOfDay;
    std::optional<std::size_t> m_dayGroup;
    bool m_coverLifted = false;
    std::optional<visibility::Eye> m_frozenEye;
    visibility::WalkOptions m_walkOptions;

    std::optional<visibility::PortalWalker> m_walker;
    visibility::WalkOptions m_walkedWith;
    const visibility::Sight* m_sight = nullptr;
    std::optional<visibility::PortalWalker> m_tracer;
    const visibility::TracedSight* m_traced = nullptr;
    FrameReport m_lastFrame;
};

} // namespace ps::workbench
