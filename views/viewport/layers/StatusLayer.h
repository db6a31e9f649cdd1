#pragma once

#include "views/viewport/CachedPicture.h"
#include "views/viewport/ViewportLayer.h"

namespace ps::workbench {
class Workbench;
}

namespace ps::viewport {

/// Says why the world is not on show, or not as the player sees it, counts down for a silent server, and tells
/// a newcomer the keys.
class StatusLayer : public ViewportLayer {
public:
    explicit StatusLayer(workbench::Workbench& bench);

    void paint(QPainter& painter, const FrameContext& frame) override;
    void paintSigns(QPainter& painter, const FrameContext& frame, SignColumn& column) override;

private:
    struct KeyHints {
        QString flying;
        QString newcomer;
    };

    QString keyHint();

    workbench::Workbench& m_bench;
    std::optional<KeyHints> m_hints; ///< Naming keys is too slow for every frame.
    Caption m_waiting;
    Caption m_mode;
    Caption m_silence;
};

} // namespace ps::viewport
