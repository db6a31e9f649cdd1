#pragma once

#include "views/viewport/SignColumn.h"
#include "views/workbench/look/Theme.h"

#include <QFont>
#include <QPixmap>

#include <functional>

namespace ps::viewport {

/// Something drawn smoothly on the CPU when it changes, and then put over each frame as one small texture.
class CachedPicture {
public:
    /// `draw` paints with its origin at the area's corner. It runs only when `key` or the size has changed.
    void paint(QPainter& painter, const QRect& area, const QString& key, const std::function<void(QPainter&)>& draw);

private:
    QPixmap m_pixmap;
    QString m_key;
};

/// A line of text on a dark plate.
class Caption {
public:
    /// `alignment` places it within `bounds`.
    void paint(QPainter& painter, const QRect& bounds, Qt::Alignment alignment, const QString& text,
               workbench::Tone tone = workbench::Tone::Plain);
    void paint(QPainter& painter, SignColumn& column, const QString& text, workbench::Tone tone);

private:
    static int height(const QPainter& painter);

    CachedPicture m_picture;

    // The last text, and how it was laid out.
    QString m_text;
    int m_room = 0;
    QFont m_font;
    QString m_shown;
    QSize m_size;
};

} // namespace ps::viewport
