#include "core/control/Scenarios.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/world/Assets.h"
#include "core/world/Places.h"

#include <QStringList>

#include <algorithm>

namespace ps::control {
namespace {

using Interiors = std::vector<world::InteriorSummary>;
using InteriorKind = world::InteriorSummary::Kind;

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
