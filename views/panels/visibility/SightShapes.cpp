#include "views/panels/visibility/SightShapes.h"

#include "views/panels/visibility/SightColours.h"
#include "views/viewport/ViewportLayer.h"

#include <unordered_map>

namespace ps::panels {

using visibility::Step;
using visibility::TracedSight;
using visibility::Verdict;
using workbench::Tone;

namespace {

render::Pen sightPen(LandblockId block, Tone tone, float opacity, float width = 1.5F) {
    return {block, viewport::penColour(tone, opacity), render::Pen::Depth::Faded, width};
}

/// Drawn a little small and towards its owner, so that both sides of a doorway show and neither sinks into the wall.
void addPortalShape(render::Overlay& overlay, const Step& step, Tone tone, float width) {
    if (step.portal->polygon.size() < 3) {
        return;
    }
    const Vec3 centre = step.portal->centre();
    std::vector<Vec3> corners = step.portal->polygon;
    for (Vec3& corner : corners) {
        corner = glm::mix(corner, centre, 0.04F) + step.portal->plane.normal * 0.08F;
    }
    const LandblockId block = step.from.landblock();
    overlay.outline(sightPen(block, tone, 1, width), corners);
    if (step.verdict >= Verdict::NotListed) { // a fault, which must show without its colour too
        overlay.fill(sightPen(block, tone, 0.15F), corners);
        for (const Vec3& corner : corners) {
            overlay.line(sightPen(block, tone, 0.8F), corner, centre);
        }
    }
}

/// Where the rays through the step's outline meet its portal, measured from the portal's landblock.
std::vector<Vec3> narrowedOpening(const TracedSight& sight, const Step& step) {
    const Vec3 eye = sight.eye.position.originIn(step.from.landblock());
    const Plane& plane = step.portal->plane;
    std::vector<Vec3> corners;
    for (const Vec2& point : sight.outline(step)) {
        const Vec3 direction = sight.eye.directionThrough(point);
        const float approach = -glm::dot(plane.normal, direction);
        if (approach < 1e-4F) { // the eye is in the doorway
            return {};
        }
        corners.push_back(eye + direction * (plane.distanceTo(eye) / approach));
    }
    return corners;
}

void addBeam(render::Overlay& overlay, const TracedSight& sight, const Step& step, Tone tone) {
    const std::vector<Vec3> corners = narrowedOpening(sight, step);
    const LandblockId block = step.from.landblock();
    overlay.fill(sightPen(block, tone, 0.12F), corners);
    overlay.outline(sightPen(block, tone, 0.9F), corners);
    for (const Vec3& corner : corners) {
        overlay.line(sightPen(block, tone, 0.35F, 1), sight.eye.position.originIn(block), corner);
    }
}

int verdictRank(const Step& step) {
    if (step.verdict == Verdict::ClippedAway) {
        return 0;
    }
    return step.drawn() ? 2 : 1;
}

} // namespace

void addFrustumShapes(render::Overlay& overlay, const TracedSight& sight) {
    constexpr float depth = 4;
    constexpr std::size_t mostBeams = 400; // more could not be told apart
    const Vec3 eye = sight.eye.position.frame.origin;
    const render::Pen pen = sightPen(sight.eye.position.landblock(), toneOfSet(CellSet::Eye), 1, 2);
    std::vector<Vec3> corners;
    for (const Vec2& corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)}) {
        corners.push_back(eye + sight.eye.directionThrough(corner) * depth);
        overlay.line(pen, eye, corners.back());
    }
    overlay.outline(pen, corners);
    for (std::size_t beams = 0; const Step& step : sight.steps) {
        if (step.open() && !step.beyondList && beams++ < mostBeams) {
            addBeam(overlay, sight, step, toneOfVerdict(step.verdict));
        }
    }
}

void addPortalShapes(render::Overlay& overlay, const TracedSight& sight) {
    std::unordered_map<const world::Portal*, const Step*> best;
    for (const Step& step : sight.steps) {
        if (!step.beyondList) {
            const Step*& kept = best[step.portal];
            kept = !kept || verdictRank(step) > verdictRank(*kept) ? &step : kept;
        }
    }
    for (const Step& step : sight.steps) {
        if (!step.beyondList && best[step.portal] == &step) {
            addPortalShape(overlay, step, toneOfVerdict(step.verdict), step.open() ? 2.5F : 1.2F);
        }
    }
}

void addHoleShapes(render::Overlay& overlay, const TracedSight& sight) {
    for (const Step& step : sight.steps) {
        if (step.verdict == Verdict::NotListed && !step.beyondList) {
            addPortalShape(overlay, step, toneOfVerdict(step.verdict), 2.5F);
        }
    }
}

void addExplanationShapes(render::Overlay& overlay, const TracedSight& sight,
                          const visibility::Explanation& explanation) {
    const Step* before = nullptr;
    for (const std::uint32_t index : explanation.path) {
        const Step& step = sight.steps[index];
        const bool stops = index == explanation.stoppedAt;
        addPortalShape(overlay, step, stops ? Tone::Bad : Tone::Good, stops ? 4 : 2);
        if (before && !before->portal->polygon.empty() && !step.portal->polygon.empty()) {
            const LandblockId block = step.from.landblock();
            overlay.line(sightPen(block, Tone::Good, 0.8F),
                         before->portal->centre() + landblockOffset(block, before->from.landblock()),
                         step.portal->centre());
        }
        before = &step;
    }
}

void addCellBox(render::Overlay& overlay, const world::EnvCell& cell, Tone tone, float width) {
    if (!cell.shape->bounds.empty()) {
        overlay.box(sightPen(cell.id.landblock(), tone, 1, width), cell.shape->bounds.grownBy(-0.04F), cell.frame);
    }
}

} // namespace ps::panels
