#include "core/base/Geometry.h"

#include <glm/ext/quaternion_trigonometric.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>

namespace ps {

Plane Frame::toParent(const Plane& plane) const {
    const Vec3 normal = orientation * plane.normal;
    return {normal, plane.d - glm::dot(normal, origin)};
}

Box Frame::toParent(const Box& box) const {
    if (box.empty()) {
        return box;
    }
    const Vec3 half = box.size() * 0.5F;
    const Vec3 reach = glm::abs(orientation * Vec3(half.x, 0, 0)) + glm::abs(orientation * Vec3(0, half.y, 0)) +
                       glm::abs(orientation * Vec3(0, 0, half.z));
    const Vec3 centre = toParent(box.centre());
    return {centre - reach, centre + reach};
}

float Frame::heading() const {
    // From the right-hand axis, which stays level when looking straight up or down.
    const Vec3 right = orientation * Vec3(1, 0, 0);
    return headingOf({-right.y, right.x, 0});
}

float Frame::pitch() const {
    const Vec3 ahead = forward();
    return glm::degrees(std::atan2(ahead.z, std::hypot(ahead.x, ahead.y)));
}

Quat facing(float heading, float pitch) {
    return glm::angleAxis(glm::radians(-heading), Vec3(0, 0, 1)) * glm::angleAxis(glm::radians(pitch), Vec3(1, 0, 0));
}

Vec3 headingVector(float heading) {
    return {std::sin(glm::radians(heading)), std::cos(glm::radians(heading)), 0};
}

float headingOf(const Vec3& direction) {
    return std::fmod(glm::degrees(std::atan2(direction.x, direction.y)) + 360, 360.0F);
}

bool isFinite(const Vec3& vector) {
    return std::isfinite(vector.x) && std::isfinite(vector.y) && std::isfinite(vector.z);
}

bool isFinite(const Frame& frame) {
    return isFinite(frame.origin) && std::isfinite(glm::dot(frame.orientation, frame.orientation));
}

} // namespace ps
