#pragma once

#include "core/base/Position.h"
#include "views/panels/hud/HudLook.h"

#include <map>

namespace ps::viewport {
struct FrameContext;
}

namespace ps::workbench {
class Workbench;
}

namespace ps::panels::hud {

/// Names over the objects that are near and in plain sight.
class NameLabels {
public:
    void paint(QPainter& painter, Sprites& sprites, workbench::Workbench& bench, const viewport::FrameContext& frame);
    void clear() { m_shown.clear(); }

    /// The names in the last picture.
    const QStringList& shown() const { return m_shown; }

private:
    /// A ray's answer, which serves until either end has moved some way or a door may have swung.
    struct SightCheck {
        Vec3 eye{0};
        Vec3 object{0};
        std::int64_t tick = 0;
        bool clear = false;
    };

    SightCheck checkSight(const client::Object& object, workbench::Workbench& bench,
                          const viewport::FrameContext& frame) const;

    std::map<ObjectId, SightCheck> m_sightChecks;
    QStringList m_shown;
};

} // namespace ps::panels::hud
