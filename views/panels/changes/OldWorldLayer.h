#pragma once

#include "views/panels/changes/Changes.h"
#include "views/viewport/CachedPicture.h"
#include "views/viewport/OtherWorld.h"
#include "views/viewport/ViewportLayer.h"

#include <map>

class QAction;

namespace ps::presentation {
class LivingStatics;
}

namespace ps::viewport {
class Viewport;
}

namespace ps::panels {

/// Keeps the old data's version of the loaded landblocks ready, and flips the viewport to it. The session, and so the
/// player's body, stays in the open data.
class OldWorldLayer : public viewport::ViewportLayer {
public:
    OldWorldLayer(workbench::Workbench& bench, viewport::Viewport& viewport, const Changes& changes);
    ~OldWorldLayer() override;

    /// Checked while the old data is on show.
    QAction& flip() const { return *m_flip; }

    /// Whether every loaded landblock has its old version.
    bool ready() const { return m_other.assets && !m_builder.running(); }

    void addToScene(render::Scene& scene, const viewport::FrameContext& frame) override;
    void paintSigns(QPainter& painter, const viewport::FrameContext& frame, viewport::SignColumn& column) override;
    bool click(const viewport::Click& click, const viewport::FrameContext& frame) override;

private:
    void takeUpComparison();
    void followSession();
    void setShown(bool shown);
    std::shared_ptr<const world::Model> oldModelOf(const std::shared_ptr<const world::Model>& model) const;

    workbench::Workbench& m_bench;
    viewport::Viewport& m_viewport;
    const Changes& m_changes;
    QAction* m_flip;
    viewport::OtherWorld m_other;
    world::World m_followed;
    std::unique_ptr<presentation::LivingStatics> m_oldStatics; ///< Null unless the old data is on show.
    std::map<std::shared_ptr<const world::Model>, std::shared_ptr<const world::Model>>
        m_oldModels; ///< Of those in view.
    viewport::Caption m_sign;
    BackgroundJob m_builder;
};

} // namespace ps::panels
