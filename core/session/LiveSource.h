#pragma once

#include "core/net/link/ServerLink.h"
#include "core/session/PacketSources.h"
#include "core/session/Source.h"

#include <deque>

namespace ps::session {

/// A server at the other end of a socket.
class LiveSource : public Source, public WireTap {
public:
    LiveSource(net::ServerAddress address, net::Credentials credentials);

    Traits traits() const override { return {.clock = Clock::Real, .wire = Wire::OutsideServer}; }
    bool isRemote() const override;
    std::string name() const override { return toString(m_address); }
    void start() override;
    void close() override { m_link.close(); }
    void send(const net::Message& message) override { m_link.send(message); }
    void setFaults(const net::LinkFaults& faults) override { m_link.setFaults(faults); }
    std::optional<net::LinkFigures> figures() const override { return m_figures; }
    std::vector<net::Datagram> traffic() const override { return {m_traffic.begin(), m_traffic.end()}; }

    std::uint32_t firstFrame() const override { return m_dropped + 1; }
    std::uint32_t lastFrame() const override { return m_dropped + static_cast<std::uint32_t>(m_traffic.size()); }
    const net::Datagram& datagramAt(std::uint32_t frame) const override { return m_traffic.at(frame - firstFrame()); }
    net::Endpoint serverEnd() const override { return m_resolved.value_or(net::Endpoint()); }

private:
    void keep(const std::vector<net::Datagram>& datagrams);

    net::ServerAddress m_address;
    std::optional<net::Endpoint> m_resolved;
    net::Credentials m_credentials; ///< Forgotten once they are handed to the link.
    net::LinkFigures m_figures;
    std::deque<net::Datagram> m_traffic;
    std::size_t m_trafficBytes = 0;
    std::uint32_t m_dropped = 0; ///< From the front of the traffic.
    net::ServerLink m_link;
};

} // namespace ps::session
