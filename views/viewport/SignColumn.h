#pragma once

#include <QRect>

#include <algorithm>

namespace ps::viewport {

/// The room at the top centre of the picture, handed out from the top down so that no sign covers another.
class SignColumn {
public:
    explicit SignColumn(QSize picture) : m_room(QRect({}, picture).adjusted(margin, margin, -margin, -margin)) {}

    int width() const { return m_room.width(); }

    QRect take(QSize size) {
        const QRect area(QPoint(m_room.left() + (m_room.width() - size.width()) / 2, m_room.top()), size);
        m_room.setTop(area.bottom() + 1 + spacing);
        return area;
    }

    void skipTo(int top) { m_room.setTop(std::max(m_room.top(), top)); }

private:
    static constexpr int margin = 10;
    static constexpr int spacing = 6;

    QRect m_room;
};

} // namespace ps::viewport
