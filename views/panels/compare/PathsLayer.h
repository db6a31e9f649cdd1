#pragma once

#include "core/base/Position.h"
#include "views/viewport/CachedPicture.h"
#include "views/viewport/ViewportLayer.h"

#include <array>
#include <vector>

namespace ps::panels {

/// Where one run's client said that it was, from a teleport's destination on.
struct RunPath {
    QString legend; ///< Empty while nothing is compared.
    std::vector<Position> points;
};

/// The colours of run A and run B.
inline constexpr std::array runTones{workbench::Tone::Info, workbench::Tone::Warning};

/// Draws two runs' paths, with a legend.
class PathsLayer : public viewport::ViewportLayer {
public:
    /// `paths` is read at each frame.
    explicit PathsLayer(const std::array<RunPath, 2>& paths) : m_paths(paths) {}

    void addToScene(render::Scene& scene, const viewport::FrameContext& frame) override;
    void paintSigns(QPainter& painter, const viewport::FrameContext& frame, viewport::SignColumn& column) override;

private:
    const std::array<RunPath, 2>& m_paths;
    std::array<viewport::Caption, 2> m_legends;
};

} // namespace ps::panels
