#pragma once

#include "core/base/Archive.h"
#include "core/client/Time.h"

namespace ps::net {
class Message;
}

// How recordings store the fields of events and commands. Ranges are checked only on reading: a session's history must
// always be writable.

namespace ps::client {

void store(Archive& io, Bytes& bytes);
void store(Archive& io, std::string& text);
void store(Archive& io, float& number);
void store(Archive& io, Time& time);
void store(Archive& io, LandblockId& landblock);
void store(Archive& io, Position& position);
void store(Archive& io, net::Message& message);

template <class Enum>
void storeEnum(Archive& io, Enum& value, Enum last) {
    io.fieldAs<std::uint8_t>({}, value);
    if (io.reading() && value > last) {
        io.fail("a choice is out of range");
    }
}

} // namespace ps::client
