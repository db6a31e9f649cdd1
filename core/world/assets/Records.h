#pragma once

#include "core/base/Error.h"
#include "core/dat/GameData.h"
#include "core/world/Problem.h"

namespace ps::world {

inline Problem missingRecord(dat::RecordType type, DataId id) {
    return {Problem::Kind::Missing, id, fmt::format("{} {} is missing", type, id)};
}

inline Problem badRecord(dat::RecordType type, DataId id, std::string_view fault) {
    return {Problem::Kind::Bad, id, fmt::format("{} {} {}", type, id, fault)};
}

/// Nothing, and a problem, if the record is absent or damaged.
template <class T>
std::optional<T> readRecord(const dat::GameData& data, DataId id, Problems& problems) {
    try {
        std::optional<T> record = data.find<T>(id);
        if (!record) {
            mergeProblems(problems, {missingRecord(T::type, id)});
        }
        return record;
    } catch (const Error& error) {
        mergeProblems(problems, {{Problem::Kind::Bad, id, error.what()}});
        return std::nullopt;
    }
}

} // namespace ps::world
