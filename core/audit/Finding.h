#pragma once

#include "core/base/Position.h"
#include "core/content/SourceLine.h"

#include <vector>

namespace ps::audit {

enum class FindingKind : std::uint8_t {
    PortalTargetMissing,
    PortalNotReciprocal,
    PortalSideWrong,
    PortalMisaligned,
    PortalPolygonMissing,
    VisibleListMissing,
    VisibleListDangling,
    VisibleListUnchecked,
    CellUnreachable,
    CellsOverlap,
    CellCountMismatch,
    EnvironmentMissing,
    SurfaceMissing,
    RecordMissing,
    RecordUnreadable,
    DestinationCellMissing,
    DestinationWrongCell,
    DestinationNoFloor,
    DestinationNoRoom,
    DoorwayListMissing,
    BuildingMisaligned,
    StaticOutsideCell,
    SeenOutsideWrong,
    SpawnCellMissing,
    SpawnWrongCell,
    SpawnFloating,
    LinkBroken,
    WeenieMissing,
    ContentUnreadable,
    RouteUnreachable,
    RouteOneWay,
    RouteNoWayOut,
    RouteLeavesWorld,
};

/// Warnings are for what the game's own files also hold, and for what players would hardly notice.
enum class Severity : std::uint8_t { Warning, Error };

/// "portal-target-missing".
std::string toString(FindingKind kind);
std::string toString(Severity severity);

/// What the kind means for players, in a sentence.
std::string_view consequenceOf(FindingKind kind);

/// One fault in the content.
struct Finding {
    FindingKind kind = FindingKind::RecordMissing;
    LandblockId landblock;
    CellId cell;                 ///< Which holds the fault, if one does.
    std::optional<int> portal;   ///< An index into that cell's portals, or into a building's if it is a land cell.
    DataId record;               ///< The id that is missing or wrong, if any.
    std::vector<CellId> related; ///< Other cells that it touches.
    std::string message;
    Position eye;       ///< Where to look at it from, at eye height.
    Vec3 focus{0};      ///< What to look at, in landblock space.
    bool minor = false; ///< A warning, even if its kind is usually an error.

    std::string advice;      ///< What to change, as a sentence, where more can be said than the message does.
    std::optional<int> item; ///< Which of the cell's statics or surface slots, or of the landblock's buildings.
    std::vector<Vec3> path;  ///< The way that a body went, in landblock space.

    // Of a fault in a server's content, or in a list of locations.
    ObjectId guid;
    content::WeenieId weenie;
    content::SourceLine source;

    Severity severity() const;

    /// False for a fault that lies nowhere in the world, such as a row that cannot be read. It has no landblock or eye.
    bool hasPlace() const { return bool(eye.cell); }
    bool operator==(const Finding&) const = default;
};

using Findings = std::vector<Finding>;

/// Those with no place first, then by landblock, errors first, then by kind and cell.
void sortFindings(Findings& findings);

} // namespace ps::audit
