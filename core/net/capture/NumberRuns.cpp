#include "core/net/capture/NumberRuns.h"

namespace ps::net {

bool NumberRuns::insert(std::uint32_t number, FrameMark mark) {
    const auto after = m_runs.upper_bound(number);
    auto run = after == m_runs.begin() ? m_runs.end() : std::prev(after);
    if (run != m_runs.end() && run->second.last >= number) {
        return false;
    }
    if (run == m_runs.end() || run->second.last + 1 != number) {
        run = m_runs.emplace_hint(after, number, Run{.begun = mark});
    }
    Run& grown = run->second;
    grown.last = number;
    grown.lastFrame = mark.frame;
    if (after != m_runs.end() && after->first == number + 1) {
        const Run& next = after->second;
        grown = {next.last, next.begun.frame < grown.begun.frame ? next.begun : grown.begun, next.lastFrame};
        m_runs.erase(after);
    }
    return true;
}

std::vector<CaptureHole> NumberRuns::holes(CaptureHole::Kind kind) const {
    std::vector<CaptureHole> found;
    const Run* before = nullptr;
    for (const auto& [first, run] : m_runs) {
        if (before != nullptr) {
            found.push_back({.kind = kind,
                             .first = before->last + 1,
                             .count = first - before->last - 1,
                             .frameBefore = before->lastFrame,
                             .frame = run.begun.frame,
                             .time = run.begun.time});
        }
        before = &run;
    }
    return found;
}

} // namespace ps::net
