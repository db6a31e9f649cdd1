#include "core/client/session/EventRecord.h"

#include "core/base/Archive.h"
#include "core/base/Error.h"
#include "core/base/Plausible.h"

namespace ps::client {
namespace {

template <class Stored, class T>
void storeAs(Archive& io, T& value) {
    io.fieldAs<Stored>({}, value);
}

template <class Enum>
void storeEnum(Archive& io, Enum& value, Enum last) {
    auto stored = static_cast<std::uint8_t>(value);
    io.raw(stored);
    if (stored > static_cast<std::uint8_t>(last)) {
        io.fail("a choice is out of range");
    }
    value = static_cast<Enum>(stored);
}

void store(Archive& io, Bytes& bytes) {
    io.blob({}, bytes, io.count<std::uint32_t>(bytes.size()));
}

void store(Archive& io, std::string& text) {
    Bytes bytes(text.begin(), text.end());
    store(io, bytes);
    text.assign(bytes.begin(), bytes.end());
}

void store(Archive& io, Time& time) {
    constexpr std::int64_t latest = std::int64_t{1} << 56; // sums of a few cannot overflow
    std::int64_t count = time.count();
    io.raw(count);
    if (count < 0 || count > latest) {
        io.fail("a time is out of range");
    }
    time = Time(count);
}

void store(Archive& io, float& number) {
    io.raw(number);
    if (!isPlausible(number)) {
        io.fail("a number is out of range");
    }
}

void store(Archive& io, LandblockId& landblock) {
    std::uint16_t key = landblock.key();
    io.raw(key);
    landblock = LandblockId::fromKey(key);
}

void store(Archive& io, net::Message& message) {
    net::Direction direction = message.direction();
    net::Queue queue = message.queue();
    Bytes bytes = message.bytes();
    storeEnum(io, direction, net::Direction::ToClient);
    io.raw(queue);
    store(io, bytes);
    if (io.reading()) {
        message = net::Message::decode(direction, std::move(bytes), queue);
    }
}

template <class Empty>
    requires std::is_empty_v<Empty>
void store(Archive& /*io*/, Empty& /*nothing*/) {}

void store(Archive& io, command::Begin& begin) {
    LoginPlan& plan = begin.plan;
    storeEnum(io, plan.role, Role::OneWayObserver);
    storeEnum(io, plan.choice, LoginPlan::Choice::Named);
    store(io, plan.characterName);
    io.raw(plan.portalIteration);
    io.raw(plan.cellIteration);
    io.raw(plan.languageIteration);
}

void store(Archive& io, command::ChooseCharacter& choice) {
    io.raw(choice.character);
}

void store(Archive& io, command::CreateCharacter& creation) {
    net::Message message = io.reading() ? net::Message() : net::Message::from(*creation.request);
    store(io, message);
    if (!message.is<net::CharacterCreate>()) {
        io.fail("a new character is malformed");
    }
    creation.request = std::make_shared<net::CharacterCreate>(*message.as<net::CharacterCreate>());
}

void store(Archive& io, command::Say& speech) {
    store(io, speech.text);
}

void store(Archive& io, command::Steer& steer) {
    storeAs<std::int16_t>(io, steer.controls.forward);
    storeAs<std::int16_t>(io, steer.controls.sidestep);
    storeAs<std::int16_t>(io, steer.controls.turn);
    storeEnum(io, steer.controls.gait, physics::Gait::Run);
}

void store(Archive& io, command::Face& turn) {
    store(io, turn.heading);
}

void store(Archive& io, command::JumpKey& key) {
    storeAs<std::uint8_t>(io, key.down);
}

void store(Archive& io, command::Move& move) {
    Leg& leg = move.leg;
    store(io, leg.heading);
    store(io, leg.speed);
    leg.ticks = static_cast<int>(io.count<std::uint32_t>(leg.ticks) & 0x7FFFFFFFU);
    if (io.count<std::uint8_t>(leg.jump ? 1 : 0) != 0) {
        store(io, leg.jump ? *leg.jump : leg.jump.emplace());
    }
}

void store(Archive& io, command::Place& place) {
    io.field({}, place.position);
    if (!isPlausible(place.position.frame)) {
        io.fail("a position is out of range");
    }
}

void store(Archive& io, command::Act& action) {
    storeEnum(io, action.verb, command::Act::Verb::Attack);
    io.raw(action.object);
}

void store(Archive& io, command::SetViewDistance& view) {
    storeAs<std::uint8_t>(io, view.distance.nearRadius);
    storeAs<std::uint8_t>(io, view.distance.farRadius);
}

void store(Archive& io, command::Reload& reload) {
    store(io, reload.landblock);
}

void store(Archive& io, event::Message& received) {
    store(io, received.message);
}

void store(Archive& io, event::Disconnected& closed) {
    store(io, closed.reason);
}

void store(Archive& io, event::BuildFinished& finished) {
    streaming::Build& build = finished.build;
    io.raw(build.job.id);
    io.raw(build.job.generation);
    store(io, build.job.landblock);
    storeEnum(io, build.job.detail, world::Detail::Full);
    store(io, build.failure);
    storeAs<std::uint8_t>(io, build.worker);
    store(io, build.waited);
    store(io, build.took);
}

void store(Archive& io, event::Uploaded& upload) {
    store(io, upload.landblock);
    io.raw(upload.job);
}

void store(Archive& io, event::StageDue& due) {
    storeEnum(io, due.stage, Stage::Acknowledged);
}

template <class... Kinds>
void store(Archive& io, std::variant<Kinds...>& any) {
    using Any = std::variant<Kinds...>;
    const std::size_t index = io.count<std::uint8_t>(any.index());
    if (index >= sizeof...(Kinds)) {
        io.fail("an event is of an unknown kind");
    }
    if (io.reading()) {
        constexpr std::array blanks{+[] { return Any(Kinds()); }...};
        any = blanks[index]();
    }
    std::visit([&io](auto& kind) { store(io, kind); }, any);
}

void store(Archive& io, Event& event) {
    store(io, event.arrived);
    store(io, event.applied);
    store(io, event.what);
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

Bytes encodeEvent(const Event& event) {
    Bytes bytes;
    Archive io = Archive::writingTo(bytes);
    Event copy = event;
    store(io, copy);
    return bytes;
}

Event decodeEvent(ByteView payload) {
    Archive io(payload);
    Event event;
    store(io, event);
    io.expectEnd();
    return event;
}

} // namespace ps::client
