#pragma once

#include "core/client/travel/Teleport.h"
#include "views/workbench/look/Theme.h"

#include <QString>

#include <optional>

namespace ps::session {
class Session;
}

// What a session knows of its teleports, the ones after the moment on show included.
namespace ps::panels {

/// Its acknowledgement, else the last moment at which it was still awaited.
client::EventNumber lastEventOf(const client::Teleport& teleport, const session::Session& session);

/// In the words of `capture teleports`. `atEnd`: the file goes no further, so what is under way stays so.
QString outcomeText(const client::Teleport& teleport, bool atEnd);

workbench::Tone teleportTone(const client::Teleport& teleport);

/// Until a live server gives up on the teleport under way, or on one that still waits in the queue.
std::optional<client::Time> timeLeftOnServer(const session::Session& session);

} // namespace ps::panels
