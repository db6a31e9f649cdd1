#include "app/Interrupt.h"

#include <array>
#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>

#ifdef Q_OS_WIN
#include <QWinEventNotifier>
#include <qt_windows.h>
#else
#include <QSocketNotifier>

#include <fcntl.h>
#include <unistd.h>
#endif

namespace ps::app {
namespace {

/// All that a handler may touch.
struct InterruptState {
    std::atomic<int> signal = 0;
#ifdef Q_OS_WIN
    HANDLE wake = nullptr;
#else
    std::atomic<std::chrono::steady_clock::time_point> firstAt{};
    std::array<int, 2> wake{-1, -1}; ///< A pipe, which lasts as long as the process.
#endif
};

InterruptState& interruptState() {
    static InterruptState state;
    return state;
}

void endBySignal(int number) {
    static_cast<void>(std::signal(number, SIG_DFL));
    static_cast<void>(std::raise(number));
}

#ifdef Q_OS_WIN

/// On a thread that Windows starts for it.
BOOL WINAPI onConsoleEvent(DWORD event) {
    if (interruptState().signal.exchange(SIGINT) != 0) {
        return FALSE;
    }
    SetEvent(interruptState().wake);
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(INFINITE); // the console is closing, and the process ends as soon as this returns
    }
    return TRUE;
}

void catchInterrupts(QObject& context, std::function<void()> onInterrupt) {
    interruptState().wake = CreateEventW(nullptr, FALSE, FALSE, nullptr);
    QObject::connect(new QWinEventNotifier(interruptState().wake, &context), &QWinEventNotifier::activated, &context,
                     std::move(onInterrupt));
    SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

void releaseInterrupts() {
    SetConsoleCtrlHandler(onConsoleEvent, FALSE);
}

#else

constexpr std::array interruptSignals{SIGINT, SIGTERM, SIGHUP};

void onInterruptSignal(int number) {
    // `timeout` signals the process and then its group, and that is one request.
    constexpr std::chrono::milliseconds echo(250);
    InterruptState& state = interruptState();
    const auto now = std::chrono::steady_clock::now();
    std::chrono::steady_clock::time_point first;
    if (state.firstAt.compare_exchange_strong(first, now)) {
        static_cast<void>(std::signal(SIGPIPE, SIG_IGN)); // Ctrl+C also ends whatever reads the output
        state.signal = number;
        [[maybe_unused]] const auto written = write(state.wake[1], "!", 1);
    } else if (now - first > echo) {
        endBySignal(number);
    }
}

void setInterruptHandler(void (*handler)(int)) {
    for (const int number : interruptSignals) {
        struct sigaction action = {};
        sigaction(number, nullptr, &action);
        if (number != SIGHUP || action.sa_handler != SIG_IGN) { // as under nohup
            action.sa_handler = handler;
            action.sa_flags = SA_RESTART;
            sigaction(number, &action, nullptr);
        }
    }
}

void catchInterrupts(QObject& context, std::function<void()> onInterrupt) {
    std::array<int, 2>& wake = interruptState().wake;
    if (wake[0] < 0 && pipe(wake.data()) != 0) {
        return;
    }
    for (const int end : wake) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    auto* const notifier = new QSocketNotifier(wake[0], QSocketNotifier::Read, &context);
    QObject::connect(notifier, &QSocketNotifier::activated, &context, [notifier, then = std::move(onInterrupt)] {
        notifier->setEnabled(false);
        then();
    });
    setInterruptHandler(onInterruptSignal);
}

void releaseInterrupts() {
    setInterruptHandler(SIG_DFL);
}

#endif

} // namespace

InterruptWatch::InterruptWatch(std::function<void()> onInterrupt) {
    catchInterrupts(m_context, std::move(onInterrupt));
}

InterruptWatch::~InterruptWatch() {
    if (!interrupted()) {
        releaseInterrupts();
    }
}

bool interrupted() {
    return interruptState().signal != 0;
}

void passInterruptOn() {
    if (interrupted()) {
        std::fflush(stdout);
        endBySignal(interruptState().signal);
    }
}

} // namespace ps::app
