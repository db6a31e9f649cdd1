#pragma once

#include "views/panels/content/InstanceMarks.h"
#include "views/viewport/CachedPicture.h"
#include "views/viewport/ViewportLayer.h"

class QAction;

namespace ps::panels {

/// Draws the content's links, and a marker for each instance that the picture would otherwise lack. While playing, it
/// marks only those of an unknown class.
class InstanceLayer : public viewport::ViewportLayer {
public:
    explicit InstanceLayer(workbench::Workbench& bench);

    void addToScene(render::Scene& scene, const viewport::FrameContext& frame) override;
    void paint(QPainter& painter, const viewport::FrameContext& frame) override;
    bool click(const viewport::Click& click, const viewport::FrameContext& frame) override;

private:
    struct Marker {
        const InstanceMark* mark = nullptr;
        QPointF point;
        float distance = 0;
    };

    bool needsMarker(const InstanceMark& mark) const;
    std::vector<const InstanceMark*> nearby(const viewport::FrameContext& frame) const;

    /// The nearest few that nothing hides, nearest first.
    std::vector<Marker> markersInView(const viewport::FrameContext& frame) const;
    void visit(ObjectId guid);

    workbench::Workbench& m_bench;
    InstanceMarks m_marks;
    QAction* m_enabled;
    std::map<ObjectId, viewport::Caption> m_captions;
};

} // namespace ps::panels
