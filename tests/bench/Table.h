#pragma once

#include "core/base/Format.h"
#include "tests/bench/Meters.h"

#include <optional>
#include <string>

namespace ps::bench {

enum class Unit { Seconds, Bytes, Count, Times, Percent, FramesPerSecond, BytesPerSecond };

std::string inUnit(double value, Unit unit);

/// The most that a figure may be; for a rate, the least.
struct Target {
    double limit = 0;
    double percentile = 50; ///< Which of the samples has to meet it.
    bool scaled = true;     ///< Only times, and bytes a second, ever are.
};

/// Prints the lines of the report as they come.
class Table {
public:
    /// `slowness` is how much longer the plain read takes here than where the targets were set.
    explicit Table(double slowness) : m_slowness(slowness) {}

    static void printHeading();
    static void printNote(const std::string& text);

    void print(const std::string& work, const Samples& samples, Unit unit, std::optional<Target> target = {}) const;
    void print(const std::string& work, double value, Unit unit, std::optional<Target> target = {}) const;

private:
    std::string judge(double value, Unit unit, const Target& target) const;

    double m_slowness;
};

} // namespace ps::bench
