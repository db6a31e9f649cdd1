#pragma once

#include "views/panels/emitters/ShownEmitters.h"
#include "views/viewport/ViewportLayer.h"

class QAction;

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

struct Extensions;

/// Marks emitters, and selects the one whose mark or particle is clicked. It must lie above all that add particles.
class EmitterLayer : public viewport::ViewportLayer {
public:
    explicit EmitterLayer(workbench::Workbench& bench);

    const ShownEmitters& shown() const { return m_shown; }

    void addToScene(render::Scene& scene, const viewport::FrameContext& frame) override;
    void sceneDrawn(render::Scene& scene) override;
    bool click(const viewport::Click& click, const viewport::FrameContext& frame) override;

private:
    std::optional<effects::EmitterId> markUnder(const QPointF& point, const viewport::FrameContext& frame) const;
    std::optional<effects::EmitterId> particleUnder(const QPointF& point, const viewport::FrameContext& frame) const;

    workbench::Workbench& m_bench;
    ShownEmitters m_shown;
    QAction* m_marked;
};

const ShownEmitters& addEmitters(Extensions& extensions);

} // namespace ps::panels
