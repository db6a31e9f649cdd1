#include "views/viewport/ViewportLayer.h"

#include <QPainter>

namespace ps::viewport {

void paintBorder(QPainter& painter, const FrameContext& frame, int width, workbench::Tone tone) {
    const QRect whole({}, frame.size);
    for (const QRect& edge : QRegion(whole).subtracted(whole.adjusted(width, width, -width, -width))) {
        painter.fillRect(edge, workbench::overlayColourOf(tone));
    }
}

} // namespace ps::viewport
