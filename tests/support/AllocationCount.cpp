#include "tests/support/AllocationCount.h"

#include <cstdlib>
#include <new>

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define PS_SANITIZER_OWNS_NEW
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define PS_SANITIZER_OWNS_NEW
#endif
#endif

namespace ps::test {
namespace {

std::size_t& allocationsOnThisThread() {
    thread_local std::size_t count = 0;
    return count;
}

} // namespace

bool allocationsAreCounted() {
#ifdef PS_SANITIZER_OWNS_NEW
    return false;
#else
    return true;
#endif
}

std::size_t allocationCount() {
    return allocationsOnThisThread();
}

} // namespace ps::test

#ifndef PS_SANITIZER_OWNS_NEW
// Never inlined, or GCC sees free() meet operator new in a unity build and warns.

[[gnu::noinline]] void* operator new(std::size_t size) {
    ++ps::test::allocationsOnThisThread();
    if (void* const memory = std::malloc(size != 0 ? size : 1)) {
        return memory;
    }
    throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
#endif
