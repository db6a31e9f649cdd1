#include "views/workbench/widgets/ItemDelegate.h"

#include "views/workbench/widgets/Item.h"

#include <QPainter>
#include <QWidget>

#include <algorithm>

namespace ps::workbench {
namespace {

/// One line of text on the row's own background.
bool isPlain(const QStyleOptionViewItem& cell, const QString& text) {
    const auto breaksOrTurns = [](QChar letter) {
        constexpr char16_t firstRightToLeft = 0x590;
        return letter < u' ' || letter == QChar::LineSeparator ||
               (letter.unicode() >= firstRightToLeft && letter.direction() != QChar::DirON);
    };
    return cell.direction == Qt::LeftToRight && cell.state.testFlag(QStyle::State_Enabled) &&
           !cell.state.testAnyFlags(QStyle::State_Selected | QStyle::State_HasFocus) &&
           !cell.features.testFlag(QStyleOptionViewItem::WrapText) && cell.textElideMode == Qt::ElideRight &&
           cell.rect.height() / cell.fontMetrics.height() == 1 && std::ranges::none_of(text, breaksOrTurns);
}

QColor inkOf(const Item& item, const QStyleOptionViewItem& cell) {
    if (item.tone != Tone::Plain && item.style != Item::Style::Status) {
        return colourOf(item.tone);
    }
    return cell.palette.color(cell.state.testFlag(QStyle::State_Active) ? QPalette::Active : QPalette::Inactive,
                              QPalette::Text);
}

} // namespace

ItemDelegate::ItemDelegate(QObject* parent) : QStyledItemDelegate(parent), m_fixedFont(fixedFont()) {}

void ItemDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    constexpr int margin = 3; // Fusion's
    constexpr QSize dot(10, 10);
    const QVariant whole = index.data(itemRole);
    const auto item = whole.value<Item>();
    const int indent = item.style == Item::Style::Status ? dot.width() + 2 * margin : 0;
    const QRect room = option.rect.adjusted(indent + margin, 0, -margin, 0);
    if (!whole.isValid() || room.width() < 2 * option.rect.height() / 3 || !isPlain(option, item.text)) {
        QStyledItemDelegate::paint(painter, option, index);
        return;
    }
    if (indent > 0) {
        const QRect column(option.rect.topLeft(), QSize(indent, option.rect.height()));
        painter->drawPixmap(QStyle::alignedRect(option.direction, Qt::AlignCenter, dot, column), statusDot(item.tone));
    }
    if (item.text.isEmpty()) {
        return;
    }
    const QFont& font = item.style == Item::Style::Code ? m_fixedFont : option.font;
    const QStaticText& line = lineOf(item.text, font, room.width());
    const qreal shift = item.style == Item::Style::Number ? room.width() - line.size().width() : 0;
    const int top = room.top() + room.height() / 2 - static_cast<int>(line.size().height()) / 2;
    const QFont usualFont = painter->font();
    const QPen usualPen = painter->pen();
    painter->setFont(font);
    painter->setPen(inkOf(item, option));
    painter->drawStaticText(QPointF(room.left() + shift, top), line);
    painter->setFont(usualFont);
    painter->setPen(usualPen);
}

const QStaticText& ItemDelegate::lineOf(const QString& text, const QFont& font, int room) const {
    if (const Line* const known = m_lines.object(text); known && known->room == room && known->font == font) {
        return known->text;
    }
    auto* const line = new Line{font, room, {}};
    const auto layOut = [line](const QString& shown) {
        line->text.setText(shown);
        line->text.setTextFormat(Qt::PlainText);
        line->text.prepare({}, line->font);
    };
    const QFontMetrics metrics(font);
    const bool likelyToFit = text.size() * metrics.averageCharWidth() <= room;
    if (likelyToFit) {
        layOut(text);
    }
    if (!likelyToFit || line->text.size().width() > room) {
        layOut(metrics.elidedText(text, Qt::ElideRight, room));
    }
    m_lines.insert(text, line);
    return line->text;
}

} // namespace ps::workbench
