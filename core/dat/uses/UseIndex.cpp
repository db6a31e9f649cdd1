#include "core/dat/uses/UseIndex.h"

#include "core/base/Error.h"
#include "core/dat/GameData.h"
#include "core/dat/container/DatFile.h"
#include "core/dat/uses/References.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <tuple>
#include <unordered_set>

namespace ps::dat {
namespace {

/// A run of one file's records, and what was found in them, in order of user.
struct UseSlice {
    const DatFile* file = nullptr;
    IdRange range;
    std::vector<std::pair<DataId, DataId>> uses = {}; ///< The user first.
    std::vector<std::pair<DataId, RecordRef>> names = {};
    NotSearched notSearched = {};
    std::size_t searched = 0;
};

void searchSlice(ReferenceReader& reader, UseSlice& slice) {
    const auto search = [&](const Entry& entry) {
        if (entry.size == 0) {
            return;
        }
        if (entry.type() == RecordType::Other) {
            ++slice.notSearched.undecoded[entry.typeName()];
            return;
        }
        try {
            const References& found = reader.read(entry);
            for (const DataId used : found.used) {
                slice.uses.emplace_back(entry.id, used);
            }
            for (const RecordRef named : found.named) {
                slice.names.emplace_back(entry.id, named);
            }
            ++(found.whole ? slice.searched : slice.notSearched.undecoded[entry.typeName()]);
        } catch (const Error& error) {
            slice.notSearched.damaged.push_back({entry.file, entry.id, error.what()});
        }
    };
    slice.file->forEach(slice.range, search, [&slice](const std::string& problem) {
        slice.notSearched.damaged.push_back({slice.file->kind(), DataId(), problem});
    });
}

/// By file, then by id. Nothing if it is cancelled.
std::optional<std::vector<UseSlice>> searchAllSlices(const GameData& data, const IndexOptions& options) {
    std::vector<UseSlice> slices;
    for (const FileKind kind : allFileKinds) {
        if (const DatFile* const file = data.file(kind)) {
            for (const IdRange range : file->slices()) {
                slices.push_back({file, range});
            }
        }
    }
    std::atomic_size_t next = 0;
    const auto work = [&] {
        ReferenceReader reader(data);
        while (!options.cancelled || !options.cancelled()) {
            const std::size_t index = next++;
            if (index >= slices.size()) {
                return;
            }
            searchSlice(reader, slices[index]);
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
    if (next < slices.size()) {
        return std::nullopt;
    }
    return slices;
}

NotSearched notSearchedIn(const std::vector<UseSlice>& slices) {
    NotSearched all;
    for (const UseSlice& slice : slices) {
        std::ranges::copy(slice.notSearched.damaged, std::back_inserter(all.damaged));
        for (const auto& [type, count] : slice.notSearched.undecoded) {
            all.undecoded[type] += count;
        }
    }
    // Several slices can meet the same damaged directory node.
    const auto key = [](const VerifyFailure& failure) { return std::tie(failure.file, failure.id, failure.problem); };
    std::ranges::sort(all.damaged, {}, key);
    all.damaged.erase(std::ranges::unique(all.damaged, {}, key).begin(), all.damaged.end());
    return all;
}

/// Of a record that both the portal file and highres have, keeps the earlier.
void sortUsers(std::vector<User>& users) {
    const auto key = [](const User& user) { return user.record.key(); };
    if (!std::ranges::is_sorted(users, {}, key)) {
        std::ranges::stable_sort(users, {}, key);
    }
    users.erase(std::ranges::unique(users, {}, key).begin(), users.end());
}

} // namespace

void UseIndex::RecordList::append(RecordRef record) {
    const std::uint64_t place = static_cast<std::uint64_t>(record.file) << 32 | record.id.value;
    if (place == m_last && !m_steps.empty()) {
        return;
    }
    std::uint64_t step = place - m_last;
    for (; step >= 0x80; step >>= 7) {
        m_steps.push_back(static_cast<std::uint8_t>(step | 0x80));
    }
    m_steps.push_back(static_cast<std::uint8_t>(step));
    m_last = place;
}

std::vector<RecordRef> UseIndex::RecordList::records() const {
    std::vector<RecordRef> found;
    found.reserve(m_steps.size());
    std::uint64_t place = 0;
    int shift = 0;
    for (const std::uint8_t byte : m_steps) {
        place += std::uint64_t{byte & 0x7FU} << shift;
        shift += 7;
        if (byte < 0x80) {
            found.push_back({static_cast<FileKind>(place >> 32), DataId(static_cast<std::uint32_t>(place))});
            shift = 0;
        }
    }
    return found;
}

std::optional<UseIndex> UseIndex::build(std::shared_ptr<const GameData> data, const IndexOptions& options) {
    const std::optional<std::vector<UseSlice>> slices = searchAllSlices(*data, options);
    if (!slices) {
        return std::nullopt;
    }
    UseIndex index;
    index.m_data = std::move(data);
    index.m_notSearched = notSearchedIn(*slices);
    for (const UseSlice& slice : *slices) {
        const FileKind file = slice.file->kind();
        for (const auto& [user, used] : slice.uses) {
            index.m_using[RecordRef{FileKind::Portal, used}.key()].append({file, user});
        }
        for (const auto& [user, named] : slice.names) {
            index.m_naming[named.key()].append({file, user});
        }
        index.m_searched += slice.searched;
    }
    for (Lists* const lists : {&index.m_using, &index.m_naming}) {
        for (auto& [key, list] : *lists) {
            list.trim();
        }
    }
    return index;
}

std::vector<RecordRef> UseIndex::listed(const Lists& lists, RecordRef record) {
    const auto found = lists.find(record.key());
    return found != lists.end() ? found->second.records() : std::vector<RecordRef>();
}

std::vector<User> UseIndex::usersOf(RecordRef subject, Reach reach) const {
    std::vector<User> users; // nearest first, and so also the queue
    std::unordered_set<std::uint64_t> seen{subject.key()};
    const auto add = [&](const std::vector<RecordRef>& records, DataId through, int distance) {
        for (const RecordRef record : records) {
            if (seen.insert(record.key()).second) {
                users.push_back({record, through, distance});
            }
        }
    };
    add(listed(m_using, subject), {}, 1);
    add(listed(m_naming, subject), {}, 1);
    if (subject.type() == RecordType::EnvCell) {
        add(recordsNamingCell(*m_data, CellId(subject.id.value)), {}, 1);
    }
    for (std::size_t next = 0; reach == Reach::All && next < users.size(); ++next) {
        if (const User user = users[next]; !user.record.inCellFile()) {
            add(listed(m_using, user.record), user.record.id, user.distance + 1);
        }
    }
    sortUsers(users);
    return users;
}

std::vector<User> UseIndex::madeOf(RecordRef part) const {
    std::vector<User> users;
    for (const RecordRef record : listed(m_using, part)) {
        users.push_back({record});
    }
    sortUsers(users);
    return users;
}

std::size_t UseIndex::byteCount() const {
    std::size_t bytes = 0;
    for (const Lists* const lists : {&m_using, &m_naming}) {
        for (const auto& [key, list] : *lists) {
            bytes += list.byteCount();
        }
    }
    return bytes;
}

} // namespace ps::dat
