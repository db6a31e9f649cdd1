#pragma once

#include "core/net/messages/PlayerOptions.h"

// Casting and the spellbook. Enchantments are in Player.h.

namespace ps::net {

// To the server.

struct CastUntargeted {
    std::uint32_t spell = 0;
};

struct CastOnTarget {
    ObjectId target;
    std::uint32_t spell = 0;
};

struct ForgetSpell {
    std::uint32_t spell = 0;
};

struct AddToSpellBar {
    std::uint32_t spell = 0;
    std::uint32_t index = 0;
    std::uint32_t bar = 0;
};

struct RemoveFromSpellBar {
    std::uint32_t spell = 0;
    std::uint32_t bar = 0;
};

struct WantComponents {
    std::uint32_t classId = 0;
    std::uint32_t amount = 0;
};

struct FilterSpellbook {
    std::uint32_t filters = 0;
};

struct QueryItemMana {
    ObjectId item;
};

// To the client.

struct SpellLearnt {
    SpellLayer spell;
};

struct SpellForgotten {
    SpellLayer spell;
};

struct ItemMana {
    ObjectId item;
    float fraction = 0;
    bool success = false;
};

} // namespace ps::net
