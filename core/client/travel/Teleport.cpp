#include "core/client/travel/Teleport.h"

#include "core/base/Format.h"

#include <algorithm>

namespace ps::client {

Decision decide(CellId playerCell, std::optional<LandblockId> centre, CellId destination) {
    Decision decision{.source = playerCell ? playerCell.landblock() : centre, .destination = destination.landblock()};
    decision.crossesLandblock = decision.source != decision.destination;
    decision.movesCentre = centre != decision.destination;

    const std::string_view from = playerCell ? "The player's cell" : "The player has no cell yet; the streaming centre";
    if (!decision.source) {
        decision.reason = fmt::format("Nothing is loaded yet, so {} becomes the centre.", decision.destination);
    } else if (decision.crossesLandblock) {
        decision.reason =
            fmt::format("{} is in {} and the destination is in {}.", from, *decision.source, decision.destination);
    } else {
        decision.reason = fmt::format("{} and the destination are both in {}.", from, decision.destination);
    }
    if (decision.crossesLandblock != decision.movesCentre) {
        decision.reason += decision.movesCentre ? " But a superseded teleport moved the centre, so it moves back."
                                                : " A superseded teleport has already moved the centre there.";
    }
    return decision;
}

Stage Teleport::stage() const {
    const auto last = std::find_if(allStages.rbegin(), allStages.rend(), [this](Stage one) { return reached(one); });
    return last == allStages.rend() ? Stage::Announced : *last;
}

std::optional<Stage> Teleport::nextStage() const {
    const auto next =
        std::ranges::find(allStages, StageMark::Status::Pending, [this](Stage one) { return mark(one).status; });
    return next == allStages.end() ? std::nullopt : std::optional(*next);
}

std::string_view toString(Stage stage) {
    constexpr std::array names{
        "announced", "destination received", "decided", "evicted", "recentred", "loading", "committed", "gate open",
        "placed",    "acknowledged"};
    return names.at(static_cast<std::size_t>(stage));
}

std::string_view toString(Teleport::Kind kind) {
    constexpr std::array names{"login", "teleport", "place"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string_view toString(Teleport::Outcome outcome) {
    constexpr std::array names{"under way", "completed", "superseded", "unfinished"};
    return names.at(static_cast<std::size_t>(outcome));
}

} // namespace ps::client
