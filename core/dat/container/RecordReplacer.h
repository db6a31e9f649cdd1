#pragma once

#include "core/base/Bytes.h"
#include "core/base/Ids.h"

#include <map>

class QFileDevice;

namespace ps::dat {

class DatFile;

/// Replaces records in `copy`, which holds the bytes of `original`. They go in new blocks at its end, so that nothing
/// else moves and the list of free blocks stays true. Throws an Error if the file lacks one of them, or cannot be
/// written.
void replaceRecords(const DatFile& original, QFileDevice& copy, const std::map<DataId, Bytes>& records);

} // namespace ps::dat
