#pragma once

#include <QString>

namespace ps::bench {

/// The folder of a world with retail's counts of landblocks and cells, and thousands of models and DXT images. It lies
/// beside the demo world in the cache, and is generated first if need be.
QString fullSizeWorldFolder();

} // namespace ps::bench
