#include "core/audit/checks/EachLandblock.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>

namespace ps::audit {

AuditResult checkEachLandblock(std::span<const LandblockId> landblocks, const AuditOptions& options,
                               const std::function<AuditResult(LandblockId)>& check) {
    std::vector<std::optional<AuditResult>> parts(landblocks.size());
    AuditProgress progress{.landblocks = static_cast<int>(landblocks.size())};
    std::mutex progressMutex;
    std::atomic<std::size_t> next = 0;
    const auto cancelled = [&options] { return options.cancelled && options.cancelled(); };
    const auto work = [&] {
        for (std::size_t index = next++; index < parts.size() && !cancelled(); index = next++) {
            AuditResult part = check(landblocks[index]);
            if (cancelled()) {
                return; // perhaps half way through
            }
            parts[index] = std::move(part);
            const std::scoped_lock lock(progressMutex);
            ++progress.landblocksDone;
            progress.cells += parts[index]->cells;
            progress.findings += static_cast<int>(parts[index]->findings.size());
            if (options.progress) {
                options.progress(progress);
            }
        }
    };
    const int threads = options.threads > 0 ? options.threads : QThread::idealThreadCount();
    std::vector<std::future<void>> others;
    for (int i = 1; i < threads && i < std::ssize(landblocks); ++i) {
        others.push_back(std::async(std::launch::async, work));
    }
    work();
    std::ranges::for_each(others, &std::future<void>::get);

    AuditResult result;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (std::optional<AuditResult>& part = parts[index]) {
            result.landblocks.push_back(landblocks[index]);
            std::ranges::move(part->findings, std::back_inserter(result.findings));
            std::ranges::copy(part->destinations, std::back_inserter(result.destinations));
            result.cells += part->cells;
            result.instances += part->instances;
        }
    }
    result.cancelled = result.landblocks.size() < landblocks.size();
    std::ranges::sort(result.landblocks);
    sortFindings(result.findings);
    return result;
}

} // namespace ps::audit
