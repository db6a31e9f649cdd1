#include "core/client/Stored.h"

#include "core/base/Plausible.h"
#include "core/net/Message.h"

namespace ps::client {

void store(Archive& io, Bytes& bytes) {
    io.blob({}, bytes, io.count<std::uint32_t>(bytes.size()));
}

void store(Archive& io, std::string& text) {
    Bytes bytes(text.begin(), text.end());
    store(io, bytes);
    text.assign(bytes.begin(), bytes.end());
}

void store(Archive& io, float& number) {
    io.raw(number);
    if (io.reading() && !isPlausible(number)) {
        io.fail("a number is out of range");
    }
}

void store(Archive& io, Time& time) {
    constexpr std::int64_t latest = std::int64_t{1} << 56; // sums of a few cannot overflow
    std::int64_t count = time.count();
    io.raw(count);
    if (io.reading() && (count < 0 || count > latest)) {
        io.fail("a time is out of range");
    }
    time = Time(count);
}

void store(Archive& io, LandblockId& landblock) {
    std::uint16_t key = landblock.key();
    io.raw(key);
    landblock = LandblockId::fromKey(key);
}

void store(Archive& io, Position& position) {
    io.field({}, position);
    if (io.reading() && !isPlausible(position.frame)) {
        io.fail("a position is out of range");
    }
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

} // namespace ps::client
