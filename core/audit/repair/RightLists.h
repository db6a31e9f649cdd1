#pragma once

#include "core/audit/sight/SightSearch.h"

#include <map>
#include <set>

namespace ps::audit {

/// What one landblock's visible lists should hold, by the rule that the game's own follow. For one thread.
class RightLists {
public:
    /// The block's portals must stay as they are for as long as this is used.
    RightLists(const world::LandblockSnapshot& block, const std::function<bool()>& cancelled);

    /// The cells seen from it, and of those seen from them the nearest, up to as many again: a server sends the objects
    /// of every listed cell. One that is seen from outside has all of its building too.
    std::set<CellId> ofCell(const world::EnvCell& cell);

    /// What each of its doorways lists: every cell that they lead to, by any number of portals.
    std::set<CellId> ofBuilding(const world::Building& building) const;

private:
    const std::vector<CellId>& seenFrom(CellId id);

    Inspection m_inspection;
    SightSearch m_search;
    std::map<CellId, std::vector<CellId>> m_seen;
};

} // namespace ps::audit
