#include "views/viewport/CameraRig.h"

#include "core/physics/Camera.h"

#include <algorithm>
#include <cmath>

namespace ps::viewport {
namespace {

constexpr float steepestPitch = 89;
constexpr float nearestZoom = 1;
constexpr float farthestZoom = 40;

// The third-person camera looks down a little and over the head, so that the body does not hide the way ahead.
constexpr float thirdPersonTilt = -14;
constexpr float thirdPersonRise = 0.06F; ///< For each metre that it stands back.

constexpr float shoulderTilt = -17;
constexpr float shoulderWidth = 0.35F;
constexpr float shoulderSpread = 0.23F; ///< To the right, for each metre that it stands back.

float clampPitch(float pitch) {
    return std::clamp(pitch, -steepestPitch, steepestPitch);
}

} // namespace

Position CameraRig::head(const Position& feet, const physics::BodyShape& shape, const world::World& world,
                         float tilt) const {
    // Low enough that the camera's sphere fits wherever the body does.
    const Sphere& top = shape.used().back();
    const float height = top.centre.z + std::max(0.0F, top.radius - physics::cameraRadius);
    Position eye = physics::pointOnBody(feet, shape, height, world);
    eye.frame.orientation = facing(m_heading.value_or(feet.frame.heading()), clampPitch(m_pitch + tilt));
    return eye;
}

Position CameraRig::firstPerson(const Position& feet, const physics::BodyShape& shape,
                                const world::World& world) const {
    return head(feet, shape, world, 0);
}

Position CameraRig::thirdPerson(const Position& feet, const physics::BodyShape& shape, const world::World& world,
                                std::span<const physics::Obstacle> obstacles) const {
    const Position pivot = head(feet, shape, world, thirdPersonTilt);
    const Vec3 back = Vec3(0, 0, thirdPersonRise) - pivot.frame.forward();
    return physics::sweepCamera(pivot, back * m_distance, world, obstacles);
}

/// The short step aside comes first, so that the head is not in the way where a wall behind keeps the camera close.
Position CameraRig::overShoulder(const Position& feet, const physics::BodyShape& shape, const world::World& world,
                                 std::span<const physics::Obstacle> obstacles) const {
    const Position pivot = head(feet, shape, world, shoulderTilt);
    const Vec3 right = pivot.frame.directionToParent({1, 0, 0});
    const Position shoulder = physics::sweepCamera(pivot, right * shoulderWidth, world, obstacles);
    const Vec3 aside = right * std::min(shoulderSpread * m_distance, 1.0F);
    return physics::sweepCamera(shoulder, aside - pivot.frame.forward() * m_distance, world, obstacles);
}

void CameraRig::lookAround(float bodyHeading, float right, float up) {
    m_heading = std::fmod(std::fmod(m_heading.value_or(bodyHeading) + right, 360.0F) + 360, 360.0F);
    m_pitch = clampPitch(m_pitch + up);
}

void CameraRig::returnBehind(float bodyHeading, float seconds) {
    if (!m_heading) {
        return;
    }
    const float left = turnBetween(*m_heading, bodyHeading);
    const float turn = (std::abs(left) * 6 + 180) * seconds;
    m_heading = turn >= std::abs(left) ? std::nullopt : std::optional(*m_heading + std::copysign(turn, left));
}

bool CameraRig::zoom(float steps) {
    const bool atNearest = steps > 0 && m_distance <= nearestZoom;
    m_distance = std::clamp(m_distance * std::pow(0.85F, steps), nearestZoom, farthestZoom);
    return !atNearest;
}

void CameraRig::turnFree(float right, float up) {
    m_free.frame.orientation = facing(m_free.frame.heading() + right, clampPitch(m_free.frame.pitch() + up));
}

void CameraRig::fly(const Vec3& direction, float seconds, const world::World& world) {
    const Vec3 way = m_free.frame.directionToParent({direction.x, direction.y, 0}) + Vec3(0, 0, direction.z);
    m_free = physics::moveFreely(m_free, way * m_flyingSpeed * seconds, world);
}

void CameraRig::changeFlyingSpeed(float steps) {
    m_flyingSpeed = std::clamp(m_flyingSpeed * std::pow(1.25F, steps), 0.5F, 400.0F);
}

float turnBetween(float from, float to) {
    return std::remainder(to - from, 360.0F);
}

} // namespace ps::viewport
