#include "core/base/Format.h"
#include "core/base/Overloaded.h"
#include "core/client/Effect.h"
#include "core/client/Event.h"

namespace ps::client {
namespace {

std::string describeCommand(const Command& given) {
    using Text = std::string;
    return std::visit(
        Overloaded{
            [](const command::Begin&) -> Text { return "Begin"; },
            [](const command::ChooseCharacter& choice) { return fmt::format("Choose character {}", choice.character); },
            [](const command::CreateCharacter& creation) { return "Create character " + creation.request->name; },
            [](const command::LogOff&) -> Text { return "Log off"; },
            [](const command::Say& speech) { return "Say " + speech.text; },
            [](const command::Steer& steer) {
                const Controls& keys = steer.controls;
                return fmt::format("Keys: forward {}, sidestep {}, turn {}", keys.forward, keys.sidestep, keys.turn);
            },
            [](const command::Face& turn) { return fmt::format("Face {:.0f}°", turn.heading); },
            [](const command::JumpKey& key) -> Text { return key.down ? "Charge a jump" : "Jump"; },
            [](const command::Move& move) {
                return fmt::format("Move {}° at {} m/s for {}", move.leg.heading, move.leg.speed,
                                   counted(move.leg.ticks, "tick"));
            },
            [](const command::Place& place) { return fmt::format("Place at {}", place.position); },
            [](const command::Act& action) { return fmt::format("{} {}", action.verb, action.object); },
            [](const command::ToggleCombat&) -> Text { return "Toggle combat mode"; },
            [](const command::Die&) -> Text { return "Die"; },
            [](const command::Recall&) -> Text { return "Recall to the lifestone"; },
            [](const command::SetViewDistance& view) {
                return fmt::format("View distance {} near, {} far", view.distance.nearRadius, view.distance.farRadius);
            },
            [](const command::Reload& reload) { return fmt::format("Reload {}", reload.landblock); },
        },
        given);
}

std::string jobText(const streaming::Job& job) {
    return fmt::format("{}{}, job {}", job.landblock, job.detail == world::Detail::Full ? "" : " (terrain)", job.id);
}

} // namespace

std::string_view command::toString(Act::Verb verb) {
    constexpr std::array names{"Select", "Use", "Examine", "Pick up", "Drop", "Wield", "Unwield", "Attack"};
    return names.at(static_cast<std::size_t>(verb));
}

std::string describe(const Event& event) {
    return std::visit(
        Overloaded{
            [](const event::Tick&) { return std::string("Tick"); },
            [](const event::Message& received) { return std::string(received.message.name()); },
            [](const event::Disconnected&) { return std::string("Disconnected"); },
            [](const event::BuildFinished& finished) { return "Build of " + jobText(finished.build.job); },
            [](const event::Uploaded& upload) { return fmt::format("Upload of {}", upload.landblock); },
            [](const event::StageDue& due) { return fmt::format("Stage: {}", due.stage); },
            [](const Command& given) { return describeCommand(given); },
        },
        event.what);
}

std::string describe(const Effect& effect) {
    return std::visit(
        Overloaded{
            [](const effect::Send& send) { return fmt::format("Sent {}", send.message.name()); },
            [](const effect::Request& request) { return "Requested " + jobText(request.job); },
            [](const effect::Cancel& cancel) { return "Cancelled " + jobText(cancel.job); },
            [](const effect::Committed& commit) {
                return fmt::format("Committed {} with {}", commit.job.landblock, counted(commit.cells, "cell"));
            },
            [](const effect::Discarded& drop) {
                return fmt::format("Discarded {}: {}", jobText(drop.job), drop.reason);
            },
            [](const effect::Evicted& eviction) { return fmt::format("Evicted {}", eviction.landblock); },
            [](const effect::Recentred& move) { return fmt::format("Recentred on {}", move.landblock); },
            [](const effect::StageReached& step) { return fmt::format("Teleport {}: {}", step.teleport, step.stage); },
            [](const effect::TeleportDecided& trip) {
                return fmt::format("Teleport from {} to {}: {}", trip.source, trip.destination,
                                   trip.crossesLandblock ? "crosses landblocks" : "same landblock");
            },
            [](const effect::PlayerPlaced& placed) { return fmt::format("Placed in {}", placed.cell); },
            [](const effect::Heard& heard) { return heard.line.text; },
            [](const effect::Problem& problem) { return problem.text; },
            [](const effect::Violation& violation) { return "Broken invariant: " + violation.text; },
        },
        effect);
}

} // namespace ps::client
