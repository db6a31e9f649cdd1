#include "core/client/session/Replay.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/net/Passwords.h"
#include "core/net/capture/Capture.h"

#include <QFile>
#include <QFileInfo>

namespace ps::client {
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

    std::optional<Event> next() override {
        return m_read < m_events.size() ? std::optional(std::move(m_events[m_read++])) : std::nullopt;
    }

private:
    std::string m_name;
    std::vector<std::string> m_warnings;
    std::vector<Event> m_events;
    std::size_t m_read = 0;
};

/// A capture's messages, with ticks for the time between them.
class CaptureSource : public Source {
public:
    CaptureSource(std::string name, net::Capture capture) : m_name(std::move(name)), m_capture(std::move(capture)) {
        keepBusiestClient();
    }

    Kind kind() const override { return Kind::Capture; }
    std::string name() const override { return m_name; }
    std::vector<std::string> warnings() const override { return m_capture.warnings; }
    float progress() const override { return shareRead(m_read, m_capture.messages.size()); }

    std::optional<Event> next() override {
        if (m_read >= m_capture.messages.size()) {
            return m_read++ == m_capture.messages.size() ? std::optional(stamped(event::Disconnected{})) : std::nullopt;
        }
        net::CapturedMessage& captured = m_capture.messages[m_read];
        const Time due = captured.time - m_capture.messages.front().time;
        // A gap may be hours of idling, or a wrong clock. Nothing in the client takes longer than this to settle.
        constexpr Time longestGap = std::chrono::seconds(30);
        m_nextTick = std::max(m_nextTick, due - longestGap);
        if (m_nextTick <= due) {
            m_time = std::max(m_time, std::exchange(m_nextTick, m_nextTick + tickLength));
            return stamped(event::Tick{});
        }
        ++m_read;
        m_time = std::max(m_time, due);
        return stamped(event::Message{
            net::withoutPassword(net::Message::decode(captured.direction, std::move(captured.bytes), captured.queue))});
    }

private:
    Event stamped(Happening what) const { return {std::move(what), m_time, m_time}; }

    /// One client can be followed. Sessions that overlap the busiest one belong to others.
    void keepBusiestClient() {
        struct Span {
            std::size_t messages = 0;
            std::size_t first = 0;
            std::size_t last = 0;
        };
        std::vector<Span> spans(m_capture.sessions.size());
        for (std::size_t index = 0; index < m_capture.messages.size(); ++index) {
            Span& span = spans.at(m_capture.messages[index].session);
            span = {span.messages + 1, span.messages == 0 ? index : span.first, index};
        }
        const auto busiest = std::ranges::max_element(spans, {}, &Span::messages);
        const std::size_t dropped = std::erase_if(m_capture.messages, [&](const net::CapturedMessage& message) {
            const Span& span = spans[message.session];
            return &span != &*busiest && span.first < busiest->last && span.last > busiest->first;
        });
        if (dropped != 0) {
            m_capture.warnings.push_back(fmt::format("It holds several clients at once. The replay follows the "
                                                     "busiest, and leaves out {} of the others.",
                                                     counted(static_cast<long long>(dropped), "message")));
        }
    }

    std::string m_name;
    net::Capture m_capture;
    std::size_t m_read = 0;
    Time m_time{};
    Time m_nextTick = tickLength;
};

bool holdsRecording(const QString& path) {
    QFile file(path);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(16) : QByteArray();
    return looksLikeRecording(Bytes(start.begin(), start.end())) || path.endsWith(".psrec", Qt::CaseInsensitive);
}

} // namespace

Replay openReplay(const QString& path, const dat::GameData& data) {
    const std::string name = QFileInfo(path).fileName().toStdString();
    if (!holdsRecording(path)) {
        return {std::make_unique<CaptureSource>(name, net::readCapture(path)), std::nullopt};
    }
    const Bytes bytes = readFile(path);
    try {
        Recording recording = decodeRecording(bytes);
        const std::optional<SavedView> view = recording.view;
        return {std::make_unique<RecordingSource>(name, std::move(recording), data.identity()), view};
    } catch (const Error& error) {
        throw Error("cannot open the recording {}: {}", path, error.what());
    }
}

} // namespace ps::client
