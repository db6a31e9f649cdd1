#include "core/server/features/Use.h"

#include "core/base/Format.h"
#include "core/net/messages/Chat.h"
#include "core/net/messages/Items.h"
#include "core/server/features/Approach.h"
#include "core/server/features/Inventory.h"
#include "core/server/features/Quests.h"

#include <algorithm>

namespace ps::server {
namespace {

/// Null if no feature has one.
const UseRule* useRuleFor(const ServerState& server, const WorldObject& object, UseRule::Where where) {
    const std::vector<UseRule>& rules = server.features().uses;
    const auto found = std::ranges::find_if(rules, [&](const UseRule& rule) {
        return rule.where == where && (rule.fits != nullptr ? rule.fits(object) : object.has(rule.objectFlag));
    });
    return found == rules.end() ? nullptr : &*found;
}

/// With no rule, what it says comes before the UseDone, as on ACE.
void useBy(const UseRule* rule, ServerState& server, Player& player, WorldObject& object) {
    const Actor actor = Actor::of(object); // the rule may use it up
    if (rule != nullptr) {
        rule->use(server, player, object);
    }
    react(server, player, actor, Cue::Used);
    if (rule == nullptr) {
        server.send(player, net::UseDone{});
    }
}

void useOnArrival(ServerState& server, Player& player, WorldObject& object) {
    if (!mayUse(server, player, object)) {
        server.send(player, net::UseDone{});
        return;
    }
    const ObjectId id = object.id();
    useBy(useRuleFor(server, object, UseRule::Where::InWorld), server, player, object);
    for (const InteractionRule& rule : server.features().afterUse) {
        if (WorldObject* const still = server.findObject(id)) {
            rule(server, player, *still);
        }
    }
}

void cancelUse(ServerState& server, Player& player) {
    server.send(player, net::UseDone{net::ErrorCode::ActionCancelled});
}

void useObject(ServerState& server, Player& player, const net::Use& request) {
    WorldObject* const object = server.findObject(request.object);
    if (object != nullptr && carries(server, player, *object) && player.canAct()) {
        const UseRule* const rule = useRuleFor(server, *object, UseRule::Where::Carried);
        if (rule != nullptr || object->trait<Reactions>() != nullptr) {
            useBy(rule, server, player, *object);
            return;
        }
    }
    startApproach(server, player, {.target = request.object, .arrived = useOnArrival, .failed = cancelUse});
}

void applyTool(ServerState& server, Player& player, ObjectId toolId, WorldObject& target) {
    WorldObject* const tool = carried(server, player, toolId);
    if (tool == nullptr) {
        server.send(player, net::UseDone{net::ErrorCode::ObjectGone});
        return;
    }
    const std::vector<ToolRule>& rules = server.features().tools;
    if (std::ranges::none_of(rules, [&](const ToolRule& rule) { return rule(server, player, *tool, target); })) {
        server.send(player,
                    net::TransientText{fmt::format("The {} cannot be used on the {}.", tool->name(), target.name())});
        server.send(player, net::UseDone{});
    }
}

void useWithTarget(ServerState& server, Player& player, const net::UseWithTarget& request) {
    WorldObject* const target = server.findObject(request.target);
    if (target != nullptr && server.objects.ownerOf(*target) == player.id() && player.canAct()) {
        applyTool(server, player, request.object, *target);
        return;
    }
    const auto arrived = [tool = request.object](ServerState& later, Player& user, WorldObject& reached) {
        applyTool(later, user, tool, reached);
    };
    startApproach(server, player, {.target = request.target, .arrived = arrived, .failed = cancelUse});
}

} // namespace

bool mayUse(ServerState& server, Player& player, WorldObject& object) {
    return std::ranges::all_of(server.features().mayUse,
                               [&](const auto& rule) { return rule(server, player, object); });
}

void addUse(Features& features) {
    features.onMessage<net::Use>(useObject);
    features.onMessage<net::UseWithTarget>(useWithTarget);
}

} // namespace ps::server
