#include "core/visibility/audit/Baseline.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/QtText.h"

#include <QRegularExpression>

#include <set>

namespace ps::visibility {
namespace {

constexpr std::string_view baselineMark = "portalscope audit baseline";
constexpr int baselineVersion = 1;

bool isDestination(FindingKind kind) {
    return kind == FindingKind::DestinationCellMissing || kind == FindingKind::DestinationWrongCell ||
           kind == FindingKind::DestinationNoFloor;
}

std::string baselineKey(const Finding& finding) {
    std::string key = fmt::format("{} {}", finding.landblock, finding.kind);
    key += finding.cell ? fmt::format(" cell={}", finding.cell) : "";
    key += finding.portal ? fmt::format(" portal={}", *finding.portal) : "";
    key += finding.record ? fmt::format(" record={}", finding.record) : "";
    if (isDestination(finding.kind)) {
        key += fmt::format(" at={:.2f},{:.2f},{:.2f}", finding.focus.x, finding.focus.y, finding.focus.z);
    }
    return key;
}

void checkBaselineMark(const std::vector<std::string>& lines) {
    const QString first = lines.empty() ? QString() : qstr(lines.front()).simplified();
    if (!first.startsWith(qstr(baselineMark))) {
        throw Error("line 1: expected '{} {}'; --write-baseline makes such a file", baselineMark, baselineVersion);
    }
    if (first != qformat("{} {}", baselineMark, baselineVersion)) {
        throw Error("line 1: '{}' is a version that this program does not read; it reads version {}",
                    plainText(first.left(60).toStdString()), baselineVersion);
    }
}

} // namespace

std::string baselineText(const Findings& findings) {
    std::string text = fmt::format("{} {}\n", baselineMark, baselineVersion);
    for (const Finding& finding : findings) {
        text += fmt::format("{}  # {}\n", baselineKey(finding), plainText(finding.message));
    }
    return text;
}

void applyBaseline(AuditResult& result, ByteView baseline) {
    static const QRegularExpression form(R"(^0x[0-9A-F]{8} [a-z-]+( [a-z]+=\S+)*$)");
    const std::vector<std::string> lines = textLines(baseline);
    checkBaselineMark(lines);
    std::set<std::string> keys;
    for (std::size_t i = 1; i < lines.size(); ++i) {
        const QString key = qstr(lines[i]).section('#', 0, 0).simplified();
        if (!key.isEmpty() && !form.match(key).hasMatch()) {
            throw Error("line {}: expected a finding like '0x0108FFFF cell-unreachable cell=0x01080104'", i + 1);
        }
        keys.insert(key.toStdString());
    }
    result.known += static_cast<int>(
        std::erase_if(result.findings, [&](const Finding& finding) { return keys.contains(baselineKey(finding)); }));
}

} // namespace ps::visibility
