#include "views/panels/map/MapPainter.h"

#include "core/audit/reports/FindingText.h"
#include "core/base/QtText.h"
#include "views/panels/findings/FindingRows.h"
#include "views/panels/map/Floors.h"
#include "views/panels/visibility/SightColours.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPalette>
#include <QtMath>

namespace ps::panels {

using visibility::PlanCell;
using visibility::PlanLevel;
using workbench::colourOf;
using workbench::Tone;

namespace {

class MapPainter {
public:
    MapPainter(QPainter& painter, QSize size, const MapFrame& frame, const MapContent& content)
        : m_painter(painter),
          m_content(content),
          m_area(QPointF(), size),
          m_toPixels(frame.toPixels(size)),
          m_scale(frame.scale),
          m_paper(QGuiApplication::palette().color(QPalette::Base)) {}

    void run() {
        const PlanLevel* level = m_content.level();
        if (!level) {
            paintTerrain();
        }
        m_painter.setRenderHint(QPainter::Antialiasing);
        if (level) {
            markRooms(*level);
        }
        for (const auto& layer : m_content.layers) {
            m_painter.save();
            layer->paint(m_painter, m_toPixels, m_content);
            m_painter.restore();
        }
        if (!m_content.forPlayer) {
            paintEyes();
            paintFindings();
        }
        paintScaleBar();
    }

private:
    QPointF pixelOf(LandblockId block, const Vec2& point) const { return m_toPixels.map(mapPointOf(block, point)); }

    QRectF pixelsOf(LandblockId block, const Box& box) const {
        return QRectF(pixelOf(block, box.min), pixelOf(block, box.max)).normalized();
    }

    /// Marks over the terrain are not on the theme's paper.
    QColor ink(Tone tone) const { return m_content.level() ? colourOf(tone) : workbench::overlayColourOf(tone); }

    void markRooms(const PlanLevel& level) {
        if (!m_content.forPlayer) {
            paintCellNumbers(level);
        }
        const auto* id = std::get_if<CellId>(&m_content.selected);
        if (const PlanCell* selected = id ? level.cell(*id) : nullptr) {
            paintSelection(pixelsOf(id->landblock(), selected->bounds));
        }
    }

    void paintCellNumbers(const PlanLevel& level) {
        const QFont before = m_painter.font();
        QFont small = workbench::fixedFont();
        small.setPointSizeF(small.pointSizeF() * 0.85);
        m_painter.setFont(small);
        m_painter.setPen(colourOf(Tone::Plain));
        const QSize needed = m_painter.fontMetrics().size(0, "0000") + QSize(4, 2);
        for (const PlanCell& cell : level.cells) {
            const QRectF room = pixelsOf(cell.id.landblock(), cell.bounds);
            if (room.width() >= needed.width() && room.height() >= needed.height() && room.intersects(m_area)) {
                m_painter.drawText(room, Qt::AlignCenter, shortCellText(cell.id));
            }
        }
        m_painter.setFont(before);
    }

    void paintSelection(const QRectF& bounds) {
        m_painter.setBrush(Qt::NoBrush);
        m_painter.setPen(QPen(ink(Tone::Link), 2.5));
        m_painter.drawRect(bounds.adjusted(-2, -2, 2, 2));
    }

    void paintTerrain() {
        const TerrainMap& terrain = m_content.terrain;
        m_painter.fillRect(m_area, m_paper);
        if (terrain.picture.isNull()) {
            m_painter.setPen(colourOf(Tone::Muted));
            m_painter.drawText(m_area.adjusted(0, 0, 0, -m_area.height() / 2), Qt::AlignCenter, "Reading the terrain…");
            return;
        }
        // Only the part in view, since the whole may be far larger than the painter's coordinates reach.
        const QRectF whole = m_toPixels.mapRect(terrain.extent);
        const QRectF seen = whole & m_area;
        const QImage& picture = whole.width() * 3 < terrain.picture.width() ? terrain.reduced : terrain.picture;
        const double density = picture.width() / whole.width();
        m_painter.setRenderHint(QPainter::SmoothPixmapTransform);
        if (!seen.isEmpty()) {
            m_painter.drawImage(seen, picture, {(seen.topLeft() - whole.topLeft()) * density, seen.size() * density});
        }
        paintLandblockGrid();
        paintBuildings();

        if (const auto* block = std::get_if<LandblockId>(&m_content.selected)) {
            paintSelection(pixelsOf(*block, {Vec3(0), Vec3(landblockSide)}));
        } else if (const auto* cell = std::get_if<CellId>(&m_content.selected); cell && cell->isOutdoor()) {
            const auto [east, north] = std::div(cell->number() - 1, CellId::landCellsPerSide);
            const Vec3 corner = Vec3(east, north, 0) * landCellSide;
            paintSelection(pixelsOf(cell->landblock(), {corner, corner + landCellSide}));
        }
    }

    void paintLandblockGrid() {
        const double side = landblockSide * m_scale;
        if (side < 20 || m_content.forPlayer) {
            return;
        }
        const QRectF seen = m_toPixels.inverted().mapRect(m_area);
        const auto blockAt = [](double metres) {
            return static_cast<int>(std::clamp(metres / landblockSide, 0.0, LandblockId::perSide - 1.0));
        };
        m_painter.setBrush(Qt::NoBrush);
        for (int x = blockAt(seen.left()); x <= blockAt(seen.right()); ++x) {
            for (int y = blockAt(seen.top()); y <= blockAt(seen.bottom()); ++y) {
                const LandblockId id(static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y));
                const QRectF square = pixelsOf(id, {Vec3(0), Vec3(landblockSide)});
                m_painter.setPen(QColor(0, 0, 0, 35));
                m_painter.drawRect(square);
                if (side >= 60) {
                    m_painter.setPen(QColor(255, 255, 255, 190));
                    m_painter.drawText(square.adjusted(4, 2, 0, 0), qformat("{:04X}", id.key()));
                }
            }
        }
    }

    void paintBuildings() {
        if (!m_content.sight || m_scale < 0.1) {
            return;
        }
        for (const world::SnapshotPtr& block : m_content.sight->world.landblocks()) {
            for (const world::Building& building : block->buildings) {
                m_painter.fillRect(pixelsOf(block->id, building.bounds) & m_area, QColor(50, 40, 36, 210));
            }
        }
    }

    void paintEyes() {
        const auto belongs = [this](const Position& at) {
            return at.cell && (!m_content.level() || at.landblock() == m_content.plan->landblock);
        };
        if (m_content.sight && belongs(m_content.sight->eye.position)) {
            const visibility::Eye& eye = m_content.sight->eye;
            const bool elsewhere = m_content.level() && !m_content.level()->cell(eye.position.cell);
            m_painter.setOpacity(elsewhere ? 0.35 : 1);
            paintCone(eye.position, qRadiansToDegrees(std::atan(eye.halfExtent().x)), 64, Tone::Pending);
            m_painter.setOpacity(1);
        }
        if (m_content.camera && belongs(*m_content.camera)) {
            paintCone(*m_content.camera, 30, 18, Tone::Plain);
        }
    }

    void paintCone(const Position& eye, float halfAngle, double reach, Tone tone) {
        const QPointF apex = pixelOf(eye.landblock(), eye.frame.origin);
        QColor colour = ink(tone);
        m_painter.setPen(QPen(colour, 1));
        colour.setAlpha(55);
        m_painter.setBrush(colour);
        constexpr float sixteenths = 16;
        m_painter.drawPie(QRectF(apex - QPointF(reach, reach), QSizeF(reach, reach) * 2),
                          qRound((90 - eye.frame.heading() - halfAngle) * sixteenths),
                          qRound(2 * halfAngle * sixteenths));
        m_painter.setPen(QPen(m_paper, 1.5));
        m_painter.setBrush(ink(tone));
        m_painter.drawEllipse(apex, 4.5, 4.5);
    }

    /// On the terrain, one mark stands for all those of a landblock.
    void paintFindings() {
        if (!m_content.audit) {
            return;
        }
        const PlanLevel* level = m_content.level();
        if (!level) {
            for (std::optional<LandblockId> marked; const audit::Finding& finding : m_content.audit->findings) {
                if (std::exchange(marked, finding.landblock) != finding.landblock) { // errors are sorted first
                    paintMark(pixelOf(finding.landblock, Vec2(landblockSide / 2)), finding.severity());
                }
            }
            return;
        }
        for (const auto& finding : audit::findingsIn(m_content.audit->findings, m_content.plan->landblock)) {
            if (level->cell(finding.cell) || (finding.cell && !m_content.plan->levelOf(finding.cell))) {
                paintMark(pixelOf(finding.landblock, finding.focus), finding.severity());
            }
        }
    }

    /// A diamond for an error and a triangle for a warning.
    void paintMark(const QPointF& centre, audit::Severity severity) {
        if (!m_area.contains(centre)) {
            return;
        }
        const QPolygonF diamond({{0, -7}, {6, 0}, {0, 7}, {-6, 0}});
        const QPolygonF triangle({{0, -6}, {6, 5}, {-6, 5}});
        m_painter.setPen(QPen(m_paper, 1.2));
        m_painter.setBrush(ink(toneOfSeverity(severity)));
        m_painter.drawPolygon((severity == audit::Severity::Error ? diamond : triangle).translated(centre));
    }

    void paintScaleBar() {
        const double decade = std::pow(10, std::floor(std::log10(70 / m_scale)));
        const double metres = decade * (decade * m_scale < 14 ? 5 : decade * m_scale < 35 ? 2 : 1);
        const QString text = metres >= 1000 ? qformat("{:g} km", metres / 1000) : qformat("{:g} m", metres);
        const double height = m_painter.fontMetrics().height() + 4;
        const QRectF plate(6, m_area.height() - height - 6,
                           metres * m_scale + m_painter.fontMetrics().horizontalAdvance(text) + 16, height);
        QColor paper = m_paper;
        paper.setAlpha(200);
        m_painter.fillRect(plate, paper);
        m_painter.fillRect(QRectF(plate.left() + 5, plate.center().y() - 1, metres * m_scale, 2),
                           colourOf(Tone::Muted));
        m_painter.setPen(colourOf(Tone::Muted));
        m_painter.drawText(plate.adjusted(0, 0, -5, 0), Qt::AlignRight | Qt::AlignVCenter, text);
    }

    QPainter& m_painter;
    const MapContent& m_content;
    QRectF m_area;
    QTransform m_toPixels;
    double m_scale;
    QColor m_paper;
};

} // namespace

QPointF mapPointOf(LandblockId block, const Vec2& point) {
    return QPointF(block.x(), block.y()) * landblockSide + QPointF(point.x, point.y);
}

QRectF MapContent::extent() const {
    return level()
               ? QRectF(mapPointOf(plan->landblock, plan->bounds.min), mapPointOf(plan->landblock, plan->bounds.max))
               : terrain.extent;
}

QTransform MapFrame::toPixels(QSizeF size) const {
    return {scale, 0, 0, -scale, size.width() / 2 - centre.x() * scale, size.height() / 2 + centre.y() * scale};
}

void paintMap(QPainter& painter, QSize size, const MapFrame& frame, const MapContent& content, const QImage& floors) {
    painter.save();
    if (!floors.isNull()) {
        painter.drawImage(0, 0, floors);
    } else if (content.level()) {
        Floors(content, frame, size).paint(painter);
    }
    MapPainter(painter, size, frame, content).run();
    painter.restore();
}

} // namespace ps::panels
