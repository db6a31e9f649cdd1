#pragma once

#include "views/viewport/CachedPicture.h"

namespace ps::viewport {

/// A few lines of text on a dark plate with a coloured edge, at the top of the picture.
class Notice {
public:
    /// The heading may be empty. Gives the area that it took.
    QRect paint(QPainter& painter, SignColumn& column, const QString& heading, const QString& text,
                workbench::Tone tone);

private:
    CachedPicture m_picture;
};

} // namespace ps::viewport
