#include "views/panels/moment/MomentCard.h"

#include <QPainter>

#include <algorithm>

namespace ps::panels {
namespace {

constexpr int cardPadding = 14;
constexpr int cardGap = 6;

void useCardPen(QPainter& painter, QFont font, workbench::Tone tone, bool bold = false) {
    font.setBold(bold);
    painter.setFont(font);
    painter.setPen(workbench::overlayColourOf(tone));
}

} // namespace

MomentCard::MomentCard(const Moment& moment, QString keys, const QFont& font, QSize room, bool mapsWanted)
    : m_moment(moment),
      m_keys(std::move(keys)),
      m_font(font),
      m_line(QFontMetrics(font).height()),
      m_size(std::min(room.width(), 44 * m_line), 0) {
    m_textHeight = heightOf(moment.text, m_size.width() - 2 * cardPadding);
    int height = 2 * cardPadding + 2 * (m_line + cardGap) + m_textHeight;
    m_sidesShown = mapsWanted && !moment.sides.empty();
    if (m_sidesShown) {
        int captions = 2 * m_line; // so that the maps stay put from stage to stage
        for (const Moment::Side& side : moment.sides) {
            captions = std::max(captions, heightOf(side.lines.join('\n'), sideWidth()));
        }
        height += m_line + captions + 5 * cardGap;
        const int left = room.height() - height;
        m_mapHeight = left < 3 * m_line ? 0 : std::min(left, 16 * m_line);
    }
    m_size.setHeight(height + m_mapHeight);
}

int MomentCard::heightOf(const QString& text, int width) const {
    return text.isEmpty() ? 0 : QFontMetrics(m_font).boundingRect(0, 0, width, 0, Qt::TextWordWrap, text).height();
}

int MomentCard::sideWidth() const {
    return (m_size.width() - cardPadding) / static_cast<int>(m_moment.sides.size()) - cardPadding;
}

void MomentCard::paint(QPainter& painter) const {
    using workbench::Tone;
    painter.setPen(QColor(58, 63, 73));
    painter.setBrush(QColor(16, 18, 22));
    painter.drawRoundedRect(QRectF({}, m_size).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);

    const QRect inside = QRect({}, m_size).adjusted(cardPadding, cardPadding, -cardPadding, -cardPadding);
    useCardPen(painter, m_font, m_moment.tone, true);
    painter.drawText(inside, Qt::AlignTop, m_moment.headline);
    useCardPen(painter, m_font, Tone::Plain);
    const QRect body = inside.adjusted(0, m_line + cardGap, 0, 0);
    painter.drawText(body, Qt::TextWordWrap, m_moment.text);

    useCardPen(painter, m_font, Tone::Muted);
    painter.drawText(inside, Qt::AlignBottom, painter.fontMetrics().elidedText(m_keys, Qt::ElideRight, inside.width()));
    if (hasMaps()) {
        const bool pending = std::ranges::any_of(
            m_moment.sides, [](const Moment::Side& side) { return side.map.destination.has_value(); });
        const QString legend = pending ? "● player   ○ destination" : "● player";
        const QFontMetrics metrics = painter.fontMetrics();
        if (metrics.horizontalAdvance(m_moment.headline) * 5 / 4 + metrics.horizontalAdvance(legend) < inside.width()) {
            painter.drawText(inside, Qt::AlignTop | Qt::AlignRight, legend);
        }
    }
    if (m_sidesShown) {
        QPoint corner(inside.left(), body.top() + m_textHeight + 2 * cardGap);
        for (const Moment::Side& side : m_moment.sides) {
            paintSide(painter, side, corner);
            corner.rx() += sideWidth() + cardPadding;
        }
    }
}

void MomentCard::paintSide(QPainter& painter, const Moment::Side& side, QPoint corner) const {
    const QRect title(corner, QSize(sideWidth(), m_line));
    const QRect map(title.left(), title.bottom() + cardGap, title.width(), m_mapHeight);
    useCardPen(painter, m_font, side.tone, true);
    painter.drawText(title, Qt::AlignCenter, side.title);
    useCardPen(painter, m_font, workbench::Tone::Plain);
    painter.drawText(QRect(map.left(), map.bottom() + cardGap, map.width(), m_size.height()),
                     Qt::AlignHCenter | Qt::TextWordWrap, side.lines.join('\n'));
    if (hasMaps()) {
        paintHeldMap(painter, map, side.map);
    }
}

} // namespace ps::panels
