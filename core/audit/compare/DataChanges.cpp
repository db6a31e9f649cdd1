#include "core/audit/compare/DataChanges.h"

#include "core/base/Format.h"
#include "core/dat/Entry.h"

#include <algorithm>

namespace ps::audit {
namespace {

std::pair<dat::FileKind, DataId> orderOfChange(const RecordChange& record) {
    return {record.file, record.id};
}

} // namespace

std::optional<LandblockId> RecordChange::landblock() const {
    const bool placed = file == dat::FileKind::Cell && dat::typeOf(id, file) != dat::RecordType::Iteration;
    return placed ? std::optional(CellId(id.value).landblock()) : std::nullopt;
}

CellId RecordChange::cell() const {
    return dat::typeOf(id, file) == dat::RecordType::EnvCell ? CellId(id.value) : CellId();
}

std::string RecordChange::name() const {
    return fmt::format("{} {}", dat::typeName(id, file), id);
}

std::string_view toString(RecordChange::Kind kind) {
    constexpr std::array names{"added", "removed", "changed"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string tallyOf(RecordChanges records) {
    using enum RecordChange::Kind;
    std::string text;
    for (const RecordChange::Kind kind : {Added, Removed, Changed}) {
        if (const auto count = std::ranges::count(records, kind, &RecordChange::kind); count != 0) {
            text += fmt::format("{}{} {}", text.empty() ? "" : ", ", withThousands(count), toString(kind));
        }
    }
    return text;
}

std::string ChangeGroup::title() const {
    return landblock ? fmt::format("Landblock {}", *landblock) : fmt::format("The {} file", file);
}

RecordChanges DataChanges::in(LandblockId block) const {
    const dat::IdRange range = dat::IdRange::of(block);
    return {std::ranges::lower_bound(records, std::pair(dat::FileKind::Cell, range.first), {}, orderOfChange),
            std::ranges::upper_bound(records, std::pair(dat::FileKind::Cell, range.last), {}, orderOfChange)};
}

const RecordChange* DataChanges::find(dat::FileKind file, DataId id) const {
    const auto found = std::ranges::equal_range(records, std::pair(file, id), {}, orderOfChange);
    return found.empty() ? nullptr : &found.front();
}

std::vector<ChangeGroup> DataChanges::groups() const {
    std::vector<ChangeGroup> all;
    for (auto first = records.begin(); first != records.end();) {
        const auto last = std::find_if(first, records.end(), [first](const RecordChange& record) {
            return record.file != first->file || record.landblock() != first->landblock();
        });
        all.push_back({first->file, first->landblock(), RecordChanges(first, last)});
        first = last;
    }
    std::ranges::stable_partition(all, [](const ChangeGroup& group) { return group.landblock.has_value(); });
    return all;
}

std::string DataChanges::summary() const {
    const std::string total = counted(static_cast<long long>(compared), "record");
    std::string text = records.empty() ? "No differences in " + total
                                       : fmt::format("{} of {} {}: {}", withThousands(std::ssize(records)), total,
                                                     records.size() == 1 ? "differs" : "differ", tallyOf(records));
    if (!notCompared.empty()) {
        text += fmt::format("; {} could not be compared", withThousands(std::ssize(notCompared)));
    }
    return cancelled ? text + "; cancelled before the end" : text;
}

} // namespace ps::audit
