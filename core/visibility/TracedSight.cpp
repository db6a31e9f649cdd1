#include "core/visibility/TracedSight.h"

namespace ps::visibility {

std::string toString(Verdict verdict) {
    switch (verdict) {
    case Verdict::Passed: return "passed";
    case Verdict::FacesAway: return "faces away";
    case Verdict::ClippedAway: return "clipped away";
    case Verdict::NotListed: return "not in the stored list";
    case Verdict::NeighbourMissing: return "neighbour missing";
    case Verdict::NeighbourNotLoaded: return "neighbour not loaded";
    case Verdict::NoPolygon: break;
    }
    return "no polygon";
}

} // namespace ps::visibility
