#pragma once

#include "core/server/HostedWorld.h"
#include "core/session/Session.h"
#include "tests/bench/Sites.h"

namespace ps::bench {

/// A session on simulated time whose player is in the world.
std::unique_ptr<session::Session> enterWorld(const SharedAssets& assets, const Position& start);
std::unique_ptr<session::Session> enterWorld(const server::HostedWorld& hosted);

/// Throws Error if the session stops short of it.
void runSessionUntil(session::Session& session, const std::function<bool()>& done);
void runSessionFor(session::Session& session, int ticks);
void askForTeleport(session::Session& session, const Position& destination);

/// Opens a capture or a recording, and reads it to its end.
std::unique_ptr<session::Session> readReplay(const SharedAssets& assets, const QString& path);

/// Others like the player, running in circles nearby.
std::vector<net::CreateObject> crowdAround(const client::ClientState& state, int count);

/// The same in ranks before the player, so that all are in the picture.
std::vector<net::CreateObject> crowdInRanks(const client::ClientState& state, int count);

net::Message nextPositionOf(net::CreateObject& object);

/// A capture of about that size: a login to the demo's town, and then a crowd whose positions come 5 times a second.
void writeCrowdedCapture(const QString& path, std::size_t bytes);

} // namespace ps::bench
