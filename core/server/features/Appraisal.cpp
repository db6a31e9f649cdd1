#include "core/net/messages/Appraisal.h"

#include "core/net/messages/Combat.h"
#include "core/net/messages/Items.h"
#include "core/server/ServerState.h"

namespace ps::server {
namespace {

net::Appraisal appraisalOf(const WorldObject& object) {
    const ObjectDefinition& definition = *object.definition;
    net::Appraisal appraisal{.object = object.id(), .success = true};
    appraisal.properties.strings.set(net::property::stringLongDescription, definition.lore);
    if (const net::GameDescription& game = object.description.game; game.burden) {
        appraisal.properties.ints.set(net::property::intBurden, *game.burden);
        appraisal.properties.ints.set(net::property::intValue, static_cast<std::int32_t>(game.value.value_or(0)));
    }
    if (definition.maxHealth > 0) {
        appraisal.creature = {static_cast<std::uint32_t>(object.health),
                              static_cast<std::uint32_t>(definition.maxHealth)};
    } else if (definition.damage > 0) {
        appraisal.weapon = {.damageType = net::damage_type::slashing,
                            .damage = static_cast<std::uint32_t>(definition.damage),
                            .variance = 0.5};
    }
    return appraisal;
}

void appraise(ServerState& server, Player& player, const net::IdentifyObject& request) {
    const WorldObject* const object = server.findObject(request.object);
    server.send(player,
                object != nullptr ? appraisalOf(*object) : net::Appraisal{.object = request.object, .success = false});
}

} // namespace

void addAppraisal(Features& features) {
    features.onMessage<net::IdentifyObject>(appraise);
}

} // namespace ps::server
