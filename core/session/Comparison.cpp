#include "core/session/Comparison.h"

#include "core/base/Format.h"

#include <algorithm>

namespace ps::session {
namespace {

using Kind = Difference::Kind;
using Trips = std::array<const Trip*, 2>;

constexpr std::array runNames{"A", "B"};

/// Metres.
constexpr float sameSpot = 0.5F;
constexpr float samePath = 1.5F;

float metresBetween(const Position& one, const Position& other) {
    return glm::distance(one.originIn(other.landblock()), other.frame.origin);
}

bool sameDestination(const Trip& one, const Trip& other) {
    if (!one.destination || !other.destination) {
        return !one.destination && !other.destination;
    }
    return one.destination->cell == other.destination->cell &&
           metresBetween(*one.destination, *other.destination) <= sameSpot;
}

/// A difference that shows in one run.
Difference inRun(std::size_t run, Kind kind, const client::Moment& at, std::optional<client::Moment> inOther,
                 std::string message) {
    Difference difference{.kind = kind, .message = std::move(message)};
    difference.at[run] = at;
    difference.at[1 - run] = inOther;
    return difference;
}

/// A client may have cut the corner between two reports, so the further apart they are, the less they pin down.
bool liesAlong(const Position& point, const Position& from, const Position& to) {
    const Vec3 start = from.originIn(point.landblock()) - point.frame.origin;
    const Vec3 way = to.originIn(point.landblock()) - point.frame.origin - start;
    const float length = glm::length(way);
    const float share = length > 0 ? std::clamp(-glm::dot(start, way) / (length * length), 0.0F, 1.0F) : 0;
    return glm::length(start + way * share) <= samePath + length * std::min(share, 1 - share);
}

/// The first report of `trip` that is off the other's path, and the other's report where they were last together.
std::optional<std::pair<const PositionReport*, client::Moment>> firstStray(const Trip& trip, const Trip& other) {
    const std::size_t legs = other.path.size() + 1;
    const auto corner = [&](std::size_t index) {
        return index == 0 || other.path.empty() ? *other.destination
                                                : other.path[std::min(index, other.path.size()) - 1].position;
    };
    std::size_t leg = 0;
    for (const PositionReport& report : trip.path) {
        // From the last match on, which makes two like paths cheap to compare.
        std::size_t tried = 0;
        while (tried < legs &&
               !liesAlong(report.position, corner((leg + tried) % legs), corner((leg + tried) % legs + 1))) {
            ++tried;
        }
        if (tried == legs) {
            return std::pair(&report, leg == 0 ? other.destinationAt : other.path[leg - 1].at);
        }
        leg = (leg + tried) % legs;
    }
    return std::nullopt;
}

const PositionReport* firstWrongNumber(const Trip& trip) {
    const auto found =
        std::ranges::find_if(trip.path, [](const PositionReport& report) { return report.teleportsBehind != 0; });
    return found == trip.path.end() ? nullptr : &*found;
}

std::string destinationText(const Trip& trip) {
    return trip.destination ? toString(*trip.destination) : "no destination";
}

void compareServers(const Trips& trips, std::vector<Difference>& found) {
    const auto& [first, second] = trips;
    if (first->announced != second->announced && first->kind == client::Teleport::Kind::Server) {
        found.push_back(
            {Kind::Announcement,
             {first->began, second->began},
             fmt::format("Only {} has the teleport's announcement. In {} it shows only by a later position.",
                         runNames[first->announced ? 0 : 1], runNames[first->announced ? 1 : 0])});
    } else if (!sameDestination(*first, *second)) {
        const auto when = [](const Trip& trip) { return trip.destination ? trip.destinationAt : trip.began; };
        const bool oneBlock = first->destination && second->destination &&
                              first->destination->landblock() == second->destination->landblock();
        found.push_back(
            {Kind::Destination,
             {when(*first), when(*second)},
             fmt::format(
                 "The destinations differ{}: A has {}, and B {}.",
                 oneBlock ? fmt::format(" by {:.1f} m", metresBetween(*first->destination, *second->destination)) : "",
                 destinationText(*first), destinationText(*second))});
    }
}

void compareAnswers(const Trips& trips, std::size_t run, std::vector<Difference>& found) {
    const Trip& trip = *trips[run];
    const Trip& other = *trips[1 - run];
    if (trip.acknowledged && !other.acknowledged && !other.overtaken && other.destination) {
        found.push_back(
            inRun(run, Kind::Acknowledgement, *trip.acknowledged, other.destinationAt,
                  fmt::format("{} acknowledges the teleport, and {} never does.", runNames[run], runNames[1 - run])));
    }
    if (const PositionReport* const wrong = firstWrongNumber(trip);
        wrong != nullptr && firstWrongNumber(other) == nullptr) {
        found.push_back(
            inRun(run, Kind::TeleportNumber, wrong->at, other.acknowledged,
                  fmt::format("{} reports a teleport number that is {} {} the server's, and {} the right one.",
                              runNames[run], std::abs(wrong->teleportsBehind),
                              wrong->teleportsBehind > 0 ? "behind" : "ahead of", runNames[1 - run])));
    }
}

/// Where each leaves the other's path, the one that goes further off is told.
void comparePaths(const Trips& trips, std::vector<Difference>& found) {
    std::optional<Difference> worst;
    float farthest = 0;
    for (std::size_t run = 0; run < 2; ++run) {
        const Trip& other = *trips[1 - run];
        const auto stray = firstStray(*trips[run], other);
        if (!stray) {
            continue;
        }
        const auto& [report, inOther] = *stray;
        float nearest = metresBetween(report->position, *other.destination);
        for (const PositionReport& each : other.path) {
            nearest = std::min(nearest, metresBetween(report->position, each.position));
        }
        if (!worst || nearest > farthest) {
            farthest = nearest;
            worst = inRun(run, Kind::Path, report->at, inOther,
                          fmt::format("{} reports {}, which is {:.1f} m from anywhere that {} does.", runNames[run],
                                      report->position, nearest, runNames[1 - run]));
        }
    }
    if (worst) {
        found.push_back(std::move(*worst));
    }
}

std::vector<Difference> differencesOf(const Trips& trips, bool clientsKnown) {
    std::vector<Difference> found;
    if (trips[0] == nullptr || trips[1] == nullptr) {
        const std::size_t run = trips[0] != nullptr ? 0 : 1;
        found.push_back(inRun(run, Kind::MissingTeleport, trips[run]->began, std::nullopt,
                              fmt::format("Only {} has this {}, with {}.", runNames[run], trips[run]->kind,
                                          destinationText(*trips[run]))));
        return found;
    }
    compareServers(trips, found);
    if (!clientsKnown) {
        return found;
    }
    const auto byClients = std::ssize(found);
    compareAnswers(trips, 0, found);
    compareAnswers(trips, 1, found);
    if (byClients == 0 && trips[0]->destination && !trips[0]->overtaken && !trips[1]->overtaken) {
        comparePaths(trips, found);
    }
    const auto latest = [&trips](const Difference& difference) {
        const auto since = [&](std::size_t run) {
            return difference.at[run].value_or(trips[run]->began).time - trips[run]->began.time;
        };
        return std::max(since(0), since(1));
    };
    std::ranges::sort(found.begin() + byClients, found.end(), {}, latest);
    return found;
}

/// How many trips `rest` must pass over to reach one like `wanted`, if that is only a few.
std::optional<std::ptrdiff_t> tripsBefore(std::span<const Trip> rest, const Trip& wanted) {
    constexpr std::size_t farthestLook = 8;
    const std::span ahead = rest.first(std::min(rest.size(), farthestLook));
    const auto found = std::ranges::find_if(ahead, [&](const Trip& trip) { return sameDestination(trip, wanted); });
    return found == ahead.end() ? std::nullopt : std::optional(found - ahead.begin());
}

/// Which of the next two trips to pair. One waits only if its run has fewer left, and a like trip is near in the other.
Trips nextPair(std::span<const Trip> first, std::span<const Trip> second) {
    const bool onlyFirst = second.empty() || (first.size() > second.size() && tripsBefore(first, second.front()) > 0);
    const bool onlySecond = first.empty() || (second.size() > first.size() && tripsBefore(second, first.front()) > 0);
    return {onlySecond ? nullptr : &first.front(), onlyFirst ? nullptr : &second.front()};
}

} // namespace

std::string_view toString(Difference::Kind kind) {
    constexpr std::array names{"missing-teleport", "announcement",    "destination",
                               "acknowledgement",  "teleport-number", "path"};
    return names.at(static_cast<std::size_t>(kind));
}

std::vector<TripPair> compare(const Itinerary& first, const Itinerary& second) {
    std::vector<TripPair> pairs;
    std::span<const Trip> restOfFirst = first.trips;
    std::span<const Trip> restOfSecond = second.trips;
    while (!restOfFirst.empty() || !restOfSecond.empty()) {
        const Trips trips = nextPair(restOfFirst, restOfSecond);
        pairs.push_back({trips, differencesOf(trips, first.hasClientSide && second.hasClientSide)});
        restOfFirst = restOfFirst.subspan(trips[0] != nullptr ? 1 : 0);
        restOfSecond = restOfSecond.subspan(trips[1] != nullptr ? 1 : 0);
    }
    return pairs;
}

} // namespace ps::session
