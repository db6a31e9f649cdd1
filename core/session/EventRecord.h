#pragma once

#include "core/base/Bytes.h"
#include "core/base/Error.h"
#include "core/client/Event.h"

namespace ps::session {

/// A whole record that holds an event or command which this release does not have.
class UnknownEvent : public Error {
public:
    using Error::Error;
};

// A record is a length, a CRC-32 and a payload. Recordings and the journal's overflow file are made of them.

void appendRecord(Bytes& bytes, ByteView payload);

/// Takes one from the front of `bytes` and gives its payload. Throws Error if it is cut short or damaged.
ByteView takeRecord(ByteView& bytes);

/// Leaves out the event's number, which is its place in the file, and a build's snapshot.
Bytes encodeEvent(const client::Event& event);

/// Throws UnknownEvent, or Error for anything else that encodeEvent() could not have written.
client::Event decodeEvent(ByteView payload);

} // namespace ps::session
