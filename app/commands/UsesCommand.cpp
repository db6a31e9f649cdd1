#include "app/OpenContent.h"
#include "app/OpenData.h"
#include "app/cli/Invocation.h"
#include "app/cli/ProgressNotices.h"
#include "app/commands/Commands.h"
#include "app/commands/DatOptions.h"
#include "core/base/Error.h"
#include "core/content/DungeonNames.h"
#include "core/dat/uses/UseSummary.h"
#include "core/demo/DemoPlaces.h"
#include "core/demo/DemoWorld.h"
#include "core/world/Assets.h"
#include "core/world/Places.h"

#include <mutex>
#include <set>

namespace ps::app {
namespace {

dat::UseIndex indexUses(const std::shared_ptr<const dat::GameData>& data) {
    ProgressNotices notices;
    std::mutex turn;
    const auto progress = [&](float fraction) {
        const std::scoped_lock lock(turn);
        notices.offer(fmt::format("Reading every record: {:.0f}%", 100 * fraction));
    };
    return *dat::UseIndex::build(data, {.progress = progress});
}

/// The id may mean one thing in the cell file and another in the rest. A meaning counts if there is such a record, or
/// if something refers to it.
dat::RecordRef chosenSubject(DataId id, const std::vector<dat::FileKind>& files, const dat::GameData& data,
                             const dat::UseIndex& index) {
    std::vector<dat::RecordRef> meanings;
    for (const dat::FileKind file : files) {
        const dat::RecordRef record{file, id};
        if (std::ranges::find(meanings, record) == meanings.end() &&
            (dat::isPresent(data, record) || !index.usersOf(record, dat::UseIndex::Reach::Direct).empty())) {
            meanings.push_back(record);
        }
    }
    if (meanings.empty()) {
        throw Error("there is no record {} in {}, and nothing that was searched refers to it", id,
                    files.size() == 1 ? "that file" : data.folder());
    }
    if (meanings.size() > 1) {
        printNotice(fmt::format("In the cell file that id means {}; --file cell picks that one.", meanings.back()));
    }
    return meanings.front();
}

Row userRow(const dat::User& user) {
    Row row{{"dat", qstr(user.record.file)},
            {"id", qstr(user.record.id)},
            {"type", qstr(user.record.typeName())},
            {"distance", user.distance},
            {"through", jsonId(user.through)}};
    if (user.record.inCellFile()) {
        row.emplace_back("landblock", qstr(user.record.landblock()));
    }
    return row;
}

/// "dungeon, Old Mine".
std::map<LandblockId, std::string> landblockTitles(const world::Assets& assets, const content::Content* content) {
    std::map<LandblockId, std::string> titles;
    const auto add = [&titles](LandblockId block, const std::string& name) {
        std::string& title = titles[block];
        title += (title.empty() ? "" : ", ") + plainText(name);
    };
    try {
        for (const world::InteriorSummary& interior : world::listInteriors(assets)) {
            add(interior.landblock, toString(interior.kind));
        }
    } catch (const Error&) {
        titles.clear(); // the directory is damaged, which has been reported
    }
    if (content != nullptr) {
        for (const auto& [block, dungeon] : content::dungeonNames(*content)) {
            add(block, dungeon.name);
        }
    }
    if (demo::isDemoWorld(assets.data())) {
        std::set<LandblockId> named;
        for (const demo::DemoPlace& place : demo::demoPlaces()) {
            if (named.insert(place.position.landblock()).second) {
                add(place.position.landblock(), place.name);
            }
        }
    }
    return titles;
}

/// "0100-0104, 0107".
std::string cellRunsOf(dat::Users users) {
    std::vector<std::pair<int, int>> runs;
    for (const dat::User& user : users) {
        if (const CellId cell(user.record.id.value); cell.isIndoor()) {
            if (runs.empty() || runs.back().second + 1 != cell.number()) {
                runs.emplace_back(cell.number(), 0);
            }
            runs.back().second = cell.number();
        }
    }
    constexpr std::size_t most = 6;
    std::string text;
    for (const auto& [first, last] : std::span(runs).first(std::min(runs.size(), most))) {
        text += fmt::format("{}{:04X}", text.empty() ? "" : ", ", first);
        text += first != last ? fmt::format("-{:04X}", last) : "";
    }
    return runs.size() > most ? text + ", …" : text;
}

std::string wayOf(const dat::User& user) {
    return user.through ? fmt::format("{} steps, through {}", user.distance, dat::RecordRef{.id = user.through})
                        : "directly";
}

/// The nearest first.
std::string waysOf(dat::Users users) {
    std::map<std::pair<int, DataId>, const dat::User*> ways;
    for (const dat::User& user : users) {
        ways.emplace(std::pair(user.distance, user.through), &user);
    }
    const std::string nearest = wayOf(*ways.begin()->second);
    return ways.size() == 1 ? nearest : fmt::format("{}, and {}", nearest, counted(std::ssize(ways) - 1, "other way"));
}

void printUserTypes(Report& report, std::vector<dat::Users> types) {
    std::ranges::stable_sort(
        types, {}, [](dat::Users users) { return std::ranges::min(users, {}, &dat::User::distance).distance; });
    for (const dat::Users users : types) {
        report.note(fmt::format("{}: {}", users.front().record.typeName(), withThousands(std::ssize(users))));
        for (const dat::User& user : users) {
            report.note(fmt::format("  {}  {}", user.record.id, wayOf(user)));
        }
    }
}

void printUserPlaces(Report& report, const dat::UserGroups& groups, const std::map<LandblockId, std::string>& titles) {
    report.note("Places: " + dat::describePlaces(groups));
    for (const dat::Users users : groups.landblocks) {
        const LandblockId block = users.front().record.landblock();
        const auto title = titles.find(block);
        const std::string cells = cellRunsOf(users);
        report.note(fmt::format("  {}  {}{}\n{:14}{}{}", block, title != titles.end() ? title->second + ": " : "",
                                dat::describeLandblockUsers(users), "", cells.empty() ? "" : cells + "; ",
                                waysOf(users)));
    }
}

ExitStatus listUses(const Invocation& invocation) {
    const DataId id = parseDataId(invocation.arguments().front().toStdString());
    const std::vector<dat::FileKind> files = chosenDatFiles(invocation);
    const auto data = openData(invocation);
    const auto content = openContent(invocation);
    const dat::UseIndex index = indexUses(data);
    const std::vector<dat::VerifyFailure>& damaged = index.notSearched().damaged;
    for (const dat::VerifyFailure& failure : damaged) {
        printNotice("portalscope: not searched: " + plainText(failure.problem));
    }

    const dat::RecordRef subject = chosenSubject(id, files, *data, index);
    const bool direct = invocation.has("--direct");
    const std::vector<dat::User> users =
        index.usersOf(subject, direct ? dat::UseIndex::Reach::Direct : dat::UseIndex::Reach::All);
    Report report(invocation.json());
    if (report.json()) {
        for (const dat::User& user : users) {
            report.row(userRow(user));
        }
    } else {
        const dat::UserGroups groups = dat::groupUsers(users);
        printUserTypes(report, groups.types);
        if (!groups.landblocks.empty()) {
            printUserPlaces(report, groups, landblockTitles(world::Assets(data), content.get()));
        }
    }
    report.note(fmt::format("{} has {} in the DAT files{}.", subject,
                            counted(std::ssize(users), direct ? "direct user" : "user"),
                            damaged.empty() ? "" : ", and perhaps more in what is damaged"));
    for (const std::string& remark : dat::remarksOnUses(*data, index, subject, users)) {
        report.json() ? printNotice(remark) : report.note(remark);
    }
    return damaged.empty() ? ExitStatus::Done : ExitStatus::FaultsFound;
}

} // namespace

std::vector<Command> usesCommands() {
    return {{.name = "dat uses",
             .arguments = "ID",
             .summary = "List what refers to a record, directly or through others",
             .options = {{"--direct", "", "Only the records that hold the id themselves"},
                         {datFileOption.name, datFileOption.valueName,
                          "Which file's id it is; cell, where the portal file has the same"},
                         {contentOption.name, contentOption.valueName,
                          "A server's SQL and JSON, for the names of dungeons"}},
             .example = "dat uses 0x06001000",
             .run = listUses}};
}

} // namespace ps::app
