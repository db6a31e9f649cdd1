#include "app/OpenData.h"
#include "app/cli/Invocation.h"
#include "app/cli/Report.h"
#include "app/commands/Commands.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/visibility/audit/Baseline.h"
#include "core/visibility/audit/Destinations.h"
#include "core/visibility/audit/Reports.h"
#include "core/world/Assets.h"

#include <QElapsedTimer>
#include <QFileInfo>

#include <set>

namespace ps::app {
namespace {

std::vector<LandblockId> landblocksToAudit(const Invocation& invocation, const world::Assets& assets) {
    if (invocation.arguments().isEmpty()) {
        return invocation.has("--locations") ? std::vector<LandblockId>() : visibility::auditableLandblocks(assets);
    }
    std::set<LandblockId> named;
    for (const QString& argument : invocation.arguments()) {
        const LandblockId id = parseLandblockId(argument.toStdString());
        if (assets.data().entries(dat::FileKind::Cell, dat::IdRange::of(id)).empty()) {
            throw Error("no such landblock {}: the cell file has no record of it", id);
        }
        named.insert(id);
    }
    return {named.begin(), named.end()};
}

/// One location a line. What follows a # names it.
std::vector<visibility::Destination> readDestinations(const QString& path) {
    std::vector<visibility::Destination> destinations;
    for (const InputLine& line : readInputLines(path)) {
        const QString place = qstr(line.text).section('#', 0, 0).trimmed();
        const std::string label = plainText(qstr(line.text).section('#', 1).trimmed().toStdString());
        try {
            if (!place.isEmpty()) {
                destinations.push_back({fmt::format("Line {}{}", line.number, label.empty() ? "" : " (" + label + ")"),
                                        parseLocation(place.toStdString())});
            }
        } catch (const Error& error) {
            throw Error("{}, line {}: {}", path, line.number, error.what());
        }
    }
    return destinations;
}

/// Checks it as well, so that a bad one is refused before a long audit and not after it.
Bytes readBaseline(const QString& path) {
    Bytes baseline = readFile(path);
    try {
        visibility::AuditResult nothing;
        visibility::applyBaseline(nothing, baseline);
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
    const bool isBaseline = file.isFile() && file.size() <= largest && visibility::claimsToBeBaseline(readFile(*path));
    return isBaseline ? std::optional(readBaseline(*path)) : std::nullopt;
}

visibility::AuditResult auditWithNotices(const world::Assets& assets, const std::vector<LandblockId>& landblocks) {
    constexpr qint64 noticeInterval = 2000; // milliseconds
    QElapsedTimer sinceNotice;
    sinceNotice.start();
    const auto progress = [&](const visibility::AuditProgress& now) {
        if (sinceNotice.hasExpired(noticeInterval)) {
            sinceNotice.restart();
            printNotice(fmt::format("{} of {}, {} so far", withThousands(now.landblocksDone),
                                    counted(now.landblocks, "landblock"), counted(now.findings, "finding")));
        }
    };
    return visibility::audit(assets, landblocks, {.progress = progress});
}

void reportFinding(Report& report, const visibility::Finding& finding) {
    const std::string eye = visibility::eyeText(finding.eye);
    Row row{{"kind", qstr(finding.kind)},
            {"severity", qstr(finding.severity())},
            {"landblock", qstr(finding.landblock)},
            {"message", qstr(finding.message)},
            {"eye", qstr(eye)}};
    if (finding.cell) {
        row.emplace_back("cell", jsonId(finding.cell));
    }
    if (finding.portal) {
        row.emplace_back("portal", *finding.portal);
    }
    if (finding.record) {
        row.emplace_back("record", jsonId(finding.record));
    }
    if (!finding.related.empty()) {
        row.emplace_back("related", jsonIds(finding.related));
    }
    report.row(row, fmt::format("{} {}: {}\n    {}\n    See it from {}", finding.landblock, finding.severity(),
                                finding.kind, plainText(finding.message), eye));
}

ExitStatus runAudit(const Invocation& invocation) {
    const auto baselinePath = invocation.value("--baseline");
    const auto baseline = baselinePath ? std::optional(readBaseline(*baselinePath)) : std::nullopt;
    const auto replaced = readReplacedBaseline(invocation);
    const auto locations = invocation.value("--locations");
    const auto destinations = locations ? readDestinations(*locations) : std::vector<visibility::Destination>();
    if (locations && destinations.empty()) {
        if (invocation.arguments().isEmpty()) {
            throw Error("{} holds no location, so there is nothing to audit; give one location a line", *locations);
        }
        printNotice(fmt::format("{} holds no location, so only the landblocks are audited.", *locations));
    }
    const world::Assets assets(openData(invocation));

    visibility::AuditResult result = auditWithNotices(assets, landblocksToAudit(invocation, assets));
    result.merge(visibility::auditDestinations(assets, destinations));
    const auto newBaseline = invocation.value("--write-baseline");
    const std::optional<Bytes>& earlier = replaced ? replaced : baseline;
    const std::string accepted =
        earlier ? visibility::updatedBaseline(*earlier, result) : visibility::baselineText(result.findings);
    if (baseline) {
        visibility::applyBaseline(result, *baseline);
    }

    Report report(invocation.json());
    for (const visibility::Finding& finding : result.findings) {
        reportFinding(report, finding);
    }
    for (const std::string& entry : result.fixed) {
        // Not a JSON row, since programs take each of those for a fault.
        const std::string text = "Fixed since the baseline: " + plainText(entry);
        invocation.json() ? printNotice(text) : report.note(text);
    }
    report.note(result.summary());
    if (newBaseline) {
        writeFile(*newBaseline, accepted);
    }
    if (const auto path = invocation.value("--junit")) {
        writeFile(*path, visibility::junitReport(result));
    }
    if (const auto path = invocation.value("--html")) {
        writeFile(*path, visibility::htmlReport(assets, result));
    }
    return result.count(visibility::Severity::Error) != 0 ? ExitStatus::FaultsFound : ExitStatus::Done;
}

} // namespace

std::vector<Command> auditCommands() {
    return {{.name = "audit",
             .arguments = "[LANDBLOCK…]",
             .summary = "Find content faults, in all landblocks by default; status 1 if any is an error",
             .options = {{"--html", "FILE", "Also write a self-contained report with maps", true},
                         {"--junit", "FILE", "Also write JUnit XML", true},
                         {"--baseline", "FILE",
                          "Report only findings that are not in this baseline, and name those that are fixed"},
                         {"--write-baseline", "FILE",
                          "Accept this run's findings; entries for what was not audited are kept", true, "--baseline"},
                         {"--locations", "FILE",
                          "Check these destinations, one location a line, and only the landblocks named"}},
             .example = "audit 8c04 --html report.html",
             .run = runAudit}};
}

} // namespace ps::app
