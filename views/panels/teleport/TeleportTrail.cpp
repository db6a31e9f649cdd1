#include "views/panels/teleport/TeleportTrail.h"

#include "core/net/messages/Movement.h"
#include "core/session/Journal.h"
#include "core/session/Session.h"

namespace ps::panels {

using client::Teleport;

std::vector<const Teleport*> teleportsIn(const client::ClientState& state) {
    std::vector<const Teleport*> all;
    for (const auto& earlier : *state.earlierTeleports) {
        all.push_back(earlier.get());
    }
    if (state.teleport) {
        all.push_back(&*state.teleport);
    }
    return all;
}

const Teleport* teleportNumbered(const client::ClientState& state, int number) {
    if (!state.teleport || number >= state.teleport->number) {
        return state.teleport && number == state.teleport->number ? &*state.teleport : nullptr;
    }
    const auto index = std::ssize(*state.earlierTeleports) - (state.teleport->number - number);
    return index < 0 ? nullptr : (*state.earlierTeleports)[index].get();
}

client::EventNumber lastEventOf(const Teleport& teleport, const session::Session& session) {
    if (teleport.reached(client::Stage::Acknowledged)) {
        return teleport.mark(client::Stage::Acknowledged).event;
    }
    const session::Journal& journal = session.journal();
    const Teleport* next = teleportNumbered(session.present(), teleport.number + 1);
    const client::EventNumber last = next ? next->mark(client::Stage::Announced).event - 1 : journal.last();
    return journal.holds(last) && journal[last].event.as<client::event::Disconnected>() ? last - 1 : last;
}

bool isStalled(const Teleport& teleport, client::Time now) {
    using namespace std::chrono_literals;
    // A server sends the destination at once.
    const client::Time loading = teleport.destination ? 5s : 1s;
    const client::Time usual = teleport.reached(client::Stage::Placed) ? Teleport::usualAcknowledgement : loading;
    return now - teleport.mark(teleport.stage()).time >= usual;
}

bool wentWrong(const Teleport& teleport, const client::ClientState& present) {
    if (!teleport.problem.empty()) {
        return true;
    }
    if (present.login.plan.role == client::Role::OneWayObserver && teleport.destination) {
        return false; // the rest was the client's to say
    }
    if (teleport.underWay()) { // a recording may simply have been saved in the middle of it
        return isStalled(teleport, present.time);
    }
    if (teleport.outcome != Teleport::Outcome::Overtaken) {
        return teleport.outcome == Teleport::Outcome::Abandoned;
    }
    const Teleport* next = teleportNumbered(present, teleport.number + 1);
    return next && next->announcedAt - teleport.announcedAt > std::chrono::seconds(20);
}

workbench::Tone teleportTone(const Teleport& teleport) {
    using workbench::Tone;
    if (!teleport.problem.empty()) {
        return Tone::Bad;
    }
    switch (teleport.outcome) {
    case Teleport::Outcome::UnderWay: return Tone::Pending;
    case Teleport::Outcome::Completed: return Tone::Good;
    case Teleport::Outcome::Overtaken: return Tone::Warning;
    case Teleport::Outcome::Abandoned: break;
    }
    return Tone::Bad;
}

std::optional<client::Time> timeLeftOnServer(const session::Session& session) {
    if (!session.source().isOutsideServer()) {
        return std::nullopt;
    }
    const auto leftSince = [&](client::Time announced) {
        return std::max(client::Time(), announced + Teleport::serverPatience - session.now());
    };
    const client::ClientState& present = session.present();
    if (present.inPortalSpace() && present.teleport->kind != Teleport::Kind::Place) {
        return leftSince(present.teleport->announcedAt);
    }
    const client::Event* announcement = session.findWaiting([](const client::Event& event) {
        const auto* received = event.as<client::event::Message>();
        return received && received->message.is<net::PlayerTeleport>();
    });
    return announcement ? std::optional(leftSince(announcement->arrived)) : std::nullopt;
}

} // namespace ps::panels
