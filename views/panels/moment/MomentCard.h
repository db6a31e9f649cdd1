#pragma once

#include "views/panels/moment/Moment.h"

#include <QFont>

namespace ps::panels {

/// A Moment laid out on a dark plate.
class MomentCard {
public:
    /// The maps are left out unless they are wanted and there is room. The moment must outlive the card.
    MomentCard(const Moment& moment, QString keys, const QFont& font, QSize room, bool mapsWanted);

    QSize size() const { return m_size; }
    bool hasMaps() const { return m_mapHeight > 0; }

    /// With its corner at the origin.
    void paint(QPainter& painter) const;

private:
    int heightOf(const QString& text, int width) const;
    int sideWidth() const;
    void paintSide(QPainter& painter, const Moment::Side& side, QPoint corner) const;

    const Moment& m_moment;
    QString m_keys;
    QFont m_font;
    int m_line;
    QSize m_size;
    int m_textHeight = 0;
    int m_mapHeight = 0;
    bool m_sidesShown = false;
};

} // namespace ps::panels
