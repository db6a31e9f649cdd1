#include "core/session/Recording.h"

#include "core/base/Archive.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Plausible.h"
#include "core/net/Passwords.h"
#include "core/session/EventRecord.h"
#include "core/session/Journal.h"

#include <algorithm>

namespace ps::session {
namespace {

/// The line ending and end-of-file mark show up a transfer in text mode.
constexpr std::array<std::uint8_t, 8> recordingMagic{'P', 'S', 'R', 'E', 'C', '\r', '\n', 0x1A};

struct RecordingHead {
    dat::DataIdentity data;
    std::optional<SavedView> view;
    client::EventNumber events = 0;
};

void layout(Archive& io, RecordingHead& head) {
    io.field("data", head.data);
    io.field("events", head.events);
    if (io.count<std::uint8_t>(head.view ? 1 : 0) != 0) {
        SavedView& view = head.view ? *head.view : head.view.emplace();
        io.field("camera", view.camera);
        io.field("eye", view.eye);
        io.field("event", view.event);
        if (view.camera > SavedView::Camera::Free || !isPlausible(view.eye.frame)) {
            io.fail("the camera is impossible");
        }
    }
}

client::Event withoutPrivateWords(client::Event event) {
    if (auto* const received = std::get_if<client::event::Message>(&event.what)) {
        received->message = received->message.redacted();
    } else if (auto* const command = std::get_if<client::Command>(&event.what)) {
        *command = command->redacted();
    }
    return event;
}

} // namespace

void saveRecording(const QString& path, const Journal& journal, const dat::DataIdentity& data,
                   const std::optional<SavedView>& view, Privacy privacy) {
    Bytes bytes(recordingMagic.begin(), recordingMagic.end());
    Archive::writingTo(bytes).count<std::uint32_t>(Recording::formatVersion);
    appendRecord(bytes, encodeLayout(RecordingHead{data, view, journal.last()}));
    journal.forEachEvent([&](client::Event event) {
        if (auto* const received = std::get_if<client::event::Message>(&event.what)) {
            received->message = net::withoutPassword(received->message); // a server echoes a mention of one
        }
        appendRecord(bytes, encodeEvent(privacy == Privacy::KeepAll ? event : withoutPrivateWords(event)));
    });
    writeFile(path, bytes);
}

bool looksLikeRecording(ByteView start) {
    return start.size() >= recordingMagic.size() &&
           std::ranges::equal(start.first(recordingMagic.size()), recordingMagic);
}

Recording decodeRecording(ByteView bytes) {
    if (!looksLikeRecording(bytes)) {
        throw Error("it is not a Portalscope recording");
    }
    Archive io(bytes.subspan(recordingMagic.size()));
    if (const std::size_t version = io.count<std::uint32_t>(0); version != Recording::formatVersion) {
        throw Error("it has format version {}, and this Portalscope reads only version {}; use a newer release",
                    version, Recording::formatVersion);
    }
    ByteView rest = io.rest();
    const auto head = decodeLayout<RecordingHead>(takeRecord(rest));
    Recording recording{.data = head.data, .view = head.view};
    try {
        while (std::ssize(recording.events) < head.events) {
            recording.events.push_back(decodeEvent(takeRecord(rest)));
        }
    } catch (const Error& error) {
        recording.damage =
            fmt::format("Only the first {} of the recording's {} could be read: {}.",
                        withThousands(std::ssize(recording.events)), counted(head.events, "event"), error.what());
    }
    return recording;
}

} // namespace ps::session
