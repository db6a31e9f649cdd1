#include "core/session/TeleportRecord.h"

#include "core/client/travel/TeleportHistory.h"
#include "core/net/messages/Login.h"
#include "core/net/messages/Movement.h"
#include "core/net/messages/Objects.h"
#include "core/session/Journal.h"
#include "core/session/Session.h"

#include <ranges>

namespace ps::session {
namespace {

/// Of the messages that can bring a destination.
ObjectId objectPlacedBy(const net::Message& message) {
    if (const auto* const update = message.as<net::UpdatePosition>()) {
        return update->object;
    }
    if (const auto* const both = message.as<net::PositionAndMovement>()) {
        return both->position.object;
    }
    if (const auto* const creation = message.as<net::CreateObject>()) {
        return creation->object;
    }
    const auto* const recreation = message.as<net::UpdateObject>();
    return recreation != nullptr ? recreation->description.object : ObjectId();
}

void noteWireMessage(WireRecord& record, const client::Event& event, const client::Teleport& teleport) {
    const auto* const received = event.as<client::event::Message>();
    if (received == nullptr) {
        return;
    }
    const net::Message& message = received->message;
    const client::Moment now{event.number, event.arrived, received->frame};
    if (event.number == teleport.mark(client::Stage::Announced).event &&
        (message.is<net::PlayerTeleport>() || message.is<net::PlayerCreate>())) {
        record.announced = now;
    }
    if (event.number == teleport.mark(client::Stage::DestinationReceived).event) {
        record.destination = now;
        record.player = objectPlacedBy(message);
    }
    if (!record.acknowledged && message.is<net::LoginComplete>()) {
        record.acknowledged = now;
    }
    const auto* const change = message.as<net::SetState>();
    if (!record.unhidden && record.destination && change != nullptr && change->object == record.player &&
        (change->state & net::physics_state::hidden) == 0) {
        record.unhidden = now;
    }
}

/// Gives the first event that it has not read.
client::EventNumber readOn(WireRecord& record, const Session& session, const client::Teleport& teleport,
                           client::EventNumber next, client::EventNumber last) {
    const Journal& journal = session.journal();
    const auto complete = [&] { return record.unhidden && (record.acknowledged || !session.present().observing()); };
    for (; next <= last && journal.holds(next) && !complete(); ++next) {
        noteWireMessage(record, journal[next].event, teleport);
    }
    return next;
}

} // namespace

WireRecord wireRecordOf(const Session& session, const client::Teleport& teleport, client::EventNumber last) {
    WireRecord record;
    readOn(record, session, teleport, teleport.mark(client::Stage::Announced).event, last);
    return record;
}

const WireRecord& WireRecordFollower::catchUp(const Session& session) {
    const client::Teleport& shown = *session.state().teleport;
    const client::Teleport* const ending = client::teleportNumbered(session.present(), shown.number);
    const client::Teleport& teleport = ending != nullptr ? *ending : shown;
    const std::pair marks(teleport.mark(client::Stage::Announced).event,
                          teleport.mark(client::Stage::DestinationReceived).event);
    if (std::exchange(m_marks, marks) != marks) {
        m_record = {};
        m_next = marks.first;
    }
    m_next = readOn(m_record, session, teleport, m_next, lastEventOfStay(session, shown));
    return m_record;
}

client::EventNumber lastEventOfStay(const Session& session, const client::Teleport& teleport) {
    const client::Teleport* const next = client::teleportNumbered(session.present(), teleport.number + 1);
    return next != nullptr ? next->mark(client::Stage::Announced).event - 1 : session.journal().last();
}

StageTimes stageTimesOf(const client::Teleport& teleport, client::Time now, const Pauses& pauses) {
    using client::Stage;
    const client::Time begun = teleport.mark(Stage::Announced).time;
    client::Time until = teleport.reached(Stage::Acknowledged) ? teleport.mark(Stage::Acknowledged).time : now;
    StageTimes times{.total = pauses.runningBetween(begun, until), .paused = pauses.pausedBetween(begun, until)};
    for (const Stage stage : client::allStages | std::views::reverse) {
        if (teleport.reached(stage)) {
            const client::Time reached = teleport.mark(stage).time;
            times.stages[static_cast<std::size_t>(stage)] = {pauses.runningBetween(begun, reached),
                                                             pauses.runningBetween(reached, until)};
            until = reached;
        }
    }
    return times;
}

} // namespace ps::session
