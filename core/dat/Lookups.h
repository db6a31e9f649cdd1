#pragma once

#include "core/dat/records/Properties.h"

// Reading that takes more than one record.

namespace ps::dat {

class GameData;

/// The DidMapper that leads to the others: the one that the portal file's header names, or else the usual one.
DataId masterMapId(const GameData& data);

/// The DidMapper that the master map has under `group`, such as 0x10000004 for the backgrounds of icons.
std::optional<DidMapper> findMapper(const GameData& data, std::uint32_t group);

/// Null if it is absent or damaged, which is no fault of the records that need it.
std::shared_ptr<const MasterProperty> findMasterProperty(const GameData& data);

/// As GameData::find(), with the MasterProperty that its values need.
std::optional<DbProperties> findProperties(const GameData& data, DataId id);

} // namespace ps::dat
