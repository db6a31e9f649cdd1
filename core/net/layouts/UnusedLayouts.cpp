#include "core/net/layouts/Parts.h"
#include "core/net/layouts/Registry.h"
#include "core/net/messages/Unused.h"

namespace ps::net {

void layout(Archive& io, ReportAbuse& body) {
    io.text("name", body.name);
    io.field("status", body.status);
    io.text("complaint", body.complaint);
}

void layout(Archive& io, ObjectSkill& body) {
    io.field("sequence", body.sequence);
    io.field("guid", body.object);
    io.field("skill", body.id);
    layout(io, body.skill);
}

void layout(Archive& io, PlayerSkillLevel& body) {
    io.field("sequence", body.sequence);
    io.field("skill", body.skill);
    io.field("level", body.level);
}

void layout(Archive& io, ObjectSkillLevel& body) {
    io.field("sequence", body.sequence);
    io.field("guid", body.object);
    io.field("skill", body.skill);
    io.field("level", body.level);
}

void layout(Archive& io, ObjectAttribute& body) {
    io.field("sequence", body.sequence);
    io.field("guid", body.object);
    io.field("attribute", body.id);
    layout(io, body.attribute);
}

void layout(Archive& io, ObjectVital& body) {
    io.field("sequence", body.sequence);
    io.field("guid", body.object);
    io.field("vital", body.id);
    layout(io, body.vital);
}

void layout(Archive& io, EchoedPosition& body) {
    io.field("guid", body.object);
    io.field("xyz", body.origin);
    io.field("wxyz", body.orientation);
    sequencesField(io, {{"instance", body.instance},
                        {"server_control", body.serverControl},
                        {"teleport", body.teleport},
                        {"force_position", body.forcePosition}});
    wireField(io, "contact", body.contact);
}

void layout(Archive& io, Inscription& body) {
    io.field("guid", body.item);
    io.text("inscription", body.text);
    io.field("scribe", body.scribe);
    io.text("scribe_name", body.scribeName);
    io.text("scribe_account", body.scribeAccount);
}

void layout(Archive& io, AppraisalDone& body) {
    io.field("unused", body.unused);
}

void layout(Archive& io, AllegianceUpdateAborted& body) {
    io.field("error", body.error);
}

void layout(Archive& io, TradeOpenedBy& body) {
    io.field("source", body.source);
}

void layout(Archive& io, TradeWithdrawn& body) {
    io.field("guid", body.item);
    io.field("side", body.side);
}

void layout(Archive& io, RentTime& body) {
    io.field("rent_time", body.time);
}

void layout(Archive& io, RentPayments& body) {
    wireField(io, "rent", body.rent);
}

void layout(Archive& io, HouseTransaction& body) {
    io.field("error", body.error);
}

void layout(Archive& io, QueryPlugins& body) {
    io.field("context", body.context);
}

MessageKinds unusedKinds() {
    return {
        gameAction<ReportAbuse>(0x0140, {&ReportAbuse::name, &ReportAbuse::complaint}),
        toClient<ObjectSkill>(0x02DE, nothingPrivate),
        toClient<PlayerSkillLevel>(0x02DF, nothingPrivate),
        toClient<ObjectSkillLevel>(0x02E0, nothingPrivate),
        toClient<ObjectAttribute>(0x02E4, nothingPrivate),
        toClient<ObjectVital>(0x02E8, nothingPrivate),
        toClient<EchoedPosition>(0xF753, nothingPrivate, Queue{7}),
        gameEvent<Inscription>(0x00C3, {&Inscription::text, &Inscription::scribeAccount}),
        gameEvent<AppraisalDone>(0x01CB, nothingPrivate),
        gameEvent<FellowStatsDone>(0x01CA, nothingPrivate),
        gameEvent<AllegianceUpdateAborted>(0x0003, nothingPrivate),
        gameEvent<TradeOpenedBy>(0x01FE, nothingPrivate),
        gameEvent<TradeWithdrawn>(0x0201, nothingPrivate),
        gameEvent<RentTime>(0x0227, nothingPrivate),
        gameEvent<RentPayments>(0x0228, nothingPrivate),
        gameEvent<HouseTransaction>(0x0259, nothingPrivate),
        gameEvent<QueryPlugins>(0x02AE, nothingPrivate),
    };
}

} // namespace ps::net
