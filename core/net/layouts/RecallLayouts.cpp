#include "core/net/layouts/Parts.h"
#include "core/net/layouts/Registry.h"
#include "core/net/messages/Recalls.h"

namespace ps::net {

void layout(Archive& io, AdvocateTeleport& body) {
    io.text("target", body.target);
    wireField(io, "position", body.position);
}

void layout(Archive& io, PortalStormBrewing& body) {
    io.field("extent", body.extent);
}

void layout(Archive& io, PortalStormImminent& body) {
    io.field("extent", body.extent);
}

MessageKinds recallKinds() {
    return {
        gameAction<RecallToMarketplace>(0x028D, nothingPrivate),
        gameAction<RecallToHouse>(0x0262, nothingPrivate),
        gameAction<RecallToMansion>(0x0278, nothingPrivate),
        gameAction<RecallToHometown>(0x02AB, nothingPrivate),
        gameAction<RecallToPkArena>(0x0027, nothingPrivate),
        gameAction<RecallToPkLiteArena>(0x0026, nothingPrivate),
        gameAction<AdvocateTeleport>(0x00D6, &AdvocateTeleport::target),
        gameEvent<PortalStormBrewing>(0x02C9, nothingPrivate),
        gameEvent<PortalStormImminent>(0x02CA, nothingPrivate),
        gameEvent<PortalStormStruck>(0x02CB, nothingPrivate),
        gameEvent<PortalStormSubsided>(0x02CC, nothingPrivate),
    };
}

} // namespace ps::net
