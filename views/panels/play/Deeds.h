#pragma once

#include "core/client/Command.h"

#include <QString>

class QMenu;

namespace ps::client {
struct ClientState;
struct Object;
} // namespace ps::client

namespace ps::workbench {
class Workbench;
}

// What the player can do to an object, for keys, clicks, menus and buttons alike.

namespace ps::panels {

using Deed = client::command::Act::Verb;

/// Those that make sense for it now. The first is what a double click does; there is always one.
std::vector<Deed> deedsFor(const client::ClientState& state, const client::Object& object);
bool allowsDeed(const client::ClientState& state, const client::Object& object, Deed deed);

/// "Pick Up", "Open", "Attune".
QString deedText(Deed deed, const client::Object& object);

/// False for a replay, and with no character in the world.
bool takesOrders(const workbench::Workbench& bench);

/// The selected object, or else the player's target. Null if there is neither.
const client::Object* chosenObject(workbench::Workbench& bench);

/// Selects the object and asks the client to do it.
void doDeed(workbench::Workbench& bench, Deed deed, ObjectId object);

/// Selects the object, opens its menu at a point of the screen, and returns at once.
void popUpDeeds(workbench::Workbench& bench, const client::Object& object, QWidget& parent, const QPoint& point);

} // namespace ps::panels
