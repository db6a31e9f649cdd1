#include "core/audit/repair/Repair.h"

#include "core/audit/LandblockAudit.h"
#include "core/audit/repair/LandblockRepair.h"
#include "core/base/Error.h"
#include "core/dat/GameData.h"
#include "core/world/Assets.h"

#include <algorithm>
#include <mutex>
#include <set>

namespace ps::audit {
namespace {

struct RepairCancelled : std::exception {};

std::vector<LandblockId> mendedLandblocks(const RepairPlan& plan) {
    std::set<LandblockId> blocks;
    for (const Mend& mend : plan.mends) {
        blocks.insert(mend.landblock);
    }
    return {blocks.begin(), blocks.end()};
}

void checkAgainstPlan(const Findings& written, const RepairPlan& plan) {
    const auto keyOf = [](const Finding& finding) {
        return std::tuple(finding.landblock, finding.kind, finding.cell, finding.record);
    };
    std::set<decltype(keyOf(Finding()))> foreseen;
    std::ranges::transform(plan.remaining.findings, std::inserter(foreseen, foreseen.end()), keyOf);
    for (const Finding& finding : written) {
        if (finding.severity() == Severity::Error && !foreseen.contains(keyOf(finding))) {
            throw Error("the repaired files were not kept, since they have a fault that was not foreseen: {}",
                        finding.message);
        }
    }
}

} // namespace

std::string RepairPlan::summary() const {
    if (mends.empty()) {
        return "Nothing to mend";
    }
    return fmt::format("{} to {} in {}", counted(std::ssize(mends), "change"), counted(std::ssize(records), "record"),
                       counted(std::ssize(mendedLandblocks(*this)), "landblock"));
}

RepairPlan planRepair(const world::Assets& assets, std::span<const LandblockId> landblocks,
                      const AuditOptions& options) {
    RepairPlan plan;
    std::mutex planMutex;
    plan.remaining = auditEach(landblocks, options, [&](LandblockId id, const std::function<bool()>& cancelled) {
        RepairedLandblock repaired = repairLandblock(assets, id, cancelled);
        const std::scoped_lock lock(planMutex);
        std::ranges::move(repaired.mends, std::back_inserter(plan.mends));
        plan.records.merge(repaired.records);
        return std::move(repaired.outcome);
    });
    std::ranges::stable_sort(plan.mends, {}, [](const Mend& mend) { return std::pair(mend.landblock, mend.cell); });
    return plan;
}

std::optional<QString> writeRepair(const world::Assets& assets, const RepairPlan& plan, const QString& folder,
                                   const RepairWriteOptions& options) {
    const auto report = [&](std::string_view stage, float done) {
        if (options.progress) {
            options.progress(stage, done);
        }
    };
    const auto stopIfCancelled = [&] {
        if (options.cancelled && options.cancelled()) {
            throw RepairCancelled();
        }
    };
    const auto copying = [&](float done) {
        stopIfCancelled();
        report("Writing the DAT files", done);
    };
    const auto auditing = [&](const AuditProgress& now) {
        report("Auditing the new files", static_cast<float>(now.landblocksDone) / static_cast<float>(now.landblocks));
    };
    const auto approve = [&](const QString& path) {
        auditing({.landblocks = 1});
        const world::Assets written(std::make_shared<const dat::GameData>(path));
        const AuditResult result =
            auditLandblocks(written, mendedLandblocks(plan), {.progress = auditing, .cancelled = options.cancelled});
        stopIfCancelled();
        checkAgainstPlan(result.findings, plan);
    };
    try {
        return dat::copyDatFiles(assets.data(), plan.records, folder, {.progress = copying, .approve = approve});
    } catch (const RepairCancelled&) {
        return std::nullopt;
    }
}

std::string_view repairDeliveryNote() {
    return "Only the cell file differs. Its iteration is the same, so no server will send the change to players: put "
           "the new file on the server, restart that, and have each player replace theirs.";
}

} // namespace ps::audit
