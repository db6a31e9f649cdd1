#pragma once

#include "core/audit/Viewpoint.h"
#include "views/viewport/Notice.h"
#include "views/viewport/ViewportLayer.h"

namespace ps::workbench {
class Workbench;
}

namespace ps::viewport {
class Viewport;
}

namespace ps::panels {

class Audits;

/// Takes the camera to the finding that is shown, and marks its fault. The marks stay while the camera flies round
/// them, and go with the next selection, camera mode or audit.
class EvidenceLayer : public viewport::ViewportLayer {
public:
    EvidenceLayer(workbench::Workbench& bench, const viewport::Viewport& viewport, const Audits& audits);

    /// Null if none is on show.
    const audit::Evidence* evidence() const { return m_shown ? &m_shown->evidence : nullptr; }

    void addToScene(render::Scene& scene, const viewport::FrameContext& frame) override;
    void paintSigns(QPainter& painter, const viewport::FrameContext& frame, viewport::SignColumn& column) override;
    bool click(const viewport::Click& click, const viewport::FrameContext& frame) override;

private:
    struct Shown {
        audit::Evidence evidence;
        std::optional<float> cutHeight;
        Position inside; ///< The finding's own eye.
        workbench::Tone tone = workbench::Tone::Bad;
    };

    void show(const audit::Finding& finding);
    void setShown(std::optional<Shown> shown);
    void dismiss();
    bool isOnShow(const viewport::FrameContext& frame) const;
    bool looksFromAbove(const Position& camera) const;

    workbench::Workbench& m_bench;
    const viewport::Viewport& m_viewport;
    std::optional<Shown> m_shown;
    viewport::Notice m_caption;
};

} // namespace ps::panels
