#include "core/base/Format.h"
#include "core/base/Overloaded.h"
#include "core/client/Effect.h"
#include "core/client/Event.h"

namespace ps::client {
namespace {

std::string jobText(const streaming::Job& job) {
    return fmt::format("{}{}, job {}", job.landblock, job.detail == world::Detail::Full ? "" : " (terrain)", job.id);
}

std::string requestText(const effect::RequestChanged& request) {
    const std::string command = request.command.describe();
    if (request.status == RequestStatus::Pending) {
        return fmt::format("{}: waiting for {}", command, request.text);
    }
    return fmt::format("{}: {}{}{}", command, request.status, request.text.empty() ? "" : ". ", request.text);
}

} // namespace

std::string describe(const Event& event) {
    return std::visit(
        Overloaded{
            [](const event::Tick&) { return std::string("Tick"); },
            [](const event::Message& received) { return std::string(received.message.name()); },
            [](const event::Disconnected&) { return std::string("Disconnected"); },
            [](const event::BuildFinished& finished) { return "Build of " + jobText(finished.build.job); },
            [](const event::Uploaded& upload) { return fmt::format("Upload of {}", upload.landblock); },
            [](const event::StageDue& due) { return fmt::format("Stage: {}", due.stage); },
            [](const event::Hole& hole) {
                return fmt::format("Missing: {} from the {}{}",
                                   counted(hole.count, hole.ofMessages ? "message" : "packet"),
                                   hole.direction == net::Direction::ToServer ? "client" : "server",
                                   hole.ofMessages ? "" : ", which may have held messages");
            },
            [](const event::CaptureEnded&) { return std::string("End of the capture"); },
            [](const event::ServerClock& told) { return fmt::format("Server's clock: {:.1f} s", told.seconds); },
            [](const event::ServerSilence& link) {
                return std::string(link.silent ? "Server silent" : "Server heard again");
            },
            [](const Command& given) { return given.describe(); },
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
            [](const effect::RequestChanged& request) { return requestText(request); },
            [](const effect::Found& found) { return found.finding.message; },
            [](const effect::Problem& problem) { return problem.text; },
            [](const effect::Violation& violation) { return "Broken invariant: " + violation.text; },
        },
        effect);
}

} // namespace ps::client
