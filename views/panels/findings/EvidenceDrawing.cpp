#include "views/panels/findings/EvidenceDrawing.h"

#include "core/base/QtText.h"
#include "views/viewport/ViewportLayer.h"

#include <QPainter>

#include <numeric>

namespace ps::panels {

using audit::Evidence;
using workbench::Tone;

namespace {

Tone toneOfRole(Evidence::Role role) {
    constexpr std::array tones{Tone::Bad, Tone::Good, Tone::Info};
    return tones[static_cast<std::size_t>(role)];
}

void strokeMark(render::Overlay& overlay, const render::Pen& pen, const Evidence::Mark& mark) {
    using enum Evidence::Mark::Shape;
    const std::vector<Vec3>& points = mark.points;
    if (mark.shape == Outline || mark.shape == Crossed) {
        overlay.outline(pen, points);
    }
    if (mark.shape == Crossed) {
        const Vec3 middle = std::accumulate(points.begin(), points.end(), Vec3(0)) / static_cast<float>(points.size());
        render::Pen thin = pen;
        thin.width -= 1;
        std::ranges::for_each(points, [&](const Vec3& corner) { overlay.line(thin, corner, middle); });
    }
    for (std::size_t i = 1; i < points.size() && mark.shape == Lines; i += 2) {
        overlay.line(pen, points[i - 1], points[i]);
    }
    for (std::size_t i = 1; i < points.size() && mark.shape == Arrow; ++i) {
        if (i + 1 < points.size()) {
            overlay.line(pen, points[i - 1], points[i]);
        } else {
            overlay.arrow(pen, points[i - 1], points[i]);
        }
    }
}

int sharedPixels(const QRect& first, const QRect& second) {
    const QRect both = first.intersected(second);
    return both.width() * both.height();
}

/// The nearest place for a plate that covers least.
QRect placePlate(QPoint anchor, QSize size, const QRect& room, const QRect& subject, const std::vector<QRect>& taken) {
    QRect best;
    int least = std::numeric_limits<int>::max();
    for (int reach = 16; reach < 400; reach += 16) {
        for (const QPoint way : {QPoint(0, 1), QPoint(1, 0), QPoint(-1, 0), QPoint(0, -1), QPoint(1, 1), QPoint(-1, 1),
                                 QPoint(1, -1), QPoint(-1, -1)}) {
            QRect plate({}, size);
            plate.moveCenter(anchor + way * reach + QPoint(way.x() * size.width(), way.y() * size.height()) / 2);
            plate.moveLeft(std::max(room.left(), std::min(plate.left(), room.right() - size.width())));
            plate.moveTop(std::max(room.top(), std::min(plate.top(), room.bottom() - size.height())));
            const QRect padded = plate.adjusted(-5, -5, 5, 5);
            int cost = 4 * (plate.center() - anchor).manhattanLength() + sharedPixels(padded, subject);
            for (const QRect& other : taken) {
                cost += 30 * sharedPixels(padded, other);
            }
            if (cost < least) {
                least = cost;
                best = plate;
            }
        }
    }
    return best;
}

} // namespace

/// Lines are edged with black, since they lie on walls of any colour.
void addEvidence(render::Scene& scene, const Evidence& evidence) {
    using enum Evidence::Mark::Shape;
    using Depth = render::Pen::Depth;
    for (const Evidence::Mark& mark : evidence.marks) {
        const Tone tone = toneOfRole(mark.role);
        if (mark.shape == Outline || mark.shape == Crossed) {
            scene.overlay.fill({evidence.landblock, viewport::penColour(tone, 0.12F), Depth::OnTop}, mark.points);
        }
        strokeMark(scene.overlay, {evidence.landblock, {0, 0, 0, 150}, Depth::OnTop, 5}, mark);
    }
    for (auto mark = evidence.marks.rbegin(); mark != evidence.marks.rend(); ++mark) { // the first is the chief one
        strokeMark(scene.overlay, {evidence.landblock, viewport::penColour(toneOfRole(mark->role)), Depth::OnTop, 2.5F},
                   *mark);
    }
}

void cutAwayAt(render::Scene& scene, float height) {
    scene.options.everyCell = true;
    scene.options.unlit = true;
    scene.options.fog = false;
    scene.options.cutAway = height;
}

void paintEvidenceLabels(QPainter& painter, const Evidence& evidence, const render::Projection& projection,
                         const QRect& room) {
    QRect subject;
    for (const Vec3& point : evidence.subject) {
        if (const auto pixel = projection.toScreen(evidence.landblock, point);
            pixel && pixel->manhattanLength() < 1e4) {
            subject |= QRect(pixel->toPoint(), QSize(1, 1));
        }
    }
    std::vector<std::pair<const Evidence::Label*, QPoint>> shown;
    std::vector<QRect> taken;
    for (const Evidence::Label& label : evidence.labels) {
        const auto pixel = projection.toScreen(evidence.landblock, label.point);
        if (pixel && QRectF(room).contains(*pixel)) {
            shown.emplace_back(&label, pixel->toPoint());
            taken.emplace_back(pixel->toPoint() - QPoint(3, 3), QSize(7, 7));
        }
    }
    std::vector<QRect> plates;
    for (const auto& [label, anchor] : shown) {
        const QColor colour = workbench::overlayColourOf(toneOfRole(label->role));
        const QSize size = painter.fontMetrics().size(Qt::TextSingleLine, qstr(label->text)) + QSize(14, 6);
        const QRect plate = taken.emplace_back(placePlate(anchor, size, room, subject, taken));
        plates.push_back(plate);
        painter.setPen(workbench::overlayColourOf(Tone::Plain));
        painter.drawLine(anchor, QPoint(std::clamp(anchor.x(), plate.left(), plate.right()),
                                        std::clamp(anchor.y(), plate.top(), plate.bottom())));
        painter.fillRect(QRect(anchor - QPoint(3, 3), QSize(7, 7)), Qt::black);
        painter.fillRect(QRect(anchor - QPoint(2, 2), QSize(5, 5)), colour);
    }
    for (std::size_t i = 0; i < shown.size(); ++i) {
        painter.fillRect(plates[i], QColor(16, 18, 22, 230));
        painter.setPen(workbench::overlayColourOf(toneOfRole(shown[i].first->role)));
        painter.drawText(plates[i], Qt::AlignCenter, qstr(shown[i].first->text));
    }
}

} // namespace ps::panels
