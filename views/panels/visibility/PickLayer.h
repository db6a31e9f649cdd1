#pragma once

#include "core/visibility/Explanation.h"
#include "core/visibility/Voids.h"
#include "views/viewport/Notice.h"
#include "views/viewport/ViewportLayer.h"
#include "views/workbench/Target.h"

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

class SightTools;

/// Selects the cell or static that is clicked. Highlights the selection, and says why a cell is or is not drawn, or
/// why there is a void where the click was.
class PickLayer : public viewport::ViewportLayer {
public:
    PickLayer(workbench::Workbench& bench, const SightTools& tools);

    /// Off while something else marks the selection better.
    void setSelectionShown(bool shown) { m_selectionShown = shown; }

    /// Of the void that was last clicked; empty once something else is selected.
    std::string voidSentence() const { return m_void ? m_void->sentence : std::string(); }

    void addToScene(render::Scene& scene, const viewport::FrameContext& frame) override;
    void paintSigns(QPainter& painter, const viewport::FrameContext& frame, viewport::SignColumn& column) override;
    bool click(const viewport::Click& click, const viewport::FrameContext& frame) override;

private:
    /// Outlives the sight in which it was found.
    struct ClickedVoid {
        std::string sentence;
        bool fault = true;
        LandblockId block;
        std::vector<Vec3> opening;
    };

    bool explainVoid(const QPointF& point, const viewport::FrameContext& frame);
    /// With the Surface that is there.
    std::pair<workbench::Target, DataId> targetUnder(const QPointF& point, const viewport::FrameContext& frame) const;

    /// Of the selected EnvCell; null if none is, or while the game is being played.
    const visibility::Explanation* explanation(const viewport::FrameContext& frame);

    workbench::Workbench& m_bench;
    const SightTools& m_tools;
    std::optional<visibility::Explanation> m_explanation; ///< Until the sight changes.
    std::optional<ClickedVoid> m_void;
    float m_farDistance = 0; ///< Of the last picture.
    bool m_selectionShown = true;
    viewport::Notice m_sentence;
};

} // namespace ps::panels
