#pragma once

#include "core/client/Time.h"
#include "views/panels/moment/Moment.h"
#include "views/viewport/CachedPicture.h"
#include "views/viewport/ViewportLayer.h"

class QAction;

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

struct Extensions;

/// While paused, a card that explains the moment on show. It has maps where the viewport has no world to draw, and
/// otherwise keeps to the bottom edge.
class MomentLayer : public viewport::ViewportLayer {
public:
    explicit MomentLayer(workbench::Workbench& bench);

    /// Stands for that event's own card until the session ends.
    void pin(client::EventNumber event, Moment moment);

    /// Null while no card is due.
    const Moment* moment();

    void paint(QPainter& painter, const viewport::FrameContext& frame) override;

private:
    struct AtEvent {
        client::EventNumber event = -1;
        std::optional<Moment> moment;
    };

    QString keysFor(const Moment& shown, bool covered) const;

    workbench::Workbench& m_bench;
    const QAction* m_enabled;
    AtEvent m_pinned;
    AtEvent m_latest;
    int m_revision = 0; ///< Of those two, for the cached picture.
    viewport::CachedPicture m_picture;
};

MomentLayer& addMomentLayer(Extensions& extensions);

} // namespace ps::panels
