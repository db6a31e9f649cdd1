#include "views/panels/assets/uses/UseRows.h"

#include "core/base/QtText.h"

#include <algorithm>

namespace ps::panels {
namespace {

using UseRowList = std::vector<workbench::Row>;

/// Users that rows point into, and the way down the tree to them.
struct UseBranch {
    std::shared_ptr<const FoundUses> found;
    std::vector<dat::RecordRef> above;
    std::vector<dat::User> users;
    dat::UserGroups groups = {}; ///< Of `users`.
};
using SharedUseBranch = std::shared_ptr<const UseBranch>;

/// A list that makes each row when it is needed.
struct LazyUseRows {
    std::size_t size = 0;
    std::function<workbench::Row(std::size_t)> row;

    /// Folded into runs if it is long.
    UseRowList rows(std::size_t first, std::size_t end) const {
        constexpr std::size_t most = 1000;
        UseRowList made;
        const std::size_t step = end - first > most ? most : 1;
        for (std::size_t place = first; place < end; place += step) {
            made.push_back(step == 1 ? row(place) : run(place, std::min(place + step, end)));
        }
        return made;
    }
    UseRowList operator()() const { return rows(0, size); }

    workbench::Row run(std::size_t first, std::size_t end) const {
        return {.items = {workbench::codeItem(row(first).items.front().text + "…"),
                          {qformat("{} to {}", withThousands(static_cast<long long>(first) + 1),
                                   withThousands(static_cast<long long>(end)))}},
                .children = [all = *this, first, end] { return all.rows(first, end); }};
    }
};

UseRowList branchRows(const SharedUseBranch& branch);

SharedUseBranch useBranch(UseBranch branch) {
    // A model's detail levels include the model, and scripts can call each other.
    std::erase_if(branch.users, [&branch](const dat::User& user) {
        return std::ranges::find(branch.above, user.record) != branch.above.end();
    });
    auto shared = std::make_shared<UseBranch>(std::move(branch));
    shared->groups = dat::groupUsers(shared->users);
    return shared;
}

workbench::Row userRow(const SharedUseBranch& branch, dat::RecordRef record) {
    workbench::Row row{{workbench::linkItem(selectionOf(record)), {qstr(record.typeName())}}};
    if (branch->found->index->isPartOfAny(record)) {
        row.children = [branch, record] {
            UseBranch below{branch->found, branch->above, branch->found->index->madeOf(record)};
            below.above.push_back(record);
            const UseRowList rows = branchRows(useBranch(std::move(below)));
            return rows.empty() ? UseRowList{{{{"Nothing else", workbench::Tone::Muted}}}} : rows;
        };
    }
    return row;
}

workbench::Row placeRow(const dat::User& user) {
    const QString way = user.through ? qformat(", through {}", dat::RecordRef{.id = user.through}) : QString();
    return {{workbench::linkItem(selectionOf(user.record)), {qstr(user.record.typeName()) + way}}};
}

/// `groups` points into `owner`.
LazyUseRows landblockRows(const std::shared_ptr<const void>& owner, const dat::UserGroups& groups,
                          const std::shared_ptr<const LandblockTitles>& titles) {
    return {groups.landblocks.size(), [owner, &groups, titles](std::size_t place) {
                const dat::Users users = groups.landblocks[place];
                const LandblockId block = users.front().record.landblock();
                const auto title = titles->find(block);
                const QString what = qstr(dat::describeLandblockUsers(users));
                return workbench::Row{.items = {workbench::linkItem(block),
                                                {title != titles->end() ? title->second + ": " + what : what}},
                                      .children = LazyUseRows{users.size(), [owner, users](std::size_t user) {
                                                                  return placeRow(users[user]);
                                                              }}};
            }};
}

/// A few stand by themselves, and more are folded under a heading.
void addUseGroup(UseRowList& rows, const QString& name, const QString& count, const LazyUseRows& members) {
    constexpr std::size_t few = 12;
    if (members.size <= few) {
        std::ranges::move(members(), std::back_inserter(rows));
    } else {
        rows.push_back({.items = {{name}, {count}}, .children = members});
    }
}

UseRowList branchRows(const SharedUseBranch& branch) {
    UseRowList rows;
    for (const dat::Users users : branch->groups.types) {
        addUseGroup(
            rows, qstr(users.front().record.typeName()), qstr(counted(std::ssize(users), "record")),
            {users.size(), [branch, users](std::size_t place) { return userRow(branch, users[place].record); }});
    }
    addUseGroup(rows, "Places", qstr(dat::describePlaces(branch->groups)),
                landblockRows(branch, branch->groups, branch->found->titles));
    return rows;
}

workbench::Row damageRow(const std::shared_ptr<const dat::UseIndex>& index) {
    const std::size_t count = index->notSearched().damaged.size();
    const auto member = [index](std::size_t place) {
        const dat::VerifyFailure& failure = index->notSearched().damaged[place];
        return workbench::Row{
            {failure.id ? workbench::linkItem(selectionOf({failure.file, failure.id})) : workbench::Item{"Directory"},
             {qstr(failure.problem)}}};
    };
    return {.items = {workbench::statusItem("Not searched", workbench::Tone::Warning),
                      {qformat("{} damaged, which may use it too", withThousands(static_cast<long long>(count)))}},
            .children = LazyUseRows{count, member}};
}

} // namespace

workbench::Target selectionOf(dat::RecordRef record) {
    if (!record.inCellFile()) {
        return record.id;
    }
    const CellId cell(record.id.value);
    return cell.isIndoor() ? workbench::Target(cell) : workbench::Target(cell.landblock());
}

std::vector<workbench::Row> useRows(const std::shared_ptr<const FoundUses>& found) {
    UseRowList rows;
    if (!found->index->notSearched().damaged.empty()) {
        rows.push_back(damageRow(found->index));
    }
    const auto isIndirectPlace = [](const dat::User& user) { return user.record.inCellFile() && user.through; };
    if (std::ranges::any_of(found->users, isIndirectPlace)) {
        rows.push_back({.items = {{"All places"}, {qstr(dat::describePlaces(found->groups))}},
                        .children = landblockRows(found, found->groups, found->titles)});
    }
    std::ranges::move(branchRows(useBranch({found, {found->subject}, found->direct})), std::back_inserter(rows));
    return rows;
}

} // namespace ps::panels
