#pragma once

#include "core/net/link/LinkTypes.h"

#include <QUdpSocket>

namespace ps::net {

/// How often the owner of a socket advances its transports.
constexpr std::chrono::milliseconds transportTick{50};

/// Never goes back.
Time steadyNow();

/// Since 1970; for logs.
Time wallClockNow();

/// A UDP socket in our own terms.
class GameSocket : public QUdpSocket {
public:
    /// Port 0 takes any. On failure, see errorString().
    bool bindTo(const Endpoint& endpoint);

    Endpoint local() const;
    void sendTo(const Endpoint& to, ByteView bytes);

    /// What has arrived, or as much of a flood as should be handled in one go.
    std::vector<Datagram> takeDatagrams();
};

} // namespace ps::net
