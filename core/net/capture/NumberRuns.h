#pragma once

#include "core/net/capture/Capture.h"

#include <map>

namespace ps::net {

/// Where in a capture something came.
struct FrameMark {
    std::uint32_t frame = 0;
    Time time{};
};

/// A set of numbers that mostly come in runs, and the holes between those.
class NumberRuns {
public:
    /// False if it was there already.
    bool insert(std::uint32_t number, FrameMark mark);

    /// Lowest first, with only the kind, the numbers and the frames filled in.
    std::vector<CaptureHole> holes(CaptureHole::Kind kind) const;

private:
    struct Run {
        std::uint32_t last = 0;
        FrameMark begun;             ///< The earliest of its numbers to come.
        std::uint32_t lastFrame = 0; ///< That of the highest.
    };

    std::map<std::uint32_t, Run> m_runs; ///< By their first numbers.
};

} // namespace ps::net
