#include "app/cli/LiveInput.h"

#include "core/base/Files.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#else
#include <unistd.h>
#endif

namespace ps::app {
namespace {

/// Whatever has come, once something has; empty at the end. It passes stdio by, whose lock the exit would need.
Bytes readSomeInput() {
    Bytes bytes(std::size_t{1} << 16);
    std::ptrdiff_t count = -1;
    for (errno = EINTR; count < 0 && errno == EINTR;) {
#ifdef _WIN32
        _setmode(0, _O_BINARY);
        count = _read(0, bytes.data(), static_cast<unsigned>(bytes.size()));
#else
        count = read(STDIN_FILENO, bytes.data(), bytes.size());
#endif
    }
    bytes.resize(static_cast<std::size_t>(std::max<std::ptrdiff_t>(count, 0)));
    return bytes;
}

} // namespace

struct LiveInput::Shared {
    /// Moves what is whole from `bytes` to `lines`. True if there is then a line, or never will be.
    bool splitLines() {
        const auto whole = ended ? bytes.end() : std::find(bytes.rbegin(), bytes.rend(), '\n').base();
        if (whole != bytes.begin()) {
            std::ranges::move(textLines(Bytes(bytes.begin(), whole)), std::back_inserter(lines));
            bytes.erase(bytes.begin(), whole);
        }
        return ended || !lines.empty();
    }

    std::mutex mutex;
    std::condition_variable changed;
    Bytes bytes;
    std::deque<std::string> lines;
    bool ended = false;
};

LiveInput::LiveInput() : m_shared(std::make_shared<Shared>()) {
    std::thread([shared = m_shared] {
        for (bool more = true; more;) {
            const Bytes piece = readSomeInput();
            more = !piece.empty();
            const std::scoped_lock lock(shared->mutex);
            shared->bytes.insert(shared->bytes.end(), piece.begin(), piece.end());
            shared->ended = !more;
            shared->changed.notify_all();
        }
    }).detach();
}

bool LiveInput::comesWhole() {
    constexpr std::chrono::milliseconds longestGap(400); // between a writer's last line and its closing the pipe
    Shared& input = *m_shared;
    std::unique_lock lock(input.mutex);
    input.changed.wait(lock, [&] { return input.ended || !input.bytes.empty(); });
    while (!input.ended) {
        const std::size_t size = input.bytes.size();
        const bool goesOn =
            input.changed.wait_for(lock, longestGap, [&] { return input.ended || input.bytes.size() != size; });
        if (!goesOn && std::ranges::count(input.bytes, 0) == 0) {
            return false;
        }
    }
    return true;
}

std::optional<std::string> LiveInput::nextLine(std::chrono::milliseconds patience) {
    Shared& input = *m_shared;
    std::unique_lock lock(input.mutex);
    input.changed.wait_for(lock, patience, [&] { return input.splitLines(); });
    if (input.lines.empty()) {
        return std::nullopt;
    }
    std::string line = std::move(input.lines.front());
    input.lines.pop_front();
    return line;
}

bool LiveInput::finished() const {
    const std::scoped_lock lock(m_shared->mutex);
    return m_shared->ended && m_shared->bytes.empty() && m_shared->lines.empty();
}

} // namespace ps::app
