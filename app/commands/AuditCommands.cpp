#include "app/OpenContent.h"
#include "app/OpenData.h"
#include "app/cli/Invocation.h"
#include "app/cli/ProgressNotices.h"
#include "app/cli/Report.h"
#include "app/commands/AuditOutput.h"
#include "app/commands/AuditPictures.h"
#include "app/commands/Commands.h"
#include "core/audit/ReleaseAudit.h"
#include "core/audit/compare/EarlierAudit.h"
#include "core/audit/reports/Baseline.h"
#include "core/audit/reports/Reports.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/world/Assets.h"

#include <QFileInfo>

namespace ps::app {
namespace {

std::optional<std::vector<LandblockId>> landblocksToAudit(const Invocation& invocation, const world::Assets& assets,
                                                          const world::Assets* old) {
    if (invocation.arguments().isEmpty()) {
        const bool onlyLocations = invocation.has("--locations") && !invocation.has(contentOption.name);
        return onlyLocations ? std::optional(std::vector<LandblockId>()) : std::nullopt;
    }
    return namedLandblocks(invocation, assets.data(), old ? &old->data() : nullptr);
}

/// Checks it as well, so that a bad one is refused before a long audit and not after it.
Bytes readBaseline(const QString& path) {
    Bytes baseline = readFile(path);
    try {
        audit::AuditResult nothing;
        audit::applyBaseline(nothing, baseline);
    } catch (const Error& error) {
        throw Error("{}, {}", path, error.what());
    }
    return baseline;
}

/// The baseline that a partial audit is about to write over, whose other entries must not be lost.
std::optional<Bytes> readReplacedBaseline(const Invocation& invocation) {
    constexpr qint64 largest = qint64{1} << 26;
    const auto path = invocation.value("--write-baseline");
    const bool partial = !invocation.arguments().isEmpty() || invocation.has("--locations");
    if (!path || !partial) {
        return std::nullopt;
    }
    const QFileInfo file(*path);
    const bool isBaseline = file.isFile() && file.size() <= largest && audit::claimsToBeBaseline(readFile(*path));
    return isBaseline ? std::optional(readBaseline(*path)) : std::nullopt;
}

audit::AuditResult auditWithNotices(const world::Assets& assets, const audit::AuditScope& scope) {
    ProgressNotices notices;
    const auto progress = [&](const audit::AuditProgress& now) {
        notices.offer(fmt::format("{} of {}, {} so far", withThousands(now.landblocksDone),
                                  counted(now.landblocks, "landblock"), counted(now.findings, "finding")));
    };
    return audit::auditRelease(assets, scope, {.progress = progress});
}

std::unique_ptr<const world::Assets> openOldData(const Invocation& invocation) {
    const auto path = invocation.value("--against");
    return path ? std::make_unique<const world::Assets>(openData(*path)) : nullptr;
}

audit::AuditScope::Routes routesToWalk(const Invocation& invocation) {
    using enum audit::AuditScope::Routes;
    if (invocation.has("--routes") && invocation.has("--no-routes")) {
        throw Error("--routes and --no-routes contradict each other");
    }
    return invocation.has("--routes") ? All : invocation.has("--no-routes") ? None : Usual;
}

ExitStatus runAudit(const Invocation& invocation) {
    const auto baselinePath = invocation.value("--baseline");
    const auto baseline = baselinePath ? std::optional(readBaseline(*baselinePath)) : std::nullopt;
    const auto replaced = readReplacedBaseline(invocation);
    const auto locations = invocation.value("--locations");
    const auto destinations = locations ? audit::readDestinations(locations->toStdString(), readInputText(*locations))
                                        : std::vector<audit::Destination>();
    if (locations && destinations.empty()) {
        if (invocation.arguments().isEmpty() && !invocation.has(contentOption.name)) {
            throw Error("{} holds no location, so there is nothing to audit; give one location a line", *locations);
        }
        printNotice(fmt::format("{} holds no location, so only the landblocks are audited.", *locations));
    }
    const world::Assets assets(openData(invocation));
    const auto old = openOldData(invocation);

    const audit::AuditScope scope{.landblocks = landblocksToAudit(invocation, assets, old.get()),
                                  .content = openContent(invocation),
                                  .destinations = destinations,
                                  .routes = routesToWalk(invocation)};
    audit::AuditResult result = auditWithNotices(assets, audit::scopeWithin(assets, scope));
    const auto newBaseline = invocation.value("--write-baseline");
    const std::optional<Bytes>& earlier = replaced ? replaced : baseline;
    const std::string accepted =
        earlier ? audit::updatedBaseline(*earlier, result) : audit::baselineText(result.findings);
    if (baseline) {
        audit::applyBaseline(result, *baseline);
    }
    if (old) {
        audit::leaveOutEarlier(result, audit::auditEarlier(*old, assets, scope, result));
        result.knownFrom = baseline ? "the baseline or the old data" : "the old data";
    }

    Report report(invocation.json());
    reportAudit(report, result);
    if (newBaseline) {
        writeFile(*newBaseline, accepted);
    }
    if (const auto path = invocation.value("--junit")) {
        writeFile(*path, audit::junitReport(result));
    }
    if (const auto path = invocation.value("--html")) {
        writeFile(*path, audit::htmlReport(assets, result, auditPictures(assets, result)));
    }
    return result.count(audit::Severity::Error) != 0 ? ExitStatus::FaultsFound : ExitStatus::Done;
}

} // namespace

std::vector<Command> auditCommands() {
    return {{.name = "audit",
             .arguments = "[LANDBLOCK…]",
             .summary = "Find content faults, in all landblocks by default; status 1 if any is an error",
             .options = {{"--html", "FILE",
                          "Also write a self-contained report with maps, and pictures if there is a display", true},
                         {"--no-pictures", "", "Leave the pictures out of that report"},
                         {"--junit", "FILE", "Also write JUnit XML", true},
                         {"--routes", "", "Walk every dungeon with a player's body, though no entrance is known"},
                         {"--no-routes", "", "Walk none"},
                         {"--baseline", "FILE",
                          "Report only findings that are not in this baseline, and name those that are fixed"},
                         {"--against", "OLD",
                          "Report only findings that this DAT folder does not have, and name those that are fixed"},
                         {"--write-baseline", "FILE",
                          "Accept this run's findings; entries for what was not audited are kept", true, "--baseline"},
                         contentOption,
                         {"--locations", "FILE",
                          "Check these destinations, one location a line, and only the landblocks named"}},
             .example = "audit 8c04 --html report.html",
             .wantsDisplay = wantsAuditPictures,
             .run = runAudit}};
}

} // namespace ps::app
