#pragma once

#include "views/panels/hud/HudLook.h"

namespace ps::client {
struct Examination;
}

// The two cards that a click dismisses. Each gives the room that it took.

namespace ps::panels::hud {

int examinationWidth(const QFontMetrics& metrics);

/// At the top left of `bounds`, cut short if it does not fit.
QRect paintExamination(QPainter& painter, Sprites& sprites, const QRect& bounds, const client::Examination& examination,
                       const QColor& colour);

struct KeyHintRow {
    QStringList keys;
    QString text;
};

/// The main keys as they are bound now, the most needed first.
std::vector<KeyHintRow> keyHintRows(const workbench::ActionRegistry& actions);

/// At the bottom right of `bounds`, with as many rows as fit.
QRect paintKeyHint(QPainter& painter, Sprites& sprites, const QRect& bounds, std::vector<KeyHintRow> rows);

} // namespace ps::panels::hud
