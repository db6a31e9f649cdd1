#include "views/render/frame/ModelPlacer.h"

#include "core/world/Model.h"

#include <algorithm>
#include <numeric>

namespace ps::render {
namespace {

/// Some multiple of the cosine and sine of half the angle to a point that is `length` from the origin. Every particle
/// needs these, and trigonometry would take most of its time.
Vec2 halfAngleTo(const Vec2& point, float length) {
    if (!(length > 1e-6F)) {
        return {1, 0};
    }
    return point.x >= 0 ? Vec2(length + point.x, point.y) : Vec2(point.y, length - point.x);
}

/// A distant tree is often a flat picture that turns so as to face along the line of sight.
Quat turnedToViewer(const Frame& part, int degradeMode, const Vec3& lineOfSight) {
    if (degradeMode == 2) {
        const float level = glm::length(Vec2(lineOfSight));
        const Vec2 yaw = halfAngleTo({lineOfSight.y, -lineOfSight.x}, level);
        const Vec2 pitch = halfAngleTo({level, lineOfSight.z}, glm::length(lineOfSight));
        return Quat(yaw.x * pitch.x, yaw.x * pitch.y, yaw.y * pitch.y, yaw.y * pitch.x) *
               (1 / std::sqrt(glm::dot(yaw, yaw) * glm::dot(pitch, pitch)));
    }
    if (degradeMode < 3 || degradeMode > 5) {
        return part.orientation;
    }
    // It keeps X, Y or Z, and swings the axis before that one: Z, X or Y.
    Vec3 axis(0);
    axis[degradeMode - 3] = 1;
    const Vec3 front(axis.y, axis.z, axis.x);
    const Vec3 wanted = part.directionToLocal(lineOfSight);
    const Vec2 swing(glm::dot(front, wanted), glm::dot(glm::cross(front, wanted), axis));
    const Vec2 half = glm::normalize(halfAngleTo(swing, glm::length(swing)));
    return part.orientation * Quat(half.x, axis * half.y);
}

/// Sprites that lie within a few degrees of each other can all face the viewer alike. `offset` leads from the eye.
std::optional<Quat> turnOfWholeGroup(const Box& bounds, const Vec3& offset) {
    const Vec3 lineOfSight = bounds.centre() + offset;
    const bool narrow = !bounds.empty() && 3 * glm::length(bounds.size()) < glm::length(lineOfSight);
    return narrow ? std::optional(turnedToViewer({}, 2, lineOfSight)) : std::nullopt;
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
    // In a crowd of unlike figures, the time goes in waiting for memory. In short loops, the parts wait side by side.
    m_parts.resize(model.parts.size());
    for (std::size_t i = 0; i < m_parts.size(); ++i) {
        const bool replaced = i < partLooks.size() && partLooks[i].shape;
        m_parts[i].shape = replaced ? partLooks[i].shape.get() : model.parts[i].shape.get();
        m_parts[i].sortCentre = m_parts[i].shape->sortCentre();
    }
    for (std::size_t i = 0; i < m_parts.size(); ++i) {
        PlacedPart& part = m_parts[i];
        const Frame& posed = i < pose.size() ? pose[i] : model.parts[i].frame;
        part.frame = frame.toParent(Frame{posed.origin * scale, posed.orientation});
        part.scale = model.parts[i].scale * scale;
        const Vec3 lineOfSight = part.frame.toParent(part.sortCentre * part.scale) - m_eye;
        part.distance = glm::length(lineOfSight);
        const bool shows = i >= partLooks.size() || partLooks[i].opacity > 0;
        part.level =
            shows ? part.shape->levelAt(belongsToSky(look.lighting) ? 0 : part.distance, part.scale.z) : nullptr;
        if (part.level != nullptr && part.level->mode != 1) {
            part.frame.orientation = turnedToViewer(part.frame, part.level->mode, lineOfSight);
        }
    }
    for (PlacedPart& part : m_parts) {
        part.mesh = part.level != nullptr ? &m_meshes.find(part.level->mesh, look.form) : nullptr;
    }
    for (std::size_t i = 0; i < m_parts.size(); ++i) {
        if (const PlacedPart& part = m_parts[i]; part.mesh != nullptr && i < partLooks.size()) {
            m_list.add(*part.mesh, part.frame, part.scale, altered(look, partLooks[i]), part.distance);
        } else if (part.mesh != nullptr) {
            m_list.add(*part.mesh, part.frame, part.scale, look, part.distance);
        }
    }
}

void ModelPlacer::place(const effects::ParticleGroup& group, std::span<const effects::ParticleLook> particles,
                        const Vec3& offset, const Look& look, float distance) {
    const world::PartShape& shape = *group.shape;
    m_runs.resize(std::max(m_runs.size(), 2 * shape.levels.size()));
    const Vec3 sortCentre = shape.sortCentre();
    const world::DetailLevel* const nearest = shape.levelAt(0);
    const std::optional<Quat> sharedTurn = turnOfWholeGroup(group.bounds, offset - m_eye);
    for (const effects::ParticleLook& particle : particles) {
        const Frame placed{particle.frame.origin + offset, particle.frame.orientation};
        const Vec3 lineOfSight =
            (sortCentre == Vec3(0) ? placed.origin : placed.toParent(sortCentre * particle.scale)) - m_eye;
        const float away = glm::length(lineOfSight);
        const world::DetailLevel* const level =
            away < world::PartShape::fullDetailRange * particle.scale ? nearest : shape.levelAt(away, particle.scale);
        if (level != nullptr) {
            const Quat turn =
                level->mode == 2 && sharedTurn ? *sharedTurn : turnedToViewer(placed, level->mode, lineOfSight);
            const auto run = 2 * static_cast<std::size_t>(level - shape.levels.data()) + (particle.opacity < 1 ? 1 : 0);
            m_runs[run].push_back({{placed.origin, turn}, Vec3(particle.scale), particle.opacity, away});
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
        m_list.addCopies(mesh, orderMatters(mesh, shared.opacity < 1) ? farToNear(copies) : copies, shared, distance);
        copies.clear();
    }
}

/// Sorted only into slices of depth, two for each copy, which takes no comparisons and is as good to the eye.
const std::vector<Copy>& ModelPlacer::farToNear(const std::vector<Copy>& copies) {
    float nearest = copies.front().distance;
    float furthest = nearest;
    for (const Copy& copy : copies) {
        nearest = std::min(nearest, copy.distance);
        furthest = std::max(furthest, copy.distance);
    }
    const std::size_t last = 2 * copies.size();
    const float slicesPerMetre = static_cast<float>(last) / std::max(furthest - nearest, 0.001F);
    const auto sliceOf = [&](const Copy& copy) {
        const float slice = (furthest - copy.distance) * slicesPerMetre;
        return slice < static_cast<float>(last) ? static_cast<std::uint32_t>(slice) : last;
    };
    m_sliceStarts.assign(last + 2, 0);
    for (const Copy& copy : copies) {
        ++m_sliceStarts[sliceOf(copy) + 1];
    }
    std::partial_sum(m_sliceStarts.begin(), m_sliceStarts.end(), m_sliceStarts.begin());
    m_sorted.resize(copies.size());
    for (const Copy& copy : copies) {
        m_sorted[m_sliceStarts[sliceOf(copy)]++] = copy;
    }
    return m_sorted;
}

} // namespace ps::render
