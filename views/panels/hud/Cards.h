#pragma once

#include "views/panels/hud/HudLook.h"

namespace ps::net {
struct Appraisal;
}

// The two cards that a click dismisses. Each gives the room that it took.

namespace ps::panels::hud {

/// What examining told of an object, as plain text.
struct Examination {
    QString name;
    QColor colour;
    std::vector<std::pair<QString, QString>> facts;
    QStringList paragraphs;
};

Examination examinationOf(const client::Object& object, const net::Appraisal& appraisal);

/// At the top left of `bounds`, cut short if it does not fit.
QRect paintExamination(QPainter& painter, Sprites& sprites, const QRect& bounds, const Examination& examination);

struct KeyHintRow {
    QStringList keys;
    QString text;
};

/// The main keys as they are bound now, the most needed first.
std::vector<KeyHintRow> keyHintRows(const workbench::ActionRegistry& actions);

/// At the bottom right of `bounds`, with as many rows as fit.
QRect paintKeyHint(QPainter& painter, Sprites& sprites, const QRect& bounds, std::vector<KeyHintRow> rows);

} // namespace ps::panels::hud
