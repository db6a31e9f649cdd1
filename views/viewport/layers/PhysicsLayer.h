#pragma once

#include "core/world/World.h"
#include "views/viewport/ViewportLayer.h"

#include <deque>

class QAction;

namespace ps::client {
struct ClientState;
struct Object;
} // namespace ps::client

namespace ps::workbench {
class Workbench;
}

namespace ps::viewport {

/// Collision shapes, the body's spheres, its contact and its path, each behind a toggle that this registers.
class PhysicsLayer : public ViewportLayer {
public:
    explicit PhysicsLayer(workbench::Workbench& bench);

    void addToScene(render::Scene& scene, const FrameContext& frame) override;

private:
    struct Footstep {
        std::int64_t tick = 0;
        Position position;
        bool grounded = false;
    };

    void recordFootstep(const client::ClientState& state);
    void addShapes(render::Overlay& overlay, const FrameContext& frame);
    void addContact(render::Overlay& overlay, const client::Object& avatar) const;
    void addPath(render::Overlay& overlay) const;

    workbench::Workbench& m_bench;
    QAction* m_showShapes;
    QAction* m_showBody;
    QAction* m_showContact;
    QAction* m_showPath;
    std::deque<Footstep> m_path;

    // The fixed shapes are kept until the camera has moved some way.
    render::Overlay m_shapes;
    world::World m_shapesWorld;
    Position m_shapesCentre;
};

} // namespace ps::viewport
