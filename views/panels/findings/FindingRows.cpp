#include "views/panels/findings/FindingRows.h"

#include "core/audit/reports/FindingText.h"
#include "core/base/QtText.h"

#include <QFileInfo>

#include <algorithm>
#include <map>

namespace ps::panels {

using audit::Finding;
using audit::Severity;
using workbench::Item;
using workbench::Row;

namespace {

/// Errors before warnings, and holes first, since they are what players see.
int findingUrgency(const Finding& finding) {
    if (finding.severity() != Severity::Error) {
        return 2;
    }
    return finding.kind == audit::FindingKind::VisibleListMissing ? 0 : 1;
}

QString findingKindText(const Finding& finding) {
    return qstr(finding.kind) + (findingUrgency(finding) == 0 ? " (hole)" : "");
}

QString findingPlaceText(const Finding& finding) {
    if (finding.source) {
        const QString file = qformat("{}:{}", QFileInfo(qstr(finding.source.path())).fileName(), finding.source.line);
        return finding.guid ? qformat("{} {}", finding.guid, file) : file;
    }
    const QString holder = finding.cell ? qstr(finding.cell) : qstr(finding.landblock);
    if (finding.portal) {
        return qformat("{} portal {}", holder, *finding.portal);
    }
    return finding.record ? qformat("{} → {}", holder, finding.record) : holder;
}

Row findingRow(const Finding& finding, std::size_t index, FindingGrouping grouping) {
    Item item = workbench::codeItem(findingPlaceText(finding));
    if (grouping == FindingGrouping::ByLandblock) {
        const QString cell = finding.cell ? qformat("{:04X}  ", finding.cell.number()) : QString();
        item = workbench::statusItem(cell + findingKindText(finding), toneOfSeverity(finding.severity()));
    }
    item.toolTip = qstr(finding.message);
    return {{item}, index};
}

/// The holes of one list are folded under one row.
std::vector<Row> findingRows(const std::shared_ptr<const audit::AuditResult>& result,
                             std::span<const std::size_t> indices, FindingGrouping grouping) {
    const audit::Findings& findings = result->findings;
    std::vector<Row> rows;
    while (!indices.empty()) {
        std::size_t run = 1;
        while (run < indices.size() && indices[run] == indices[0] + run &&
               audit::ofOneList(findings[indices[0]], findings[indices[run]])) {
            ++run;
        }
        const audit::FindingSpan group(&findings[indices[0]], run);
        Row& row = rows.emplace_back(findingRow(group.front(), indices[0], grouping));
        if (group.front().kind == audit::FindingKind::VisibleListMissing || run > 1) {
            const std::string lacks = counted(std::ssize(audit::unlistedCells(group)), "cell");
            row.items[0].text = qformat("{} lacks {}", group.front().cell, lacks);
        }
        if (run > 1) {
            row.items[0].toolTip = qstr(audit::groupMessage(group));
            row.children = [result, first = indices[0], run] {
                std::vector<Row> holes;
                for (std::size_t index = first; index < first + run; ++index) {
                    holes.push_back(findingRow(result->findings[index], index, FindingGrouping::ByKind));
                }
                return holes;
            };
        }
        indices = indices.subspan(run);
    }
    return rows;
}

Row fixedGroup(const std::shared_ptr<const audit::AuditResult>& result) {
    Item count = workbench::numberItem(qstr(withThousands(std::ssize(result->fixed))));
    count.tone = workbench::Tone::Muted;
    return {{workbench::statusItem(qformat("Fixed since {}", result->knownFrom), workbench::Tone::Good), count},
            result->findings.size(),
            [result] {
                std::vector<Row> rows;
                for (const std::string& entry : result->fixed) {
                    Item item = workbench::codeItem(qstr(entry).section(' ', 1));
                    item.toolTip = qstr(entry);
                    rows.push_back({{item}});
                }
                return rows;
            }};
}

} // namespace

bool FindingFilter::admits(const Finding& finding) const {
    if (severity && finding.severity() != *severity) {
        return false;
    }
    const QStringList words = text.split(' ', Qt::SkipEmptyParts);
    if (words.isEmpty()) {
        return true;
    }
    const QString all =
        qformat("{} {} {} {}", findingKindText(finding), finding.landblock, findingPlaceText(finding), finding.message);
    return std::ranges::all_of(words, [&all](const QString& word) { return all.contains(word, Qt::CaseInsensitive); });
}

std::vector<Row> findingGroups(const std::shared_ptr<const audit::AuditResult>& result, FindingGrouping grouping,
                               const FindingFilter& filter) {
    const audit::Findings& findings = result->findings;
    const bool byKind = grouping == FindingGrouping::ByKind;
    std::map<std::pair<int, Severity>, std::vector<std::size_t>> members;
    for (std::size_t index = 0; index < findings.size(); ++index) {
        if (const Finding& finding = findings[index]; filter.admits(finding)) {
            // A kind's errors and its warnings are groups of their own; a landblock's are one.
            members[byKind ? std::pair(static_cast<int>(finding.kind), finding.severity())
                           : std::pair(finding.hasPlace() ? finding.landblock.key() : -1, Severity::Error)]
                .push_back(index);
        }
    }
    const auto urgency = [&findings](std::size_t index) { return findingUrgency(findings[index]); };
    std::vector<std::vector<std::size_t>> groups;
    for (auto& [key, indices] : members) {
        std::ranges::stable_sort(indices, {}, urgency);
        groups.push_back(std::move(indices));
    }
    std::ranges::stable_sort(groups, {}, [&](const auto& indices) { return urgency(indices.front()); });

    std::vector<Row> rows;
    for (const std::vector<std::size_t>& indices : groups) {
        const Finding& worst = findings[indices.front()];
        const QString place = worst.hasPlace() ? qstr(worst.landblock) : "Files";
        Item title = workbench::statusItem(byKind ? findingKindText(worst) : place, toneOfSeverity(worst.severity()));
        title.toolTip = byKind ? qstr(audit::consequenceOf(worst.kind)) : QString();
        Item count =
            workbench::numberItem(qstr(counted(std::ssize(indices), byKind ? toString(worst.severity()) : "finding")));
        count.tone = workbench::Tone::Muted;
        rows.push_back({{title, count}, indices.front(), [result, indices, grouping] {
                            return findingRows(result, indices, grouping);
                        }});
    }
    if (!result->fixed.empty()) {
        rows.push_back(fixedGroup(result));
    }
    return rows;
}

workbench::Tone toneOfSeverity(Severity severity) {
    return severity == Severity::Error ? workbench::Tone::Bad : workbench::Tone::Pending;
}

} // namespace ps::panels
