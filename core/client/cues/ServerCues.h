#pragma once

#include "core/client/Time.h"
#include "core/net/messages/Objects.h"
#include "core/net/messages/Scripts.h"

#include <variant>

namespace ps::client {

class Features;

/// The object was deleted or rebuilt, so that what played on it is over.
struct ObjectEnded {
    ObjectId object;
};

/// Something that the server did to an object, which is to be seen or heard.
using ServerCue = std::variant<net::PlayEffect, net::PlayScriptRecord, net::PlaySound, net::SetState, ObjectEnded>;

ObjectId objectOf(const ServerCue& cue);

/// Those of the latest event that had any, messages that were held for an object among them. The client plays none:
/// presentation::ObjectEffects does.
struct ServerCues {
    EventNumber event = 0;
    std::vector<ServerCue> all;
};

std::string describe(const ServerCues& cues);

void addServerCues(Features& features);

} // namespace ps::client
