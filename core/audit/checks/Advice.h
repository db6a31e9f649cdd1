#pragma once

#include "core/audit/checks/Inspection.h"

namespace ps::dat {
class GameData;
}

// What to change about a fault. Where there is one right answer, repair takes it from here too.

namespace ps::audit {

/// How far apart two openings are, in metres; nothing if they meet. Exact matches must coincide. Others need only share
/// some of their area, and lie in one plane there.
std::optional<float> mismatchOf(const world::Portal& first, const world::Portal& second);

/// The one portal of the neighbour that leads back through the same opening. `owner` is the land cell for a doorway.
std::optional<int> rightPartner(const world::LandblockSnapshot& block, CellId owner, int index,
                                const world::Portal& portal);

/// The count that leaves no cell out and waits for none. Nothing if the numbers have a gap, if it would bring leftovers
/// into use, or if the file may be only partly downloaded.
std::optional<int> rightCellCount(const Inspection& inspection, const dat::GameData& data);

/// Whether the cell may lack a record only because the file is partly downloaded.
bool mayAwaitDownload(const world::LandblockSnapshot& block, const dat::GameData& data, CellId id);

/// "Repair mends this: it sets the count to 20."
std::string repairAdvice(std::string_view deed);

/// "1.5 m west (−X) and 0.25 m up (+Z)".
std::string shiftText(const Vec3& shift);

/// "Portal 2 should lead to 0x01020103, whose portal 1 lies here." Empty if no other cell has a portal there.
std::string adviceOnTarget(const world::LandblockSnapshot& block, CellId owner, int index, const world::Portal& portal);

/// "Portal 2 should name polygon 5, which…". Empty if no polygon of the cell fits the portal's partner.
std::string adviceOnPolygon(const world::LandblockSnapshot& block, const world::EnvCell& cell, int index);

/// For a portal that has a partner, and does not meet it.
std::string adviceOnAlignment(const world::LandblockSnapshot& block, const world::EnvCell& cell, int index);

} // namespace ps::audit
