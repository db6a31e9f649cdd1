#include "tests/bench/Table.h"

#include <cmath>

namespace ps::bench {
namespace {

void printColumns(const std::string& work, const std::string& median, const std::string& high,
                  const std::string& verdict) {
    fmt::print("{:<58}{:>10}{:>10}  {}\n", work, median, high, verdict);
    std::fflush(stdout);
}

std::string threeDigits(double value, std::string_view unit) {
    return fmt::format("{:.{}f} {}", value, value < 10 ? 2 : (value < 100 ? 1 : 0), unit);
}

} // namespace

std::string inUnit(double value, Unit unit) {
    switch (unit) {
    case Unit::Seconds:
        if (value < 1e-3) {
            return threeDigits(value * 1e6, "µs");
        }
        return value < 1 ? threeDigits(value * 1e3, "ms") : threeDigits(value, "s");
    case Unit::Bytes: return threeDigits(value / 1e6, "MB");
    case Unit::Times: return threeDigits(value, "x");
    case Unit::Percent: return threeDigits(value * 100, "%");
    case Unit::FramesPerSecond: return threeDigits(value, "fps");
    case Unit::BytesPerSecond: return threeDigits(value / 1e6, "MB/s");
    case Unit::Count: break;
    }
    return withThousands(std::llround(value));
}

void Table::printHeading() {
    printColumns("Work", "Median", "99th", "Target");
}

void Table::printNote(const std::string& text) {
    fmt::print("    {}\n", text);
    std::fflush(stdout);
}

void Table::print(const std::string& work, const Samples& samples, Unit unit, std::optional<Target> target) const {
    printColumns(work, inUnit(samples.median(), unit), inUnit(samples.percentile(99), unit),
                 target ? judge(samples.percentile(target->percentile), unit, *target) : "");
}

void Table::print(const std::string& work, double value, Unit unit, std::optional<Target> target) const {
    printColumns(work, inUnit(value, unit), "", target ? judge(value, unit, *target) : "");
}

std::string Table::judge(double value, Unit unit, const Target& target) const {
    const bool isRate = unit == Unit::FramesPerSecond || unit == Unit::BytesPerSecond;
    const auto meets = [&](double limit) { return isRate ? value >= limit : value <= limit; };
    const double scale = unit == Unit::BytesPerSecond ? 1 / m_slowness : m_slowness;
    const double limit =
        target.limit * (target.scaled && (unit == Unit::Seconds || unit == Unit::BytesPerSecond) ? scale : 1);
    std::string text = inUnit(limit, unit);
    if (target.percentile > 50) {
        text += target.percentile < 100 ? " at the 99th" : " at worst";
    }
    text += meets(limit) ? ": met" : ": MISSED";
    if (meets(limit) != meets(target.limit)) {
        text += fmt::format(" (the unscaled {} is {})", inUnit(target.limit, unit), meets(limit) ? "missed" : "met");
    }
    return text;
}

} // namespace ps::bench
