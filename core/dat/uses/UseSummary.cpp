#include "core/dat/uses/UseSummary.h"

#include "core/base/Format.h"
#include "core/dat/GameData.h"

#include <algorithm>

namespace ps::dat {
namespace {

bool hasUserOfType(Users users, RecordType type) {
    return std::ranges::any_of(users, [type](const User& user) { return user.record.type() == type; });
}

std::ptrdiff_t cellsAmong(Users users) {
    return std::ranges::count_if(users, [](const User& user) { return CellId(user.record.id.value).isIndoor(); });
}

} // namespace

UserGroups groupUsers(Users users) {
    UserGroups groups;
    while (!users.empty()) {
        const RecordRef first = users.front().record;
        const auto belongs = [&first](const User& user) {
            const RecordRef& other = user.record;
            return first.inCellFile() ? other.landblock() == first.landblock()
                                      : !other.inCellFile() && other.type() == first.type();
        };
        const auto size = static_cast<std::size_t>(std::ranges::find_if_not(users, belongs) - users.begin());
        (first.inCellFile() ? groups.landblocks : groups.types).push_back(users.first(size));
        users = users.subspan(size);
    }
    return groups;
}

std::string describeLandblockUsers(Users users) {
    const std::ptrdiff_t cells = cellsAmong(users);
    std::string text = cells != 0 ? counted(cells, "cell") : "";
    for (const User& user : users.subspan(static_cast<std::size_t>(cells))) { // cells have the lowest ids
        text += fmt::format("{}its {}", text.empty() ? "" : ", ", user.record.typeName());
    }
    return text;
}

std::string describePlaces(const UserGroups& groups) {
    std::ptrdiff_t cells = 0;
    for (const Users users : groups.landblocks) {
        cells += cellsAmong(users);
    }
    const std::string landblocks = counted(std::ssize(groups.landblocks), "landblock");
    return cells != 0 ? fmt::format("{}, {}", landblocks, counted(cells, "cell")) : landblocks;
}

std::vector<std::string> remarksOnUses(const GameData& data, const UseIndex& index, RecordRef subject, Users users) {
    std::vector<std::string> remarks;
    if (!isPresent(data, subject)) {
        const bool maybeHighres = subject.type() == RecordType::RenderSurface && !data.has(FileKind::Highres);
        remarks.push_back(
            fmt::format("{} is absent from the data{}.", subject, maybeHighres ? ", which has no highres file" : ""));
    }
    if (hasUserOfType(users, RecordType::Region)) {
        remarks.emplace_back("The Region uses it, so it can be in the ground, scenery, sky or sounds of landblocks "
                             "that are not listed.");
    }
    std::string undecoded;
    for (const auto& [type, count] : index.notSearched().undecoded) {
        undecoded +=
            fmt::format("{}{} {}", undecoded.empty() ? "" : ", ", withThousands(static_cast<long long>(count)), type);
    }
    if (!undecoded.empty()) {
        remarks.push_back(fmt::format("Not searched, since their layout is not fully known: {}.", undecoded));
    }
    return remarks;
}

bool isPresent(const GameData& data, RecordRef record) {
    return std::ranges::any_of(allFileKinds, [&](FileKind file) {
        const std::optional<Entry> entry =
            RecordRef{file, record.id} == record ? data.entry(file, record.id) : std::nullopt;
        return entry && entry->size != 0;
    });
}

} // namespace ps::dat
