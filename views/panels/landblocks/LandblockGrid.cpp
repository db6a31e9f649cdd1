#include "views/panels/landblocks/LandblockGrid.h"

#include "core/base/QtText.h"
#include "views/panels/landblocks/LandblockRows.h"
#include "views/workbench/Selection.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace ps::panels {

using workbench::colourOf;
using workbench::Tone;

LandblockGrid::LandblockGrid(workbench::Selection& selection) : m_selection(selection) {
    const int side = fontMetrics().height() * 8;
    setFixedSize(side, side);
    connect(&selection, &workbench::Selection::changed, this, [this] { update(); });
}

void LandblockGrid::setWindow(const streaming::Window& window, CellId playerCell) {
    m_window = window;
    m_playerCell = playerCell;
    update();
}

int LandblockGrid::radius() const {
    const int farRadius = m_window.distance().farRadius;
    int radius = m_window.shape() == streaming::Window::Shape::Wide ? farRadius : 2;
    for (const auto& [id, slot] : m_window.blocks()) {
        radius =
            std::max(radius, std::min(m_window.centre()->distanceTo(id), farRadius + streaming::ViewDistance::margin));
    }
    return radius;
}

QRectF LandblockGrid::squareAt(int east, int north, int gridRadius) const {
    const int across = 2 * gridRadius + 1;
    const int pitch = std::max(2, width() / across);
    const int margin = (width() - pitch * across) / 2;
    return QRect(margin + (gridRadius + east) * pitch, margin + (gridRadius - north) * pitch, pitch - 1, pitch - 1);
}

QRectF LandblockGrid::squareOf(LandblockId block, int gridRadius) const {
    return squareAt(block.x() - m_window.centre()->x(), block.y() - m_window.centre()->y(), gridRadius);
}

std::optional<LandblockId> LandblockGrid::blockAt(const QPointF& point) const {
    if (!m_window.centre()) {
        return std::nullopt;
    }
    const QRectF centre = squareAt(0, 0, radius());
    const QPointF steps = (point - centre.center()) / (centre.width() + 1);
    return m_window.centre()->neighbour(qRound(steps.x()), -qRound(steps.y()));
}

void LandblockGrid::paintEvent(QPaintEvent* /*event*/) {
    if (!m_window.centre()) {
        return;
    }
    QPainter painter(this);
    const QColor base = palette().color(QPalette::Base);
    const int gridRadius = radius();
    for (int east = -gridRadius; east <= gridRadius; ++east) {
        for (int north = -gridRadius; north <= gridRadius; ++north) {
            painter.fillRect(squareAt(east, north, gridRadius), base);
        }
    }
    for (const auto& [id, slot] : m_window.blocks()) {
        const workbench::Legend::Entry look = lookOf(slot);
        painter.fillRect(squareOf(id, gridRadius), workbench::blend(base, colourOf(look.tone), look.strength));
    }

    painter.setRenderHint(QPainter::Antialiasing);
    if (const auto* selected = m_selection.as<LandblockId>()) {
        painter.setPen(QPen(colourOf(Tone::Plain), 2));
        painter.drawRect(squareOf(*selected, gridRadius));
    }
    if (m_playerCell) {
        const QRectF square = squareOf(m_playerCell.landblock(), gridRadius);
        const qreal dot = std::clamp(square.width() / 3, 2.0, 4.0);
        painter.setPen(QPen(Qt::black, 1));
        painter.setBrush(Qt::white);
        painter.drawEllipse(square.center(), dot, dot);
    }
}

bool LandblockGrid::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const auto block = blockAt(help->pos())) {
            const streaming::Slot* slot = m_window.slot(*block);
            QToolTip::showText(help->globalPos(), qformat("{}: {}", *block, slot ? lookOf(*slot).text : "not loaded"));
        }
        return true;
    }
    const bool twice = event->type() == QEvent::MouseButtonDblClick;
    if (twice || event->type() == QEvent::MouseButtonPress) {
        if (const auto block = blockAt(static_cast<QMouseEvent*>(event)->position())) {
            twice ? m_selection.visit(*block) : m_selection.select(*block);
        }
        return true;
    }
    return QWidget::event(event);
}

} // namespace ps::panels
