#pragma once

#include "core/audit/Viewpoint.h"
#include "views/render/Scene.h"

class QPainter;
class QRect;

// Evidence as it looks, in the viewport and in a report's pictures alike.

namespace ps::panels {

void addEvidence(render::Scene& scene, const audit::Evidence& evidence);

/// Opens the cells to a camera above them.
void cutAwayAt(render::Scene& scene, float height);

/// Each with a line to its point, within `room`, and off the subject and each other where there is space.
void paintEvidenceLabels(QPainter& painter, const audit::Evidence& evidence, const render::Projection& projection,
                         const QRect& room);

} // namespace ps::panels
