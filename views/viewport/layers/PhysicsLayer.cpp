#include "views/viewport/layers/PhysicsLayer.h"

#include "core/client/objects/Posing.h"
#include "core/session/Session.h"
#include "views/viewport/layers/CollisionShapes.h"
#include "views/workbench/Workbench.h"

#include <QAction>

namespace ps::viewport {
namespace {

using render::Pen;
using workbench::Tone;

constexpr std::int64_t pathTicks = std::int64_t{8} * physics::ticksPerSecond;

QAction* addOverlayToggle(workbench::Workbench& bench, const QString& id, const QString& text, const QString& help) {
    return bench.actions().addToggle(
        {.id = "overlay." + id, .text = text, .menu = "View/Physics Overlays", .group = 30, .help = help});
}

} // namespace

PhysicsLayer::PhysicsLayer(workbench::Workbench& bench)
    : m_bench(bench),
      m_showShapes(addOverlayToggle(bench, "collision", "Collision Shapes",
                                    "Floors in green, walls in blue, objects in orange.")),
      m_showBody(addOverlayToggle(bench, "body", "Body Spheres", "What collides of the player.")),
      m_showContact(addOverlayToggle(bench, "contact", "Contact Plane",
                                     "What the player stands on, and in red the polygon last hit.")),
      m_showPath(
          addOverlayToggle(bench, "path", "Path", "The last eight seconds, in pink where they were in the air.")) {
    connect(&bench, &workbench::Workbench::shown, this, [this] { recordFootstep(*m_bench.state()); });
    connect(&bench, &workbench::Workbench::stateChanged, this, [this] { recordFootstep(*m_bench.state()); });
    connect(&bench, &workbench::Workbench::sessionEnding, this, [this] {
        m_path.clear();
        m_shapesWorld = {};
    });
}

void PhysicsLayer::recordFootstep(const client::ClientState& state) {
    if (!m_path.empty() && state.ticks < m_path.front().tick) {
        m_path.clear();
    }
    if (m_path.empty() || state.ticks > m_path.back().tick) {
        m_path.push_back({state.ticks, state.position(), state.grounded()});
    }
    while (m_path.front().tick < m_path.back().tick - pathTicks) {
        m_path.pop_front();
    }
}

void PhysicsLayer::addToScene(render::Scene& scene, const FrameContext& frame) {
    if (m_showShapes->isChecked()) {
        addShapes(scene.overlay, frame);
    }
    const client::Object* avatar = m_bench.state()->avatar();
    if (!avatar || !avatar->inWorld()) {
        return;
    }
    if (m_showBody->isChecked()) {
        const Position feet = client::drawnPosition(*avatar, frame.tickFraction);
        for (const Sphere& sphere : avatar->shape.used()) {
            scene.overlay.sphere({feet.landblock(), penColour(Tone::Pending), Pen::Depth::Faded},
                                 {feet.frame.toParent(sphere.centre), sphere.radius});
        }
    }
    if (m_showContact->isChecked()) {
        addContact(scene.overlay, *avatar);
    }
    if (m_showPath->isChecked()) {
        addPath(scene.overlay);
    }
}

void PhysicsLayer::addShapes(render::Overlay& overlay, const FrameContext& frame) {
    constexpr float range = 30;
    const Position& eye = frame.camera.eye;
    if (!m_shapesWorld.sameAs(frame.world) ||
        glm::distance(m_shapesCentre.originIn(eye.landblock()), eye.frame.origin) > range / 4) {
        m_shapesWorld = frame.world;
        m_shapesCentre = eye;
        m_shapes.clear();
        addCollisionAround(m_shapes, frame.world, eye, range);
    }
    overlay.append(m_shapes);

    const client::ClientState& state = *m_bench.state();
    for (const auto& [id, object] : state.objects) {
        const Position& at = object.position();
        if (id != state.player.id && object.inWorld() &&
            glm::distance(at.originIn(eye.landblock()), eye.frame.origin) < range) {
            addCollisionShapes(overlay, {at.landblock(), penColour(Tone::Warning)}, *object.model, at.frame,
                               object.scale());
        }
    }
}

void PhysicsLayer::addContact(render::Overlay& overlay, const client::Object& avatar) const {
    if (const auto& contact = avatar.body.contact) {
        const Vec3 normal = contact->plane.normal;
        const Vec3 feet = avatar.position().frame.origin;
        const Vec3 centre = feet - normal * (contact->plane.distanceTo(feet) - 0.02F);
        const Vec3 across =
            glm::normalize(glm::cross(normal, std::abs(normal.y) < 0.9F ? Vec3(0, 1, 0) : Vec3(1, 0, 0)));
        const Vec3 along = glm::cross(normal, across);
        const std::array square{centre + across, centre + along, centre - across, centre - along};
        const Tone tone = contact->walkable() ? Tone::Good : Tone::Warning;
        const Pen pen{avatar.position().landblock(), penColour(tone), Pen::Depth::Faded};
        overlay.fill({pen.block, penColour(tone, 0.25F)}, square);
        overlay.outline(pen, square);
        overlay.arrow(pen, centre + across, centre + across + normal * 0.6F);
    }
    if (const auto& hit = m_bench.state()->player.lastHit) {
        std::vector<Vec3> corners;
        for (const Vec3& vertex : hit->vertices) {
            corners.push_back(vertex + hit->normal * 0.02F);
        }
        overlay.fill({hit->cell.landblock(), penColour(Tone::Bad, 0.2F)}, corners);
        overlay.outline({hit->cell.landblock(), penColour(Tone::Bad), Pen::Depth::Faded}, corners);
    }
}

void PhysicsLayer::addPath(render::Overlay& overlay) const {
    constexpr float longestStride = 8; // anything longer was a teleport
    const Vec3 lift(0, 0, 0.05F);
    const std::int64_t now = m_bench.state()->ticks;
    for (std::size_t step = 1; step < m_path.size() && m_path[step].tick <= now; ++step) {
        const Footstep& to = m_path[step];
        const Vec3 from = m_path[step - 1].position.originIn(to.position.landblock());
        const float stride = glm::distance(from, to.position.frame.origin);
        if (stride > 0 && stride < longestStride) {
            const float freshness = 1 - static_cast<float>(now - to.tick) / pathTicks;
            overlay.line({to.position.landblock(), penColour(to.grounded ? Tone::Link : Tone::Special, freshness),
                          Pen::Depth::Faded, 2.5F},
                         from + lift, to.position.frame.origin + lift);
        }
    }
}

} // namespace ps::viewport
