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

void addFromClient(Trip& trip, const net::Message& message, const client::Moment& now, const client::ClientState& state) {
    addReport<net::AutonomousPosition>(trip, message, now, state);
    addReport<net::MoveToState>(trip, message, now, state);
    addReport<net::Jump>(trip, message, now, state);
    if (message.is<net::LoginComplete>() && !trip.acknowledged) {
        trip.acknowledged = now;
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
        if (!trips.empty()) {
            trips.back().overtaken = !trips.back().acknowledged && teleport.kind == client::Teleport::Kind::Server;
        }
        const bool announced = received != nullptr &&
                               (received->message.is<net::PlayerTeleport>() || received->message.is<net::PlayerCreate>());
        trips.push_back({.number = teleport.number, .kind = teleport.kind, .began = now, .announced = announced});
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
