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

} // namespace

int examinationWidth(const QFontMetrics& metrics) {
    return 14 * (metrics.height() + 2);
}

QRect paintExamination(QPainter& painter, Sprites& sprites, const QRect& bounds, const client::Examination& examination,
                       const QColor& colour) {
    constexpr qsizetype longestText = 1500;
    const int rowHeight = painter.fontMetrics().height() + 2;
    const int width = examinationWidth(painter.fontMetrics());
    const QString name = qstr(examination.name);
    std::vector<std::pair<QString, QString>> rows;
    rows.reserve(examination.facts.size());
    for (const auto& [fact, value] : examination.facts) {
        rows.emplace_back(qstr(fact), qstr(value));
    }
    if (!examination.paragraphs.empty()) {
        const QString text = qformat("{}", fmt::join(examination.paragraphs, "\n\n")).left(longestText);
        for (const QString& line : wrapped(text, painter.font(), width - 2 * cardPadding)) {
            rows.emplace_back(line, QString());
        }
    }
    if (const qsizetype room = std::max<qsizetype>(2, cardRowsWithin(bounds, rowHeight)); std::ssize(rows) > room) {
        rows.resize(room);
        rows.back() = {"…", {}};
    }
    QString key = "examination " + name;
    for (const auto& [left, right] : rows) {
        key += left + right;
    }

    const QRect area(bounds.topLeft(), QSize(width, cardHeight(std::ssize(rows), rowHeight)));
    sprites.paint(painter, area, key, [&](QPainter& canvas) {
        QRect row = drawCard(canvas, area.size(), rowHeight, name, colour);
        for (const auto& [left, right] : rows) {
            canvas.setPen(right.isEmpty() ? ink : faintInk);
            canvas.drawText(row, Qt::AlignVCenter, left);
            canvas.setPen(ink);
            canvas.drawText(row, Qt::AlignVCenter | Qt::AlignRight, right);
            row.translate(0, rowHeight);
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
    int keysWidth = 0;
    int textWidth = 0;
    QString key = "keys";
    for (const KeyHintRow& row : rows) {
        keysWidth = std::max(keysWidth, keyCapsWidth(metrics, row.keys) + 6);
        textWidth = std::max(textWidth, metrics.horizontalAdvance(row.text));
        key += row.keys.join(' ') + row.text;
    }
    const QSize size(keysWidth + textWidth + 2 * cardPadding + 2, cardHeight(std::ssize(rows), rowHeight));
    const QRect area = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignRight | Qt::AlignBottom, size, bounds);
    sprites.paint(painter, area, key, [&](QPainter& canvas) {
        QRect place = drawCard(canvas, size, rowHeight, "Keys", gold);
        for (const KeyHintRow& row : rows) {
            drawKeyCaps(canvas, place, row.keys);
            canvas.setPen(faintInk);
            canvas.drawText(place.adjusted(keysWidth, 0, 0, 0), Qt::AlignVCenter, row.text);
            place.translate(0, rowHeight);
        }
    });
    return area;
}

} // namespace ps::panels::hud
