#pragma once

#include "core/base/Bytes.h"

#include <string>

namespace ps::net {

struct Inflated {
    Bytes bytes;        ///< As far as they could be had.
    std::string damage; ///< Why the rest could not; empty if there is no rest.
};

// Against bombs: packed data may grow to 200 times its size, or to 64 MiB if that is more, and never beyond 1 GiB.
// These two throw an Error if it would.

/// A gzip file of one member or several.
Inflated gunzip(ByteView file);

/// Bare deflated data, as in a zip archive.
Inflated inflateAll(ByteView packed);

/// Only its first few bytes.
Bytes inflateStart(ByteView packed);

bool looksLikeGzip(ByteView start);

} // namespace ps::net
