#pragma once

#include "core/base/Ids.h"
#include "views/viewport/ViewportLayer.h"

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

/// Takes clicks on objects, draws a ring round the chosen one, and keeps the workbench's selection and the player's
/// target the same.
class TargetLayer : public viewport::ViewportLayer {
public:
    TargetLayer(workbench::Workbench& bench, QWidget& viewport);

    void addToScene(render::Scene& scene, const viewport::FrameContext& frame) override;
    bool click(const viewport::Click& click, const viewport::FrameContext& frame) override;

private:
    void tellClient();
    void followClient();

    workbench::Workbench& m_bench;
    QWidget& m_viewport;
    ObjectId m_knownTarget;
    bool m_following = false;
};

} // namespace ps::panels
