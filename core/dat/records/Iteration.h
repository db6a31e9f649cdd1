#pragma once

#include "core/dat/records/Common.h"

namespace ps::dat {

/// Which patches a file has had. A client reports it at login in the same form.
struct Iteration {
    static constexpr RecordType type = RecordType::Iteration;
    static constexpr DataId usualId{0xFFFF0001};

    /// Patches 1 to `last`.
    static Iteration upTo(std::int32_t last);

    DataId id = usualId; ///< Not stored in the record.
    std::int32_t count = 0;
    std::vector<std::int32_t> runs; ///< A negated length and the run's first patch; or one patch by itself.
};

void layout(Archive& io, Iteration& iteration);

} // namespace ps::dat
