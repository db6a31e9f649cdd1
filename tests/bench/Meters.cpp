// The benchmark's only platform calls.
#include "tests/bench/Meters.h"

#include "core/base/Error.h"

#include <malloc.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ctime>
#include <numeric>

namespace ps::bench {
namespace {

double readClock(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

} // namespace

double wallClock() {
    return readClock(CLOCK_MONOTONIC);
}

double processClock() {
    return readClock(CLOCK_PROCESS_CPUTIME_ID);
}

double threadClock() {
    return readClock(CLOCK_THREAD_CPUTIME_ID);
}

std::size_t heapBytes() {
    const auto heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

double Samples::percentile(double percent) const {
    if (m_values.empty()) {
        throw Error("nothing was measured");
    }
    std::vector<double> sorted = m_values;
    std::ranges::sort(sorted);
    const auto rank = static_cast<std::size_t>(std::ceil(percent * static_cast<double>(sorted.size()) / 100));
    return sorted[std::clamp<std::size_t>(rank, 1, sorted.size()) - 1];
}

double Samples::sum() const {
    return std::accumulate(m_values.begin(), m_values.end(), 0.0);
}

double timeOnce(const std::function<void()>& work) {
    const double start = wallClock();
    work();
    return wallClock() - start;
}

Samples timeRuns(int runs, const std::function<void()>& work) {
    Samples times;
    for (int run = 0; run < runs; ++run) {
        times.add(timeOnce(work));
    }
    return times;
}

} // namespace ps::bench
