#include "views/render/frame/ModelPlacer.h"

#include "core/world/Model.h"

#include <algorithm>

namespace ps::render {
namespace {

/// About `axis`, by the angle of the point (`along`, `across`). It runs for every particle, so it uses no trigonometry.
Quat turnAbout(const Vec3& axis, float along, float across) {
    const float length = std::sqrt(along * along + across * across);
    const Vec2 half = along >= 0 ? Vec2(length + along, across) : Vec2(across, length - along);
    const float size = glm::length(half);
    return size > 0 ? Quat(half.x / size, axis * (half.y / size)) : Quat(1, 0, 0, 0);
}

/// A distant tree is often a flat picture that turns so as to face along the line of sight.
Quat turnedToViewer(const Frame& part, int degradeMode, const Vec3& lineOfSight) {
    if (degradeMode == 2) {
        return turnAbout({0, 0, 1}, lineOfSight.y, -lineOfSight.x) *
               turnAbout({1, 0, 0}, glm::length(Vec2(lineOfSight)), lineOfSight.z);
    }
    if (degradeMode < 3 || degradeMode > 5) {
        return part.orientation;
    }
    // It keeps X, Y or Z, and swings the axis before that one: Z, X or Y.
    Vec3 axis(0);
    axis[degradeMode - 3] = 1;
    const Vec3 front(axis.y, axis.z, axis.x);
    const Vec3 wanted = part.directionToLocal(lineOfSight);
    return part.orientation * turnAbout(axis, glm::dot(front, wanted), glm::dot(glm::cross(front, wanted), axis));
}

Look altered(Look look, const effects::PartLook& part) {
    look.opacity *= part.opacity;
    look.luminosity = std::max(look.luminosity, part.luminosity);
    look.diffuse *= part.diffuse;
    look.uvShift += part.uvShift;
    return look;
}

bool orderMatters(const GpuMesh& mesh, bool faded) {
    return std::ranges::any_of(mesh.surfaces, [faded](const GpuSurface& surface) {
        return isSolid(surface.shading) ? faded : !isAdditive(surface.shading);
    });
}

} // namespace

void ModelPlacer::place(const world::Model& model, const Frame& frame, float scale, const Look& look,
                        std::span<const Frame> pose, std::span<const effects::PartLook> partLooks) {
    for (std::size_t i = 0; i < model.parts.size(); ++i) {
        const world::Part& part = model.parts[i];
        const effects::PartLook* own = i < partLooks.size() ? &partLooks[i] : nullptr;
        const world::PartShape& shape = own != nullptr && own->shape ? *own->shape : *part.shape;
        const Frame& posed = i < pose.size() ? pose[i] : part.frame;
        Frame placed = frame.toParent(Frame{posed.origin * scale, posed.orientation});
        const Vec3 partScale = part.scale * scale;
        const Vec3 lineOfSight = placed.toParent(shape.sortCentre() * partScale) - m_eye;
        const float distance = glm::length(lineOfSight);
        const world::DetailLevel* level = shape.levelAt(look.stage == Stage::Sky ? 0 : distance, partScale.z);
        if (level != nullptr && (own == nullptr || own->opacity > 0)) {
            placed.orientation = turnedToViewer(placed, level->mode, lineOfSight);
            m_list.add(m_meshes.find(level->mesh), placed, partScale, own != nullptr ? altered(look, *own) : look,
                       distance);
        }
    }
}

void ModelPlacer::place(const world::PartShape& shape, std::span<const effects::ParticleLook> particles,
                        const Vec3& offset, const Look& look, float distance) {
    m_runs.resize(std::max(m_runs.size(), 2 * shape.levels.size()));
    const Vec3 sortCentre = shape.sortCentre();
    for (const effects::ParticleLook& particle : particles) {
        Frame placed{particle.frame.origin + offset, particle.frame.orientation};
        const Vec3 lineOfSight = placed.toParent(sortCentre * particle.scale) - m_eye;
        const float away = glm::length(lineOfSight);
        if (const world::DetailLevel* level = shape.levelAt(away, particle.scale)) {
            placed.orientation = turnedToViewer(placed, level->mode, lineOfSight);
            const auto run = 2 * static_cast<std::size_t>(level - shape.levels.data()) + (particle.opacity < 1 ? 1 : 0);
            m_runs[run].push_back({placed, particle.scale, particle.opacity, away});
        }
    }
    for (std::size_t run = 0; run < m_runs.size(); ++run) {
        std::vector<Copy>& copies = m_runs[run];
        if (copies.empty()) {
            continue;
        }
        const GpuMesh& mesh = m_meshes.find(shape.levels[run / 2].mesh);
        Look shared = look;
        shared.opacity = copies.front().opacity;
        if (orderMatters(mesh, shared.opacity < 1)) {
            std::ranges::sort(copies, std::ranges::greater(), &Copy::distance);
        }
        m_list.addCopies(mesh, copies, shared, distance);
        copies.clear();
    }
}

} // namespace ps::render
