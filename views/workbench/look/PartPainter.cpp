#include "views/workbench/look/PartPainter.h"

#include "views/workbench/look/Icons.h"
#include "views/workbench/look/Shades.h"

#include <QPainter>
#include <QStyleOption>

#include <qdrawutil.h>

#include <algorithm>

namespace ps::workbench {
namespace {

const Shades& shades() {
    return shadesOf(presentTheme());
}

/// As wide as the area, and in the middle of its height.
QRect stripIn(const QRect& area, int height) {
    return {area.left(), area.top() + (area.height() - height) / 2, area.width(), height};
}

} // namespace

bool PartPainter::isAny(QStyle::State states) const {
    return m_option.state.testAnyFlags(states);
}

void PartPainter::rounded(const QRectF& area, qreal radius, const QColor& fill, const QColor& edge) const {
    const qreal inset = edge.isValid() ? 0.5 : 0;
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(edge.isValid() ? QPen(edge) : QPen(Qt::NoPen));
    m_painter.setBrush(fill);
    m_painter.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), radius - inset, radius - inset);
    m_painter.restore();
}

void PartPainter::bar(Qt::Edge lined) const {
    const QRect& area = m_option.rect;
    m_painter.fillRect(area, shades().window);
    m_painter.fillRect(area.left(), lined == Qt::TopEdge ? area.top() : area.bottom(), area.width(), 1, shades().line);
}

void PartPainter::divider() const {
    m_painter.fillRect(m_option.rect, isAny(QStyle::State_MouseOver) ? shades().accent : shades().line);
}

void PartPainter::floatingDockEdge() const {
    qDrawPlainRect(&m_painter, m_option.rect, shades().accent);
}

void PartPainter::dockTitle(const QRect& room, const QString& title) const {
    const QRect line = room.adjusted(7, 0, 0, 0);
    m_painter.fillRect(m_option.rect, shades().raised);
    m_painter.save();
    m_painter.setPen(shades().text);
    m_painter.drawText(line, Qt::AlignVCenter, m_painter.fontMetrics().elidedText(title, Qt::ElideRight, line.width()));
    m_painter.restore();
}

void PartPainter::headerSection(const QStyleOptionHeader& header, const QMargins& padding) const {
    bar(Qt::BottomEdge);
    m_painter.save();
    m_painter.setPen(shades().muted);
    m_painter.drawText(header.rect - padding, static_cast<int>((header.textAlignment | Qt::AlignVCenter).toInt()),
                       header.text);
    if (header.sortIndicator != QStyleOptionHeader::None) { // above the title, where it covers neither end of it
        const QPointF centre(header.rect.center().x(), header.rect.top() + 3);
        const qreal tip = header.sortIndicator == QStyleOptionHeader::SortUp ? 2 : -2; // Qt's "up" is descending
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.drawPolyline(
            QPolygonF({centre + QPointF(-4, -tip), centre + QPointF(0, tip), centre + QPointF(4, -tip)}));
    }
    m_painter.restore();
}

void PartPainter::tab() const {
    const QRect& area = m_option.rect;
    m_painter.fillRect(area, shades().window);
    if (isAny(QStyle::State_Selected)) {
        m_painter.fillRect(area.left(), area.bottom() - 1, area.width(), 2, shades().accent);
    }
}

/// Fusion's edge is darker than the window, and is lost in the dark theme.
void PartPainter::menu() const {
    const QBrush fill = m_option.palette.window();
    qDrawPlainRect(&m_painter, m_option.rect, blend(shades().muted, fill.color(), 0.5F), 1, &fill);
}

void PartPainter::toolButton() const {
    if (isAny(QStyle::State_On | QStyle::State_Sunken)) {
        rounded(m_option.rect, 4, shades().selection);
    } else if (isAny(QStyle::State_MouseOver) && isAny(QStyle::State_Enabled)) {
        rounded(m_option.rect, 4, shades().raised);
    }
}

void PartPainter::toolSeparator() const {
    const QRect& area = m_option.rect;
    m_painter.fillRect(area.center().x(), area.top() + 5, 1, area.height() - 10, shades().line);
}

void PartPainter::field() const {
    rounded(m_option.rect, 4, m_option.palette.base().color(),
            isAny(QStyle::State_HasFocus) ? shades().accent : shades().line);
}

void PartPainter::checkBox() const {
    rounded(m_option.rect, 2, shades().base, isAny(QStyle::State_Enabled) ? shades().muted : shades().line);
    if (isAny(QStyle::State_On | QStyle::State_NoChange)) {
        iconOf({isAny(QStyle::State_On) ? "M 6 12 L 10 17 18 7" : "M 7 12 L 17 12"})
            .paint(&m_painter, m_option.rect, Qt::AlignCenter,
                   isAny(QStyle::State_Enabled) ? QIcon::Normal : QIcon::Disabled);
    }
}

void PartPainter::branch() const {
    if (isAny(QStyle::State_Children)) {
        iconOf({isAny(QStyle::State_Open) ? "M 6 9 L 12 15 18 9" : "M 9 6 L 15 12 9 18"})
            .paint(&m_painter, m_option.rect);
    }
}

void PartPainter::slider(const QRect& handle) const {
    const bool keysMoveIt = isAny(QStyle::State_HasFocus) && isAny(QStyle::State_KeyboardFocusChange);
    rounded(stripIn(m_option.rect, 4), 2, shades().line);
    rounded(stripIn({handle.left(), m_option.rect.top(), handle.width(), m_option.rect.height()}, handle.width()),
            handle.width() / 2.0, isAny(QStyle::State_Enabled) ? shades().accent : shades().muted,
            keysMoveIt ? QColor(shades().text) : QColor());
}

void PartPainter::scrollHandle(const QRect& handle, bool pointedAt) const {
    rounded(handle.adjusted(2, 2, -2, -2), 3, pointedAt ? shades().muted : shades().line);
}

QRect PartPainter::trackOf(const QStyleOptionProgressBar& bar) {
    return bar.textVisible ? bar.rect : stripIn(bar.rect, std::min(6, bar.rect.height()));
}

void PartPainter::progressTrack(const QStyleOptionProgressBar& bar) const {
    rounded(trackOf(bar), 3, shades().raised);
}

void PartPainter::progress(const QStyleOptionProgressBar& bar) const {
    const double share =
        (static_cast<double>(bar.progress) - bar.minimum) / (static_cast<double>(bar.maximum) - bar.minimum);
    if (share > 0) {
        QRectF done = trackOf(bar);
        done.setWidth(done.width() * share);
        rounded(done, 3, shades().accent);
    }
}

} // namespace ps::workbench
