#include "views/viewport/CachedPicture.h"

#include <QPainter>
#include <QStyle>

namespace ps::viewport {

void CachedPicture::paint(QPainter& painter, const QRect& area, const QString& key,
                          const std::function<void(QPainter&)>& draw) {
    if (area.isEmpty()) {
        return;
    }
    const qreal ratio = painter.device()->devicePixelRatio();
    if (key != m_key || m_image.size() != area.size() * ratio) {
        m_key = key;
        m_image = QImage(area.size() * ratio, QImage::Format_ARGB32_Premultiplied);
        m_image.setDevicePixelRatio(ratio);
        m_image.fill(Qt::transparent);
        QPainter canvas(&m_image);
        canvas.setRenderHint(QPainter::Antialiasing);
        canvas.setFont(painter.font());
        draw(canvas);
    }
    painter.drawImage(area.topLeft(), m_image);
}

void Caption::paint(QPainter& painter, const QRect& bounds, Qt::Alignment alignment, const QString& text,
                    workbench::Tone tone) {
    const QFontMetrics metrics = painter.fontMetrics();
    const QString shown = metrics.elidedText(text, Qt::ElideRight, bounds.width() - 24);
    const QSize size(metrics.horizontalAdvance(shown) + 24, height(painter));
    const QString key = shown + QString::number(static_cast<int>(tone));
    m_picture.paint(painter, QStyle::alignedRect(Qt::LeftToRight, alignment, size, bounds), key, [&](QPainter& canvas) {
        canvas.setPen(Qt::NoPen);
        canvas.setBrush(QColor(16, 18, 22, 200));
        canvas.drawRoundedRect(QRect({}, size), 5, 5);
        canvas.setPen(workbench::overlayColourOf(tone));
        canvas.drawText(QRect({}, size), Qt::AlignCenter, shown);
    });
}

void Caption::paint(QPainter& painter, SignColumn& column, const QString& text, workbench::Tone tone) {
    paint(painter, column.take({column.width(), height(painter)}), Qt::AlignCenter, text, tone);
}

int Caption::height(const QPainter& painter) {
    return painter.fontMetrics().height() + 10;
}

} // namespace ps::viewport
