#include "core/control/Scenarios.h"

#include "core/base/Error.h"
#include "core/base/Format.h"
#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/client/travel/SeededFaults.h"
#include "core/dat/GameData.h"
#include "core/session/Journal.h"
#include "core/session/Session.h"
#include "core/world/Assets.h"
#include "core/world/Places.h"

#include <QStringList>

#include <algorithm>

namespace ps::control {
namespace {

using Interiors = std::vector<world::InteriorSummary>;
using InteriorKind = world::InteriorSummary::Kind;

using StatePointer = std::shared_ptr<const client::ClientState>;

StatePointer stateAfter(const session::Session& session, client::EventNumber event) {
    auto state = std::make_shared<client::ClientState>(session.present());
    session.journal().moveTo(*state, std::max(event, session.journal().earliest()));
    return state;
}

ScenarioRun respawnRun(const StatePointer& end) {
    const client::Teleport& teleport = *end->teleport;
    const client::Decision decision = teleport.decision.value_or(client::Decision());
    const Position player = end->position();
    const LandblockId home = teleport.source.landblock();
    const std::string_view basis = decision.source == home ? "The cell id says" : "The coordinates say";
    const world::LandblockSnapshot* const held = end->world.landblock(home);
    return {end,
            {fmt::format("{} {}: {}.", basis, decision.source.value_or(home),
                         decision.crossesLandblock ? "a crossing" : "no crossing"),
             held != nullptr ? fmt::format("The dungeon keeps its {}.", counted(std::ssize(held->cells), "cell"))
                             : "The dungeon is evicted, floor and all.",
             end->world.cell(player.cell) != nullptr
                 ? "The player stands on the floor."
                 : fmt::format("The player has fallen {:.1f} m so far.",
                               teleport.destination.value_or(player).frame.origin.z - player.frame.origin.z)},
            decision.source};
}

std::array<ScenarioRun, 2> lastTwoRespawns(const session::Session& session) {
    const client::ClientState& present = session.present();
    const client::EventNumber rightEnd = present.earlierTeleports->back()->mark(client::Stage::Acknowledged).event;
    return {respawnRun(stateAfter(session, rightEnd)), respawnRun(stateAfter(session, present.event))};
}

ScenarioRun reloadRun(const StatePointer& end, std::string cause) {
    const CellId cell = end->position().cell;
    const streaming::Slot* const slot = end->window.slot(cell.landblock());
    return {end,
            {std::move(cause),
             slot != nullptr && slot->committed
                 ? fmt::format("Job {} commits {}.", slot->committed->job.id, counted(slot->committed->cells, "cell"))
                 : "Nothing is committed.",
             end->world.cell(cell) != nullptr ? "The player's room is among them." : "The player's room is gone."}};
}

std::array<ScenarioRun, 2> lastTwoCommits(const session::Session& session) {
    const session::Journal& journal = session.journal();
    const client::ClientState& present = session.present();
    const streaming::Slot* const slot = present.window.slot(present.position().landblock());
    const auto commitsReplaced = [slot](const session::Entry& entry) {
        const auto* const commit = entry.find<client::effect::Committed>();
        return commit != nullptr && slot != nullptr && slot->replaced && commit->job == slot->replaced->job;
    };
    client::EventNumber rightEnd = present.event;
    while (journal.holds(rightEnd) && !commitsReplaced(journal[rightEnd])) {
        --rightEnd;
    }
    return {reloadRun(stateAfter(session, rightEnd), "Two jobs each fill a list of their own."),
            reloadRun(stateAfter(session, present.event), "Two jobs share a list; the first empties it.")};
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
    Scenario{"overtaken", "Superseded Teleport",
             "A second teleport leads back before the first had loaded, so the centre must move back. The first "
             "one's builds wait in the queue: step to see them discarded as stale.",
             "fault delay-builds 9000\nteleport OUTDOORS\nwait 30\nteleport HOME\nfault clear\npause at stage decided"},
    Scenario{"withheld", "Withheld Destination",
             "The server announced a teleport, and its destination is being held back. The gate's checklist stops "
             "at its first line until the fault is cleared.",
             "fault withhold-destination\nsay @teleloc START\nwait 45\npause"},
    Scenario{"failed", "Failed Build",
             "The destination's build was made to fail. The gate does not wait for it, which breaks an invariant. "
             "Continue, then type “reload” in the console to recover.",
             "teleport INDOORS\nfault fail-build\npause at stage placed"},
    Scenario{"from-xyz", "Wrong-Landblock Bug",
             "The same respawn twice. A dungeon can lie outside its landblock's square, so a client that goes by "
             "coordinates evicts the floor from under the player.",
             "die\nwait\nexpect no landblock-evicted\nfault landblock-from-xyz\ndie\nwait\nwait 30\npause",
             lastTwoRespawns},
    Scenario{"shared-list", "Shared-List Bug",
             "The same two reloads twice. When their jobs share one pending list, the few cells left for the second "
             "replace the whole landblock.",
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
