#pragma once

#include "core/presentation/objects/ShownObjects.h"
#include "views/viewport/ViewportLayer.h"

namespace ps::presentation {
class ObjectEffectsHistory;
}

namespace ps::workbench {
class Workbench;
}

namespace ps::viewport {

/// Hands the player and the server's objects to the renderer with their effects, and their sounds to WorldSounds.
class ObjectsLayer : public ViewportLayer {
public:
    explicit ObjectsLayer(workbench::Workbench& bench);
    ~ObjectsLayer() override;

    void addToScene(render::Scene& scene, const FrameContext& frame) override;
    void sceneDrawn(render::Scene& scene) override;

private:
    void followSession();

    workbench::Workbench& m_bench;
    std::unique_ptr<presentation::ObjectEffectsHistory> m_history; ///< Null without a session.
    presentation::ShownObjects m_shown;
    std::vector<render::SceneObject> m_drawn; ///< The last picture's, to be written over.
};

} // namespace ps::viewport
