#pragma once

#include "views/viewport/CachedPicture.h"
#include "views/viewport/ViewportLayer.h"

namespace ps::world {
struct EnvCell;
}

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

class SightTools;

/// Draws the overlays that SightTools has on, with their legend, and marks a frozen eye.
class SightLayer : public viewport::ViewportLayer {
public:
    SightLayer(workbench::Workbench& bench, const SightTools& tools) : m_bench(bench), m_tools(tools) {}

    void addToScene(render::Scene& scene, const viewport::FrameContext& frame) override;
    void paint(QPainter& painter, const viewport::FrameContext& frame) override;
    void paintSigns(QPainter& painter, const viewport::FrameContext& frame, viewport::SignColumn& column) override;

private:
    bool showsFrustum(const viewport::FrameContext& frame) const;
    std::vector<const world::EnvCell*> cellsOnShow(const viewport::FrameContext& frame) const;
    void addCells(render::Scene& scene, const viewport::FrameContext& frame) const;
    void paintLabels(QPainter& painter, const viewport::FrameContext& frame) const;
    void paintLegend(QPainter& painter, const viewport::FrameContext& frame);

    workbench::Workbench& m_bench;
    const SightTools& m_tools;
    viewport::CachedPicture m_legend;
    viewport::Caption m_frozen;
};

} // namespace ps::panels
