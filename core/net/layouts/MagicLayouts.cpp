#include "core/net/layouts/Parts.h"
#include "core/net/layouts/Registry.h"
#include "core/net/messages/Magic.h"

namespace ps::net {

void layout(Archive& io, CastUntargeted& body) {
    io.field("spell", body.spell);
}

void layout(Archive& io, CastOnTarget& body) {
    io.field("target", body.target);
    io.field("spell", body.spell);
}

void layout(Archive& io, ForgetSpell& body) {
    io.field("spell", body.spell);
}

void layout(Archive& io, AddToSpellBar& body) {
    io.field("spell", body.spell);
    io.field("index", body.index);
    io.field("bar", body.bar);
}

void layout(Archive& io, RemoveFromSpellBar& body) {
    io.field("spell", body.spell);
    io.field("bar", body.bar);
}

void layout(Archive& io, WantComponents& body) {
    io.field("wcid", body.classId);
    io.field("amount", body.amount);
}

void layout(Archive& io, FilterSpellbook& body) {
    io.hex("filters", body.filters);
}

void layout(Archive& io, QueryItemMana& body) {
    io.field("guid", body.item);
}

void layout(Archive& io, SpellLearnt& body) {
    layout(io, body.spell);
}

void layout(Archive& io, SpellForgotten& body) {
    layout(io, body.spell);
}

void layout(Archive& io, ItemMana& body) {
    io.field("guid", body.item);
    io.field("fraction", body.fraction);
    wireField(io, "success", body.success);
}

MessageKinds magicKinds() {
    return {
        gameAction<CastUntargeted>(0x0048, nothingPrivate),
        gameAction<CastOnTarget>(0x004A, nothingPrivate),
        gameAction<ForgetSpell>(0x01A8, nothingPrivate),
        gameAction<AddToSpellBar>(0x01E3, nothingPrivate),
        gameAction<RemoveFromSpellBar>(0x01E4, nothingPrivate),
        gameAction<WantComponents>(0x0224, nothingPrivate),
        gameAction<FilterSpellbook>(0x0286, nothingPrivate),
        gameAction<QueryItemMana>(0x0263, nothingPrivate),
        gameEvent<SpellLearnt>(0x02C1, nothingPrivate),
        gameEvent<SpellForgotten>(0x01A8, nothingPrivate),
        gameEvent<ItemMana>(0x0264, nothingPrivate),
    };
}

} // namespace ps::net
