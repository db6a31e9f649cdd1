#include "views/workbench/look/Icons.h"

#include "core/base/QtText.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

namespace ps::workbench {
namespace {

constexpr qreal iconGrid = 24;

QPainterPath iconPath(std::string_view commands) {
    QStringList words = qstr(commands).split(' ', Qt::SkipEmptyParts);
    const auto number = [&words] { return words.isEmpty() ? 0 : words.takeFirst().toDouble(); };
    const auto point = [&number] { return QPointF{number(), number()}; }; // braces fix the order
    QPainterPath path;
    char command = 'M';
    while (!words.isEmpty()) {
        if (words.first().front().isLetter()) {
            command = words.takeFirst().front().toLatin1();
        }
        const QPointF first = command == 'Z' ? QPointF() : point();
        switch (command) {
        case 'L': path.lineTo(first); break;
        case 'Q': path.quadTo(first, point()); break;
        case 'R': path.addRoundedRect(QRectF(first, first + point()), 1, 1); break;
        case 'O': {
            const qreal radius = number();
            path.addEllipse(first, radius, radius);
            break;
        }
        case 'Z':
            path.closeSubpath();
            command = 'M';
            break;
        default: path.moveTo(first);
        }
    }
    return path;
}

class ShapeIconEngine : public QIconEngine {
public:
    explicit ShapeIconEngine(const IconShape& shape)
        : m_stroked(iconPath(shape.stroked)), m_filled(iconPath(shape.filled)) {}

    QIconEngine* clone() const override { return new ShapeIconEngine(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QColor colour = QGuiApplication::palette().color(group, QPalette::WindowText);
        const qreal scale = std::min(rect.width(), rect.height()) / iconGrid;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(QRectF(rect).center() - QPointF(iconGrid, iconGrid) * scale / 2);
        painter->scale(scale, scale);
        painter->strokePath(m_stroked, QPen(colour, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->fillPath(m_filled, colour);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    QPainterPath m_stroked;
    QPainterPath m_filled;
};

/// A portal seen through a lens.
QPixmap applicationPixmap(int side) {
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(side / iconGrid, side / iconGrid);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x1B1D33));
    painter.drawRoundedRect(QRectF(0.5, 0.5, 23, 23), 5, 5);

    const QPointF centre(10.7, 10.7);
    QRadialGradient glow(centre, 6.5);
    glow.setStops({{0, Qt::white}, {0.25, QColor(0xD9B8FF)}, {0.65, QColor(0x8A4BE8)}, {1, QColor(0x3A1F85)}});
    painter.setBrush(glow);
    painter.setPen(QPen(QColor(0x56B4E9), 1.6));
    painter.drawEllipse(centre, 6.5, 6.5);
    painter.setPen(QPen(QColor(0x56B4E9), 2.6, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(16, 16), QPointF(19.7, 19.7));
    return pixmap;
}

} // namespace

QIcon iconOf(const IconShape& shape) {
    return shape.stroked.empty() && shape.filled.empty() ? QIcon() : QIcon(new ShapeIconEngine(shape));
}

QIcon applicationIcon() {
    QIcon icon;
    for (const int side : {16, 32, 64, 128}) {
        icon.addPixmap(applicationPixmap(side));
    }
    return icon;
}

} // namespace ps::workbench
