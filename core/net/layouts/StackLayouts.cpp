#include "core/net/layouts/Parts.h"
#include "core/net/layouts/Registry.h"
#include "core/net/messages/Stacks.h"

namespace ps::net {

void layout(Archive& io, MergeStacks& body) {
    io.field("from", body.from);
    io.field("to", body.to);
    io.field("amount", body.amount);
}

void layout(Archive& io, SplitToContainer& body) {
    io.field("guid", body.stack);
    io.field("container", body.container);
    io.field("placement", body.place);
    io.field("amount", body.amount);
}

void layout(Archive& io, SplitToGround& body) {
    io.field("guid", body.stack);
    io.field("amount", body.amount);
}

void layout(Archive& io, SplitToWield& body) {
    io.field("guid", body.stack);
    io.hex("location", body.slot);
    io.field("amount", body.amount);
}

void layout(Archive& io, Salvage& body) {
    io.field("tool", body.tool);
    wireField(io, "items", body.items);
}

void layout(Archive& io, PermitLooting& body) {
    io.text("name", body.name);
}

void layout(Archive& io, ForbidLooting& body) {
    io.text("name", body.name);
}

void layout(Archive& io, GiveUpLootingConsent& body) {
    io.text("name", body.name);
}

void layout(Archive& io, SalvageYield& body) {
    io.field("material", body.material);
    io.field("workmanship", body.workmanship);
    io.field("units", body.units);
}

void layout(Archive& io, SalvageResult& body) {
    io.field("skill", body.skill);
    wireField(io, "not_salvaged", body.notSalvaged);
    wireField(io, "results", body.results);
    io.field("bonus_percent", body.bonusPercent);
}

MessageKinds stackKinds() {
    return {
        gameAction<MergeStacks>(0x0054, nothingPrivate),
        gameAction<SplitToContainer>(0x0055, nothingPrivate),
        gameAction<SplitToGround>(0x0056, nothingPrivate),
        gameAction<SplitToWield>(0x019B, nothingPrivate),
        gameAction<Salvage>(0x027D, nothingPrivate),
        gameAction<PermitLooting>(0x0219, &PermitLooting::name),
        gameAction<ForbidLooting>(0x021A, &ForbidLooting::name),
        gameAction<GiveUpLootingConsent>(0x0218, &GiveUpLootingConsent::name),
        gameAction<ClearLootingConsents>(0x0216, nothingPrivate),
        gameAction<ListLootingConsents>(0x0217, nothingPrivate),
        gameEvent<SalvageResult>(0x02B4, nothingPrivate),
    };
}

} // namespace ps::net
