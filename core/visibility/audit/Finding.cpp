#include "core/visibility/audit/Finding.h"

#include <algorithm>
#include <array>

namespace ps::visibility {
namespace {

struct KindFacts {
    std::string_view name;
    Severity severity;
    std::string_view consequence;
};

const KindFacts& factsOf(FindingKind kind) {
    using enum Severity;
    static constexpr std::array<KindFacts, static_cast<std::size_t>(FindingKind::DestinationNoFloor) + 1> facts{{
        {"portal-target-missing", Error, "Nothing is drawn behind the opening, and nobody can pass it."},
        {"portal-not-reciprocal", Error, "The two sides disagree, so the view or a walker may go astray one way."},
        {"portal-side-wrong", Error, "The opening cannot be seen through from inside its own cell."},
        {"portal-misaligned", Error, "The openings do not meet, which leaves a crack or a blocked way."},
        {"portal-polygon-missing", Error, "The portal has no shape, so nothing is seen through it."},
        {"visible-list-missing", Error, "A cell in view is not drawn: players see a hole."},
        {"visible-list-dangling", Error, "The game asks for a cell that does not exist."},
        {"visible-list-unchecked", Warning, "The list may lack cells that the audit did not get to."},
        {"cell-unreachable", Warning, "Only a teleport leads there."},
        {"cells-overlap", Warning, "A position there may be given to either cell."},
        {"cell-count-mismatch", Error, "Servers and tools that go by the count miss cells, or wait for them."},
        {"environment-missing", Error, "The cell has no walls and no floor."},
        {"surface-missing", Error, "Faces are drawn without their texture, or not at all."},
        {"record-missing", Error, "What needs the record is not drawn, or is not solid."},
        {"record-unreadable", Error, "The game cannot load the record."},
        {"destination-cell-missing", Error, "A player who is sent there never arrives."},
        {"destination-wrong-cell", Error, "A player who is sent there may see the void or fall through the world."},
        {"destination-no-floor", Error, "A player who is sent there falls."},
    }};
    return facts.at(static_cast<std::size_t>(kind));
}

} // namespace

std::string toString(FindingKind kind) {
    return std::string(factsOf(kind).name);
}

std::string toString(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

Severity Finding::severity() const {
    return minor ? Severity::Warning : factsOf(kind).severity;
}

std::string_view consequenceOf(FindingKind kind) {
    return factsOf(kind).consequence;
}

void sortFindings(Findings& findings) {
    std::ranges::sort(findings, {}, [](const Finding& finding) {
        return std::tuple(finding.landblock, finding.severity() != Severity::Error, finding.kind, finding.cell,
                          finding.portal, finding.record, std::string_view(finding.message));
    });
}

} // namespace ps::visibility
