#pragma once

#include <cstddef>
#include <functional>
#include <vector>

/// All times are in seconds.
namespace ps::bench {

/// The same in every process.
double wallClock();
double processClock();
double threadClock();

/// What malloc has handed out and not got back. Under software OpenGL that includes the "GPU's" memory.
std::size_t heapBytes();

class Samples {
public:
    void add(double value) { m_values.push_back(value); }
    std::size_t size() const { return m_values.size(); }

    /// By nearest rank, so of fewer than 100 samples the 99th percentile is the worst. Throws if there are none.
    double percentile(double percent) const;
    double median() const { return percentile(50); }
    double worst() const { return percentile(100); }
    double sum() const;

private:
    std::vector<double> m_values;
};

double timeOnce(const std::function<void()>& work);
Samples timeRuns(int runs, const std::function<void()>& work);

} // namespace ps::bench
