#pragma once

#include "core/dat/records/AllRecords.h"

namespace ps::test {

/// One record of each type, with every optional part present.
dat::AllRecords sampleRecords();

} // namespace ps::test
