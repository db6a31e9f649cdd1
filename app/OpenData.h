#pragma once

#include "core/dat/GameData.h"

namespace ps::app {

class Invocation;

/// The game data that --data names, or else the demo world. Warnings and progress go to standard error.
std::shared_ptr<const dat::GameData> openData(const Invocation& invocation);

/// Warnings go to standard error.
std::shared_ptr<const dat::GameData> openData(const QString& path);

/// The landblocks that the arguments name, in order and once each. Throws Error for one that neither the data nor
/// `other` has a record of.
std::vector<LandblockId> namedLandblocks(const Invocation& invocation, const dat::GameData& data,
                                         const dat::GameData* other = nullptr);

/// A line on standard error.
void printDemoProgress(float done, std::string_view stage);

} // namespace ps::app
