#pragma once

#include <cstddef>

namespace ps::test {

/// False under a sanitizer, whose own operator new is worth more than the count.
bool allocationsAreCounted();

/// How often this thread has called operator new.
std::size_t allocationCount();

} // namespace ps::test
