// Finds the records that differ between two DAT sets.

#include "core/audit/compare/DataChanges.h"
#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/dat/container/DatFile.h"
#include "core/dat/container/DataFolder.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

namespace ps::audit {
namespace {

struct CompareSlice {
    dat::FileKind file = dat::FileKind::Portal;
    dat::IdRange range;
    DataChanges found = {};
};

/// One of the two sets, with the buffers that one thread reads it into.
class ComparedSet {
public:
    explicit ComparedSet(const dat::GameData& data) : m_data(data), m_room(std::size_t{1} << 20) {}

    const std::vector<dat::Entry>& list(const CompareSlice& slice) {
        m_entries.clear();
        try {
            m_data.forEach(slice.file, slice.range, [this](const dat::Entry& entry) { m_entries.push_back(entry); });
        } catch (const Error& error) {
            throw Error("cannot compare {}: {}", m_data.folder(), error.what());
        }
        return m_entries;
    }

    /// They hold until the next read.
    std::optional<ByteView> read(const dat::Entry& entry) {
        try {
            return m_data.file(entry.file)->read(entry, m_room, m_overflow);
        } catch (const Error& error) {
            m_problem = error.what();
            return std::nullopt;
        }
    }

    std::optional<Field> describe(const dat::Entry& entry) {
        try {
            return m_data.describe(entry);
        } catch (const Error& error) {
            m_problem = error.what();
            return std::nullopt;
        }
    }

    /// Why the latest of those gave nothing.
    const std::string& problem() const { return m_problem; }

private:
    const dat::GameData& m_data;
    std::vector<dat::Entry> m_entries;
    Bytes m_room;
    Bytes m_overflow;
    std::string m_problem;
};

/// For one thread.
class SliceComparer {
public:
    SliceComparer(const dat::GameData& before, const dat::GameData& after) : m_before(before), m_after(after) {}

    void compare(CompareSlice& slice) {
        const std::vector<dat::Entry>& olds = m_before.list(slice);
        const std::vector<dat::Entry>& news = m_after.list(slice);
        DataChanges& found = slice.found;
        auto old = olds.begin();
        auto now = news.begin();
        for (; old != olds.end() || now != news.end(); ++found.compared) {
            if (now == news.end() || (old != olds.end() && old->id < now->id)) {
                found.records.push_back({RecordChange::Kind::Removed, slice.file, (old++)->id});
            } else if (old == olds.end() || now->id < old->id) {
                found.records.push_back({RecordChange::Kind::Added, slice.file, (now++)->id});
            } else {
                compareRecord(*old++, *now++, found);
            }
        }
    }

private:
    void compareRecord(const dat::Entry& old, const dat::Entry& now, DataChanges& found) {
        const std::optional<ByteView> before = m_before.read(old);
        const std::optional<ByteView> after = m_after.read(now);
        if (!before && !after) {
            found.notCompared.push_back("Neither set has a record that can be read: " + m_after.problem());
        } else if (!before || !after) {
            found.records.push_back({.file = now.file, .id = now.id, .problem = problemIn(before.has_value())});
        } else if (!std::equal(before->begin(), before->end(), after->begin(), after->end())) {
            found.records.push_back(explain(old, *before, now, *after));
        }
    }

    RecordChange explain(const dat::Entry& old, ByteView before, const dat::Entry& now, ByteView after) {
        RecordChange change{.file = now.file, .id = now.id};
        if (!before.empty() && !after.empty()) {
            const std::optional<Field> oldFields = m_before.describe(old);
            const std::optional<Field> newFields = m_after.describe(now);
            if (oldFields && newFields) {
                change.fields = compareFields({*oldFields, before}, {*newFields, after});
            } else {
                change.problem = problemIn(!newFields);
            }
        }
        if (change.fields.empty()) { // also if only padding differs
            change.fields.push_back(compareBytes("contents", before, after));
        }
        return change;
    }

    std::string problemIn(bool newer) const {
        return fmt::format("The {} one cannot be read: {}", newer ? "new" : "old",
                           (newer ? m_after : m_before).problem());
    }

    ComparedSet m_before;
    ComparedSet m_after;
};

/// Its records are not gone, only out of reach.
bool failedToOpen(const dat::GameData& data, dat::FileKind kind) {
    return !data.has(kind) && !dat::findDataFolder(data.path(dat::FileKind::Cell)).file(kind).isEmpty();
}

std::vector<CompareSlice> slicesToCompare(const dat::GameData& before, const dat::GameData& after, DataChanges& notes) {
    std::vector<CompareSlice> slices;
    for (const dat::FileKind kind : dat::allFileKinds) {
        if (const bool old = failedToOpen(before, kind); old || failedToOpen(after, kind)) {
            notes.notCompared.push_back(
                fmt::format("The {} set's {} file cannot be opened", old ? "old" : "new", kind));
            continue;
        }
        if (before.has(kind) != after.has(kind)) {
            notes.loneFiles.push_back(
                fmt::format("Only the {} set has a {} file", after.has(kind) ? "new" : "old", kind));
        }
        if (const dat::DatFile* file = (after.has(kind) ? after : before).file(kind)) {
            for (const dat::IdRange range : file->slices()) {
                slices.push_back({kind, range});
            }
        }
    }
    return slices;
}

} // namespace

DataChanges compareData(const dat::GameData& before, const dat::GameData& after, const CompareOptions& options) {
    DataChanges changes;
    std::vector<CompareSlice> slices = slicesToCompare(before, after, changes);
    std::atomic_size_t next = 0;
    const auto work = [&] {
        SliceComparer comparer(before, after);
        while (!options.cancelled || !options.cancelled()) {
            const std::size_t index = next++;
            if (index >= slices.size()) {
                return;
            }
            comparer.compare(slices[index]);
            if (options.progress && index % (slices.size() / 100 + 1) == 0) {
                options.progress(static_cast<float>(index) / static_cast<float>(slices.size()));
            }
        }
    };
    std::vector<std::future<void>> others;
    for (unsigned i = 1; i < (options.threads != 0 ? options.threads : std::thread::hardware_concurrency()); ++i) {
        others.push_back(std::async(std::launch::async, work));
    }
    work();
    std::ranges::for_each(others, &std::future<void>::get);

    changes.cancelled = next < slices.size();
    for (CompareSlice& slice : slices) {
        std::ranges::move(slice.found.records, std::back_inserter(changes.records));
        std::ranges::move(slice.found.notCompared, std::back_inserter(changes.notCompared));
        changes.compared += slice.found.compared;
    }
    return changes;
}

} // namespace ps::audit
