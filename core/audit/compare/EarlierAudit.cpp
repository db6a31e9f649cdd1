#include "core/audit/compare/EarlierAudit.h"

#include "core/audit/compare/DataChanges.h"
#include "core/audit/reports/Baseline.h"
#include "core/dat/GameData.h"
#include "core/world/Assets.h"

#include <algorithm>
#include <set>

namespace ps::audit {
namespace {

Bytes baselineBytes(const Findings& findings) {
    const std::string text = baselineText(findings);
    return {text.begin(), text.end()};
}

Findings foundAndKnown(const AuditResult& result) {
    Findings all = result.findings;
    all.insert(all.end(), result.known.begin(), result.known.end());
    return all;
}

/// Those that changed, and their neighbours, into which a body can walk. Nothing if findings may differ anywhere, as
/// they do when a model or a room's shape has changed.
std::optional<std::set<LandblockId>> landblocksAffected(const DataChanges& changes) {
    if (changes.cancelled || !changes.notCompared.empty()) {
        return std::nullopt;
    }
    std::set<LandblockId> affected;
    for (const RecordChange& record : changes.records) {
        if (const std::optional<LandblockId> block = record.landblock()) {
            for (int around = 0; around < 9; ++around) {
                affected.insert(block->neighbour(around % 3 - 1, around / 3 - 1).value_or(*block));
            }
        } else if (record.file != dat::FileKind::Language &&
                   dat::typeOf(record.id, record.file) != dat::RecordType::Iteration) {
            return std::nullopt;
        }
    }
    return affected;
}

/// Where the two sets cannot differ, the later findings stand for the earlier ones.
AuditResult auditWhereDifferent(const world::Assets& before, const world::Assets& after, AuditScope scope,
                                const AuditResult& later, const AuditOptions& options) {
    // A portal or a destination ties a finding to a landblock far away; and a few named ones are quickly audited.
    const bool worthComparing = !scope.landblocks && !scope.content && scope.destinations.empty() && !later.cancelled;
    const auto affected =
        worthComparing ? landblocksAffected(compareData(before.data(), after.data(), {.cancelled = options.cancelled}))
                       : std::nullopt;
    scope.content.reset();
    scope.destinations.clear();
    if (!affected) {
        return auditRelease(before, scopeWithin(before, std::move(scope)), options);
    }
    scope.landblocks = auditableLandblocks(before);
    std::erase_if(*scope.landblocks, [&](LandblockId block) { return !affected->contains(block); });
    AuditResult result = auditRelease(before, scope, options);
    std::ranges::copy_if(foundAndKnown(later), std::back_inserter(result.findings),
                         [&](const Finding& finding) { return !affected->contains(finding.landblock); });
    return result;
}

/// A baseline does not compare severities, but a sliver that has grown into a hole is news.
Findings withoutWorsened(const Findings& earlier, Findings later) {
    const auto isError = [](const Finding& finding) { return finding.severity() == Severity::Error; };
    std::erase_if(later, std::not_fn(isError));
    AuditResult warnings;
    Findings kept;
    std::ranges::partition_copy(earlier, std::back_inserter(kept), std::back_inserter(warnings.findings), isError);
    applyBaseline(warnings, baselineBytes(later));
    std::ranges::move(warnings.findings, std::back_inserter(kept));
    return kept;
}

} // namespace

AuditScope scopeWithin(const world::Assets& assets, AuditScope scope) {
    if (scope.landblocks) {
        std::erase_if(*scope.landblocks, [&assets](LandblockId block) {
            return assets.data().entries(dat::FileKind::Cell, dat::IdRange::of(block)).empty();
        });
    }
    return scope;
}

EarlierAudit auditEarlier(const world::Assets& before, const world::Assets& after, const AuditScope& scope,
                          const AuditResult& later, const AuditOptions& options) {
    const AuditResult old = auditWhereDifferent(before, after, scope, later, options);
    EarlierAudit earlier{.baseline = baselineBytes(withoutWorsened(old.findings, foundAndKnown(later))),
                         .cancelled = old.cancelled};
    if (!later.cancelled) {
        AuditResult vanished;
        vanished.findings = foundAndKnown(later);
        std::ranges::set_difference(old.inspected, later.inspected, std::back_inserter(vanished.inspected));
        vanished.walked = vanished.inspected;
        applyBaseline(vanished, earlier.baseline);
        for (const std::string& entry : vanished.fixed) {
            earlier.gone.push_back(entry + " (removed with its landblock)");
        }
    }
    return earlier;
}

void leaveOutEarlier(AuditResult& result, const EarlierAudit& earlier) {
    std::set<std::string> fixed(result.fixed.begin(), result.fixed.end());
    fixed.insert(earlier.gone.begin(), earlier.gone.end());

    AuditResult whole = result; // what a baseline took out is not fixed
    whole.findings = foundAndKnown(result);
    applyBaseline(whole, earlier.baseline);
    fixed.insert(whole.fixed.begin(), whole.fixed.end());

    applyBaseline(result, earlier.baseline);
    result.fixed.assign(fixed.begin(), fixed.end());
}

} // namespace ps::audit
