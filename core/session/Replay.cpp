#include "core/session/Replay.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/net/Passwords.h"
#include "core/net/capture/Capture.h"
#include "core/net/capture/CaptureFile.h"
#include "core/net/capture/SteadyClock.h"

#include <QFileInfo>

#include <algorithm>
#include <map>

namespace ps::session {
namespace {

float shareRead(std::size_t read, std::size_t all) {
    return read >= all ? 1 : static_cast<float>(read) / static_cast<float>(all);
}

class RecordingSource : public Source {
public:
    RecordingSource(std::string name, Recording recording, const dat::DataIdentity& data)
        : m_name(std::move(name)), m_events(std::move(recording.events)) {
        if (recording.data != data) {
            m_warnings.push_back(fmt::format("It was recorded on other game data, so it may replay differently. "
                                             "Recorded on: {}. Open now: {}.",
                                             recording.data, data));
        }
        if (!recording.damage.empty()) {
            m_warnings.push_back(recording.damage);
        }
    }

    Kind kind() const override { return Kind::Recording; }
    std::string name() const override { return m_name; }
    std::vector<std::string> warnings() const override { return m_warnings; }
    float progress() const override { return shareRead(m_read, m_events.size()); }

    std::optional<client::Event> next() override {
        return m_read < m_events.size() ? std::optional(std::move(m_events[m_read++])) : std::nullopt;
    }

private:
    std::string m_name;
    std::vector<std::string> m_warnings;
    std::vector<client::Event> m_events;
    std::size_t m_read = 0;
};

/// One client can be followed at a time. Of sessions that overlap, the busiest is kept.
void keepBusiestClients(net::Capture& capture) {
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
    const std::size_t dropped =
        std::erase_if(capture.messages, [&](const net::CapturedMessage& message) { return !kept[message.session]; });
    if (dropped != 0) {
        capture.warnings.push_back(fmt::format("It holds several clients at once. The replay follows the "
                                               "busiest, and leaves out {} of the others.",
                                               counted(static_cast<long long>(dropped), "message")));
    }
}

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

/// A capture's messages, with ticks for the time between them.
class CaptureSource : public Source {
public:
    CaptureSource(std::string name, net::Capture capture) : m_name(std::move(name)), m_capture(std::move(capture)) {
        keepBusiestClients(m_capture);
        startClockAtZero(m_capture.messages);
        m_hasClientSide = std::ranges::all_of(m_capture.messages, [this](const net::CapturedMessage& message) {
            return m_capture.sessions[message.session].hasClientSide;
        });
    }

    Kind kind() const override { return Kind::Capture; }
    std::string name() const override { return m_name; }
    std::vector<std::string> warnings() const override { return m_capture.warnings; }
    bool hasClientSide() const override { return m_hasClientSide; }
    float progress() const override { return shareRead(m_read, m_capture.messages.size()); }

    std::optional<client::Event> next() override {
        if (m_read >= m_capture.messages.size()) {
            return m_read++ == m_capture.messages.size() ? std::optional(stamped(client::event::Disconnected{}))
                                                         : std::nullopt;
        }
        net::CapturedMessage& captured = m_capture.messages[m_read];
        // Nothing in the client takes longer than this to settle.
        constexpr client::Time longestGap = std::chrono::seconds(30);
        m_nextTick = std::max(m_nextTick, captured.time - longestGap);
        if (m_nextTick <= captured.time) {
            m_time = std::exchange(m_nextTick, m_nextTick + client::tickLength);
            return stamped(client::event::Tick{});
        }
        ++m_read;
        m_time = captured.time;
        return stamped(client::event::Message{
            net::withoutPassword(net::Message::decode(captured.direction, std::move(captured.bytes), captured.queue))});
    }

private:
    client::Event stamped(client::Happening what) const { return {std::move(what), m_time, m_time}; }

    std::string m_name;
    net::Capture m_capture;
    bool m_hasClientSide = true;
    std::size_t m_read = 0;
    client::Time m_time{};
    client::Time m_nextTick = client::tickLength;
};

} // namespace

Replay openReplay(const QString& path, const dat::GameData& data) {
    const net::CaptureFile file(path);
    const std::string name = QFileInfo(file.name()).fileName().toStdString();
    if (!looksLikeRecording(file.bytes()) && !path.endsWith(".psrec", Qt::CaseInsensitive)) {
        return {std::make_unique<CaptureSource>(name, net::readCapture(file)), std::nullopt};
    }
    try {
        Recording recording = decodeRecording(file.bytes());
        const std::optional<SavedView> view = recording.view;
        return {std::make_unique<RecordingSource>(name, std::move(recording), data.identity()), view};
    } catch (const Error& error) {
        throw Error("cannot open the recording {}: {}", file.name(), error.what());
    }
}

} // namespace ps::session
