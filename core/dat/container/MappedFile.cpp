#include "core/dat/container/MappedFile.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"

#include <QFileInfo>

#include <atomic>
#include <cstring>
#include <mutex>

#ifdef Q_OS_UNIX
#include <csetjmp>
#include <csignal>
#endif

namespace ps::dat {
namespace {

#ifdef Q_OS_UNIX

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

/// For every file, since a crash reporter or test runner may have taken the signal since the last.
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

#else

void catchMappingFaults() {}

/// Windows lets nobody shorten a mapped file, but its drive can still go away.
bool readGuarded(void (*read)(const void*, ByteView), const void* reader, ByteView file) {
#ifdef _MSC_VER
    constexpr unsigned long inPageError = 0xC0000006;
    __try {
        read(reader, file);
    } __except (_exception_code() == inPageError ? 1 : 0) {
        return false;
    }
#else
    read(reader, file);
#endif
    return true;
}

#endif

} // namespace

MappedFile::MappedFile(const QString& path) : m_path(path), m_file(path) {
    if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        throw Error("cannot read {}: {}. Check its permissions, and close the game if it has the file locked", path,
                    m_file.errorString());
    }
    m_modified = m_file.fileTime(QFileDevice::FileModificationTime);
    m_size = static_cast<std::size_t>(m_file.size());
    if (m_size == 0) {
        throw Error("{} is empty", path);
    }
    m_bytes = m_file.map(0, static_cast<qint64>(m_size));
    if (m_bytes == nullptr) {
        throw Error("cannot map {} into memory: {}", path, m_file.errorString());
    }
    catchMappingFaults();
}

bool MappedFile::copy(std::size_t offset, void* destination, std::size_t count) const {
    return offset <= m_size && count <= m_size - offset &&
           guarded([&](ByteView file) { std::memcpy(destination, file.data() + offset, count); });
}

bool MappedFile::guarded(void (*read)(const void*, ByteView), const void* reader) const {
    return readGuarded(read, reader, {m_bytes, m_size});
}

bool MappedFile::changedOnDisk() const {
    const QFileInfo now(m_path);
    return !now.exists() || static_cast<std::size_t>(now.size()) != m_size || now.lastModified() != m_modified;
}

} // namespace ps::dat
