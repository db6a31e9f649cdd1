#include "core/client/Features.h"
#include "core/client/play/combat/Combat.h"

namespace ps::client {
namespace {

void onHitDealt(Step& step, const net::AttackerNotification& hit) {
    step.hear(net::ChatType::CombatSelf, explain(hit));
}

void onHitTaken(Step& step, const net::DefenderNotification& hit) {
    step.hear(net::ChatType::CombatEnemy, explain(hit));
}

void onTargetEvaded(Step& step, const net::TargetEvaded& miss) {
    step.hear(net::ChatType::CombatSelf, fmt::format("{} evaded your attack.", miss.defender));
}

void onPlayerEvaded(Step& step, const net::PlayerEvaded& miss) {
    step.hear(net::ChatType::CombatEnemy, fmt::format("You evaded {}!", miss.attacker));
}

void onKill(Step& step, const net::KillerNotification& kill) {
    step.hear(net::ChatType::CombatSelf, kill.text);
}

void onOwnDeath(Step& step, const net::VictimNotification& death) {
    step.hear(net::ChatType::CombatEnemy, death.text);
}

void onPlayerKilled(Step& step, const net::PlayerKilled& death) {
    if (death.victim != step.state.player.id) {
        step.hear(net::ChatType::Broadcast, death.text);
    }
}

} // namespace

void addCombatReports(Features& features) {
    features.onMessage(onHitDealt, onHitTaken, onTargetEvaded, onPlayerEvaded, onKill, onOwnDeath, onPlayerKilled);
}

} // namespace ps::client
