#include "core/net/layouts/Parts.h"
#include "core/net/layouts/Registry.h"
#include "core/net/messages/Combat.h"

namespace ps::net {

void layout(Archive& io, ChangeCombatMode& change) {
    io.field("mode", change.mode);
}

void layout(Archive& io, MeleeAttack& attack) {
    io.field("target", attack.target);
    io.field("height", attack.height);
    io.field("power", attack.power);
}

void layout(Archive& io, MissileAttack& attack) {
    io.field("target", attack.target);
    io.field("height", attack.height);
    io.field("accuracy", attack.accuracy);
}

void layout(Archive& io, QueryHealth& query) {
    io.field("guid", query.object);
}

void layout(Archive& io, UpdateHealth& health) {
    io.field("guid", health.object);
    io.field("fraction", health.fraction);
}

void layout(Archive& io, AttackDone& done) {
    io.field("error", done.error);
}

void layout(Archive& io, AttackerNotification& hit) {
    io.text("defender", hit.defender);
    io.hex("damage_type", hit.damageType);
    io.field("fraction_of_health", hit.fractionOfHealth);
    io.field("damage", hit.damage);
    wireField(io, "critical", hit.critical);
    io.hex("conditions", hit.conditions);
}

void layout(Archive& io, DefenderNotification& hit) {
    io.text("attacker", hit.attacker);
    io.hex("damage_type", hit.damageType);
    io.field("fraction_of_health", hit.fractionOfHealth);
    io.field("damage", hit.damage);
    io.field("body_part", hit.part);
    wireField(io, "critical", hit.critical);
    io.hex("conditions", hit.conditions);
}

void layout(Archive& io, TargetEvaded& miss) {
    io.text("defender", miss.defender);
}

void layout(Archive& io, PlayerEvaded& miss) {
    io.text("attacker", miss.attacker);
}

void layout(Archive& io, VictimNotification& death) {
    io.text("text", death.text);
}

void layout(Archive& io, KillerNotification& death) {
    io.text("text", death.text);
}

void layout(Archive& io, PlayerKilled& death) {
    io.text("text", death.text);
    io.field("victim", death.victim);
    io.field("killer", death.killer);
}

MessageKinds combatKinds() {
    return {
        gameAction<ChangeCombatMode>(0x0053, nothingPrivate),
        gameAction<MeleeAttack>(0x0008, nothingPrivate),
        gameAction<MissileAttack>(0x000A, nothingPrivate),
        gameAction<CancelAttack>(0x01B7, nothingPrivate),
        gameAction<QueryHealth>(0x01BF, nothingPrivate),
        gameAction<Suicide>(0x0279, nothingPrivate),
        gameEvent<UpdateHealth>(0x01C0, nothingPrivate),
        gameEvent<AttackCommenced>(0x01B8, nothingPrivate),
        gameEvent<AttackDone>(0x01A7, nothingPrivate),
        gameEvent<AttackerNotification>(0x01B1, nothingPrivate),
        gameEvent<DefenderNotification>(0x01B2, nothingPrivate),
        gameEvent<TargetEvaded>(0x01B3, nothingPrivate),
        gameEvent<PlayerEvaded>(0x01B4, nothingPrivate),
        gameEvent<VictimNotification>(0x01AC, nothingPrivate),
        gameEvent<KillerNotification>(0x01AD, nothingPrivate),
        toClient<PlayerKilled>(0x019E, nothingPrivate),
    };
}

} // namespace ps::net
