#include "app/OpenData.h"
#include "app/cli/Invocation.h"
#include "app/cli/ProgressNotices.h"
#include "app/cli/Report.h"
#include "app/commands/Commands.h"
#include "core/audit/cost/RoomCost.h"
#include "core/base/Error.h"
#include "core/world/Assets.h"
#include "core/world/Places.h"

#include <algorithm>

namespace ps::app {
namespace {

std::vector<LandblockId> landblocksToRank(const Invocation& invocation, const world::Assets& assets) {
    std::vector<LandblockId> chosen = namedLandblocks(invocation, assets.data());
    if (chosen.empty()) {
        for (const world::InteriorSummary& interior : world::listInteriors(assets)) {
            chosen.push_back(interior.landblock);
        }
    }
    return chosen;
}

audit::CostMeasure chosenMeasure(const Invocation& invocation) {
    const std::string name = invocation.value("--by").value_or("triangles").toStdString();
    for (const audit::CostMeasure& measure : audit::costMeasures) {
        if (measure.name == name) {
            return measure;
        }
    }
    throw Error("--by takes triangles, batches, statics or cells, not '{}'", plainText(name));
}

ExitStatus runCost(const Invocation& invocation) {
    const audit::CostRanking ranking{chosenMeasure(invocation),
                                     static_cast<std::size_t>(invocation.integer("--top", 20, 1, 10'000'000))};
    const world::Assets assets(openData(invocation));
    ProgressNotices notices;
    const auto progress = [&](const audit::AuditProgress& now) {
        notices.offer(fmt::format("{} of {}", withThousands(now.landblocksDone), counted(now.landblocks, "landblock")));
    };
    const audit::RankedRooms ranked =
        audit::rankRooms(assets, landblocksToRank(invocation, assets), ranking, {.progress = progress});

    Report report(invocation.json());
    for (const audit::RoomCost& room : ranked.rooms) {
        Row row{{"cell", jsonId(room.cell)}};
        for (const audit::CostMeasure& measure : audit::costMeasures) {
            row.emplace_back(qstr(measure.name), static_cast<qint64>(room.*measure.value));
        }
        row.insert(row.end(), {{"outdoors", room.seesOutdoors}, {"from", room.wholeList ? "list" : "sight"}});
        report.row(row);
    }
    report.note(ranked.rooms.empty()
                    ? "No indoor cells there"
                    : fmt::format("{} of {}, by {}. Each counts the listed cells in sight from anywhere in it, and "
                                  "their statics;\nnot the landscape, or a server's objects.",
                                  withThousands(std::ssize(ranked.rooms)), counted(ranked.outOf, "room"),
                                  ranking.by.name));
    return ExitStatus::Done;
}

} // namespace

std::vector<Command> costCommands() {
    return {{.name = "cost",
             .arguments = "[LANDBLOCK…]",
             .summary = "Rank rooms by the most that can be drawn from them, in all landblocks by default",
             .options = {{"--top", "N", "How many rooms to list; 20 by default"},
                         {"--by", "MEASURE", "triangles (the default), batches, statics or cells"}},
             .example = "cost 8c04 --top 10",
             .run = runCost}};
}

} // namespace ps::app
