#include "core/net/capture/Connection.h"

namespace ps::net {

bool Connection::isReplacedBy(const Packet& packet) const {
    // Until it is answered, a client asks again.
    const bool answered = m_cookie || m_underWay;
    if (packet.login) {
        return m_ended || (answered && m_login != packet.login);
    }
    if (packet.retail.worldLogin) {
        return m_ended || (answered && m_ticket != packet.retail.worldLogin);
    }
    return packet.connectRequest &&
           (m_cookie ? *m_cookie != packet.connectRequest->cookie : m_underWay && !m_login && !m_ticket);
}

void Connection::noteHeaders(const Packet& packet, Direction direction, FrameMark mark) {
    if (packet.login) {
        m_login = packet.login;
    }
    if (packet.retail.worldLogin) {
        m_ticket = packet.retail.worldLogin;
    }
    if (packet.connectRequest && !m_cookie) {
        m_cookie = packet.connectRequest->cookie;
        stream(Direction::ToClient).setSeed(packet.connectRequest->serverSeed, mark);
        stream(Direction::ToServer).setSeed(packet.connectRequest->clientSeed, mark);
    }
    const bool isKeepAlive = packet.retail.command && packet.sequence == 0;
    if (!packet.connectRequest && !packet.connectResponse && !isKeepAlive) {
        ++m_packets[static_cast<std::size_t>(direction)];
    }
    m_underWay = m_underWay || packet.keyed;
    m_ended = m_ended || packet.disconnect || packet.retail.errorDisconnect;
}

} // namespace ps::net
