#include "app/commands/AuditOutput.h"

#include "app/cli/Report.h"
#include "core/audit/reports/FindingText.h"

namespace ps::app {
namespace {

Row findingRow(const audit::Finding& finding) {
    Row row{{"kind", qstr(finding.kind)}, {"severity", qstr(finding.severity())}, {"message", qstr(finding.message)}};
    const auto add = [&row](bool applies, const char* key, const QJsonValue& value) {
        if (applies) {
            row.emplace_back(key, value);
        }
    };
    add(finding.hasPlace(), "landblock", qstr(finding.landblock));
    add(finding.hasPlace(), "eye", qstr(audit::eyeText(finding.eye)));
    add(bool(finding.cell), "cell", jsonId(finding.cell));
    add(finding.portal.has_value(), "portal", finding.portal.value_or(0));
    add(bool(finding.record), "record", jsonId(finding.record));
    add(!finding.related.empty(), "related", jsonIds(finding.related));
    add(finding.item.has_value(), "item", finding.item.value_or(0));
    add(bool(finding.guid), "guid", jsonId(finding.guid));
    add(bool(finding.weenie), "weenie", qint64{finding.weenie.value});
    add(bool(finding.source), "file", qstr(finding.source.path()));
    add(bool(finding.source), "line", finding.source.line);
    add(!finding.advice.empty(), "advice", qstr(finding.advice));
    return row;
}

std::string findingParagraph(audit::FindingSpan group) {
    const audit::Finding& finding = group.front();
    std::string text =
        fmt::format("{} {}: {}\n    {}", finding.hasPlace() ? toString(finding.landblock) : audit::sourceText(finding),
                    finding.severity(), finding.kind, plainText(audit::groupMessage(group)));
    if (!finding.advice.empty()) {
        text += "\n    " + plainText(finding.advice);
    }
    if (finding.hasPlace()) {
        text += finding.source ? "\n    In " + audit::sourceText(finding) : "";
        text += "\n    See it from " + audit::eyeText(finding.eye);
    }
    return text;
}

} // namespace

void reportAudit(Report& report, const audit::AuditResult& result) {
    if (report.json()) {
        for (const audit::Finding& finding : result.findings) {
            report.row(findingRow(finding));
        }
    } else {
        for (const audit::FindingSpan group : audit::groupedByList(result.findings)) {
            report.note(findingParagraph(group));
        }
    }
    for (const std::string& entry : result.fixed) {
        // Not a JSON row, since programs take each of those for a fault.
        const std::string text = fmt::format("Fixed since {}: {}", result.knownFrom, plainText(entry));
        report.json() ? printNotice(text) : report.note(text);
    }
    report.note("Data: " + plainText(result.dataName));
    if (!result.contentName.empty()) {
        report.note("Content: " + plainText(result.contentName));
    }
    if (!result.notChecked.empty()) {
        report.note(result.omissions());
    }
    report.note(result.summary());
}

} // namespace ps::app
