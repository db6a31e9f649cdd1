#pragma once

#include "core/base/Bytes.h"

namespace ps::dat {

/// Call it for each file that is mapped, since a crash reporter or a test runner may have taken over since the last.
void catchMappingFaults();

/// False if `read` touched a page of `file` that the system could not bring in. It is then left in mid-run.
bool readGuarded(void (*read)(const void*, ByteView), const void* reader, ByteView file);

} // namespace ps::dat
