#pragma once

#include "core/dat/records/Effects.h"

namespace ps::formats {

/// A WAV file that any editor opens: PCM samples as they are stored, and an MP3 decoded to 16 bits.
/// Throws if the wave cannot be decoded.
Bytes wavFile(const dat::Wave& wave);

} // namespace ps::formats
