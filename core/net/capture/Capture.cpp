#include "core/net/capture/Capture.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/net/capture/Roles.h"
#include "core/net/capture/Stream.h"

#include <algorithm>
#include <deque>

namespace ps::net {
namespace {

struct SessionReader {
    std::array<Stream, 2> streams; ///< By Direction.
    std::optional<LoginRequest> login;
    std::optional<std::uint64_t> cookie;
    bool underWay = false; ///< It is past its handshake.
    bool ended = false;

    Stream& stream(Direction direction) { return streams[static_cast<std::size_t>(direction)]; }

    /// Whether a packet between the same two sockets begins another session.
    bool isReplacedBy(const Packet& packet) const {
        if (packet.login) {
            return ended || login != packet.login;
        }
        return packet.connectRequest && (cookie ? *cookie != packet.connectRequest->cookie : underWay && !login);
    }
};

/// Holds each message back until all that precede it in its stream have come.
void orderAsReceiverWould(std::vector<CapturedMessage>& messages) {
    struct Place {
        std::uint64_t stream;
        std::uint32_t sequence;
        std::size_t index;
        std::size_t release;
    };
    std::vector<Place> places;
    places.reserve(messages.size());
    for (const CapturedMessage& message : messages) {
        places.push_back({std::uint64_t{message.session} << 1 | static_cast<std::uint64_t>(message.direction),
                          message.sequence, places.size(), places.size()});
    }
    std::stable_sort(places.begin(), places.end(), [](const Place& a, const Place& b) {
        return a.stream != b.stream ? a.stream < b.stream : a.sequence < b.sequence;
    });
    bool inOrder = true;
    for (std::size_t i = 1; i < places.size(); ++i) {
        if (places[i].stream == places[i - 1].stream && places[i].release < places[i - 1].release) {
            places[i].release = places[i - 1].release;
            inOrder = false;
        }
    }
    if (inOrder) {
        return;
    }
    std::stable_sort(places.begin(), places.end(),
                     [](const Place& a, const Place& b) { return a.release < b.release; });
    std::vector<CapturedMessage> ordered;
    ordered.reserve(messages.size());
    for (const Place& place : places) {
        ordered.push_back(std::move(messages[place.index]));
    }
    messages = std::move(ordered);
}

class CaptureReader {
public:
    void add(const FileDatagram& datagram, Direction direction) {
        ++m_capture.gamePackets;
        std::optional<ReceivedPacket> received = decodePacket(datagram.bytes);
        // A damaged handshake must not begin a session.
        if (!received || (!received->packet.keyed && received->key() != 0)) {
            m_capture.damagedFrames.push_back(datagram.frame);
            return;
        }
        const std::uint32_t session = sessionOf(datagram, direction, received->packet);
        Stream& stream = m_readers[session].stream(direction);
        if (!stream.verify(*received)) {
            m_capture.damagedFrames.push_back(datagram.frame);
            return;
        }
        noteHeaders(session, received->packet);
        m_capture.repeatedPackets += stream.repeats(*received) ? 1 : 0;
        for (Fragment& fragment : received->packet.fragments) {
            if (std::optional<Fragment> whole = stream.add(std::move(fragment))) {
                m_capture.messages.push_back({datagram.time, datagram.frame, session, whole->sequence, direction,
                                              whole->queue, std::move(whole->data)});
            }
        }
    }

    Capture finish(const PcapTotals& totals) {
        orderAsReceiverWould(m_capture.messages);
        m_capture.frames = totals.frames;
        for (const SessionReader& reader : m_readers) {
            m_capture.incompleteMessages += reader.streams[0].unfinished() + reader.streams[1].unfinished();
        }
        addWarnings(totals);
        return std::move(m_capture);
    }

private:
    std::uint32_t sessionOf(const FileDatagram& datagram, Direction direction, const Packet& packet) {
        const Endpoint client = direction == Direction::ToServer ? datagram.from : datagram.to;
        const Endpoint server = direction == Direction::ToServer ? datagram.to : datagram.from;
        // A server has two neighbouring ports, and a capture may begin with either.
        for (const int step : {0, -1, 1}) {
            const auto found =
                m_current.find({client, {server.address, static_cast<std::uint16_t>(server.port + step)}});
            if (found == m_current.end()) {
                continue;
            }
            if (m_readers[found->second].isReplacedBy(packet)) {
                m_current.erase(found);
                break;
            }
            Endpoint& known = m_capture.sessions[found->second].server;
            known.port = std::min(known.port, server.port);
            return found->second;
        }
        const auto session = static_cast<std::uint32_t>(m_readers.size());
        m_readers.emplace_back();
        m_capture.sessions.push_back({client, server});
        m_current[{client, server}] = session;
        return session;
    }

    void noteHeaders(std::uint32_t session, const Packet& packet) {
        SessionReader& reader = m_readers[session];
        if (packet.login) {
            reader.login = packet.login;
        }
        if (packet.connectRequest && !reader.cookie) {
            reader.cookie = packet.connectRequest->cookie;
            reader.stream(Direction::ToClient).setSeed(packet.connectRequest->serverSeed);
            reader.stream(Direction::ToServer).setSeed(packet.connectRequest->clientSeed);
            m_capture.sessions[session].hasHandshake = true;
        }
        reader.underWay = reader.underWay || packet.keyed;
        reader.ended = reader.ended || packet.disconnect;
    }

    void addWarnings(const PcapTotals& totals) {
        std::vector<std::string>& warnings = m_capture.warnings;
        if (!totals.endedEarly.empty()) {
            warnings.push_back(
                fmt::format("The file is cut short or damaged after frame {} ({}).", totals.frames, totals.endedEarly));
        }
        if (totals.clipped != 0) {
            warnings.push_back(fmt::format("Left out {} of which only the start was recorded.",
                                           counted(static_cast<long long>(totals.clipped), "datagram")));
        }
        if (!m_capture.damagedFrames.empty()) {
            warnings.push_back(fmt::format("Left out {}; the first is frame {}.",
                                           counted(std::ssize(m_capture.damagedFrames), "damaged packet"),
                                           m_capture.damagedFrames.front()));
        }
        if (m_capture.incompleteMessages != 0) {
            warnings.push_back(fmt::format("Left out {} for want of a fragment.",
                                           counted(static_cast<long long>(m_capture.incompleteMessages), "message")));
        }
    }

    Capture m_capture;
    std::deque<SessionReader> m_readers;
    std::map<std::pair<Endpoint, Endpoint>, std::uint32_t> m_current; ///< By client and server.
};

} // namespace

Capture readCapture(const QString& path) {
    // Reading twice is cheaper than holding the file, and a flow's first datagrams may not show which way it goes.
    Roles roles;
    readDatagrams(path, [&](const FileDatagram& datagram) { roles.observe(datagram); });
    CaptureReader reader;
    const PcapTotals totals = readDatagrams(path, [&](const FileDatagram& datagram) {
        if (const std::optional<Direction> direction = roles.directionOf(datagram)) {
            reader.add(datagram, *direction);
        }
    });
    Capture capture = reader.finish(totals);
    if (capture.sessions.empty()) {
        throw Error("{} has no Asheron's Call traffic in its {}{}", path, counted(totals.frames, "frame"),
                    capture.warnings.empty() ? "" : ". " + capture.warnings.front());
    }
    return capture;
}

} // namespace ps::net
