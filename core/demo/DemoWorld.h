#pragma once

#include <QString>

#include <functional>
#include <string_view>

namespace ps::dat {
class DataBuilder;
class GameData;
} // namespace ps::dat

namespace ps::demo {

/// Called on the generating thread as each stage begins, with how much is done, 0 to 1; and with 1 at the end.
using DemoProgress = std::function<void(float done, std::string_view stage)>;

/// Every record of the demo world. It is the same each time.
dat::DataBuilder makeDemoWorld(const DemoProgress& progress = {});

/// Writes its DAT files. Throws, and changes nothing, if the folder has DAT files that are not an unedited demo world.
void writeDemoWorld(const QString& folder, const DemoProgress& progress = {});

/// The folder of the cached demo world, which is generated first if need be; only then is `progress` called.
/// It is in the user's cache, or in the folder that PORTALSCOPE_CACHE names. Several processes may ask at once.
QString demoWorldFolder(const DemoProgress& progress = {});

/// Whether this is the demo world, wherever its files are.
bool isDemoWorld(const dat::GameData& data);

} // namespace ps::demo
