#include "core/session/EventRecord.h"

#include "core/base/Error.h"
#include "core/client/Features.h"
#include "core/client/Stored.h"

#include <cmath>

namespace ps::session {
namespace {

using client::store;
using client::storeEnum;

/// In place of a command's short tag: its whole tag follows, as text.
constexpr std::uint8_t longTagMark = 0xFF;

void writeCommand(Archive& io, const client::Command& command) {
    std::string tag(command.kind().shortTag);
    if (tag.empty()) {
        tag = command.kind().tag;
        io.count<std::uint8_t>(longTagMark);
        store(io, tag);
    } else {
        io.raw(tag.data(), tag.size());
    }
    command.write(io);
}

client::Command readCommand(Archive& io) {
    const std::string_view rest(reinterpret_cast<const char*>(io.rest().data()), io.rest().size());
    std::string tag;
    if (rest.starts_with(static_cast<char>(longTagMark))) {
        io.skip(1);
        store(io, tag);
    }
    for (const client::Features::CommandRule& rule : client::allFeatures().commands()) {
        const std::string_view shortTag = tag.empty() ? rule.kind->shortTag : std::string_view();
        if (shortTag.empty() ? rule.kind->tag == tag : rest.starts_with(shortTag)) {
            io.skip(shortTag.size());
            return rule.read(io);
        }
    }
    throw UnknownEvent("a command that this release does not know{}",
                       tag.empty() ? "" : fmt::format(" ('{}')", tag.substr(0, 80)));
}

void storeEvent(Archive& /*io*/, client::event::Tick& /*tick*/) {}

void storeEvent(Archive& io, client::event::Message& received) {
    store(io, received.message);
}

void storeEvent(Archive& io, client::event::Disconnected& closed) {
    store(io, closed.reason);
}

void storeEvent(Archive& io, client::event::BuildFinished& finished) {
    streaming::Build& build = finished.build;
    io.raw(build.job.id);
    io.raw(build.job.generation);
    store(io, build.job.landblock);
    storeEnum(io, build.job.detail, world::Detail::Full);
    store(io, build.failure);
    io.fieldAs<std::uint8_t>({}, build.worker);
    store(io, build.waited);
    store(io, build.took);
}

void storeEvent(Archive& io, client::event::Uploaded& upload) {
    store(io, upload.landblock);
    io.raw(upload.job);
}

void storeEvent(Archive& io, client::event::StageDue& due) {
    storeEnum(io, due.stage, client::Stage::Acknowledged);
}

void storeEvent(Archive& /*io*/, client::event::CaptureEnded& /*end*/) {}

void storeEvent(Archive& io, client::event::Hole& hole) {
    storeEnum(io, hole.direction, net::Direction::ToClient);
    io.raw(hole.count);
    io.fieldAs<std::uint8_t>({}, hole.ofMessages);
    io.raw(hole.frame);
}

void storeEvent(Archive& io, client::event::ServerClock& told) {
    io.raw(told.seconds);
    if (io.reading() && !std::isfinite(told.seconds)) {
        io.fail("the server's clock is not a number");
    }
}

void storeEvent(Archive& io, client::event::ServerSilence& link) {
    link.silent = io.count<std::uint8_t>(link.silent ? 1 : 0) != 0;
}

struct EventKind {
    std::uint8_t tag = 0; ///< Stored, so it can never change.
    bool (*holds)(const client::Happening&) = nullptr;
    void (*transfer)(Archive&, client::Happening&) = nullptr;
};

template <class Kind>
constexpr EventKind eventKind(std::uint8_t tag) {
    return {tag, [](const client::Happening& what) { return std::holds_alternative<Kind>(what); },
            [](Archive& io, client::Happening& what) {
                if constexpr (!std::is_same_v<Kind, client::Command>) {
                    storeEvent(io, io.reading() ? what.emplace<Kind>() : std::get<Kind>(what));
                } else if (io.reading()) {
                    what = readCommand(io);
                } else {
                    writeCommand(io, std::get<client::Command>(what));
                }
            }};
}

constexpr std::array eventKinds{eventKind<client::event::Tick>(0),
                                eventKind<client::event::Message>(1),
                                eventKind<client::event::Disconnected>(2),
                                eventKind<client::event::BuildFinished>(3),
                                eventKind<client::event::Uploaded>(4),
                                eventKind<client::event::StageDue>(5),
                                eventKind<client::Command>(6),
                                eventKind<client::event::CaptureEnded>(7),
                                eventKind<client::event::ServerClock>(8),
                                eventKind<client::event::ServerSilence>(9),
                                eventKind<client::event::Hole>(10)};
static_assert(eventKinds.size() == std::variant_size_v<client::Happening>, "Each kind of event needs a tag");

void storeEvent(Archive& io, client::Event& event) {
    store(io, event.arrived);
    store(io, event.applied);
    const auto held = std::ranges::find_if(eventKinds, [&](const EventKind& kind) { return kind.holds(event.what); });
    const auto kind = std::ranges::find(eventKinds, io.count<std::uint8_t>(held->tag), &EventKind::tag);
    if (kind == eventKinds.end()) {
        throw UnknownEvent("a kind of event that this release does not know");
    }
    kind->transfer(io, event.what);
}

} // namespace

void appendRecord(Bytes& bytes, ByteView payload) {
    Archive io = Archive::writingTo(bytes);
    io.count<std::uint32_t>(payload.size());
    io.count<std::uint32_t>(crc32Of(payload));
    bytes.insert(bytes.end(), payload.begin(), payload.end());
}

ByteView takeRecord(ByteView& bytes) {
    constexpr std::size_t headSize = 8;
    Archive io(bytes);
    const std::size_t size = bytes.size() < headSize ? 0 : io.count<std::uint32_t>(0);
    if (bytes.size() < headSize + size) {
        throw Error("it is cut short");
    }
    const ByteView payload = bytes.subspan(headSize, size);
    if (io.count<std::uint32_t>(0) != crc32Of(payload)) {
        throw Error("a checksum is wrong");
    }
    bytes = bytes.subspan(headSize + size);
    return payload;
}

Bytes encodeEvent(const client::Event& event) {
    Bytes bytes;
    Archive io = Archive::writingTo(bytes);
    client::Event copy = event;
    storeEvent(io, copy);
    return bytes;
}

client::Event decodeEvent(ByteView payload) {
    Archive io(payload);
    client::Event event;
    storeEvent(io, event);
    io.expectEnd();
    return event;
}

} // namespace ps::session
