// QProcess starts a child in its parent's memory, which ThreadSanitizer takes for a fork, and aborts. So in that build
// this stands in for the C library's function, and gives the child a copy.

#include <sched.h>

#include <cstdarg>

extern "C" int interceptedClone(int (*start)(void*), void* stack, int flags, void* argument,
                                ...) __asm__("__interceptor_clone");
extern "C" int cloneWithACopy(int (*start)(void*), void* stack, int flags, void* argument, ...) __asm__("clone");

int cloneWithACopy(int (*start)(void*), void* stack, int flags, void* argument, ...) {
    std::va_list rest;
    va_start(rest, argument);
    int* const childDescriptor = va_arg(rest, int*);
    va_end(rest);
    return interceptedClone(start, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, childDescriptor, nullptr,
                            nullptr);
}
