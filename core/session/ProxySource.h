#pragma once

#include "core/net/link/ListenerThread.h"
#include "core/net/link/ServerLink.h"
#include "core/net/link/TrafficLog.h"
#include "core/session/PacketSources.h"
#include "core/session/Source.h"

#include <deque>

namespace ps::session {

struct ProxyOptions {
    std::string address = "127.0.0.1";
    std::uint16_t port = 0; ///< It listens on this one and the next; on any free pair for 0.
    net::ServerAddress server;
    bool keepsTraffic = true;
};

/// What is to become of the next message of a name, in either direction and any letter case.
struct Interception {
    std::string messageName;
    std::optional<int> delayTicks; ///< Without one, it is dropped.
};

/// "drop the next LoginComplete".
std::string toString(const Interception& interception);

/// Stands between another client and its server, with a connection of its own to each. A message is forwarded when the
/// session applies it, so a paused session holds the messages while both links stay up. One client at a time.
class ProxySource : public Source, public WireTap {
    Q_OBJECT

public:
    /// Listens at once. Throws an Error that names the cause.
    explicit ProxySource(ProxyOptions options);

    Traits traits() const override { return {Clock::Real, client::Role::Observer, Wire::OutsideServer}; }
    std::string name() const override;
    void passOn(const client::Event& event) override;
    void setFaults(const net::LinkFaults& faults) override { m_link.setFaults(faults); }
    std::optional<net::LinkFigures> figures() const override { return m_figures; }

    /// Between the client and the proxy, from the first packet.
    std::vector<net::Datagram> traffic() const override { return m_traffic.datagrams(); }
    std::uint32_t firstFrame() const override { return 1; }
    std::uint32_t lastFrame() const override { return static_cast<std::uint32_t>(m_traffic.datagrams().size()); }
    const net::Datagram& datagramAt(std::uint32_t frame) const override { return m_traffic.datagrams().at(frame - 1); }
    net::Endpoint serverEnd() const override { return {datagramAt(1).to.address, port()}; }

    std::uint16_t port() const { return m_listener.port(); }

    /// Each is used up by the first message that it fits, which may be one that already waits.
    const std::vector<Interception>& interceptions() const { return m_interceptions; }
    void setInterceptions(std::vector<Interception> interceptions) { m_interceptions = std::move(interceptions); }

signals:
    /// Whole sentences: who came and went, and what was dropped or delayed. They may hold a client's text.
    void noticed(const std::string& text);

private:
    struct Held {
        net::Message shown; ///< Without any password.
        net::Message whole;
    };

    struct Delayed {
        net::Message message;
        int ticksLeft = 0;
    };

    /// From a client's login until the session has applied its end.
    struct Visit {
        net::SessionId client;
        std::deque<Held> held;
        std::vector<Delayed> delayed;
        bool refused = false; ///< The server's latest message turns the client away.
        bool ended = false;
        std::optional<net::Closure> serverClosure; ///< If that side ended it.
    };

    bool isVisiting(net::SessionId client) const { return m_visit && m_visit->client == client; }
    void admit(net::SessionId client, const net::Credentials& credentials);
    void hold(const net::Message& message);
    void takeFigures(const net::LinkFigures& figures);
    void end(const net::Closure& closure, bool byServer);
    void release(const net::Message& shown);
    void releaseDelayed();
    void forward(const net::Message& message);
    void passOnEnd();

    ProxyOptions m_options;
    std::optional<Visit> m_visit;
    std::vector<Interception> m_interceptions;
    net::LinkFigures m_figures;
    net::TrafficLog m_traffic;
    net::ListenerThread m_listener;
    net::ServerLink m_link;
};

} // namespace ps::session
