#include "core/session/Itinerary.h"

#include "core/client/ClientState.h"
#include "core/session/Entry.h"

namespace ps::session {
namespace {

template <class Report>
void addReport(Trip& trip, const net::Message& message, const client::Moment& now, const client::ClientState& state) {
    const auto* const report = message.as<Report>();
    if (report == nullptr || !trip.destination || state.avatar() == nullptr) {
        return;
    }
    const auto behind = static_cast<std::int16_t>(state.avatar()->sequences.teleport - report->sequences.teleport);
    // Until it has heard of the teleport, a client rightly reports the old place under the old number.
    if (behind <= 0 || trip.acknowledged) {
        trip.path.push_back({now, report->position, behind});
    }
}

void addFromClient(Trip& trip, const net::Message& message, const client::Moment& now,
                   const client::ClientState& state) {
    addReport<net::AutonomousPosition>(trip, message, now, state);
    addReport<net::MoveToState>(trip, message, now, state);
    addReport<net::Jump>(trip, message, now, state);
    if (message.is<net::LoginComplete>() && !trip.acknowledged) {
        trip.acknowledged = now;
    }
}

/// Where a capture has lost an announcement, what the client did next was put down to the trip before.
void moveStrays(Trip& before, Trip& trip, const std::optional<client::Moment>& acknowledged) {
    const auto first =
        std::ranges::find_if(before.path, [](const PositionReport& report) { return report.teleportsBehind < 0; });
    trip.path.assign(first, before.path.end());
    before.path.erase(first, before.path.end());
    for (PositionReport& report : trip.path) {
        ++report.teleportsBehind;
    }
    trip.acknowledged = acknowledged;
    if (before.acknowledged == acknowledged) {
        before.acknowledged.reset();
    }
}

} // namespace

void Itinerary::add(const Entry& entry, const client::ClientState& state) {
    hasClientSide = state.login.plan.role != client::Role::OneWayObserver;
    if (!state.teleport) {
        return;
    }
    const client::Teleport& teleport = *state.teleport;
    const auto* const received = entry.event.as<client::event::Message>();
    const client::Moment now{entry.event.number, entry.event.applied, received != nullptr ? received->frame : 0};
    // A `place` is only a move, as far as the wire shows.
    if (teleport.kind != client::Teleport::Kind::Place && (trips.empty() || trips.back().number != teleport.number)) {
        Trip next{.number = teleport.number, .kind = teleport.kind, .began = now, .announced = teleport.announced};
        if (!trips.empty()) {
            if (!next.announced && afterHole) {
                moveStrays(trips.back(), next, acknowledgedAfterHole);
            }
            trips.back().overtaken = !trips.back().acknowledged && teleport.kind == client::Teleport::Kind::Server;
        }
        trips.push_back(std::move(next));
        afterHole = false;
        acknowledgedAfterHole.reset();
    }
    const auto* const hole = entry.event.as<client::event::Hole>();
    afterHole = afterHole || (hole != nullptr && hole->direction == net::Direction::ToClient);
    if (afterHole && received != nullptr && received->message.is<net::LoginComplete>()) {
        acknowledgedAfterHole = now;
    }
    Trip& trip = trips.back();
    if (teleport.destination && !trip.destination) {
        trip.destination = teleport.destination;
        trip.destinationAt = now;
    }
    if (received != nullptr) {
        addFromClient(trip, received->message, now, state);
    }
    for (const client::Effect& effect : entry.effects) {
        if (const auto* const send = std::get_if<client::effect::Send>(&effect)) {
            addFromClient(trip, send->message, now, state);
        }
    }
}

} // namespace ps::session
