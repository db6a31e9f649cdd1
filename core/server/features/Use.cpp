#include "core/net/messages/Items.h"
#include "core/server/features/Approach.h"

#include <algorithm>

namespace ps::server {
namespace {

/// Null if no feature has one.
const UseRule* useRuleFor(const ServerState& server, const WorldObject& object, UseRule::Where where) {
    const std::vector<UseRule>& rules = server.features().uses;
    const auto found = std::ranges::find_if(
        rules, [&](const UseRule& rule) { return rule.where == where && object.has(rule.objectFlag); });
    return found == rules.end() ? nullptr : &*found;
}

void useOnArrival(ServerState& server, Player& player, WorldObject& object) {
    if (const UseRule* const rule = useRuleFor(server, object, UseRule::Where::InWorld)) {
        rule->use(server, player, object);
    } else {
        server.send(player, net::UseDone{});
    }
    for (const InteractionRule& rule : server.features().afterUse) {
        rule(server, player, object);
    }
}

void cancelUse(ServerState& server, Player& player) {
    server.send(player, net::UseDone{net::ErrorCode::ActionCancelled});
}

void useObject(ServerState& server, Player& player, const net::Use& request) {
    WorldObject* const object = server.findObject(request.object);
    if (object != nullptr && object->holder() == player.id() && player.canAct()) {
        if (const UseRule* const rule = useRuleFor(server, *object, UseRule::Where::Carried)) {
            rule->use(server, player, *object);
            return;
        }
    }
    startApproach(server, player, {.target = request.object, .arrived = useOnArrival, .failed = cancelUse});
}

} // namespace

void addUse(Features& features) {
    features.onMessage<net::Use>(useObject);
}

} // namespace ps::server
