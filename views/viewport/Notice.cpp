#include "views/viewport/Notice.h"

#include <QPainter>

namespace ps::viewport {

QRect Notice::paint(QPainter& painter, SignColumn& column, const QString& heading, const QString& text,
                    workbench::Tone tone) {
    const QMargins margins(14, 6, 10, 6);
    QFont bold = painter.font();
    bold.setBold(true);
    const QRect room(0, 0, std::clamp(column.width() - 40, 80, 560), 0);
    const QSize head =
        heading.isEmpty() ? QSize(0, 0) : QFontMetrics(bold).boundingRect(room, Qt::TextWordWrap, heading).size();
    const QSize body =
        text.isEmpty() ? QSize(0, 0) : painter.fontMetrics().boundingRect(room, Qt::TextWordWrap, text).size();
    const QSize size = QSize(std::max(head.width(), body.width()) + 2, head.height() + body.height()).grownBy(margins);
    const QRect area = column.take(size);
    m_picture.paint(painter, area, heading + text + QString::number(static_cast<int>(tone)), [&](QPainter& canvas) {
        const QRect inner = QRect({}, size).marginsRemoved(margins);
        canvas.fillRect(QRect({}, size), QColor(16, 18, 22, 215));
        canvas.fillRect(0, 0, 4, size.height(), workbench::overlayColourOf(tone));
        canvas.setPen(workbench::overlayColourOf(workbench::Tone::Plain));
        canvas.drawText(inner.adjusted(0, head.height(), 0, 0), Qt::TextWordWrap, text);
        canvas.setFont(bold);
        canvas.setPen(workbench::overlayColourOf(tone));
        canvas.drawText(inner, Qt::TextWordWrap, heading);
    });
    return area;
}

} // namespace ps::viewport
