#include "core/net/link/GameSocket.h"

#include <QNetworkDatagram>
#include <QNetworkProxy>
#include <QVariant>

namespace ps::net {

Time steadyNow() {
    return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now().time_since_epoch());
}

Time wallClockNow() {
    return std::chrono::duration_cast<Time>(std::chrono::system_clock::now().time_since_epoch());
}

bool GameSocket::bindTo(const Endpoint& endpoint) {
    constexpr int burstBytes = 4 << 20;
    setProxy(QNetworkProxy::NoProxy); // or Qt asks the system for its web proxy, and waits for the answer
    if (!bind(QHostAddress(endpoint.address), endpoint.port, DontShareAddress)) {
        return false;
    }
    setSocketOption(ReceiveBufferSizeSocketOption, burstBytes);
    return true;
}

Endpoint GameSocket::local() const {
    return {localAddress().toIPv4Address(), localPort()};
}

void GameSocket::sendTo(const Endpoint& to, ByteView bytes) {
    // A failure is one more lost packet, which the transport mends or reports.
    writeDatagram(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes), QHostAddress(to.address), to.port);
}

std::vector<Datagram> GameSocket::takeDatagrams() {
    constexpr int mostAtOnce = 1024;
    std::vector<Datagram> datagrams;
    for (int i = 0; i < mostAtOnce && state() == BoundState && hasPendingDatagrams(); ++i) {
        const QNetworkDatagram datagram = receiveDatagram();
        if (datagram.isValid()) {
            const QByteArray data = datagram.data();
            const Endpoint from{datagram.senderAddress().toIPv4Address(),
                                static_cast<std::uint16_t>(datagram.senderPort())};
            datagrams.push_back({wallClockNow(), from, local(), Bytes(data.begin(), data.end())});
        }
    }
    return datagrams;
}

} // namespace ps::net
