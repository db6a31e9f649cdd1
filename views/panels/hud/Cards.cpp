#include "views/panels/hud/Cards.h"

#include "core/base/QtText.h"
#include "core/client/play/items/Examination.h"

#include <QPainter>
#include <QStyle>

namespace ps::panels::hud {
namespace {

constexpr int cardPadding = 10;

/// The plate, the title and the cross. Gives the first row under them.
QRect drawCard(QPainter& canvas, QSize size, int rowHeight, const QString& title, const QColor& colour) {
    drawPlate(canvas, QRect({}, size));
    const QRect row(cardPadding, cardPadding - 3, size.width() - 2 * cardPadding, rowHeight);
    const QFont plain = canvas.font();
    canvas.setFont(boldened(plain));
    canvas.setPen(colour);
    canvas.drawText(row, Qt::AlignVCenter | Qt::TextSingleLine,
                    canvas.fontMetrics().elidedText(title, Qt::ElideRight, row.width() - 16));
    canvas.setFont(plain);
    const QRectF cross(row.right() - 7, row.center().y() - 3, 8, 8);
    canvas.setPen(QPen(faintInk, 1.5, Qt::SolidLine, Qt::RoundCap));
    canvas.drawLine(cross.topLeft(), cross.bottomRight());
    canvas.drawLine(cross.bottomLeft(), cross.topRight());
    return row.translated(0, rowHeight + 3);
}

int cardHeight(qsizetype rows, int rowHeight) {
    return static_cast<int>(rows + 1) * rowHeight + 2 * cardPadding - 2;
}

qsizetype cardRowsWithin(const QRect& bounds, int rowHeight) {
    return std::max(0, (bounds.height() - cardHeight(0, rowHeight)) / rowHeight);
}

struct CardRow {
    QString left;
    QString right;
    bool label = false; ///< The left is the name of a fact.
    QColor colour = ink;
};

/// A value goes beside its name if it fits, and else under it. One that magic has changed has an arrow and a colour.
std::vector<CardRow> examinationRows(const client::Examination& examination, const QFont& font, int width) {
    constexpr qsizetype longestText = 3000;
    constexpr std::array<QColor, 3> colours{ink, QColor(120, 225, 130), QColor(255, 120, 110)};
    constexpr std::array arrows{"", " ▲", " ▼"};
    std::vector<CardRow> rows;
    for (const client::Examination::Fact& fact : examination.facts) {
        const auto change = static_cast<std::size_t>(fact.change);
        const QString value = qstr(fact.value).simplified().left(longestText) + arrows.at(change);
        const bool fits = QFontMetrics(font).horizontalAdvance(qstr(fact.name) + "  " + value) <= width;
        rows.push_back({qstr(fact.name), fits ? value : QString(), true, colours.at(change)});
        for (const QString& line : fits ? QStringList() : wrapped(value, font, width)) {
            rows.push_back({{}, line.trimmed(), false, colours.at(change)});
        }
    }
    for (const std::string& paragraph : examination.paragraphs) {
        rows.resize(rows.empty() ? 0 : rows.size() + 1);
        for (const QString& line : wrapped(qstr(paragraph).left(longestText), font, width)) {
            rows.push_back({line});
        }
    }
    return rows;
}

} // namespace

int examinationWidth(const QFontMetrics& metrics) {
    return 14 * (metrics.height() + 2);
}

QRect paintExamination(QPainter& painter, Sprites& sprites, const QRect& bounds, const client::Examination& examination,
                       const QColor& colour) {
    const int rowHeight = painter.fontMetrics().height() + 2;
    const int width = examinationWidth(painter.fontMetrics());
    const QString name = qstr(examination.name);
    std::vector<CardRow> rows = examinationRows(examination, painter.font(), width - 2 * cardPadding);

    // What is too long goes on in further columns, towards the middle of the picture.
    const qsizetype room = std::max<qsizetype>(2, cardRowsWithin(bounds, rowHeight));
    const qsizetype mostColumns = std::clamp(painter.window().width() / width, 1, 3);
    if (std::ssize(rows) > room * mostColumns) {
        rows.resize(room * mostColumns);
        rows.back() = {"…"};
    }
    const qsizetype columns = std::max<qsizetype>(1, (std::ssize(rows) + room - 1) / room);
    const qsizetype depth = (std::ssize(rows) + columns - 1) / columns;
    QString key = "examination " + name;
    for (const CardRow& row : rows) {
        key += row.left + row.right;
    }

    QRect area(bounds.topLeft(), QSize(static_cast<int>(columns) * width, cardHeight(depth, rowHeight)));
    area.moveRight(std::min(area.right(), bounds.right()));
    sprites.paint(painter, area, key, [&](QPainter& canvas) {
        QRect first = drawCard(canvas, area.size(), rowHeight, name, colour);
        first.setWidth(width - 2 * cardPadding);
        for (qsizetype index = 0; const CardRow& row : rows) {
            const QRect place =
                first.translated(static_cast<int>(index / depth) * width, static_cast<int>(index % depth) * rowHeight);
            canvas.setPen(row.label ? faintInk : ink);
            canvas.drawText(place, Qt::AlignVCenter, row.left);
            canvas.setPen(row.colour);
            canvas.drawText(place, Qt::AlignVCenter | Qt::AlignRight, row.right);
            ++index;
        }
    });
    return area;
}

std::vector<KeyHintRow> keyHintRows(const workbench::ActionRegistry& actions) {
    std::vector<KeyHintRow> rows;
    const auto add = [&](const QString& text, const QStringList& ids) {
        QStringList keys;
        for (const QString& id : ids) {
            keys.append(keyOf(actions, id));
        }
        keys.removeAll(QString());
        if (!keys.isEmpty()) {
            rows.push_back({keys, text});
        }
    };
    add("Run, turn", {"move.forward", "move.turn-left", "move.backward", "move.turn-right"});
    rows.push_back({{"Right drag"}, "Steer"});
    rows.push_back({{"Double click"}, "Use, take, talk"});
    add("Attack", {"play.attack"});
    add("Examine", {"play.examine"});
    add("Chat", {"play.chat"});
    add("All keys", {"help.shortcuts"});
    return rows;
}

QRect paintKeyHint(QPainter& painter, Sprites& sprites, const QRect& bounds, std::vector<KeyHintRow> rows) {
    const QFontMetrics metrics = painter.fontMetrics();
    const int rowHeight = metrics.height() + 5;
    rows.resize(std::min(std::ssize(rows), std::ptrdiff_t{cardRowsWithin(bounds, rowHeight)}));
    if (rows.empty()) {
        return {};
    }
    QString key = "keys";
    for (const KeyHintRow& row : rows) {
        key += row.keys.join(' ') + row.text;
    }
    const auto widest = [&rows](const auto& widthOf) { return widthOf(std::ranges::max(rows, {}, widthOf)); };
    const auto keysWidth = [&](const KeyHintRow& row) { return keyCapsWidth(metrics, row.keys) + 6; };
    const auto textWidth = [&](const KeyHintRow& row) { return metrics.horizontalAdvance(row.text); };
    const QSize size = sprites.sizeOf(painter, key, [&] {
        return QSize(widest(keysWidth) + widest(textWidth) + 2 * cardPadding + 2,
                     cardHeight(std::ssize(rows), rowHeight));
    });
    const QRect area = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignRight | Qt::AlignBottom, size, bounds);
    sprites.paint(painter, area, key, [&](QPainter& canvas) {
        QRect place = drawCard(canvas, size, rowHeight, "Keys", gold);
        const int indent = widest(keysWidth);
        for (const KeyHintRow& row : rows) {
            drawKeyCaps(canvas, place, row.keys);
            canvas.setPen(faintInk);
            canvas.drawText(place.adjusted(indent, 0, 0, 0), Qt::AlignVCenter, row.text);
            place.translate(0, rowHeight);
        }
    });
    return area;
}

} // namespace ps::panels::hud
