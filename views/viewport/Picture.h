#pragma once

#include "views/viewport/ViewportLayer.h"
#include "views/workbench/ViewState.h"

namespace ps::workbench {
class Workbench;
}

class QWidget;

namespace ps::viewport {

using Layers = std::vector<std::unique_ptr<ViewportLayer>>;

/// The viewport's picture of one session: the portal walk, the layers' scene and the renderer.
/// Its GL context must be current whenever it is made, uploads, draws or is destroyed.
class Picture {
public:
    /// Throws an Error if the context cannot do.
    explicit Picture(workbench::Workbench& bench);

    const render::Renderer& renderer() const { return m_renderer; }
    bool isFor(const std::shared_ptr<const world::Assets>& assets) const { return assets == m_assets; }

    enum class Uploads { WithinBudget, All };

    /// Gives the snapshots that the session waits for and that are now on the GPU.
    std::vector<world::SnapshotPtr> upload(Uploads amount);

    /// Without an eye it shows portal space. Fills in its part of `report`.
    void draw(QWidget& target, const std::optional<Position>& eye, float scale, const Layers& layers,
              workbench::FrameReport& report);

    /// What the layers are told of a picture from that eye.
    FrameContext context(const Position& eye, QSize size) const;

private:
    float cover() const;

    workbench::Workbench& m_bench;
    std::shared_ptr<const world::Assets> m_assets;
    render::Renderer m_renderer;
};

} // namespace ps::viewport
