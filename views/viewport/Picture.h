#pragma once

#include "core/base/StandbyThread.h"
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

    struct Framing {
        std::optional<Position> eye; ///< Without one it shows portal space.
        QSize size;
        qreal pixelRatio = 1;
        float scale = 1;
    };

    /// Gathers the scene, and has the planner work out its drawing. It needs no context.
    /// Uploading drops the plan. This and draw() fill in their parts of `report`.
    void begin(const Framing& framing, const Layers& layers, workbench::FrameReport& report);
    const StandbyThread& planner() const { return m_planner; }

    /// Whether draw() has something that was begun for a widget like that.
    bool isBegunFor(const QWidget& target) const;

    /// What was begun, once it is planned.
    void draw(QWidget& target, const Layers& layers, workbench::FrameReport& report);

    /// For when what was begun is out of date.
    void dropBegun();

    /// What the layers are told of a picture from that eye.
    FrameContext context(const Position& eye, QSize size) const;

private:
    /// A picture from begin() to draw(). The planner has it for the first part of that time.
    struct Begun {
        Framing framing;
        std::int64_t ticks = 0;
        float tickFraction = 1;
        render::Renderer* drawer = nullptr;
        render::Scene scene;
        std::chrono::microseconds planning{0};
    };

    float cover() const;
    void uploadOther(Uploads amount, LandblockId centre);
    bool showsOther() const { return m_other.shown && m_otherRenderer && m_otherAssets == m_other.assets; }

    workbench::Workbench& m_bench;
    std::shared_ptr<const world::Assets> m_assets;
    render::Renderer m_renderer;
    const OtherWorld& m_other;
    std::shared_ptr<const world::Assets> m_otherAssets;
    std::unique_ptr<render::Renderer> m_otherRenderer; ///< A renderer's caches are for one set of assets.

    effects::Particles m_spareParticles; ///< Empty, and kept for its memory.

    std::optional<Begun> m_begun;
    visibility::Sight m_sight; ///< The scene's own, since a click may walk again while it is planned.
    StandbyThread m_planner;   ///< Last, so that it stops first.
};

} // namespace ps::viewport
