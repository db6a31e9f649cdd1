#include "core/control/Scenarios.h"

#include "core/base/Error.h"
#include "core/base/Format.h"
#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/client/travel/SeededFaults.h"
#include "core/dat/GameData.h"
#include "core/world/Assets.h"
#include "core/world/Places.h"

#include <QStringList>

#include <algorithm>

namespace ps::control {
namespace {

using Interiors = std::vector<world::InteriorSummary>;
using InteriorKind = world::InteriorSummary::Kind;

std::string decisionLine(const client::Teleport& teleport) {
    const client::Decision decision = teleport.decision.value_or(client::Decision());
    return fmt::format("teleport {} {}. {}", teleport.number,
                       decision.crossesLandblock ? "crosses landblocks" : "stays in its landblock", decision.reason);
}

std::array<std::string, 2> lastTwoDecisions(const client::ClientState& state) {
    return {decisionLine(*state.earlierTeleports->back()), decisionLine(*state.teleport)};
}

std::string commitLine(const std::optional<streaming::CommitSummary>& commit) {
    return commit ? fmt::format("job {} commits {} with {}.", commit->job.id, commit->job.landblock,
                                counted(commit->cells, "cell"))
                  : "nothing is committed.";
}

std::array<std::string, 2> lastTwoCommits(const client::ClientState& state) {
    const streaming::Slot* const held = state.window.slot(state.position().landblock());
    const streaming::Slot slot = held != nullptr ? *held : streaming::Slot();
    return {commitLine(slot.replaced), commitLine(slot.committed)};
}

constexpr std::array readyScenarios{
    Scenario{"respawn", "Same-Cell Respawn",
             "The player died and respawns in the same cell. The decision comes from cell ids, not coordinates, so "
             "four stages are skipped and nothing is evicted.",
             "die\npause at stage decided"},
    Scenario{"duplicate", "Duplicate Dungeon Load",
             "The landblock was built again, and Landblocks compares the snapshot with the one it replaced. A "
             "duplicate of that build waits in the queue: step to see it discarded.",
             "fault duplicate-builds\nreload HOME\npause at commit HOME\nfault clear"},
    Scenario{"crossing", "Crossing",
             "The destination is in another landblock. Step by stage to see the old one evicted, the window "
             "recentred, and the gate wait for the builds.",
             "teleport OUTDOORS\npause at stage decided"},
    Scenario{"overtaken", "Overtaken Teleport",
             "A second teleport leads back before the first had loaded, so the centre must move back. The first "
             "one's builds wait in the queue: step to see them discarded as stale.",
             "fault delay-builds 9000\nteleport OUTDOORS\nwait 30\nteleport HOME\nfault clear\npause at stage decided"},
    Scenario{"withheld", "Withheld Destination",
             "The server announced a teleport, and its destination is being held back. The gate's checklist stops "
             "at its first line until the fault is cleared.",
             "fault withhold-destination\nsay @teleloc START\nwait 45\npause"},
    Scenario{"failed", "Failed Build",
             "The destination's build was made to fail. The gate does not wait for it, and the diagnosis names the "
             "landblock. Continue, then type “reload” in the console to recover.",
             "teleport INDOORS\nfault fail-build\npause at stage placed"},
    Scenario{"from-xyz", "Wrong-Landblock Bug",
             "The same respawn twice, compared in the console. Teleport 2 goes by the cell id and keeps the dungeon. "
             "Teleport 3 floors the coordinates, names the wrong landblock and evicts the dungeon, so the player is "
             "falling in the dark.",
             "die\nwait\nexpect no landblock-evicted\nfault landblock-from-xyz\ndie\nwait\nwait 30\npause",
             lastTwoDecisions},
    Scenario{"shared-list", "Shared-List Bug",
             "Two jobs for one landblock, twice, compared in the console. With a builder each, all cells are "
             "committed. With one pending list, the few left over replace the whole, so the player's room is gone.",
             "reload HOME\nreload HOME\npause at commit HOME\ncontinue\nexpect no violation\nfault shared-build-list\n"
             "reload HOME\nreload HOME\npause at commit HOME",
             lastTwoCommits},
};

std::optional<LandblockId> otherInterior(const Interiors& interiors, InteriorKind kind, LandblockId home) {
    const auto found = std::ranges::find_if(
        interiors, [&](const world::InteriorSummary& one) { return one.kind == kind && one.landblock != home; });
    return found == interiors.end() ? std::nullopt : std::optional(found->landblock);
}

/// A town if there is one, else open country, else whatever is not home.
LandblockId blockAwayFrom(LandblockId home, const Interiors& interiors, const dat::GameData& data) {
    if (const auto town = otherInterior(interiors, InteriorKind::Buildings, home)) {
        return *town;
    }
    std::vector<LandblockId> blocks = data.landblocksWith(dat::RecordType::LandBlock);
    std::erase(blocks, home);
    if (blocks.empty()) {
        throw Error("this scenario needs two landblocks, and the data has only {}", home);
    }
    const auto open = std::ranges::find_if(blocks, [&](LandblockId block) {
        return !std::ranges::binary_search(interiors, block, {}, &world::InteriorSummary::landblock);
    });
    return open == blocks.end() ? blocks.front() : *open;
}

/// An indoor destination requests its own landblock alone, so that the next build is known to be that one.
std::string indoorsAwayFrom(LandblockId home, const Interiors& interiors, const dat::GameData& data) {
    if (const auto dungeon = otherInterior(interiors, InteriorKind::Dungeon, home)) {
        return toString(*dungeon);
    }
    const auto town = otherInterior(interiors, InteriorKind::Buildings, home);
    return town ? toString(CellId(*town, CellId::firstIndoor)) : toString(blockAwayFrom(home, interiors, data));
}

} // namespace

std::span<const Scenario> scenarios() {
    return readyScenarios;
}

StagedScenario stageScenario(const Scenario& scenario, const world::Assets& assets) {
    StagedScenario staged{world::defaultStart(assets)};
    const LandblockId home = staged.start.position.landblock();
    QString script = qstr(scenario.script).replace("HOME", qstr(home));
    if (script.contains("landblock-from-xyz") &&
        client::landblockByCoordinates(world::resolveLocation(assets, staged.start)) == home) {
        throw Error("this scenario needs a start whose coordinates lie outside its landblock's square, as in most "
                    "dungeons. The demo world has one");
    }
    if (script.contains("shared-build-list") &&
        !std::ranges::binary_search(world::listInteriors(assets), home, {}, &world::InteriorSummary::landblock)) {
        throw Error("this scenario needs a start in a landblock with indoor cells. The demo world has one");
    }
    if (script.contains("OUTDOORS")) {
        script.replace("OUTDOORS", qstr(blockAwayFrom(home, world::listInteriors(assets), assets.data())));
    }
    if (script.contains("INDOORS")) {
        script.replace("INDOORS", qstr(indoorsAwayFrom(home, world::listInteriors(assets), assets.data())));
    }
    if (script.contains("START")) {
        script.replace("START", qstr(world::resolveLocation(assets, staged.start)));
    }
    for (const QString& line : script.split('\n')) {
        staged.lines.push_back(line.toStdString());
    }
    return staged;
}

} // namespace ps::control
