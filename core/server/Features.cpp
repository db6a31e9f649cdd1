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
        PS_SERVER_FEATURE(addInventory);
        PS_SERVER_FEATURE(addWielding);
        PS_SERVER_FEATURE(addStacks);
        PS_SERVER_FEATURE(addContainers);
        PS_SERVER_FEATURE(addGiving);
        PS_SERVER_FEATURE(addLocks);
        PS_SERVER_FEATURE(addHealing);
        PS_SERVER_FEATURE(addRecipes);
        PS_SERVER_FEATURE(addBooks);
        PS_SERVER_FEATURE(addAppraisal);
        PS_SERVER_FEATURE(addSheet);
        PS_SERVER_FEATURE(addPreferences);
        PS_SERVER_FEATURE(addGrowth);
        PS_SERVER_FEATURE(addEnchantments);
        PS_SERVER_FEATURE(addSpellbook);
        PS_SERVER_FEATURE(addCasting);
        PS_SERVER_FEATURE(addVendors);
        PS_SERVER_FEATURE(addTrade);
        PS_SERVER_FEATURE(addQuestions);
        PS_SERVER_FEATURE(addQuests); // After questions: one that is withdrawn at log-off may set more deeds going.
        PS_SERVER_FEATURE(addChat);
        PS_SERVER_FEATURE(addEnvirons);
        PS_SERVER_FEATURE(addChannels);
        PS_SERVER_FEATURE(addFellowships);
        PS_SERVER_FEATURE(addFriends);
        PS_SERVER_FEATURE(addAllegiances);
        PS_SERVER_FEATURE(addOfficers);
        PS_SERVER_FEATURE(addRecalls);
        return features;
    }();
    return all;
}

#undef PS_SERVER_FEATURE

} // namespace ps::server
