#pragma once

#include "core/client/objects/Posing.h"
#include "views/viewport/ViewportLayer.h"

namespace ps::workbench {
class Workbench;
}

namespace ps::viewport {

/// Hands the player and the server's objects to the renderer.
class ObjectsLayer : public ViewportLayer {
public:
    explicit ObjectsLayer(workbench::Workbench& bench) : m_bench(bench) {}

    void addToScene(render::Scene& scene, const FrameContext& frame) override;

private:
    workbench::Workbench& m_bench;
    std::vector<client::PosedObject> m_posed;
};

} // namespace ps::viewport
