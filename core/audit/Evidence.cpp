#include "core/audit/Evidence.h"

#include "core/audit/evidence/Marks.h"
#include "core/base/Format.h"

namespace ps::audit {
namespace {

std::string_view titleOf(FindingKind kind) {
    using enum FindingKind;
    switch (kind) {
    case PortalTargetMissing: return "A portal to a cell that does not exist";
    case PortalNotReciprocal: return "A portal that is not answered";
    case PortalSideWrong: return "Wrong side flag";
    case PortalMisaligned: return "Openings that do not meet";
    case PortalPolygonMissing: return "A portal without a polygon";
    case VisibleListMissing: return "A hole: in view, but not listed";
    case VisibleListDangling: return "A listed cell that does not exist";
    case VisibleListUnchecked: return "A list that was not fully checked";
    case CellUnreachable: return "No way in";
    case CellsOverlap: return "Cells that share space";
    case CellCountMismatch: return "Wrong cell count";
    case EnvironmentMissing: return "A cell without walls";
    case SurfaceMissing: return "Faces without a surface";
    case RecordMissing: return "A missing record";
    case RecordUnreadable: return "A record that cannot be read";
    case DestinationCellMissing: return "A destination in a cell that does not exist";
    case DestinationWrongCell: return "A destination outside its cell";
    case DestinationNoFloor: return "A destination with no floor";
    case DestinationNoRoom: return "A destination with no room";
    case DoorwayListMissing: return "A hole behind a doorway";
    case BuildingMisaligned: return "A building that is off its rooms";
    case StaticOutsideCell: return "A static outside its cell";
    case SeenOutsideWrong: return "Wrong seen-outside flag";
    case SpawnCellMissing: return "An object in a cell that does not exist";
    case SpawnWrongCell: return "An object outside its cell";
    case SpawnFloating: return "An object in the air";
    case LinkBroken: return "A broken link";
    case WeenieMissing: return "An object of an unknown class";
    case ContentUnreadable: return "A row that cannot be read";
    case RouteUnreachable: return "Out of a player's reach";
    case RouteOneWay: return "A one-way drop";
    case RouteNoWayOut: return "No way out";
    case RouteLeavesWorld: break;
    }
    return "A way out of the world";
}

void markKind(marks::Sketch& sketch) {
    using enum FindingKind;
    switch (sketch.finding.kind) {
    case PortalTargetMissing: markDeadEnd(sketch); break;
    case PortalNotReciprocal: markUnanswered(sketch); break;
    case PortalSideWrong: markSides(sketch); break;
    case PortalMisaligned:
    case BuildingMisaligned: markMisaligned(sketch); break;
    case PortalPolygonMissing: markShapeless(sketch); break;
    case VisibleListMissing:
    case DoorwayListMissing: markHole(sketch); break;
    case VisibleListDangling:
        markList(sketch, fmt::format("lists {:04X}, which does not exist", sketch.finding.record.value & 0xFFFFU));
        break;
    case VisibleListUnchecked: markList(sketch, "may see more than it lists"); break;
    case SeenOutsideWrong: markFlag(sketch); break;
    case CellUnreachable: markGroup(sketch, "is joined to nothing else"); break;
    case CellsOverlap: markOverlap(sketch); break;
    case CellCountMismatch: markCount(sketch); break;
    case EnvironmentMissing: markWaysInto(sketch, sketch.finding.cell, "has no walls"); break;
    case SurfaceMissing:
    case RecordMissing:
    case RecordUnreadable: markRecord(sketch); break;
    case StaticOutsideCell: markStray(sketch); break;
    case DestinationCellMissing:
    case DestinationWrongCell:
    case SpawnCellMissing:
    case SpawnWrongCell: markMisplaced(sketch); break;
    case DestinationNoFloor:
    case SpawnFloating: markDrop(sketch); break;
    case DestinationNoRoom:
    case LinkBroken:
    case WeenieMissing:
    case ContentUnreadable: markBody(sketch); break;
    case RouteUnreachable: markCutOff(sketch, "no way was found past here", "was not reached"); break;
    case RouteNoWayOut: markCutOff(sketch, "no way out was found from here", "is cut off too"); break;
    case RouteOneWay: markPath(sketch, "no way back was found from here"); break;
    case RouteLeavesWorld: markPath(sketch, "leaves the world here"); break;
    }
}

} // namespace

Evidence evidenceOf(const Finding& finding, const world::LandblockSnapshot& block) {
    marks::Sketch sketch(finding, block);
    sketch.evidence.title = titleOf(finding.kind);
    markKind(sketch);
    if (sketch.evidence.subject.empty() && sketch.cell != nullptr) {
        sketch.markWholeCell(*sketch.cell, Evidence::Role::Fault, marks::cellNumberText(sketch.cell->id));
    } else if (sketch.evidence.subject.empty() && sketch.building != nullptr) {
        sketch.markBuilding(*sketch.building, "this building");
    } else if (sketch.evidence.subject.empty()) {
        sketch.markSpot(finding.focus, finding.record ? toString(finding.record) : "here");
    }
    return std::move(sketch.evidence);
}

} // namespace ps::audit
