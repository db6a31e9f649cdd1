#pragma once

#include "core/server/GameServer.h"

#include <QTimer>

namespace ps::server {

/// The local server on a wire, in real time. It runs on the thread that makes it.
class Server {
public:
    explicit Server(const HostedWorld& hosted);

    /// Call listen() on it to accept clients.
    net::Listener& listener() { return m_listener; }

private:
    net::Listener m_listener;
    GameServer m_game;
    QTimer m_ticker;
};

} // namespace ps::server
