#pragma once

#include "views/panels/map/MapLayer.h"

namespace ps::panels {

/// The floors and walls of one level as the map shows them, which is most of the work of painting it. A copy can be
/// painted on any thread.
class Floors {
public:
    /// `content` must have a level.
    Floors(const MapContent& content, const MapFrame& frame, QSize size);

    const visibility::FloorPlan& plan() const { return *m_plan; }
    QSize size() const { return m_size; }

    /// Over the whole size.
    void paint(QPainter& painter) const;

    bool operator==(const Floors&) const = default;

private:
    using Cells = std::vector<const visibility::PlanCell*>;
    using Lines = std::vector<visibility::PlanLine> visibility::PlanCell::*;

    /// Of the theme, which only the GUI thread may ask.
    struct Colours {
        QColor paper, below, hatching, openings, walls, tint;
        std::array<QColor, 5> sets; ///< By CellSet.

        bool operator==(const Colours&) const = default;
    };

    static Colours themeColours();
    QPointF pixelOf(const Vec2& point) const;
    Cells cellsInView(std::size_t level) const;
    void paintCell(QPainter& painter, const visibility::PlanCell& cell) const;
    void fill(QPainter& painter, const visibility::PlanCell& cell, const QBrush& brush) const;
    void stroke(QPainter& painter, const Cells& cells, Lines which, const QColor& colour) const;

    std::shared_ptr<const visibility::FloorPlan> m_plan;
    std::size_t m_level;
    std::shared_ptr<const visibility::Sight> m_sight; ///< May be null.
    std::vector<std::shared_ptr<const FloorTints>> m_tints;
    bool m_showsOpenings;
    QTransform m_toPixels;
    QSize m_size;
    Colours m_colours = themeColours();
};

} // namespace ps::panels
