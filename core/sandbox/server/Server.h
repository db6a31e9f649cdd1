#pragma once

#include "core/sandbox/server/Realm.h"

#include <QTimer>

namespace ps::sandbox {

/// The local server on a wire, in real time. It runs on the thread that makes it.
class Server {
public:
    Server(const std::shared_ptr<const world::Assets>& assets, const Position& start);

    /// Call listen() on it to open the doors.
    net::Listener& listener() { return m_listener; }

private:
    net::Listener m_listener;
    Realm m_realm;
    QTimer m_ticker;
};

} // namespace ps::sandbox
