#include "core/client/Features.h"
#include "core/client/check/Findings.h"
#include "core/client/objects/ObjectRules.h"

namespace ps::client {
namespace {

/// Metres. Wading, a step's height and a cell's late change are all well within it.
constexpr float wellOutside = 2;

/// A fault that lasts is one finding, at its first report.
struct ReportRuns {
    bool outside = false;
    std::optional<net::Sequence> acknowledged; ///< The teleport number at the latest LoginComplete.
    int stale = 0;
    Moment firstStale;
};

std::string describe(const ReportRuns& runs) {
    return fmt::format("outside {}, {} stale reports since number {}", runs.outside, runs.stale,
                       runs.acknowledged.value_or(0));
}

/// No more than the true distance, and zero inside.
float distanceOutside(const world::EnvCell& cell, const Vec3& point) {
    const Vec3 local = cell.frame.toLocal(point);
    float distance = 0;
    for (const Plane& plane : cell.shape->hull) {
        distance = std::max(distance, -plane.distanceTo(local));
    }
    return distance;
}

std::optional<float> depthUnderGround(const world::World& world, const Position& position) {
    const auto ground = world.ground(position.landblock(), position.frame.origin);
    return ground ? std::optional(ground->z - position.frame.origin.z) : std::nullopt;
}

/// Each of these gives what is wrong, an empty text if nothing is, and nothing if the data cannot tell.
std::optional<std::string> judgeIndoors(const world::World& world, const Position& position) {
    const world::EnvCell* const named = world.cell(position.cell);
    if (named == nullptr || named->shape->placeholder) {
        return std::nullopt;
    }
    const Vec3& point = position.frame.origin;
    float nearest = distanceOutside(*named, point);
    for (const world::Portal& portal : named->portals) {
        if (const world::EnvCell* const next = world.cell(portal.to); next != nullptr && !next->shape->placeholder) {
            nearest = std::min(nearest, distanceOutside(*next, point));
        }
    }
    if (nearest <= wellOutside) {
        return "";
    }
    const float below = named->bounds.min.z - point.z;
    return below > wellOutside ? fmt::format("{:.0f} m below that cell's floor", below)
                               : fmt::format("{:.0f} m or more outside that cell and its neighbours", nearest);
}

std::optional<std::string> judgeOutdoors(const world::World& world, const Position& position) {
    const world::LandblockSnapshot* const block = world.landblock(position.landblock());
    if (!world.isFull(position.landblock()) || !block->terrain) {
        return std::nullopt;
    }
    const auto [east, north] = std::div(position.cell.number() - 1, CellId::landCellsPerSide);
    const Vec2 fromCentre = Vec2(position.frame.origin) - (Vec2(east, north) + 0.5F) * landCellSide;
    if (std::max(std::abs(fromCentre.x), std::abs(fromCentre.y)) > 1.5F * landCellSide) {
        return fmt::format("{:.0f} m from the middle of that cell", glm::length(fromCentre));
    }
    const std::optional<float> depth = depthUnderGround(world, position);
    const bool inCellar = block->cellAt(position.frame.origin + Vec3(0, 0, 0.5F)) != nullptr;
    return depth > wellOutside && !inCellar ? fmt::format("{:.0f} m under the ground", *depth) : "";
}

std::optional<std::string> judgePosition(const ClientState& state, const Position& position) {
    if (!isUsable(position)) {
        return "nowhere at all";
    }
    if (state.teleport && state.teleport->outsideData) {
        return std::nullopt;
    }
    return position.cell.isIndoor() ? judgeIndoors(state.world, position) : judgeOutdoors(state.world, position);
}

int teleportNumber(const ClientState& state) {
    return state.teleport ? state.teleport->number : 0;
}

void checkPosition(Step& step, const Position& position) {
    const std::optional<std::string> fault = judgePosition(step.state, position);
    PositionTally& tally = step.state.edit<PositionTally>();
    ++tally.reported;
    tally.judged += fault ? 1 : 0;
    if (!fault || fault->empty() != step.state.slice<ReportRuns>().outside) {
        return;
    }
    step.state.edit<ReportRuns>().outside = !fault->empty();
    if (!fault->empty()) {
        addFinding(step,
                   {Finding::Kind::PositionOutsideCell, Finding::Side::Client, Finding::Severity::Error, momentOf(step),
                    teleportNumber(step.state), fmt::format("The client reported {}, which is {}.", position, *fault)});
    }
}

void checkNumber(Step& step, net::Sequence reported) {
    // A LoginComplete can cross the next announcement, and a report or two after it are then rightly old.
    constexpr int reportsInFlight = 2;
    const ReportRuns before = step.state.slice<ReportRuns>();
    if (!before.acknowledged || !net::isOlder(reported, *before.acknowledged)) {
        if (before.stale != 0) {
            step.state.edit<ReportRuns>().stale = 0;
        }
        return;
    }
    ReportRuns& runs = step.state.edit<ReportRuns>();
    runs.firstStale = runs.stale == 0 ? momentOf(step) : runs.firstStale;
    if (++runs.stale == reportsInFlight + 1) {
        addFinding(step,
                   {Finding::Kind::StaleSequence, Finding::Side::Client, Finding::Severity::Warning, runs.firstStale,
                    teleportNumber(step.state),
                    fmt::format("The client goes on reporting teleport number {} after it has acknowledged number {}. "
                                "ACE does not mind, but another server may drop such reports.",
                                reported, *runs.acknowledged)});
    }
}

template <class Report>
void onReport(Step& step, const Report& report) {
    checkPosition(step, report.position);
    checkNumber(step, report.sequences.teleport);
}

void onAcknowledgement(Step& step, const net::LoginComplete& /*done*/) {
    if (const Object* const avatar = step.avatar()) {
        step.state.edit<ReportRuns>().acknowledged = avatar->sequences.teleport;
    }
}

} // namespace

void addReportChecks(Features& features) {
    features.onMessage(onReport<net::AutonomousPosition>, onReport<net::MoveToState>, onReport<net::Jump>,
                       onAcknowledgement);
}

std::string describe(const PositionTally& tally) {
    return fmt::format("{} of {} positions judged", tally.judged, tally.reported);
}

} // namespace ps::client
