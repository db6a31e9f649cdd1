#include "core/audit/Finding.h"

#include <algorithm>
#include <array>

namespace ps::audit {
namespace {

struct KindFacts {
    std::string_view name;
    Severity severity;
    std::string_view consequence;
};

const KindFacts& factsOf(FindingKind kind) {
    using enum Severity;
    static constexpr std::array<KindFacts, static_cast<std::size_t>(FindingKind::RouteLeavesWorld) + 1> facts{{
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
        {"destination-no-room", Error, "A player who is sent there cannot be set down, or ends up elsewhere."},
        {"doorway-list-missing", Error, "From outdoors, players see the landscape through the building."},
        {"building-misaligned", Error, "The doorway leads into a wall, or leaves a crack."},
        {"static-outside-cell", Warning,
         "It appears and vanishes with a cell that it is not in, and may not be solid."},
        {"seen-outside-wrong", Warning, "The game shows or hides the landscape by this flag."},
        {"spawn-cell-missing", Error, "The server cannot place the object."},
        {"spawn-wrong-cell", Error, "The object may not appear, or is seen and met from the wrong cell."},
        {"spawn-floating", Warning, "It hangs in the air, or falls as it appears."},
        {"link-broken", Error, "The child never appears, or a switch works nothing."},
        {"weenie-missing", Warning, "Unless the server has the class from elsewhere, nothing appears."},
        {"content-unreadable", Error, "The row was not checked, and a server may refuse it."},
        {"route-unreachable", Warning, "Players may never get there."},
        {"route-one-way", Warning, "A player who goes down there cannot come back the same way."},
        {"route-no-way-out", Warning, "A player who gets there may have to recall, or die."},
        {"route-leaves-world", Error, "A player who walks there falls out of the world."},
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
        return std::tuple(finding.hasPlace(), finding.landblock, finding.severity() != Severity::Error, finding.kind,
                          finding.cell, finding.portal, finding.record, finding.source.path(), finding.source.line,
                          std::string_view(finding.message));
    });
}

} // namespace ps::audit
