#pragma once

#include "core/base/BackgroundJob.h"
#include "views/panels/map/Floors.h"

#include <QImage>

namespace ps::panels {

/// Paints floors ahead, on another thread: those of a large dungeon take longer than a frame has for its panels.
class FloorsPicture {
public:
    /// Calls `done` when there is no more to wait for, which may be at once. An earlier call's is then never called.
    void prepare(const Floors& floors, qreal pixelRatio, const std::function<void()>& done);

    /// Null unless just those have been painted.
    QImage of(const Floors& floors, qreal pixelRatio) const;

    /// Whether a plan is being painted that has no picture yet.
    bool awaitsFirstOf(const visibility::FloorPlan& plan) const;

    void forget();

private:
    std::optional<Floors> m_painted;
    QImage m_image;
    BackgroundJob m_job;
};

} // namespace ps::panels
