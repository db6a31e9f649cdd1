#include "views/panels/hud/HudLook.h"

#include "core/client/objects/Object.h"
#include "views/workbench/ActionRegistry.h"

#include <QAction>
#include <QPainter>
#include <QPainterPath>
#include <QTextLayout>

namespace ps::panels::hud {
namespace {

constexpr int keyCapSpacing = 3;

int keyCapWidth(const QFontMetrics& metrics, const QString& key) {
    return std::max(metrics.height() + 2, metrics.horizontalAdvance(key) + 10);
}

net::RadarColour usualRadarColour(const client::Object& object) {
    using client::ObjectKind;
    using enum net::RadarColour;
    switch (kindOf(object)) {
    case ObjectKind::Player: return object.has(net::object_flag::playerKiller) ? Red : White;
    case ObjectKind::Creature: return object.has(net::object_flag::attackable) ? Gold : Yellow;
    case ObjectKind::Portal: return Purple;
    case ObjectKind::Lifestone: return Blue;
    default: return Default;
    }
}

} // namespace

QColor colourOf(const client::Object& object) {
    using enum net::RadarColour;
    const net::RadarColour sent = object.game().radarColour.value_or(Default);
    switch (sent == Default ? usualRadarColour(object) : sent) {
    case Blue: return {110, 175, 255};
    case Gold: return {255, 178, 70};
    case White: return {255, 255, 255};
    case Purple: return {205, 150, 255};
    case Red: return {255, 100, 95};
    case Pink: return {255, 165, 200};
    case Green:
    case BrightGreen: return {120, 225, 130};
    case Yellow: return {250, 235, 120};
    case Cyan: return {110, 230, 235};
    default: return {215, 222, 232};
    }
}

QFont boldened(QFont font) {
    font.setBold(true);
    return font;
}

void drawPlate(QPainter& canvas, const QRect& area) {
    canvas.setPen(QColor(255, 255, 255, 38));
    canvas.setBrush(QColor(14, 16, 21, 205));
    canvas.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
}

void drawBar(QPainter& canvas, const QRect& area, float share, const QColor& colour, const QString& left,
             const QString& right) {
    constexpr qreal rounding = 3;
    QLinearGradient sheen(area.topLeft(), area.bottomLeft());
    sheen.setColorAt(0, colour.lighter(112));
    sheen.setColorAt(1, colour.darker(135));
    canvas.setPen(Qt::NoPen);
    canvas.setBrush(colour.darker(420));
    canvas.drawRoundedRect(area, rounding, rounding);
    canvas.setBrush(sheen);
    canvas.drawRoundedRect(
        QRectF(area.topLeft(), QSizeF(area.width() * qreal{std::clamp(share, 0.0F, 1.0F)}, area.height())), rounding,
        rounding);
    canvas.setPen(Qt::white);
    canvas.drawText(area.adjusted(6, 0, -6, 0), Qt::AlignLeft | Qt::AlignVCenter, left);
    canvas.drawText(area.adjusted(6, 0, -6, 0), Qt::AlignRight | Qt::AlignVCenter, right);
}

void drawEdgedText(QPainter& canvas, const QRect& area, const QString& text, const QColor& colour) {
    const QFontMetrics metrics = canvas.fontMetrics();
    const QPoint start(area.x() + (area.width() - metrics.horizontalAdvance(text)) / 2,
                       area.y() + (area.height() - metrics.height()) / 2 + metrics.ascent());
    QPainterPath letters;
    letters.addText(start, canvas.font(), text);
    canvas.strokePath(letters, QPen(QColor(8, 9, 12, 215), 3.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    canvas.fillPath(letters, colour);
}

void drawKeyCaps(QPainter& canvas, const QRect& area, const QStringList& keys) {
    const QFontMetrics metrics = canvas.fontMetrics();
    QRect cap(area.x(), area.y() + (area.height() - metrics.height() - 2) / 2, 0, metrics.height() + 2);
    for (const QString& key : keys) {
        cap.setWidth(keyCapWidth(metrics, key));
        canvas.setPen(QColor(255, 255, 255, 70));
        canvas.setBrush(QColor(255, 255, 255, 30));
        canvas.drawRoundedRect(QRectF(cap).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        canvas.setPen(ink);
        canvas.drawText(cap, Qt::AlignCenter, key);
        cap.translate(cap.width() + keyCapSpacing, 0);
    }
}

int keyCapsWidth(const QFontMetrics& metrics, const QStringList& keys) {
    int width = 0;
    for (const QString& key : keys) {
        width += keyCapWidth(metrics, key) + keyCapSpacing;
    }
    return width;
}

QString keyOf(const workbench::ActionRegistry& actions, const QString& actionId) {
    const QAction* action = actions.find(actionId);
    return action ? action->shortcut().toString(QKeySequence::NativeText) : QString();
}

QStringList wrapped(const QString& text, const QFont& font, int width) {
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QStringList lines;
    for (QString paragraph : text.split('\n')) {
        std::ranges::replace_if(
            paragraph, [](QChar letter) { return letter.category() == QChar::Other_Control; }, QChar(' '));
        QTextLayout layout(paragraph, font);
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width);
            lines.append(paragraph.mid(line.textStart(), line.textLength()));
        }
        layout.endLayout();
    }
    return lines;
}

void Sprites::paint(QPainter& painter, const QRect& area, const QString& key,
                    const std::function<void(QPainter&)>& draw) {
    use(painter, key).picture.paint(painter, area, key, draw);
}

QSize Sprites::sizeOf(const QPainter& painter, const QString& key, const std::function<QSize()>& measure) {
    std::optional<QSize>& size = use(painter, key).size;
    return size ? *size : size.emplace(measure());
}

Sprites::Sprite& Sprites::use(const QPainter& painter, const QString& key) {
    if (painter.font() != m_font) {
        m_font = painter.font();
        m_sprites.clear();
    }
    Sprite& sprite = m_sprites[key];
    sprite.used = true;
    return sprite;
}

void Sprites::dropUnused() {
    for (auto sprite = m_sprites.begin(); sprite != m_sprites.end();) {
        sprite = std::exchange(sprite->used, false) ? std::next(sprite) : m_sprites.erase(sprite);
    }
}

} // namespace ps::panels::hud
