#pragma once

#include "core/base/Position.h"

#include <vector>

namespace ps::visibility {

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

    Severity severity() const;
    bool operator==(const Finding&) const = default;
};

using Findings = std::vector<Finding>;

/// By landblock, then errors first, then by kind and cell.
void sortFindings(Findings& findings);

} // namespace ps::visibility
