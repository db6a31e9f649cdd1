#pragma once

#include "views/viewport/OtherWorld.h"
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
    Picture(workbench::Workbench& bench, const OtherWorld& other);

    const render::Renderer& renderer() const { return m_renderer; }
    bool isFor(const std::shared_ptr<const world::Assets>& assets) const { return assets == m_assets; }

    /// Whether uploads remain.
    bool busy() const { return m_renderer.busy() || (m_otherRenderer && m_otherRenderer->busy()); }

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
    void uploadOther(Uploads amount, LandblockId centre);
    bool showsOther() const { return m_other.shown && m_otherRenderer && m_otherAssets == m_other.assets; }

    workbench::Workbench& m_bench;
    std::shared_ptr<const world::Assets> m_assets;
    render::Renderer m_renderer;
    const OtherWorld& m_other;
    std::shared_ptr<const world::Assets> m_otherAssets;
    std::unique_ptr<render::Renderer> m_otherRenderer; ///< A renderer's caches are for one set of assets.
};

} // namespace ps::viewport
