#pragma once

#include "core/client/Verb.h"

class QPoint;
class QWidget;

namespace ps::workbench {
class Workbench;
}

// Doing the client's verbs from keys, clicks, menus and buttons alike.

namespace ps::panels {

/// False for a replay, and with no character in the world.
bool takesOrders(const workbench::Workbench& bench);

/// The selected object, or else the player's target. Null if there is neither.
const client::Object* chosenObject(workbench::Workbench& bench);

/// Selects the object and asks the client to do it.
void doVerb(workbench::Workbench& bench, const client::Verb& verb, ObjectId object);

/// What a double click does.
const client::Verb& usualVerb(const client::ClientState& state, const client::Object& object);

/// Selects the object, opens its menu at a point of the screen, and returns at once.
void popUpVerbs(workbench::Workbench& bench, const client::Object& object, QWidget& parent, const QPoint& point);

} // namespace ps::panels
