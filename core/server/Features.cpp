#include "core/server/Features.h"

namespace ps::server {

void Features::handle(ServerState& server, Player& player, const net::Message& message) const {
    const auto [first, last] = m_handlers.equal_range(message.bodyType());
    for (auto handler = first; handler != last; ++handler) {
        handler->second(server, player, message);
    }
}

// Declares a feature's function and calls it, so that a feature needs no header.
#define PS_SERVER_FEATURE(add)                                                                                         \
    void add(Features&);                                                                                               \
    add(features)

const Features& allFeatures() {
    static const Features all = [] {
        Features features;
        PS_SERVER_FEATURE(addMovement);
        PS_SERVER_FEATURE(addApproach); // Before combat and travel: a walk that has ended is settled before they act.
        PS_SERVER_FEATURE(addHealth);
        PS_SERVER_FEATURE(addCombat);
        PS_SERVER_FEATURE(addCreatures);
        PS_SERVER_FEATURE(addUse);
        PS_SERVER_FEATURE(addDoors);
        PS_SERVER_FEATURE(addTravel);
        PS_SERVER_FEATURE(addTriggers);
        PS_SERVER_FEATURE(addItems);
        PS_SERVER_FEATURE(addAppraisal);
        PS_SERVER_FEATURE(addChat);
        return features;
    }();
    return all;
}

#undef PS_SERVER_FEATURE

} // namespace ps::server
