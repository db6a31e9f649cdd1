#pragma once

#include "views/panels/hud/HudLook.h"
#include "views/viewport/SignColumn.h"

namespace ps::client {
struct ClientState;
}

namespace ps::workbench {
class Workbench;
}

// The parts of the display that keep nothing between frames. Each places itself within `bounds`.

namespace ps::panels::hud {

/// Name, health, stamina, mana and combat mode, at the top left. Gives the room that it took.
QRect paintVitals(QPainter& painter, Sprites& sprites, const QRect& bounds, const client::ClientState& state);

/// The chosen object with its health and the keys that act on it.
void paintTarget(QPainter& painter, Sprites& sprites, viewport::SignColumn& column, workbench::Workbench& bench);

/// The latest request that was just refused, or has been waiting for a while. Empty if there is none.
QString requestNotice(const client::ClientState& state);
void paintRequestNotice(QPainter& painter, Sprites& sprites, viewport::SignColumn& column, const QString& notice);

void paintJumpCharge(QPainter& painter, Sprites& sprites, const QRect& bounds, const client::ClientState& state);
void paintDeathSign(QPainter& painter, Sprites& sprites, const QRect& bounds, const client::ClientState& state);

/// At the top right, turned so that `heading` is up, with the map coordinates under it. Gives the room that it took.
QRect paintRadar(QPainter& painter, Sprites& sprites, const QRect& bounds, workbench::Workbench& bench, float heading);

} // namespace ps::panels::hud
