#include "views/panels/teleport/WireRecord.h"

#include "core/client/travel/TeleportHistory.h"
#include "core/net/messages/Login.h"
#include "core/net/messages/Movement.h"
#include "core/net/messages/Objects.h"
#include "core/session/Journal.h"
#include "core/session/Session.h"

namespace ps::panels {
namespace {

void noteWireMessage(WireRecord& record, const client::Event& event, const client::Teleport& teleport,
                     ObjectId player) {
    const auto* received = event.as<client::event::Message>();
    if (!received) {
        return;
    }
    const net::Message& message = received->message;
    const client::Moment now{event.number, event.arrived, received->frame};
    if (event.number == teleport.mark(client::Stage::Announced).event &&
        (message.is<net::PlayerTeleport>() || message.is<net::PlayerCreate>())) {
        record.announced = now;
    }
    const client::StageMark& destination = teleport.mark(client::Stage::DestinationReceived);
    if (event.number == destination.event) {
        record.destination = now;
    }
    if (!record.acknowledged && message.is<net::LoginComplete>()) {
        record.acknowledged = now;
    }
    const auto* change = message.as<net::SetState>();
    if (!record.unhidden && record.destination && change && change->object == player &&
        (change->state & net::physics_state::hidden) == 0) {
        record.unhidden = now;
    }
}

} // namespace

WireRecord wireRecordOf(const session::Session& session) {
    const client::ClientState& shown = session.state();
    const session::Journal& journal = session.journal();
    const client::Teleport* ending = client::teleportNumbered(session.present(), shown.teleport->number);
    const client::Teleport& teleport = ending ? *ending : *shown.teleport;
    const client::Teleport* next = client::teleportNumbered(session.present(), teleport.number + 1);
    const client::EventNumber last = next ? next->mark(client::Stage::Announced).event - 1 : journal.last();
    WireRecord record;
    for (client::EventNumber number = teleport.mark(client::Stage::Announced).event;
         number <= last && journal.holds(number); ++number) {
        noteWireMessage(record, journal[number].event, teleport, shown.player.id);
        if (record.unhidden && (record.acknowledged || !shown.observing())) {
            break;
        }
    }
    return record;
}

} // namespace ps::panels
