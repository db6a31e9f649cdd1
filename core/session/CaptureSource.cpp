#include "core/session/CaptureSource.h"

#include "core/base/Format.h"
#include "core/client/login/ServerTiming.h"
#include "core/net/Passwords.h"
#include "core/net/capture/PacketLog.h"
#include "core/net/capture/SteadyClock.h"
#include "core/session/PacketSources.h"

#include <algorithm>
#include <map>
#include <set>

namespace ps::session {
namespace {

/// Counts the times from the first message. Each session has a clock of its own, and the next may begin in any year.
void startClockAtZero(std::vector<net::CapturedMessage>& messages) {
    std::optional<std::uint32_t> session;
    client::Time origin{};
    client::Time latest{};
    for (net::CapturedMessage& message : messages) {
        if (session != message.session) {
            const client::Time longestPause = session ? net::SteadyClock::longestPause : client::Time{};
            origin = message.time - std::clamp(message.time - origin, latest, latest + longestPause);
            session = message.session;
        }
        latest = std::max(latest, message.time - origin);
        message.time = latest;
    }
}

/// The server's clock at the first message after each reading, by that message's index.
std::map<std::size_t, double> clockAtMessages(const net::Capture& capture) {
    std::map<std::size_t, double> clock;
    std::vector<const net::ClockReading*> unused(capture.sessions.size());
    auto reading = capture.clockReadings.begin();
    for (std::size_t index = 0; index < capture.messages.size(); ++index) {
        const net::CapturedMessage& message = capture.messages[index];
        for (; reading != capture.clockReadings.end() && reading->frame <= message.frame; ++reading) {
            unused[reading->session] = &*reading;
        }
        if (const net::ClockReading* const latest = std::exchange(unused[message.session], nullptr)) {
            clock[index] = latest->seconds + std::chrono::duration<double>(message.time - latest->time).count();
        }
    }
    return clock;
}

/// Each where it lies, which is before the frame that gives it away: by the index of the message that follows.
std::multimap<std::size_t, client::event::Hole> holesBeforeMessages(const net::Capture& capture) {
    std::vector<std::uint32_t> latestFrames; // rising, which the messages' own need not be
    std::set<std::uint32_t> sessions;
    for (const net::CapturedMessage& message : capture.messages) {
        latestFrames.push_back(std::max(message.frame, latestFrames.empty() ? 0 : latestFrames.back()));
        sessions.insert(message.session);
    }
    std::multimap<std::size_t, client::event::Hole> holes;
    for (const net::CaptureHole& hole : capture.holes) {
        if (sessions.contains(hole.session)) {
            holes.emplace(std::ranges::upper_bound(latestFrames, hole.frameBefore) - latestFrames.begin(),
                          client::event::Hole{hole.direction, hole.count, hole.kind != net::CaptureHole::Kind::Packets,
                                              hole.frame});
        }
    }
    return holes;
}

/// Of sessions that overlap, this leaves the busiest, and gives the others' messages.
std::vector<net::CapturedMessage> takeOtherClients(net::Capture& capture) {
    struct Span {
        std::uint32_t session = 0;
        std::size_t messages = 0;
        std::size_t first = 0;
        std::size_t last = 0;
    };
    std::vector<Span> spans(capture.sessions.size());
    for (std::size_t index = 0; index < capture.messages.size(); ++index) {
        const std::uint32_t session = capture.messages[index].session;
        Span& span = spans.at(session);
        span = {session, span.messages + 1, span.messages == 0 ? index : span.first, index};
    }
    std::ranges::sort(spans, [](const Span& a, const Span& b) {
        return a.messages != b.messages ? a.messages > b.messages : a.session < b.session;
    });
    std::map<std::size_t, std::size_t> taken; // The first message of each span that is kept, by its last.
    std::vector<bool> kept(spans.size());
    for (const Span& span : spans) {
        const auto next = taken.lower_bound(span.first);
        if (span.messages != 0 && (next == taken.end() || next->second > span.last)) {
            taken[span.last] = span.first;
            kept[span.session] = true;
        }
    }
    std::vector<net::CapturedMessage> others;
    for (net::CapturedMessage& message : std::exchange(capture.messages, {})) {
        (kept[message.session] ? capture.messages : others).push_back(std::move(message));
    }
    return others;
}

class CaptureSource : public Source, public PacketFile {
public:
    CaptureSource(std::string name, net::Capture capture, net::CaptureFile::Reopener file)
        : m_name(std::move(name)), m_capture(std::move(capture)), m_file(std::move(file)) {
        if (const auto dropped = std::ssize(takeOtherClients(m_capture)); dropped != 0) {
            m_capture.warnings.push_back(fmt::format("It holds several clients at once. The replay follows the "
                                                     "busiest, and leaves out {} of the others.",
                                                     counted(dropped, "message")));
        }
        m_holes = holesBeforeMessages(m_capture);
        m_clockReadings = clockAtMessages(m_capture);
        if (!m_capture.messages.empty()) {
            const net::CapturedMessage& last = m_capture.messages.back();
            const net::CapturedSession& session = m_capture.sessions[last.session];
            const client::Time afterLast = std::max(client::Time(), session.lastTime - last.time);
            m_origin = m_capture.messages.front().time;
            startClockAtZero(m_capture.messages);
            m_end = last.time + afterLast; // a stuck client goes on acknowledging, with no message either way
            m_closed = session.closed;
        }
        const bool bothWays = std::ranges::all_of(m_capture.messages, [this](const net::CapturedMessage& message) {
            return m_capture.sessions[message.session].hasClientSide;
        });
        m_role = bothWays ? client::Role::Observer : client::Role::OneWayObserver;
    }

    Traits traits() const override { return {.clock = Clock::Captured, .role = m_role}; }
    std::string name() const override { return m_name; }
    std::vector<std::string> warnings() const override { return m_capture.warnings; }

    Reader packetReader() const override {
        if (!m_file) {
            return {};
        }
        return [file = m_file, origin = m_origin](const std::function<bool()>& cancelled) {
            return net::readPacketLog(file()->bytes(), origin, cancelled);
        };
    }

    float progress() const override {
        const std::size_t all = m_capture.messages.size();
        return m_read >= all ? 1 : static_cast<float>(m_read) / static_cast<float>(all);
    }

    std::optional<client::Event> next() override {
        if (m_read > m_capture.messages.size()) {
            return std::nullopt;
        }
        if (const auto hole = m_holes.extract(m_read)) {
            return stamped(hole.mapped());
        }
        const bool atEnd = m_read == m_capture.messages.size();
        const client::Time due = atEnd ? m_end : m_capture.messages[m_read].time;
        // Nothing in the client takes longer than this to settle.
        constexpr client::Time longestGap = std::chrono::seconds(30);
        m_nextTick = std::max(m_nextTick, due - longestGap);
        if (m_nextTick <= due) {
            m_time = std::exchange(m_nextTick, m_nextTick + client::tickLength);
            return stamped(client::event::Tick{});
        }
        m_time = due;
        if (atEnd) {
            ++m_read;
            return m_closed ? stamped(client::event::Disconnected{}) : stamped(client::event::CaptureEnded{});
        }
        if (const auto reading = m_clockReadings.extract(m_read);
            reading && m_timing.correct(reading.mapped(), m_time)) {
            return stamped(client::event::ServerClock{reading.mapped()});
        }
        net::CapturedMessage& captured = m_capture.messages[m_read++];
        return stamped(client::event::Message{
            net::withoutPassword(net::Message::decode(captured.direction, std::move(captured.bytes), captured.queue)),
            captured.frame});
    }

private:
    client::Event stamped(client::Happening what) const { return {std::move(what), m_time, m_time}; }

    std::string m_name;
    net::Capture m_capture;
    net::CaptureFile::Reopener m_file;
    std::optional<net::Time> m_origin; ///< The first message's time stamp.
    client::Role m_role = client::Role::Observer;
    std::map<std::size_t, double> m_clockReadings;
    std::multimap<std::size_t, client::event::Hole> m_holes;
    client::ServerTiming m_timing;
    client::Time m_end{};
    bool m_closed = false;
    std::size_t m_read = 0;
    client::Time m_time{};
    client::Time m_nextTick = client::tickLength;
};

} // namespace

std::vector<net::Capture> clientsOf(net::Capture capture) {
    std::vector<net::Capture> clients;
    while (!capture.messages.empty()) {
        std::vector<net::CapturedMessage> others = takeOtherClients(capture);
        std::vector<net::CapturedMessage> messages = std::exchange(capture.messages, {});
        clients.emplace_back(capture).messages = std::move(messages);
        capture.messages = std::move(others);
    }
    return clients;
}

std::unique_ptr<Source> captureSource(std::string name, net::Capture capture, net::CaptureFile::Reopener file) {
    return std::make_unique<CaptureSource>(std::move(name), std::move(capture), std::move(file));
}

} // namespace ps::session
