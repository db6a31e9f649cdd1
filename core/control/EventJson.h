#pragma once

#include "core/client/Effect.h"

#include <QJsonObject>

// The objects that `script` and `replay` print. docs/command-line.md lists their keys, which programs rely on.

namespace ps::client {
struct ClientState;
}

namespace ps::session {
class Pauses;
}

namespace ps::control {

/// Empty for what is not worth a line.
QJsonObject eventJson(const client::Effect& news);
QJsonObject findingJson(const client::Finding& finding);

/// Adds `number` and `time`.
QJsonObject withMoment(QJsonObject row, const client::ClientState& state);

/// To the millisecond.
double secondsJson(client::Time time);

QJsonObject positionJson(const Position& position, bool grounded);

/// Gives a `stage` of our own client its `elapsed`: the time since the announcement, without pauses.
QJsonObject withElapsed(QJsonObject row, const client::ClientState& after, const session::Pauses& pauses);

} // namespace ps::control
