#include "core/session/Recording.h"

#include "core/base/Archive.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Plausible.h"
#include "core/client/ClientState.h"
#include "core/client/Stored.h"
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

/// From format 2 on, notes stand among the events. One begins as an event does, with a kind that no event has.
enum class NoteKind : std::uint8_t { Faults = 0xF0, Check = 0xF1, EndCheck = 0xF2, Pause = 0xF3 };

constexpr std::size_t placeOfKind = 16;

void storeNote(Archive& io, FaultChange& change) {
    client::store(io, change.time);
    client::store(io, change.faults);
}

void storeNote(Archive& io, Pause& pause) {
    client::store(io, pause.from);
    client::store(io, pause.until);
}

void storeNote(Archive& io, StateCheck& check) {
    io.raw(check.tick);
    io.field("cell", check.cell);
    io.field("origin", check.origin);
    io.raw(check.teleport);
    client::storeEnum(io, check.stage, client::Stage::Acknowledged);
    io.raw(check.objects);
    io.raw(check.placedObjects);
    for (double& sum : check.placesSum) {
        io.raw(sum);
    }
}

template <class Note>
void appendNote(Bytes& bytes, NoteKind kind, Note note) {
    Bytes payload(placeOfKind);
    Archive io = Archive::writingTo(payload);
    io.count<std::uint8_t>(static_cast<std::size_t>(kind));
    storeNote(io, note);
    appendRecord(bytes, payload);
}

template <class Note>
Note decodeNote(ByteView payload) {
    Archive io(payload.subspan(placeOfKind + 1));
    Note note;
    storeNote(io, note);
    io.expectEnd();
    return note;
}

/// False if the record is no note.
bool readNote(Recording& recording, ByteView payload) {
    if (payload.size() <= placeOfKind) {
        return false;
    }
    switch (NoteKind{payload[placeOfKind]}) {
    case NoteKind::Faults: recording.faults.push_back(decodeNote<FaultChange>(payload)); return true;
    case NoteKind::Pause: recording.pauses.push_back(decodeNote<Pause>(payload)); return true;
    case NoteKind::Check: recording.checks.push_back(decodeNote<StateCheck>(payload)); return true;
    case NoteKind::EndCheck: recording.endCheck = decodeNote<StateCheck>(payload); return true;
    }
    return false;
}

StateCheck checkOfEnd(const Journal& journal) {
    client::ClientState state;
    journal.moveTo(state, journal.last());
    return checkOf(state);
}

client::Event withoutPrivateWords(client::Event event) {
    if (auto* const received = std::get_if<client::event::Message>(&event.what)) {
        received->message = received->message.redacted();
    } else if (auto* const closed = std::get_if<client::event::Disconnected>(&event.what)) {
        closed->reason = closed->reason.empty() ? "" : "The connection ended."; // it may quote a boot or a ban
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
    for (const FaultChange& change : journal.faultChanges()) {
        appendNote(bytes, NoteKind::Faults, change);
    }
    const client::Time end = journal.holds(journal.last()) ? journal[journal.last()].event.applied : client::Time();
    for (const Pause& pause : journal.pauses().all()) {
        if (pause.from < end) {
            appendNote(bytes, NoteKind::Pause, Pause{pause.from, std::min(pause.until, end)});
        }
    }
    appendNote(bytes, NoteKind::EndCheck, checkOfEnd(journal));
    auto check = journal.checks().begin();
    std::int64_t ticks = 0;
    journal.forEachEvent([&](client::Event event) {
        ticks += event.as<client::event::Tick>() != nullptr ? 1 : 0;
        if (check != journal.checks().end() && check->tick == ticks) {
            appendNote(bytes, NoteKind::Check, *check++);
        }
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
    const std::size_t version = io.count<std::uint32_t>(0);
    if (version == 0 || version > Recording::formatVersion) {
        throw Error("it has format version {}, and this Portalscope reads versions 1 to {}; use a newer release",
                    version, Recording::formatVersion);
    }
    ByteView rest = io.rest();
    const auto head = decodeLayout<RecordingHead>(takeRecord(rest));
    Recording recording{.data = head.data, .view = head.view};
    try {
        while (std::ssize(recording.events) < head.events) {
            if (const ByteView payload = takeRecord(rest); version == 1 || !readNote(recording, payload)) {
                recording.events.push_back(decodeEvent(payload));
            }
        }
    } catch (const UnknownEvent& unknown) {
        recording.damage =
            fmt::format("The recording is from a later release. It plays for {} of its {}, up to {}. Use a newer "
                        "release for the rest.",
                        withThousands(std::ssize(recording.events)), counted(head.events, "event"), unknown.what());
    } catch (const Error& error) {
        recording.damage =
            fmt::format("Only the first {} of the recording's {} could be read: {}.",
                        withThousands(std::ssize(recording.events)), counted(head.events, "event"), error.what());
    }
    if (!recording.damage.empty()) {
        recording.endCheck.reset();
    }
    return recording;
}

} // namespace ps::session
