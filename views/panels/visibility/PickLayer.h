#pragma once

#include "core/visibility/Explanation.h"
#include "views/viewport/CachedPicture.h"
#include "views/viewport/ViewportLayer.h"
#include "views/workbench/Target.h"

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

class SightTools;

/// Selects the cell or static that is clicked. Highlights the selection, and says why a cell is or is not drawn.
class PickLayer : public viewport::ViewportLayer {
public:
    PickLayer(workbench::Workbench& bench, const SightTools& tools);

    void addToScene(render::Scene& scene, const viewport::FrameContext& frame) override;
    void paintSigns(QPainter& painter, const viewport::FrameContext& frame, viewport::SignColumn& column) override;
    bool click(const viewport::Click& click, const viewport::FrameContext& frame) override;

private:
    workbench::Target targetUnder(const QPointF& point, const viewport::FrameContext& frame) const;

    /// Of the selected EnvCell; null if none is, or while the game is being played.
    const visibility::Explanation* explanation(const viewport::FrameContext& frame);

    workbench::Workbench& m_bench;
    const SightTools& m_tools;
    std::optional<visibility::Explanation> m_explanation; ///< Until the sight changes.
    viewport::CachedPicture m_sentence;
};

} // namespace ps::panels
