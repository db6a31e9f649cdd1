#include "core/base/QtText.h"
#include "core/client/Answers.h"
#include "core/client/travel/Recalls.h"
#include "core/client/travel/TravelCommands.h"
#include "core/client/travel/TravelRules.h"
#include "core/net/messages/Combat.h"
#include "core/world/Places.h"

namespace ps::client {
namespace {

int latestTeleport(const ClientState& state) {
    return state.teleport ? state.teleport->number : 0;
}

/// ACE refuses in words, with no code.
std::optional<Outcome> claimTeleportRefusal(Step& step) {
    const auto* const line = step.received<net::SystemChat>();
    constexpr std::array starts{"Unknown command: teleloc", "Invalid arguments for @teleloc",
                                "Invalid parameter count"};
    const auto begins = [line](const char* start) { return line->text.starts_with(start); };
    if (line != nullptr && std::ranges::any_of(starts, begins) && step.claim()) {
        return Outcome::refused(fmt::format("The server refused the teleport. {}", qstr(line->text).trimmed()));
    }
    return std::nullopt;
}

Outcome askForTeleport(Step& step, const command::TeleportTo& teleport) {
    // ACE says nothing to a character that lacks the privileges. It may take a second to clear the fog first.
    constexpr int graceTicks = 45;
    const std::string awaited = "the teleport's destination";
    step.send(net::Talk{"@teleloc " + toString(teleport.position)});
    const auto answer = [awaited, sentOff = untilSentOff(step.state, awaited)](Step& later) {
        // ACE also complains of a cell that it lacks, and then sends the player there all the same.
        if (const std::optional<Outcome> refusal = claimTeleportRefusal(later)) {
            return std::optional(pendingFor(later, 15, awaited, sentOff,
                                            [refused = *refusal](Step&) { return std::optional(refused); }));
        }
        return sentOff(later);
    };
    return pendingUnlessIgnored(step, awaited, answer,
                                "The server ignored the teleport. On ACE, @teleloc needs developer privileges.",
                                graceTicks);
}

Outcome askToDie(Step& step, const command::Die& /*command*/) {
    const std::string awaited = "the respawn's destination";
    step.send(net::Suicide{});
    return Outcome::pending(awaited, untilSentOff(step.state, awaited));
}

Outcome placeWithoutTeleport(Step& step, const command::Place& place) {
    if (!step.state.playing()) {
        return Outcome::refused("The player is in portal space; `wait` for the teleport first.");
    }
    beginTeleport(step, Teleport::Kind::Place, 0, "Asked for by `place`.");
    receiveDestination(step, place.position);
    return Outcome::pending("the place to load", [](Step& later) -> std::optional<Outcome> {
        const ClientState& state = later.state;
        if (!state.playing()) {
            return std::nullopt;
        }
        return state.player.stranded ? Outcome::refused(state.teleport->problem) : Outcome::done();
    });
}

/// An exact location goes as it is, so that one can also see what a bad destination does.
template <class Body>
CommandMaker readLocation(const Arguments& arguments) {
    return [location = parseLocation(arguments.text())](const ClientState&, const world::Assets& assets) {
        return Body{location.kind == Location::Kind::Exact ? location.position
                                                           : world::resolveLocation(assets, location)};
    };
}

void countTeleportTicks(Step& step) {
    if (step.state.inPortalSpace()) {
        Teleport& teleport = *step.state.teleport;
        ++teleport.ticks;
        teleport.ticksPlaced += teleport.reached(Stage::Placed) ? 1 : 0;
    }
}

std::string describeTeleports(const ClientState& state) {
    if (!state.teleport) {
        return {};
    }
    const Teleport& teleport = *state.teleport;
    std::string text =
        fmt::format("{} {} after {} others: {} from {} to {}, ticks {} {}. {}\n", teleport.kind, teleport.number,
                    state.earlierTeleports->size(), teleport.outcome, teleport.source,
                    teleport.destination.value_or(Position()), teleport.ticks, teleport.ticksPlaced, teleport.problem);
    for (const StageMark& mark : teleport.marks) {
        text += fmt::format("  event {} at {}: {}\n", mark.event, mark.time.count(), mark.note);
    }
    return text;
}

} // namespace

void addTravel(Features& features) {
    addPositions(features);
    features.tickRules.push_back(countTeleportTicks);
    features.onCommand(askForTeleport, askToDie, placeWithoutTeleport);
    features.words.push_back(
        {{"teleport", "LOCATION", "Ask the server for a teleport"}, readLocation<command::TeleportTo>});
    features.addWord("die", "Die, and respawn at the lifestone", command::Die{});
    addRecalls(features);
    features.words.push_back({.help = {"place", "LOCATION", "Set the body down there, with no teleport"},
                              .read = readLocation<command::Place>,
                              .looksLikeCheating = true});
    features.logOffRules.push_back(abandonTeleport);
    features.descriptions.push_back(describeTeleports);
}

Outcome::Watch untilSentOff(const ClientState& state, const std::string& awaited) {
    return [awaited, earlier = latestTeleport(state),
            arrival = untilDestination(state)](Step& step) -> std::optional<Outcome> {
        if (latestTeleport(step.state) == earlier) {
            return claimRefusal(step);
        }
        return arrival(step).value_or(Outcome::pending(awaited, arrival));
    };
}

Outcome::Watch untilDestination(const ClientState& state) {
    return [earlier = latestTeleport(state)](Step& step) {
        const bool arrived = latestTeleport(step.state) > earlier && step.state.teleport->destination;
        return arrived ? std::optional(Outcome::done()) : std::nullopt;
    };
}

} // namespace ps::client
