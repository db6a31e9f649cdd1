#include "views/render/frame/ModelPlacer.h"

#include "core/world/Model.h"

#include <glm/ext/quaternion_trigonometric.hpp>

namespace ps::render {
namespace {

/// A distant tree is often a flat picture that turns so as to face along the line of sight.
Quat turnedToViewer(const Frame& part, int degradeMode, const Vec3& lineOfSight) {
    if (degradeMode == 2) {
        const float pitch = std::atan2(lineOfSight.z, glm::length(Vec2(lineOfSight)));
        return facing(headingOf(lineOfSight), glm::degrees(pitch));
    }
    if (degradeMode < 3 || degradeMode > 5) {
        return part.orientation;
    }
    // It keeps X, Y or Z, and swings the axis before that one: Z, X or Y.
    Vec3 axis(0);
    axis[degradeMode - 3] = 1;
    const Vec3 front(axis.y, axis.z, axis.x);
    const Vec3 wanted = part.directionToLocal(lineOfSight);
    const float angle = std::atan2(glm::dot(glm::cross(front, wanted), axis), glm::dot(front, wanted));
    return part.orientation * glm::angleAxis(angle, axis);
}

} // namespace

void ModelPlacer::place(const world::Model& model, const Frame& frame, float scale, const Look& look,
                        std::span<const Frame> pose) {
    for (std::size_t i = 0; i < model.parts.size(); ++i) {
        const world::Part& part = model.parts[i];
        const Frame& posed = i < pose.size() ? pose[i] : part.frame;
        Frame placed = frame.toParent(Frame{posed.origin * scale, posed.orientation});
        const Vec3 partScale = part.scale * scale;
        const Vec3 lineOfSight = placed.toParent(part.shape->sortCentre() * partScale) - m_eye;
        const float distance = glm::length(lineOfSight);
        const world::DetailLevel* level = part.shape->levelAt(look.stage == Stage::Sky ? 0 : distance, partScale.z);
        if (level != nullptr) {
            placed.orientation = turnedToViewer(placed, level->mode, lineOfSight);
            m_list.add(m_meshes.find(level->mesh), placed, partScale, look, distance);
        }
    }
}

} // namespace ps::render
