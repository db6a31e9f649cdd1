#include "app/OpenData.h"
#include "app/cli/Invocation.h"
#include "app/cli/Report.h"
#include "app/commands/Commands.h"
#include "core/audit/routes/Route.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/demo/DemoPopulation.h"
#include "core/demo/DemoWorld.h"
#include "core/server/Population.h"
#include "core/world/Assets.h"

#include <algorithm>
#include <cmath>

namespace ps::app {
namespace {

Location endOfRoute(const Invocation& invocation, int argument, std::string_view name) {
    try {
        return parseLocation(invocation.arguments().at(argument).toStdString());
    } catch (const Error& error) {
        throw Error("{}: {}", name, error.what());
    }
}

/// What a script will meet on the local server near there: in the demo world its doors, portals and furniture.
std::vector<audit::routes::Fixture> demoFixtures(const world::Assets& assets, LandblockId centre) {
    using Kind = physics::Obstacle::Kind;
    constexpr int reach = audit::routes::longestRoute + 1;
    std::vector<audit::routes::Fixture> fixtures;
    const auto population = demo::demoPopulation();
    const auto add = [&](const server::Instance& instance) {
        const server::ObjectDefinition& kind = population->definition(instance.definition);
        const bool portal = kind.destination.has_value();
        const bool solid = (kind.physics.state & net::physics_state::ethereal) == 0 && kind.walkSpeed == 0;
        if (kind.physics.setup && (portal || solid)) {
            const Kind body = kind.maxHealth > 0 ? Kind::Creature : Kind::Solid;
            fixtures.push_back({instance.id, kind.game.name, assets.model(*kind.physics.setup), instance.position,
                                kind.physics.scale.value_or(1), portal ? Kind::Ethereal : body});
        }
    };
    for (int east = -reach; east <= reach; ++east) {
        for (int north = -reach; north <= reach; ++north) {
            if (const auto block = centre.neighbour(east, north)) {
                std::ranges::for_each(population->instancesIn(*block), add);
            }
        }
    }
    return fixtures;
}

ExitStatus runRoute(const Invocation& invocation) {
    audit::routes::RouteQuery query{endOfRoute(invocation, 0, "FROM"), endOfRoute(invocation, 1, "TO")};
    const world::Assets assets(openData(invocation));
    if (demo::isDemoWorld(assets.data())) {
        query.fixtures = demoFixtures(assets, query.from.position.landblock());
    }
    const audit::routes::Route route = audit::routes::findRoute(assets, query);
    if (const auto path = invocation.value("-o"); path && route.found) {
        writeFile(*path, route.script());
    }
    Row row{{"found", route.found},
            {"length", jsonNumber(std::round(route.length * 100) / 100)},
            {"cells", jsonIds(route.cells)},
            {"jumps", route.jumps()}};
    if (!route.found) {
        row.emplace_back("message", qstr(route.message));
    }
    Report(invocation.json()).row(row, route.found ? "A way of " + route.summary() + "." : plainText(route.message));
    return route.found ? ExitStatus::Done : ExitStatus::FaultsFound;
}

} // namespace

std::vector<Command> routeCommands() {
    return {{.name = "route",
             .arguments = "FROM TO",
             .summary = "Find a way for a player's body between two quoted locations; status 1 if there is none",
             .options = {{"-o", "FILE", "Write a script that walks it"}},
             .example = "route 8c0401ad 8c040100 -o walk.txt",
             .run = runRoute}};
}

} // namespace ps::app
