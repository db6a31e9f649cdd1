#include "core/dat/container/MappingGuard.h"

#include <QtGlobal>

#include <array>
#include <atomic>
#include <mutex>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <csetjmp>
#include <csignal>
#endif

// Windows lets nobody shorten a mapped file, but its drive can still go away.

namespace ps::dat {

#if defined(_MSC_VER)

void catchMappingFaults() {}

bool readGuarded(void (*read)(const void*, ByteView), const void* reader, ByteView file) {
    __try {
        read(reader, file);
    } __except (GetExceptionCode() == EXCEPTION_IN_PAGE_ERROR ? EXCEPTION_EXECUTE_HANDLER : EXCEPTION_CONTINUE_SEARCH) {
        return false;
    }
    return true;
}

#elif defined(Q_OS_WIN) // GCC has no __try

namespace {

/// Where this thread resumes if the copy that it is making faults.
void**& faultExit() {
    thread_local void** exit = nullptr;
    return exit;
}

[[noreturn]] void leaveRead() {
    __builtin_longjmp(faultExit(), 1);
}

/// It returns to the system, which then has the thread call leaveRead() in place of what faulted.
LONG WINAPI onPageError(EXCEPTION_POINTERS* fault) {
    if (fault->ExceptionRecord->ExceptionCode != EXCEPTION_IN_PAGE_ERROR || faultExit() == nullptr) {
        return EXCEPTION_CONTINUE_SEARCH;
    }
    CONTEXT& registers = *fault->ContextRecord;
    registers.Rsp = (registers.Rsp & ~DWORD64{15}) - 40; // as after a call
    registers.Rip = reinterpret_cast<DWORD64>(&leaveRead);
    return EXCEPTION_CONTINUE_EXECUTION;
}

} // namespace

void catchMappingFaults() {
    static std::once_flag added;
    std::call_once(added, [] { AddVectoredExceptionHandler(1, onPageError); });
}

bool readGuarded(void (*read)(const void*, ByteView), const void* reader, ByteView file) {
    std::array<void*, 5> exit{};
    if (__builtin_setjmp(exit.data()) != 0) {
        faultExit() = nullptr;
        return false;
    }
    faultExit() = exit.data();
    read(reader, file);
    faultExit() = nullptr;
    return true;
}

#else

namespace {

/// Where this thread resumes if the copy that it is making faults.
sigjmp_buf*& faultExit() {
    thread_local sigjmp_buf* exit = nullptr;
    return exit;
}

struct sigaction& earlierBusHandler() {
    static struct sigaction action{};
    return action;
}

void onBusError(int signal, siginfo_t* /*info*/, void* context) {
    if (sigjmp_buf* const exit = faultExit()) {
        // Restored here because having sigsetjmp() save the mask would cost a system call for every copy.
        pthread_sigmask(SIG_SETMASK, &static_cast<ucontext_t*>(context)->uc_sigmask, nullptr);
        siglongjmp(*exit, 1);
    }
    // Not ours: it goes to whoever had it before.
    sigaction(signal, &earlierBusHandler(), nullptr);
    static_cast<void>(std::raise(signal));
}

} // namespace

void catchMappingFaults() {
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    struct sigaction ours{};
    ours.sa_sigaction = onBusError;
    ours.sa_flags = SA_SIGINFO;
    sigemptyset(&ours.sa_mask);
    struct sigaction replaced{};
    if (sigaction(SIGBUS, &ours, &replaced) == 0 && replaced.sa_sigaction != onBusError) {
        earlierBusHandler() = replaced;
    }
}

bool readGuarded(void (*read)(const void*, ByteView), const void* reader, ByteView file) {
    sigjmp_buf exit;
    if (sigsetjmp(exit, 0) != 0) {
        faultExit() = nullptr;
        return false;
    }
    faultExit() = &exit;
    std::atomic_signal_fence(std::memory_order_seq_cst);
    read(reader, file);
    std::atomic_signal_fence(std::memory_order_seq_cst);
    faultExit() = nullptr;
    return true;
}

#endif

} // namespace ps::dat
