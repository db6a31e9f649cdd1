#pragma once

#include <QObject>

#include <functional>

namespace ps::app {

/// While one exists, Ctrl+C, SIGTERM or a closed terminal asks the program to finish in order, and a second request
/// ends it at once. There is one at a time, on the main thread.
class InterruptWatch {
public:
    /// `onInterrupt` is called from the event loop.
    explicit InterruptWatch(std::function<void()> onInterrupt = [] {});
    InterruptWatch(const InterruptWatch&) = delete;
    InterruptWatch& operator=(const InterruptWatch&) = delete;
    ~InterruptWatch();

private:
    QObject m_context;
};

/// For work that keeps the event loop waiting.
bool interrupted();

/// If there was an interrupt, ends the process as that would have, so that the shell that ran it stops too.
void passInterruptOn();

} // namespace ps::app
