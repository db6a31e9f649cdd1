#pragma once

#include "core/audit/Finding.h"

#include <functional>
#include <span>

namespace ps::world {
class Assets;
}

namespace ps::audit {

struct AuditProgress {
    int landblocksDone = 0;
    int landblocks = 0;
    int cells = 0; ///< So far, as are the findings.
    int findings = 0;
};

struct AuditOptions {
    int threads = 0; ///< Zero for one on each core.

    // Both are called on any of the threads; `progress` by one at a time, after each landblock.
    std::function<void(const AuditProgress&)> progress;
    std::function<bool()> cancelled;
};

struct AuditResult {
    Findings findings;                   ///< Sorted, and the same with any number of threads.
    std::vector<LandblockId> landblocks; ///< Those that were checked.
    std::vector<LandblockId> inspected;  ///< Those of them whose content was checked, and not just destinations.
    std::vector<Position> destinations;
    int cells = 0;
    int instances = 0;                   ///< Of a server's content.
    std::vector<LandblockId> populated;  ///< Those whose instances were checked.
    std::vector<LandblockId> walked;     ///< Those whose routes were.
    bool wholeContent = false;           ///< Every weenie and row was checked, and not only those of some landblocks.
    std::string dataName;                ///< The folder, and the versions of its files.
    std::string contentName;             ///< Empty if there was none.
    std::vector<std::string> notChecked; ///< Each a phrase: "routes", "the server's content".

    Findings known; ///< Those that a baseline, or an earlier release, took out.
    std::string knownFrom = "the baseline";
    std::vector<std::string> fixed; ///< Entries of a baseline whose faults were looked for and not found.
    bool cancelled = false;

    /// Takes in the result of another kind of audit.
    void merge(AuditResult other);

    int count(Severity severity) const;

    /// "2 errors and 1 warning in 1,316 cells of 6 landblocks".
    std::string summary() const;

    /// "Not checked: routes; the server's content." Empty if all was.
    std::string omissions() const;
};

/// Every landblock with more than terrain. Throws Error if the cell file's directory is damaged.
std::vector<LandblockId> auditableLandblocks(const world::Assets& assets);

/// Finds content faults. One fault gives one finding, and what only follows from it gives none.
AuditResult auditLandblocks(const world::Assets& assets, std::span<const LandblockId> landblocks,
                            const AuditOptions& options = {});

} // namespace ps::audit
