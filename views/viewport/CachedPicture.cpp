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
    if (key != m_key || m_pixmap.size() != area.size() * ratio) {
        QImage image(area.size() * ratio, QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(ratio);
        image.fill(Qt::transparent);
        QPainter canvas(&image);
        canvas.setRenderHint(QPainter::Antialiasing);
        canvas.setFont(painter.font());
        draw(canvas);
        canvas.end();
        m_key = key;
        m_pixmap = QPixmap::fromImage(std::move(image), Qt::NoFormatConversion);
    }
    painter.drawPixmap(area.topLeft(), m_pixmap);
}

void Caption::paint(QPainter& painter, const QRect& bounds, Qt::Alignment alignment, const QString& text,
                    workbench::Tone tone) {
    if (text != m_text || bounds.width() != m_room || painter.font() != m_font) {
        m_text = text;
        m_room = bounds.width();
        m_font = painter.font();
        m_shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, m_room - 24);
        m_size = {painter.fontMetrics().horizontalAdvance(m_shown) + 24, height(painter)};
    }
    const QString key = m_shown + QString::number(static_cast<int>(tone));
    m_picture.paint(painter, QStyle::alignedRect(Qt::LeftToRight, alignment, m_size, bounds), key,
                    [&](QPainter& canvas) {
                        canvas.setPen(Qt::NoPen);
                        canvas.setBrush(QColor(16, 18, 22, 200));
                        canvas.drawRoundedRect(QRect({}, m_size), 5, 5);
                        canvas.setPen(workbench::overlayColourOf(tone));
                        canvas.drawText(QRect({}, m_size), Qt::AlignCenter, m_shown);
                    });
}

void Caption::paint(QPainter& painter, SignColumn& column, const QString& text, workbench::Tone tone) {
    paint(painter, column.take({column.width(), height(painter)}), Qt::AlignCenter, text, tone);
}

int Caption::height(const QPainter& painter) {
    return painter.fontMetrics().height() + 10;
}

} // namespace ps::viewport
