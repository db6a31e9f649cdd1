#pragma once

#include "core/effects/EffectPlayer.h"

#include <unordered_map>

namespace ps {
class JobContext;
}

namespace ps::dat {
class GameData;
}

namespace ps::panels {

/// For scripts and script tables, the first few Setups that play them: by default, from a table, or through a call.
using ScriptOwners = std::unordered_map<DataId, std::vector<DataId>>;

/// Reads every Setup, and passes over damaged records.
ScriptOwners findScriptOwners(const dat::GameData& data, const JobContext& job);

/// The tables of a Setup. None if it is absent or damaged.
effects::Owner ownerOf(const dat::GameData& data, DataId setup);

} // namespace ps::panels
