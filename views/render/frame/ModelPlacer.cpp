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

void ModelPlacer::place(const std::shared_ptr<const world::Model>& model, const Frame& frame, float scale,
                        const Look& look, std::span<const Frame> pose, std::span<const effects::PartLook> partLooks) {
    const ParentFrame parent(frame, scale);
    const Lanes eye = lanesOf(m_eye);
    const float distance = glm::distance(frame.origin, m_eye);
    const bool plain = partLooks.empty() && look.opacity >= 1 && distance < world::PartShape::fullDetailRange * scale;
    const GpuModel* const nearby = plain ? &m_models.find(model, look.form) : nullptr;
    const float range = nearby != nullptr ? nearby->range * scale : 0;
    m_list.setLook(look);
    for (std::size_t i = 0; i < model->parts.size(); ++i) {
        const world::Part& part = model->parts[i];
        const Frame& posed = i < pose.size() ? pose[i] : part.frame;
        const Lanes origin = parent.place(posed.origin);
        const Lanes turn = parent.turn(lanesOf(posed.orientation));
        if (range > 0 && !nearby->parts[i].surfaces.empty() && sumOf((origin - eye) * (origin - eye)) < range * range) {
            m_list.add(nearby->parts[i].surfaces, 1, distance).front() = {
                origin, turn, nearby->parts[i].scale * scale + Lanes{0, 0, 0, 1}};
        } else if (i >= partLooks.size() || partLooks[i].opacity > 0) {
            const Look own = i < partLooks.size() ? altered(look, partLooks[i]) : look;
            m_list.setLook(own);
            placeByDistance(i < partLooks.size() && partLooks[i].shape ? *partLooks[i].shape : *part.shape,
                            {origin, turn, lanesOf(part.scale * scale, own.opacity)}, own);
        }
    }
}

void ModelPlacer::placeByDistance(const world::PartShape& shape, Copy copy, const Look& look) {
    const Frame frame{toVec3(copy.origin), toQuat(copy.orientation)};
    const Vec3 size = toVec3(copy.scaleAndOpacity);
    const Vec3 lineOfSight = frame.toParent(shape.sortCentre() * size) - m_eye;
    const float distance = glm::length(lineOfSight);
    if (const world::DetailLevel* const level = shape.levelAt(belongsToSky(look.lighting) ? 0 : distance, size.z)) {
        copy.orientation = lanesOf(turnedToViewer(frame, level->mode, lineOfSight));
        m_list.add(m_meshes.find(level->mesh, look.form).surfaces, 1, distance).front() = copy;
    }
}

void ModelPlacer::place(const effects::ParticleGroup& group, std::span<const effects::ParticleLook> particles,
                        const Vec3& offset, const Look& look, float distance) {
    const world::PartShape& shape = *group.shape;
    const Vec3 sortCentre = shape.sortCentre();
    const Vec3 eye = m_eye - offset;
    fillRuns(shape, particles, eye);
    for (std::size_t index = 0; index < m_runs.size(); ++index) {
        std::vector<PlacedParticle>& run = m_runs[index];
        if (run.empty()) {
            continue;
        }
        const world::DetailLevel& level = shape.levels[index / 2];
        const GpuMesh& mesh = m_meshes.find(level.mesh);
        const std::optional<Quat> sharedTurn = level.mode == 2 ? turnOfWholeGroup(group.bounds, -eye) : std::nullopt;
        Look shared = look;
        shared.opacity = run.front().look->opacity;
        m_list.setLook(shared);
        Copy* copy = m_list.add(mesh.surfaces, run.size(), distance).data();
        for (const PlacedParticle& placed : orderMatters(mesh, shared.opacity < 1) ? farToNear(run) : run) {
            const effects::ParticleLook& particle = *placed.look;
            Lanes turn = lanesOf(sharedTurn ? *sharedTurn : particle.frame.orientation);
            if (level.mode != 1 && !sharedTurn) {
                const Vec3 lineOfSight = particle.frame.toParent(sortCentre * particle.scale) - eye;
                turn = lanesOf(turnedToViewer(particle.frame, level.mode, lineOfSight));
            }
            *copy++ = {lanesOf(particle.frame.origin) + lanesOf(offset), turn,
                       lanesOf(Vec3(particle.scale), particle.opacity)};
        }
        run.clear();
    }
}

void ModelPlacer::fillRuns(const world::PartShape& shape, std::span<const effects::ParticleLook> particles,
                           const Vec3& eye) {
    m_runs.resize(std::max(m_runs.size(), 2 * shape.levels.size()));
    const Vec3 sortCentre = shape.sortCentre();
    const bool centred = glm::length(sortCentre) < 0.5F; // near enough to go by its origin
    const world::DetailLevel* const nearest = shape.levelAt(0);
    const bool oneLevel = shape.levels.size() == 1;
    for (const effects::ParticleLook& particle : particles) {
        const Vec3 centre = centred ? particle.frame.origin : particle.frame.toParent(sortCentre * particle.scale);
        const float away = glm::distance(centre, eye);
        const bool close = oneLevel || away < world::PartShape::fullDetailRange * particle.scale;
        if (const world::DetailLevel* const level = close ? nearest : shape.levelAt(away, particle.scale)) {
            const auto run = 2 * static_cast<std::size_t>(level - shape.levels.data()) + (particle.opacity < 1 ? 1 : 0);
            m_runs[run].emplace_back() = {&particle, away};
        }
    }
}

/// Sorted only into slices of depth, two for each particle, which takes no comparisons and is as good to the eye.
const std::vector<ModelPlacer::PlacedParticle>& ModelPlacer::farToNear(const std::vector<PlacedParticle>& particles) {
    float nearest = particles.front().distance;
    float furthest = nearest;
    for (const PlacedParticle& particle : particles) {
        nearest = std::min(nearest, particle.distance);
        furthest = std::max(furthest, particle.distance);
    }
    const auto last = static_cast<std::uint32_t>(2 * particles.size());
    const float slicesPerMetre = static_cast<float>(last) / std::max(furthest - nearest, 0.001F);
    const auto sliceOf = [&](const PlacedParticle& particle) {
        const float slice = (furthest - particle.distance) * slicesPerMetre;
        return slice < static_cast<float>(last) ? static_cast<std::uint32_t>(slice) : last;
    };
    m_sliceStarts.assign(last + 2, 0);
    for (const PlacedParticle& particle : particles) {
        ++m_sliceStarts[sliceOf(particle) + 1];
    }
    std::partial_sum(m_sliceStarts.begin(), m_sliceStarts.end(), m_sliceStarts.begin());
    m_sorted.resize(particles.size());
    for (const PlacedParticle& particle : particles) {
        m_sorted[m_sliceStarts[sliceOf(particle)]++] = particle;
    }
    return m_sorted;
}

} // namespace ps::render
