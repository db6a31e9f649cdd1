#pragma once

#include "core/client/motion/Player.h"
#include "views/viewport/CameraRig.h"
#include "views/viewport/Keys.h"

#include <QObject>

namespace ps::workbench {
class Workbench;
enum class CameraMode;
} // namespace ps::workbench

namespace ps::viewport {

/// Makes keys and mouse move the player, by commands to the session, or the free camera.
class MovementInput : public QObject {
public:
    enum class Drag { None, Look, Steer };

    /// Registers the cameras' actions.
    explicit MovementInput(workbench::Workbench& bench);

    Keys& keys() { return m_keys; }

    /// Steer turns the body with the view, and makes the turning keys sidestep.
    void setDrag(Drag drag);

    /// In pixels, rightward and downward.
    void dragBy(const QPointF& distance);
    void scrollBy(float steps);

    /// Once a frame.
    void advance(float seconds);

    /// Whether the free camera is under way.
    bool flying() const;

    /// Nothing until there is a place to look from.
    std::optional<Position> eye(float tickFraction) const;

private:
    void addCameraActions();
    void takeUpCameraMode();
    void followTeleport();
    void sendControls();
    void sendHeading();
    bool drives() const;
    Vec3 flyingDirection() const;
    std::optional<Position> eyeIn(workbench::CameraMode mode, float tickFraction) const;

    workbench::Workbench& m_bench;
    Keys m_keys;
    CameraRig m_rig;
    workbench::CameraMode m_mode;
    Drag m_drag = Drag::None;
    int m_placedTeleport = 0;

    // What the session was last told.
    client::Controls m_controls;
    bool m_jumping = false;
    std::int64_t m_facedAtTick = -1;
};

} // namespace ps::viewport
