#include "core/net/capture/Capture.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/net/capture/CaptureFile.h"
#include "core/net/capture/Connection.h"
#include "core/net/capture/Ordering.h"
#include "core/net/capture/Roles.h"
#include "core/net/capture/SteadyClock.h"
#include "core/net/capture/Warnings.h"

#include <algorithm>
#include <deque>
#include <tuple>

namespace ps::net {
namespace {

/// What is known of a session only while it is being read.
struct SessionInProgress {
    SteadyClock clock;
    std::vector<std::uint32_t> connections;
    bool referred = false; ///< A server has sent the client on to another, which has not answered yet.
};

class CaptureReader {
public:
    void add(const FileDatagram& datagram, const Route& route) {
        ++m_capture.gamePackets;
        std::optional<ReceivedPacket> received = decodePacket(datagram.bytes);
        // A damaged handshake must not begin a connection.
        if (!received || (!received->packet.keyed && received->key() != 0)) {
            m_capture.damagedFrames.push_back(datagram.frame);
            return;
        }
        const std::uint32_t index = connectionOf(route, received->packet);
        Connection& connection = m_connections[index];
        Stream& stream = connection.stream(route.direction);
        if (!stream.verify(*received)) {
            m_capture.damagedFrames.push_back(datagram.frame);
            return;
        }
        const std::uint32_t session = m_capture.connections[index].session;
        const FrameMark mark = noteInSession(session, datagram, received->packet);
        connection.noteHeaders(received->packet, route.direction, mark);
        if (received->packet.connectRequest) {
            m_byCookie[{route.server.address, received->packet.connectRequest->cookie}] = index;
        }
        switch (stream.note(*received, mark)) {
        case Stream::Novelty::Repeat: ++m_capture.repeatedPackets; return;
        case Stream::Novelty::Conflict: m_capture.damagedFrames.push_back(datagram.frame); return;
        case Stream::Novelty::New: break;
        }
        if (route.direction == Direction::ToClient) {
            noteClock(received->packet, session, mark);
        }
        const bool isCounted = connection.isCounted(route.direction);
        for (Fragment& fragment : received->packet.fragments) {
            if (auto whole = stream.add(std::move(fragment), mark, isCounted)) {
                m_capture.messages.push_back({mark.time, mark.frame, session, index, whole->sequence, whole->id,
                                              route.direction, whole->queue, std::move(whole->data)});
            }
        }
    }

    Capture finish(const DatagramTotals& totals) {
        for (std::uint32_t index = 0; index < m_connections.size(); ++index) {
            finishConnection(index);
        }
        orderAsReceiverWould(m_capture.messages, m_disordered);
        std::ranges::sort(m_capture.holes, {},
                          [](const CaptureHole& hole) { return std::tuple(hole.frame, hole.kind, hole.first); });
        for (std::size_t index = 0; index < m_sessions.size(); ++index) {
            finishSession(m_capture.sessions[index], m_sessions[index].connections);
        }
        m_capture.frames = totals.file.frames;
        m_capture.warnings = warningsAbout(m_capture, totals);
        return std::move(m_capture);
    }

private:
    std::uint32_t connectionOf(const Route& route, const Packet& packet) {
        const auto [current, isNew] = m_current.try_emplace({route.client, route.server});
        if (!isNew && !m_connections[current->second].isReplacedBy(packet)) {
            return current->second;
        }
        // The cookie may come from another socket than the login, and the server then answers there.
        const auto greeted = packet.connectResponse ? m_byCookie.find({route.server.address, *packet.connectResponse})
                                                    : m_byCookie.end();
        if (greeted != m_byCookie.end()) {
            return current->second = greeted->second;
        }
        const std::uint32_t session = sessionOf(route, packet, !isNew);
        current->second = static_cast<std::uint32_t>(m_connections.size());
        m_connections.emplace_back();
        m_capture.connections.push_back({session, route.server});
        m_sessions[session].connections.push_back(current->second);
        return current->second;
    }

    /// For the first packet of a connection. A login begins a session, and a hand-over continues one.
    std::uint32_t sessionOf(const Route& route, const Packet& packet, bool replacesOne) {
        const auto [latest, isNew] = m_latestSession.try_emplace(route.client);
        const bool loginWentUnseen = replacesOne && packet.connectRequest && !m_sessions[latest->second].referred;
        if (isNew || packet.login || loginWentUnseen) {
            latest->second = static_cast<std::uint32_t>(m_sessions.size());
            m_sessions.emplace_back();
            m_capture.sessions.push_back({route.client, route.server});
        }
        return latest->second;
    }

    FrameMark noteInSession(std::uint32_t index, const FileDatagram& datagram, const Packet& packet) {
        SessionInProgress& session = m_sessions[index];
        session.referred = packet.retail.referral || (session.referred && !packet.connectRequest);
        const Time time = session.clock.timeOf(datagram.frame, datagram.time, m_capture.clockJumps);
        m_capture.sessions[index].lastFrame = datagram.frame;
        m_capture.sessions[index].lastTime = time;
        return {datagram.frame, time};
    }

    void noteClock(const Packet& packet, std::uint32_t session, const FrameMark& mark) {
        if (const std::optional<double> seconds =
                packet.connectRequest ? packet.connectRequest->serverTime : packet.timeSync) {
            m_capture.clockReadings.push_back({mark.time, mark.frame, session, *seconds});
        }
    }

    void finishConnection(std::uint32_t index) {
        const Connection& connection = m_connections[index];
        m_capture.connections[index].hasHandshake = connection.hasHandshake();
        for (const Direction direction : {Direction::ToClient, Direction::ToServer}) {
            if (connection.isCounted(direction) && !connection.stream(direction).cameInOrder()) {
                m_disordered.emplace(index, direction);
            }
            for (CaptureHole& hole : connection.stream(direction).holes(connection.isCounted(direction))) {
                hole.session = m_capture.connections[index].session;
                hole.connection = index;
                hole.direction = direction;
                m_capture.holes.push_back(hole);
            }
        }
    }

    void finishSession(CapturedSession& session, const std::vector<std::uint32_t>& connections) const {
        const auto any = [&](const auto& holds) {
            return std::ranges::any_of(connections, [&](std::uint32_t index) { return holds(m_connections[index]); });
        };
        // Either side acknowledges every 2 s, so it is not silent by chance for as long as this.
        constexpr std::size_t manyPackets = 32;
        const auto shows = [&](Direction side, Direction other) {
            return any([&](const Connection& each) { return each.packets(side) != 0; }) &&
                   !any([&](const Connection& each) {
                       return each.packets(side) == 0 && each.packets(other) >= manyPackets;
                   });
        };
        session.hasClientSide = shows(Direction::ToServer, Direction::ToClient);
        session.hasServerSide = shows(Direction::ToClient, Direction::ToServer);
        session.hasHandshake = any([](const Connection& each) { return each.hasHandshake(); });
        session.closed = !any([](const Connection& each) { return !each.ended(); });
    }

    Capture m_capture;
    std::deque<Connection> m_connections;
    std::vector<SessionInProgress> m_sessions;
    std::set<StreamId> m_disordered;
    std::map<std::pair<Endpoint, Endpoint>, std::uint32_t> m_current;            ///< Connections by client and server.
    std::map<std::pair<std::uint32_t, std::uint64_t>, std::uint32_t> m_byCookie; ///< With the server's address.
    std::map<Endpoint, std::uint32_t> m_latestSession;                           ///< By client.
};

} // namespace

Capture readCapture(const CaptureFile& file) {
    if (!looksLikeCapture(file.bytes())) {
        throw Error("{} is {}", file.name(), whyNoCapture(file.bytes()));
    }
    // It is read twice, since a flow's first datagrams may not show which way it goes.
    Roles roles;
    readDatagrams(file.bytes(), [&](const FileDatagram& datagram) { roles.observe(datagram); });
    roles.settle();
    CaptureReader reader;
    const DatagramTotals totals = readDatagrams(file.bytes(), [&](const FileDatagram& datagram) {
        if (const std::optional<Route> route = roles.routeOf(datagram)) {
            reader.add(datagram, *route);
        }
    });
    Capture capture = reader.finish(totals);
    if (!file.damage().empty()) {
        capture.warnings.insert(capture.warnings.begin(), file.damage());
    }
    if (capture.sessions.empty()) {
        throw Error("{} has no Asheron's Call traffic in its {}{}", file.name(), counted(totals.file.frames, "frame"),
                    capture.warnings.empty() ? "" : ". " + capture.warnings.front());
    }
    return capture;
}

Capture readCapture(const QString& path) {
    return readCapture(CaptureFile(path));
}

} // namespace ps::net
