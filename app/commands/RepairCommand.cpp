#include "app/Interrupt.h"
#include "app/OpenData.h"
#include "app/cli/Invocation.h"
#include "app/cli/ProgressNotices.h"
#include "app/cli/Report.h"
#include "app/commands/Commands.h"
#include "core/audit/repair/Repair.h"
#include "core/base/Error.h"
#include "core/world/Assets.h"

namespace ps::app {
namespace {

std::vector<LandblockId> landblocksToRepair(const Invocation& invocation, const world::Assets& assets) {
    return invocation.arguments().isEmpty() ? audit::auditableLandblocks(assets)
                                            : namedLandblocks(invocation, assets.data());
}

/// Prints a stage's progress, if two seconds have passed since it last did.
std::function<void(std::string_view, float)> occasionalProgress() {
    ProgressNotices notices;
    return [notices](std::string_view stage, float done) mutable {
        notices.offer(fmt::format("{}: {:.0f}%", stage, done * 100));
    };
}

void reportMend(Report& report, const audit::Mend& mend) {
    Row row{{"kind", qstr(mend.kind)}, {"landblock", qstr(mend.landblock)}};
    if (mend.cell) {
        row.emplace_back("cell", qstr(mend.cell));
    }
    if (mend.portal) {
        row.emplace_back("portal", *mend.portal);
    }
    row.insert(row.end(),
               {{"subject", qstr(mend.subject)}, {"before", qstr(mend.before)}, {"after", qstr(mend.after)}});
    report.row(row, fmt::format("{}  {}: {} -> {}", mend.cell ? mend.cell.record() : mend.landblock.infoRecord(),
                                mend.subject, mend.before, mend.after));
}

std::string remainderParagraph(const audit::Finding& finding) {
    return fmt::format("{} {} remains: {}\n    {}{}", finding.landblock, finding.severity(), finding.kind,
                       plainText(finding.message), finding.advice.empty() ? "" : "\n    " + finding.advice);
}

ExitStatus runRepair(const Invocation& invocation) {
    const bool dryRun = invocation.has("--dry-run");
    const std::optional<QString> folder = dryRun ? invocation.value("-o") : invocation.required("-o");
    const world::Assets assets(openData(invocation));
    if (folder) {
        dat::checkCopyFolder(assets.data(), *folder);
    }
    const auto progress = occasionalProgress();
    const auto planning = [&progress](const audit::AuditProgress& now) {
        progress("Looking for what to mend",
                 static_cast<float>(now.landblocksDone) / static_cast<float>(now.landblocks));
    };
    const audit::RepairPlan plan =
        audit::planRepair(assets, landblocksToRepair(invocation, assets), {.progress = planning});
    if (folder && !dryRun) {
        const InterruptWatch watch;
        if (!audit::writeRepair(assets, plan, *folder, {.progress = progress, .cancelled = interrupted})) {
            throw Error("interrupted, and nothing was written");
        }
    }

    Report report(invocation.json());
    for (const audit::Mend& mend : plan.mends) {
        reportMend(report, mend);
    }
    // Not JSON rows, since programs take each of those for a change.
    const auto tell = [&report](std::string_view text) { report.json() ? printNotice(text) : report.note(text); };
    for (const audit::Finding& finding : plan.remaining.findings) {
        tell(remainderParagraph(finding));
    }
    tell(fmt::format("{}. {}.", plan.summary(),
                     dryRun ? "Nothing was written" : fmt::format("Wrote {}", folder.value_or(""))));
    tell(fmt::format("After the repair: {}. Routes and a server's content are for `audit` to check.",
                     plan.remaining.summary()));
    if (!dryRun && !plan.mends.empty()) {
        tell(audit::repairDeliveryNote());
    }
    return plan.remaining.count(audit::Severity::Error) != 0 ? ExitStatus::FaultsFound : ExitStatus::Done;
}

} // namespace

std::vector<Command> repairCommands() {
    return {{.name = "repair",
             .arguments = "[LANDBLOCK…]",
             .summary = "Copy the DAT files, mending what has one right answer; status 1 if an error remains",
             .options = {{"-o", "DIR", "A new or empty folder for the whole set"},
                         {"--dry-run", "", "List the changes and what would remain, and write nothing"}},
             .example = "repair 8d04 -o repaired",
             .run = runRepair}};
}

} // namespace ps::app
