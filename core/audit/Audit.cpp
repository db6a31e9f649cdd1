#include "core/audit/Audit.h"

#include "core/audit/LandblockAudit.h"
#include "core/audit/checks/EachLandblock.h"
#include "core/audit/checks/Inspection.h"
#include "core/base/Error.h"
#include "core/dat/GameData.h"
#include "core/world/Assets.h"
#include "core/world/LandblockBuilder.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace ps::audit {

BlockOutcome auditSnapshot(const world::Assets& assets, const world::LandblockSnapshot& block,
                           const std::function<bool()>& cancelled) {
    Inspection inspection(block);
    try {
        checkRecords(inspection, assets);
    } catch (const Error& error) {
        inspection.add(
            {.kind = FindingKind::RecordUnreadable, .record = block.id.infoRecord(), .message = error.what()});
    }
    checkPortals(inspection);
    checkBuildings(inspection);
    checkStatics(inspection);
    checkReach(inspection);
    checkOverlaps(inspection);
    checkVisibleLists(inspection, cancelled);
    return {std::move(inspection.findings), static_cast<int>(block.cells.size())};
}

void AuditResult::merge(AuditResult other) {
    std::ranges::move(other.findings, std::back_inserter(findings));
    sortFindings(findings);
    for (const auto list :
         {&AuditResult::landblocks, &AuditResult::inspected, &AuditResult::populated, &AuditResult::walked}) {
        std::vector<LandblockId> both;
        std::ranges::set_union(this->*list, other.*list, std::back_inserter(both));
        this->*list = std::move(both);
    }
    std::ranges::copy(other.destinations, std::back_inserter(destinations));
    std::ranges::move(other.fixed, std::back_inserter(fixed));
    cells += other.cells;
    instances += other.instances;
    wholeContent = wholeContent || other.wholeContent;
    std::ranges::move(other.known, std::back_inserter(known));
    std::ranges::move(other.notChecked, std::back_inserter(notChecked));
    cancelled = cancelled || other.cancelled;
}

int AuditResult::count(Severity severity) const {
    return static_cast<int>(std::ranges::count(findings, severity, &Finding::severity));
}

std::string AuditResult::summary() const {
    const std::string found = findings.empty() ? std::string(known.empty() ? "No faults" : "No new faults")
                                               : fmt::format("{} and {}", counted(count(Severity::Error), "error"),
                                                             counted(count(Severity::Warning), "warning"));
    std::vector<std::string> parts;
    if (cells != 0 || (destinations.empty() && instances == 0)) {
        parts.push_back(counted(cells, "cell"));
    }
    if (instances != 0) {
        parts.push_back(counted(instances, "instance"));
    }
    if (!destinations.empty()) {
        parts.push_back(counted(std::ssize(destinations), "destination"));
    }
    std::string checked = parts.front();
    for (std::size_t i = 1; i < parts.size(); ++i) {
        checked += (i + 1 == parts.size() ? " and " : ", ") + parts[i];
    }
    return fmt::format("{} in {} of {}{}{}{}", found, checked, counted(std::ssize(landblocks), "landblock"),
                       known.empty() ? ""
                                     : fmt::format(", besides {} in {}", withThousands(std::ssize(known)), knownFrom),
                       fixed.empty() ? "" : fmt::format("; {} fixed", withThousands(std::ssize(fixed))),
                       cancelled ? "; cancelled before the end" : "");
}

std::string AuditResult::omissions() const {
    return notChecked.empty() ? "" : fmt::format("Not checked: {}.", fmt::join(notChecked, "; "));
}

std::vector<LandblockId> auditableLandblocks(const world::Assets& assets) {
    std::vector<LandblockId> blocks;
    assets.data().forEach(dat::FileKind::Cell, {}, [&](const dat::Entry& entry) {
        const LandblockId block = CellId(entry.id.value).landblock();
        const dat::RecordType type = entry.type();
        if ((blocks.empty() || blocks.back() != block) && entry.size != 0 &&
            (type == dat::RecordType::EnvCell || type == dat::RecordType::LandBlockInfo)) {
            blocks.push_back(block);
        }
    });
    return blocks;
}

AuditResult auditLandblocks(const world::Assets& assets, std::span<const LandblockId> landblocks,
                            const AuditOptions& options) {
    return auditEach(landblocks, options, [&assets](LandblockId id, const std::function<bool()>& cancelled) {
        return auditSnapshot(assets, *world::readStoredContent(assets, id), cancelled);
    });
}

AuditResult
auditEach(std::span<const LandblockId> landblocks, const AuditOptions& options,
          const std::function<BlockOutcome(LandblockId, const std::function<bool()>& cancelled)>& auditOne) {
    const std::function<bool()> cancelled = [&] { return options.cancelled && options.cancelled(); };
    AuditResult result = checkEachLandblock(landblocks, options, [&](LandblockId id) {
        BlockOutcome outcome = auditOne(id, cancelled);
        return AuditResult{.findings = std::move(outcome.findings), .cells = outcome.cells};
    });
    result.inspected = result.landblocks;
    return result;
}

} // namespace ps::audit
