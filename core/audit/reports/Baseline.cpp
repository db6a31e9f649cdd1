#include "core/audit/reports/Baseline.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/QtText.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>
#include <set>
#include <utility>

namespace ps::audit {
namespace {

constexpr std::string_view baselineMark = "portalscope audit baseline";
constexpr int baselineVersion = 1;

bool isDestination(FindingKind kind) {
    return kind == FindingKind::DestinationCellMissing || kind == FindingKind::DestinationWrongCell ||
           kind == FindingKind::DestinationNoFloor || kind == FindingKind::DestinationNoRoom;
}

std::string pointKey(const Vec3& point) {
    return fmt::format(" at={:.2f},{:.2f},{:.2f}", point.x, point.y, point.z);
}

std::string baselineKey(const Finding& finding) {
    std::string key = fmt::format("{} {}", finding.landblock, finding.kind);
    key += finding.cell ? fmt::format(" cell={}", finding.cell) : "";
    key += finding.portal ? fmt::format(" portal={}", *finding.portal) : "";
    key += finding.record ? fmt::format(" record={}", finding.record) : "";
    if (isDestination(finding.kind)) {
        return key + pointKey(finding.focus);
    }
    const bool itemised = finding.kind == FindingKind::StaticOutsideCell ||
                          finding.kind == FindingKind::DoorwayListMissing ||
                          finding.kind == FindingKind::BuildingMisaligned;
    key += itemised && finding.item ? fmt::format(" item={}", *finding.item) : "";
    key += finding.guid ? fmt::format(" guid={}", finding.guid) : "";
    key += finding.weenie ? fmt::format(" weenie={}", finding.weenie.value) : "";
    if (finding.kind == FindingKind::ContentUnreadable) { // by name alone, so that the folder may move
        const QByteArray name = QUrl::toPercentEncoding(QFileInfo(qstr(finding.source.path())).fileName());
        key += fmt::format(" file={} line={}", name.toStdString(), finding.source.line);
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

struct BaselineLine {
    std::string text;
    std::string key; ///< Empty unless the line is an entry.
};

BaselineLine baselineLineOf(const Finding& finding) {
    const std::string key = baselineKey(finding);
    return {fmt::format("{}  # {}", key, plainText(finding.message)), key};
}

/// All but the first.
std::vector<BaselineLine> readBaselineLines(ByteView baseline) {
    static const QRegularExpression form(R"(^0x[0-9A-F]{8} [a-z-]+( [a-z]+=\S+)*$)");
    const std::vector<std::string> texts = textLines(baseline);
    checkBaselineMark(texts);
    std::vector<BaselineLine> lines;
    for (std::size_t i = 1; i < texts.size(); ++i) {
        const QString key = qstr(texts[i]).section('#', 0, 0).simplified();
        if (!key.isEmpty() && !form.match(key).hasMatch()) {
            throw Error("line {}: expected a finding like '0x0108FFFF cell-unreachable cell=0x01080104'", i + 1);
        }
        lines.push_back({texts[i], key.toStdString()});
    }
    return lines;
}

std::string landblockOfKey(const std::string& key) {
    return key.substr(0, key.find(' '));
}

/// Tells which entries an audit would have found again if their faults were still there.
class FixedEntries {
public:
    explicit FixedEntries(const AuditResult& result)
        : m_landblocks(namesOf(result.inspected)),
          m_populated(namesOf(result.populated)),
          m_walked(namesOf(result.walked)),
          m_wholeContent(result.wholeContent) {
        for (const Position& feet : result.destinations) {
            m_points.insert(toString(feet.landblock()) + pointKey(feet.frame.origin));
        }
        for (const Finding& finding : result.findings) {
            m_found.insert(baselineKey(finding));
            if (finding.kind == FindingKind::VisibleListUnchecked) {
                m_unchecked.insert(baselineKey(
                    {.kind = FindingKind::VisibleListMissing, .landblock = finding.landblock, .cell = finding.cell}));
            }
        }
    }

    bool contains(const std::string& key) const {
        if (m_found.contains(key) || m_unchecked.contains(key.substr(0, key.find(" record=")))) {
            return false;
        }
        const auto has = [&key](std::string_view part) { return key.find(part) != std::string::npos; };
        const std::string landblock = landblockOfKey(key);
        if (has(" at=")) {
            return m_points.contains(landblock + key.substr(key.find(" at=")));
        }
        if (has(" route-")) {
            return m_walked.contains(landblock);
        }
        if (has(" guid=") || has(" weenie=") || has(" file=")) {
            return m_wholeContent || (has(" guid=") && m_populated.contains(landblock));
        }
        return m_landblocks.contains(landblock);
    }

private:
    static std::set<std::string> namesOf(const std::vector<LandblockId>& landblocks) {
        std::set<std::string> names;
        for (const LandblockId id : landblocks) {
            names.insert(toString(id));
        }
        return names;
    }

    std::set<std::string> m_landblocks;
    std::set<std::string> m_populated;
    std::set<std::string> m_walked;
    bool m_wholeContent;
    std::set<std::string> m_points;
    std::set<std::string> m_found;
    std::set<std::string> m_unchecked;
};

std::set<std::string> keysOf(const std::vector<BaselineLine>& lines) {
    std::set<std::string> keys;
    std::ranges::transform(lines, std::inserter(keys, keys.end()), &BaselineLine::key);
    return keys;
}

} // namespace

std::string baselineText(const Findings& findings) {
    std::string text = fmt::format("{} {}\n", baselineMark, baselineVersion);
    for (const Finding& finding : findings) {
        text += baselineLineOf(finding).text + '\n';
    }
    return text;
}

bool claimsToBeBaseline(ByteView text) {
    const std::vector<std::string> lines = textLines(text);
    return !lines.empty() && qstr(lines.front()).simplified().startsWith(qstr(baselineMark));
}

std::string updatedBaseline(ByteView baseline, const AuditResult& result) {
    const std::vector<BaselineLine> lines = readBaselineLines(baseline);
    const std::set<std::string> accepted = keysOf(lines);
    const FixedEntries fixed(result);
    std::string text = baselineText({});
    auto next = result.findings.begin();
    const auto addNewFindings = [&](const auto& isDue) {
        for (; next != result.findings.end() && isDue(*next); ++next) {
            if (const BaselineLine line = baselineLineOf(*next); !accepted.contains(line.key)) {
                text += line.text + '\n';
            }
        }
    };
    std::string comments; // they stay with the entry that follows them
    for (const BaselineLine& line : lines) {
        if (line.key.empty()) {
            comments += line.text + '\n';
            continue;
        }
        addNewFindings([&](const Finding& finding) { return toString(finding.landblock) < landblockOfKey(line.key); });
        text += std::exchange(comments, {}) + (fixed.contains(line.key) ? "" : line.text + '\n');
    }
    addNewFindings([](const Finding&) { return true; });
    return text + comments;
}

void applyBaseline(AuditResult& result, ByteView baseline) {
    const std::set<std::string> keys = keysOf(readBaselineLines(baseline));
    const FixedEntries fixed(result);
    std::ranges::copy_if(keys, std::back_inserter(result.fixed),
                         [&](const std::string& key) { return fixed.contains(key); });
    const auto accepted = std::ranges::stable_partition(
        result.findings, [&](const Finding& finding) { return !keys.contains(baselineKey(finding)); });
    std::ranges::move(accepted, std::back_inserter(result.known));
    result.findings.erase(accepted.begin(), accepted.end());
}

} // namespace ps::audit
