#include "views/workbench/widgets/ItemDelegate.h"

#include <QPainter>
#include <QWidget>

#include <algorithm>

namespace ps::workbench {
namespace {

/// One line of text, perhaps after an icon, on the row's own background.
bool isPlainItem(const QStyleOptionViewItem& item) {
    using Item = QStyleOptionViewItem;
    const auto breaksOrTurns = [](QChar letter) {
        constexpr char16_t firstRightToLeft = 0x590;
        return letter < u' ' || letter == QChar::LineSeparator ||
               (letter.unicode() >= firstRightToLeft && letter.direction() != QChar::DirON);
    };
    return item.widget != nullptr && item.direction == Qt::LeftToRight && item.state.testFlag(QStyle::State_Enabled) &&
           !item.state.testAnyFlags(QStyle::State_Selected | QStyle::State_HasFocus) &&
           !item.features.testAnyFlags(Item::WrapText | Item::HasCheckIndicator) &&
           item.backgroundBrush.style() == Qt::NoBrush && item.decorationPosition == Item::Left &&
           item.textElideMode == Qt::ElideRight && item.fontMetrics.height() <= item.rect.height() &&
           std::ranges::none_of(item.text, breaksOrTurns);
}

} // namespace

void ItemDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    constexpr int margin = 3; // Fusion's
    const bool decorated = item.features.testFlag(QStyleOptionViewItem::HasDecoration);
    const int indent = decorated ? item.decorationSize.width() + 2 * margin : 0;
    const QRect room = item.rect.adjusted(indent + margin, 0, -margin, 0);
    if (room.width() < 2 * item.rect.height() / 3 || !isPlainItem(item)) {
        QStyledItemDelegate::paint(painter, option, index);
        return;
    }
    if (decorated) {
        const QRect column(item.rect.topLeft(), QSize(indent, item.rect.height()));
        item.icon.paint(painter,
                        QStyle::alignedRect(item.direction, item.decorationAlignment, item.decorationSize, column));
    }
    if (item.text.isEmpty()) {
        return;
    }
    const QStaticText& line = lineOf(item, room.width());
    const qreal spare = room.width() - line.size().width();
    const qreal shift = item.displayAlignment.testFlag(Qt::AlignRight)     ? spare
                        : item.displayAlignment.testFlag(Qt::AlignHCenter) ? spare / 2
                                                                           : 0;
    const int top = room.top() + room.height() / 2 - static_cast<int>(line.size().height()) / 2;
    const QFont font = painter->font();
    const QPen pen = painter->pen();
    painter->setFont(item.font);
    painter->setPen(item.palette.color(
        item.state.testFlag(QStyle::State_Active) ? QPalette::Active : QPalette::Inactive, QPalette::Text));
    painter->drawStaticText(QPointF(room.left() + shift, top), line);
    painter->setFont(font);
    painter->setPen(pen);
}

const QStaticText& ItemDelegate::lineOf(const QStyleOptionViewItem& item, int room) const {
    if (const Line* const known = m_lines.object(item.text); known && known->room == room && known->font == item.font) {
        return known->text;
    }
    auto* const line = new Line{item.font, room, QStaticText(item.text)};
    line->text.setTextFormat(Qt::PlainText);
    line->text.prepare({}, item.font);
    if (line->text.size().width() > room) {
        line->text.setText(item.fontMetrics.elidedText(item.text, Qt::ElideRight, room));
        line->text.prepare({}, item.font);
    }
    m_lines.insert(item.text, line);
    return line->text;
}

} // namespace ps::workbench
