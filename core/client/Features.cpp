#include "core/client/Features.h"

#include "core/client/Answers.h"
#include "core/client/check/Findings.h"
#include "core/client/cues/ServerCues.h"
#include "core/client/login/LoginRules.h"
#include "core/client/motion/MotionRules.h"
#include "core/client/objects/ObjectRules.h"
#include "core/client/play/character/Character.h"
#include "core/client/play/chat/Chat.h"
#include "core/client/play/combat/Combat.h"
#include "core/client/play/items/Items.h"
#include "core/client/play/magic/Magic.h"
#include "core/client/play/people/People.h"
#include "core/client/play/questions/Questions.h"
#include "core/client/play/trade/Trade.h"
#include "core/client/play/vendors/Shop.h"
#include "core/client/travel/SeededFaults.h"
#include "core/client/travel/TravelRules.h"
#include "core/client/watching/NextClient.h"
#include "core/client/weather/FogOrder.h"

namespace ps::client {

const Features& allFeatures() {
    static const Features all = [] {
        Features features;
        addNextClient(features); // Before the login, which it reopens.
        addLogin(features);      // It says who the player is, and lets nothing through once the link is closed.
        addReceipts(features);
        addObjects(features); // Before all that read objects, which then see a message's creation or move as done.
        addTravel(features);  // Before motion: where one message has both, the position comes before the movement.
        addMotion(features);
        addServerCues(features);
        addStreaming(features); // After motion: the window follows the player in the same tick.
        addSeededFaults(features);
        addObserver(features);
        addChecks(features); // After the observer, which notes what the watched client has sent.
        addFogOrders(features);
        addCharacter(features);
        addQuestions(features);
        addItems(features);
        addCombat(features);
        addVendors(features); // After the items, whose `close` it extends.
        addTrade(features);
        addPeople(features);
        addMagic(features);      // After the character, whose enchantments it times.
        addChat(features);       // After all that can have something to say, since it keeps their lines.
        addInvariants(features); // Last: it judges what the event left.
        return features;
    }();
    return all;
}

} // namespace ps::client
