#include "views/workbench/widgets/Item.h"

#include "core/base/QtText.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPixmapCache>
#include <QVariant>

#include <cmath>

namespace ps::workbench {

QPixmap statusDot(Tone tone) {
    const QColor colour = colourOf(tone);
    const qreal ratio = std::ceil(qGuiApp->devicePixelRatio());
    const QString key = qformat("status dot {} {}", colour.rgb(), ratio);
    QPixmap dot;
    if (!QPixmapCache::find(key, &dot)) {
        dot = QPixmap(QSize(10, 10) * ratio);
        dot.setDevicePixelRatio(ratio);
        dot.fill(Qt::transparent);
        QPainter painter(&dot);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawEllipse(1, 1, 8, 8);
        painter.end();
        QPixmapCache::insert(key, dot);
    }
    return dot;
}

Item linkItem(const Target& target) {
    return {idText(target), Tone::Link, Item::Style::Code, target};
}

Item codeItem(const QString& text) {
    return {text, Tone::Plain, Item::Style::Code};
}

Item numberItem(const QString& text) {
    return {text, Tone::Plain, Item::Style::Number};
}

Item countItem(std::size_t count) {
    return numberItem(qstr(withThousands(static_cast<long long>(count))));
}

Item vectorItem(const Vec3& vector) {
    return codeItem(qformat("{:.3f} {:.3f} {:.3f}", vector.x + 0.0F, vector.y + 0.0F, vector.z + 0.0F)); // no -0
}

Item statusItem(const QString& text, Tone tone) {
    return {text, tone, Item::Style::Status};
}

QVariant dataOf(const Item& item, int role) {
    const bool status = item.style == Item::Style::Status;
    switch (role) {
    case Qt::DisplayRole: return item.text;
    case Qt::ToolTipRole:
        return plainToolTip(item.toolTip.isEmpty() && item.text.size() > 24 ? item.text : item.toolTip);
    case Qt::ForegroundRole: return item.tone == Tone::Plain || status ? QVariant() : colourOf(item.tone);
    case Qt::DecorationRole: return status ? statusDot(item.tone) : QVariant();
    case Qt::FontRole: return item.style == Item::Style::Code ? fixedFont() : QVariant();
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (item.style == Item::Style::Number ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    case targetRole: return QVariant::fromValue(item.target);
    case itemRole: return QVariant::fromValue(item);
    default: return {};
    }
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace ps::workbench
