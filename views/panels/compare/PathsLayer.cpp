#include "views/panels/compare/PathsLayer.h"

namespace ps::panels {

void PathsLayer::addToScene(render::Scene& scene, const viewport::FrameContext& frame) {
    if (frame.covered) {
        return;
    }
    // A is the wider and is drawn first, so that both show where they coincide.
    constexpr std::array widths{6.0F, 2.5F};
    constexpr std::array radii{0.3F, 0.18F};
    const Vec3 lift(0, 0, 0.1F);
    for (std::size_t run = 0; run < m_paths.size(); ++run) {
        const Position* before = nullptr;
        for (const Position& point : m_paths[run].points) {
            const render::Pen pen{point.landblock(), viewport::penColour(runTones[run]), render::Pen::Depth::OnTop,
                                  widths[run]};
            if (before) {
                scene.overlay.line(pen, before->originIn(pen.block) + lift, point.frame.origin + lift);
            }
            scene.overlay.circle({pen.block, pen.colour, pen.depth}, point.frame.origin + lift, radii[run]);
            before = &point;
        }
    }
}

void PathsLayer::paintSigns(QPainter& painter, const viewport::FrameContext& frame, viewport::SignColumn& column) {
    for (std::size_t run = 0; run < m_paths.size(); ++run) {
        if (!frame.covered && !m_paths[run].legend.isEmpty()) {
            m_legends[run].paint(painter, column, "━ " + m_paths[run].legend, runTones[run]);
        }
    }
}

} // namespace ps::panels
