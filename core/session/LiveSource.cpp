#include "core/session/LiveSource.h"

#include "core/base/QtText.h"

#include <QRegularExpression>

namespace ps::session {

LiveSource::LiveSource(net::ServerAddress address, net::Credentials credentials)
    : m_address(std::move(address)), m_credentials(std::move(credentials)) {
    connect(&m_link, &net::ServerLink::received, this, &Source::received);
    connect(&m_link, &net::ServerLink::datagramsPassed, this, &LiveSource::keep);
    connect(&m_link, &net::ServerLink::closed, this, [this](const net::Closure& closure) {
        emit closed(closure.cause == net::Closure::Cause::Requested ? std::string() : closure.reason);
    });
    connect(&m_link, &net::ServerLink::figuresChanged, this, [this](const net::LinkFigures& figures) {
        m_figures = figures;
        emit figuresChanged();
    });
}

bool LiveSource::isRemote() const {
    if (m_resolved) {
        return !m_resolved->isLoopback();
    }
    const QString host = qstr(m_address.host);
    return host.compare("localhost", Qt::CaseInsensitive) != 0 &&
           !QRegularExpression(R"(^127(\.\d+){3}$)").match(host).hasMatch();
}

void LiveSource::start() {
    m_link.connectTo(m_address, std::exchange(m_credentials, {}));
}

void LiveSource::keep(const std::vector<net::Datagram>& datagrams) {
    if (!m_resolved) {
        m_resolved = datagrams.front().to; // the login
    }
    constexpr std::size_t limit = std::size_t{32} << 20;
    const auto cost = [](const net::Datagram& datagram) { return sizeof datagram + datagram.bytes.size(); };
    for (const net::Datagram& datagram : datagrams) {
        m_trafficBytes += cost(m_traffic.emplace_back(datagram));
    }
    while (m_trafficBytes > limit) {
        m_trafficBytes -= cost(m_traffic.front());
        m_traffic.pop_front();
        ++m_dropped;
    }
}

} // namespace ps::session
