#include "core/audit/routes/RouteAudit.h"

#include "core/audit/routes/Survey.h"
#include "core/base/Error.h"
#include "core/base/Format.h"
#include "core/world/Places.h"

#include <algorithm>
#include <map>

namespace ps::audit {
namespace routes {
namespace {

/// Unless it is asked to, an audit walks no more landblocks than this.
constexpr std::size_t mostWalkedUnasked = 8;

using Entrances = std::map<LandblockId, std::vector<Location>>;

/// Has each landblock with interiors that the scope covers, whether or not an entrance to it is known.
Entrances entrancesIn(const world::Assets& assets, const AuditScope& scope) {
    std::vector<Location> known = scope.content ? arrivalsOf(*scope.content) : std::vector<Location>();
    for (const Destination& destination : scope.destinations) {
        known.push_back(destination.location);
    }
    const bool onlyLocations = scope.landblocks && scope.landblocks->empty();
    Entrances entrances;
    for (const world::InteriorSummary& interior : world::listInteriors(assets)) {
        if (!scope.landblocks || onlyLocations || std::ranges::count(*scope.landblocks, interior.landblock) != 0) {
            entrances[interior.landblock];
        }
    }
    for (const Location& location : known) {
        const auto found = entrances.find(location.position.landblock());
        if (found != entrances.end() && !location.position.cell.isOutdoor()) {
            found->second.push_back(location);
        }
    }
    if (onlyLocations) {
        std::erase_if(entrances, [](const auto& entry) { return entry.second.empty(); });
    }
    return entrances;
}

Survey walkLandblock(const world::Assets& assets, LandblockId block, const std::vector<Location>& entrances,
                     const AuditScope& scope, const AuditOptions& options) {
    world::World world;
    world::loadAround(world, assets, block);
    std::vector<Position> positions;
    for (const Location& entrance : entrances) {
        try {
            positions.push_back(world::resolveLocation(world, entrance));
        } catch (const Error&) {
            continue; // the check of destinations reports it
        }
    }
    const Population population = scope.content ? populationOf(assets, *scope.content, block) : Population();
    return surveyLandblock(world, block, positions, population, options.cancelled);
}

/// Takes out what is not to be walked, and says so.
void narrow(Entrances& entrances, const AuditScope& scope, AuditResult& result) {
    if (scope.routes == AuditScope::Routes::All) {
        return;
    }
    const std::size_t unknown = std::erase_if(entrances, [](const auto& entry) { return entry.second.empty(); });
    if (entrances.size() > mostWalkedUnasked) {
        result.notChecked.push_back(
            fmt::format("routes, which for more than {} dungeons must be asked for", mostWalkedUnasked));
        entrances.clear();
    } else if (unknown != 0) {
        result.notChecked.push_back(entrances.empty() ? std::string("routes")
                                                      : fmt::format("routes in {} to which no destination leads",
                                                                    counted(static_cast<int>(unknown), "landblock")));
    }
}

} // namespace
} // namespace routes

AuditResult auditRoutes(const world::Assets& assets, const AuditScope& scope, const AuditOptions& options) {
    using enum AuditScope::Routes;
    AuditResult result;
    const bool noCells = scope.landblocks && scope.landblocks->empty();
    if (scope.routes == None ||
        (scope.routes == Usual && (noCells || (!scope.content && scope.destinations.empty())))) {
        result.notChecked.emplace_back("routes");
        return result;
    }
    routes::Entrances entrances = routes::entrancesIn(assets, scope);
    routes::narrow(entrances, scope, result);
    int done = 0;
    int guessed = 0;
    int unjoined = 0;
    for (const auto& [block, locations] : entrances) {
        result.cancelled = options.cancelled && options.cancelled();
        if (result.cancelled) {
            break;
        }
        routes::Survey survey = routes::walkLandblock(assets, block, locations, scope, options);
        if (survey.complete) {
            std::ranges::move(survey.findings, std::back_inserter(result.findings));
            result.walked.push_back(block);
            guessed += survey.guessedEntrance ? 1 : 0;
            unjoined += survey.unjoinedCells;
        }
        if (options.progress) {
            options.progress({++done, static_cast<int>(entrances.size()), 0, static_cast<int>(result.findings.size())});
        }
    }
    const auto note = [&result](std::ptrdiff_t count, std::string_view noun, std::string_view rest) {
        if (count != 0) {
            result.notChecked.push_back(fmt::format("routes in {} {}", counted(count, noun), rest));
        }
    };
    note(std::ssize(entrances) - std::ssize(result.walked), "landblock", "whose walk could not be begun or finished");
    note(guessed, "landblock", "from the real entrance, which is unknown (the largest connected part was walked)");
    note(unjoined, "cell", "that no known entrance is joined to");
    result.landblocks = result.walked;
    sortFindings(result.findings);
    return result;
}

} // namespace ps::audit
