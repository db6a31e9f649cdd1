#pragma once

#include "core/content/Content.h"

namespace ps::content {

struct DungeonName {
    std::string name;
    Position entrance; ///< Where the portal that gave the name arrives.
};

/// For each landblock that a portal leads into, indoors, the name of that portal. One that stands outdoors counts for
/// most. Ways out, and portals within one landblock, name nothing.
std::map<LandblockId, DungeonName> dungeonNames(const Content& content);

} // namespace ps::content
