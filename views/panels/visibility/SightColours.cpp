#include "views/panels/visibility/SightColours.h"

#include "core/base/QtText.h"

namespace ps::panels {

using workbench::Tone;

CellSet cellSetOf(const visibility::Sight& sight, CellId cell) {
    if (cell == sight.eye.position.cell) {
        return CellSet::Eye;
    }
    if (std::ranges::binary_search(sight.unlisted, cell)) {
        return CellSet::Hole;
    }
    if (sight.isDrawn(cell)) {
        return CellSet::Drawn;
    }
    if (sight.isReachable(cell)) {
        return CellSet::Hole; // it lies behind one
    }
    return sight.isListed(cell) ? CellSet::OnlyListed : CellSet::None;
}

Tone toneOfSet(CellSet set) {
    constexpr std::array tones{Tone::Pending, Tone::Good, Tone::Bad, Tone::Info, Tone::Muted};
    return tones[static_cast<std::size_t>(set)];
}

Tone toneOfVerdict(visibility::Verdict verdict) {
    using enum visibility::Verdict;
    switch (verdict) {
    case Passed: return Tone::Good;
    case FacesAway: return Tone::Muted;
    case ClippedAway: return Tone::Info;
    case NotListed: return Tone::Bad;
    case NeighbourMissing:
    case NeighbourNotLoaded:
    case NoPolygon: break;
    }
    return Tone::Special;
}

std::vector<workbench::Legend::Entry> cellSetLegend() {
    return {{"Eye's cell", toneOfSet(CellSet::Eye)},
            {"Drawn", toneOfSet(CellSet::Drawn)},
            {"Only listed", toneOfSet(CellSet::OnlyListed)},
            {"Hole", toneOfSet(CellSet::Hole)}};
}

std::vector<workbench::Legend::Entry> verdictLegend() {
    using enum visibility::Verdict;
    return {{"Passed", toneOfVerdict(Passed)},
            {"Faces away", toneOfVerdict(FacesAway)},
            {"Clipped away", toneOfVerdict(ClippedAway)},
            {"Not listed (crossed)", toneOfVerdict(NotListed)},
            {"No neighbour (crossed)", toneOfVerdict(NeighbourMissing)}};
}

QString shortCellText(CellId cell) {
    return qformat("{:04X}", cell.number());
}

} // namespace ps::panels
