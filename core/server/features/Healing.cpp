// Healing kits.

#include "core/base/Format.h"
#include "core/net/messages/Chat.h"
#include "core/server/features/GameNumbers.h"
#include "core/server/features/Inventory.h"
#include "core/server/features/Sheet.h"
#include "core/server/traits/ItemTraits.h"

namespace ps::server {
namespace {

net::ErrorCode whyNotHeal(Player& healer, const Player* patient) {
    if (!isTrained(healer.character, skill_number::healing)) {
        return error_code::healingUntrained;
    }
    return patient == nullptr || !patient->canAct() ? error_code::healsOnlyPlayers : net::ErrorCode::None;
}

bool applyKit(ServerState& server, Player& player, WorldObject& tool, WorldObject& target) {
    constexpr int healthPerStamina = 5;
    const auto* const kit = tool.trait<HealingKit>();
    if (kit == nullptr) {
        return false;
    }
    Player* const patient = server.findPlayer(target.id());
    const net::ErrorCode error = whyNotHeal(player, patient);
    if (error == net::ErrorCode::None && target.health >= target.maxHealth()) {
        server.send(player, net::WeenieErrorWithString{error_code::notHurt, target.name()});
    } else if (error == net::ErrorCode::None) {
        const int healed = changeVital(server, *patient, net::VitalId::Health, server.dice.roll(kit->least, kit->most));
        changeVital(server, player, net::VitalId::Stamina, -healed / healthPerStamina);
        server.send(player, net::SystemChat{fmt::format("You heal {} for {} health.",
                                                        patient == &player ? "yourself" : target.name(), healed)});
        if (patient != &player) {
            server.send(*patient,
                        net::SystemChat{fmt::format("{} heals you for {} health.", player.character.name(), healed)});
        }
        wearOut(server, player, tool);
    }
    server.send(player, net::UseDone{error});
    return true;
}

} // namespace

void addHealing(Features& features) {
    features.tools.emplace_back(applyKit);
}

} // namespace ps::server
