#pragma once

#include "core/base/Position.h"
#include "core/dat/GameData.h"

namespace ps::test {

/// The demo world. The first test process to ask generates it; the others find it in the tests' cache.
/// A program under test shares it if it is given `--data` and its folder().
std::shared_ptr<const dat::GameData> demoData();

/// The bookmark of that name, such as "Town square". Throws if there is none.
Position demoPlace(std::string_view name);

} // namespace ps::test
