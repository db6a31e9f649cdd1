#pragma once

#include "core/audit/compare/FieldChanges.h"
#include "core/dat/RecordType.h"

#include <functional>
#include <span>

namespace ps::dat {
class GameData;
}

namespace ps::audit {

/// A record that is not the same in two DAT sets.
struct RecordChange {
    enum class Kind : std::uint8_t { Added, Removed, Changed };

    Kind kind = Kind::Changed;
    dat::FileKind file = dat::FileKind::Portal;
    DataId id;
    std::vector<FieldChange> fields = {}; ///< Of a changed one.
    std::string problem = {};             ///< Why its fields could not be told apart.

    /// Nothing for a record that has no place in the world.
    std::optional<LandblockId> landblock() const;

    /// None unless it is an EnvCell.
    CellId cell() const;

    /// "EnvCell 0x8C040100".
    std::string name() const;
};

/// "added".
std::string_view toString(RecordChange::Kind kind);

using RecordChanges = std::span<const RecordChange>;

/// "1 added, 4 changed".
std::string tallyOf(RecordChanges records);

/// The changes of one landblock, or those of one file that have no place.
struct ChangeGroup {
    dat::FileKind file = dat::FileKind::Cell;
    std::optional<LandblockId> landblock;
    RecordChanges records;

    /// "Landblock 0x8C04FFFF", "The portal file".
    std::string title() const;
};

struct DataChanges {
    std::vector<RecordChange> records;    ///< By file, then by id.
    std::size_t compared = 0;             ///< Records that are in either set.
    std::vector<std::string> loneFiles;   ///< A sentence for each file that only one set has.
    std::vector<std::string> notCompared; ///< A sentence for each thing of which nothing can be said.
    bool cancelled = false;

    RecordChanges in(LandblockId block) const;

    /// Null if that record is the same.
    const RecordChange* find(dat::FileKind file, DataId id) const;

    /// Landblocks first. They point into `records`.
    std::vector<ChangeGroup> groups() const;

    /// "7 of 1,316 records differ: 2 added, 1 removed, 4 changed".
    std::string summary() const;
};

struct CompareOptions {
    unsigned threads = 0; ///< Zero for one on each core.

    // Both are called on any of the threads; `progress` at most once for each hundredth.
    std::function<void(float fraction)> progress = {};
    std::function<bool()> cancelled = {};
};

/// Records are the same if their unpacked bytes are, wherever they lie in their files. Only those that differ are
/// decoded. Throws an Error if a directory is damaged.
DataChanges compareData(const dat::GameData& before, const dat::GameData& after, const CompareOptions& options = {});

} // namespace ps::audit
