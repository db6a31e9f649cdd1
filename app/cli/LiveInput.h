#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

namespace ps::app {

/// Standard input, read by a thread of its own so that the event loop never waits for it. At most one in a process.
class LiveInput {
public:
    LiveInput();

    /// Waits for the first bytes, and then until the input ends or pauses. True if it has ended. Text in UTF-16 is
    /// always waited for whole.
    bool comesWhole();

    /// The next whole line, if one comes in time.
    std::optional<std::string> nextLine(std::chrono::milliseconds patience);

    /// Whether it has ended, and every line has been taken.
    bool finished() const;

private:
    struct Shared;

    std::shared_ptr<Shared> m_shared; ///< The thread may outlive this object, since a read cannot be cancelled.
};

} // namespace ps::app
