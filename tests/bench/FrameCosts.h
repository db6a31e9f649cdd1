#pragma once

#include "tests/bench/LiveWindow.h"
#include "tests/bench/Rows.h"

namespace ps::bench {

inline double inSeconds(std::chrono::microseconds time) {
    return std::chrono::duration<double>(time).count();
}

/// The GUI thread's processor time from each picture to the next.
struct FrameCosts {
    Samples own; ///< The sum of the four below.
    Samples ticks;
    Samples uploads;
    Samples scene;
    Samples panels;
    Samples driver;
    Samples planning; ///< Wall time, on another thread.
};

/// Of those that are drawn during `play`.
FrameCosts costOfFrames(LiveWindow& live, const std::function<void()>& play);

void printFrameCosts(const Run& run, const std::string& work, const FrameCosts& costs, const Target& target);

} // namespace ps::bench
