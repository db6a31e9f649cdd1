#pragma once

#include "core/base/Error.h"
#include "core/dat/GameData.h"
#include "core/dat/Usable.h"
#include "core/world/assets/Records.h"

namespace ps::formats::gltf {

/// Adds what is wrong with a record: that it cannot be read, or the first thing in it that cannot be used.
template <class Record>
void noteFaults(const dat::GameData& data, DataId id, world::Problems& problems) {
    if (const std::optional<Record> record = world::readRecord<Record>(data, id, problems)) {
        try {
            dat::checkUsable(*record);
        } catch (const Error& error) {
            world::mergeProblems(problems,
                                 {world::badRecord(Record::type, id, fmt::format("is damaged: {}", error.what()))});
        }
    }
}

} // namespace ps::formats::gltf
