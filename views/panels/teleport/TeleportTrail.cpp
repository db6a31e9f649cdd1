#include "views/panels/teleport/TeleportTrail.h"

#include "core/base/QtText.h"
#include "core/client/travel/TeleportHistory.h"
#include "core/net/messages/Movement.h"
#include "core/session/Journal.h"
#include "core/session/Session.h"
#include "core/session/TeleportRecord.h"

namespace ps::panels {

using client::Teleport;

client::EventNumber lastEventOf(const Teleport& teleport, const session::Session& session) {
    if (teleport.reached(client::Stage::Acknowledged)) {
        return teleport.mark(client::Stage::Acknowledged).event;
    }
    const session::Journal& journal = session.journal();
    const client::EventNumber last = lastEventOfStay(session, teleport);
    return journal.holds(last) && journal[last].event.as<client::event::Disconnected>() ? last - 1 : last;
}

QString outcomeText(const Teleport& teleport, bool atEnd) {
    return qstr(client::outcomeName(teleport, atEnd));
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
