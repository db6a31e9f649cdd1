#pragma once

#include "core/base/CopyOnWrite.h"
#include "core/net/messages/Player.h"
#include "core/physics/Speeds.h"

namespace ps::client {

struct VitalLevel {
    int current = 0;
    int maximum = 0;
};

/// The character sheet, as far as play needs it. The server sends the parts, and the client adds them up.
struct Character {
    net::Attributes attributes;
    net::Skill run;
    net::Skill jump;
    CopyOnWrite<net::Table<std::int32_t>> numbers;           ///< By net::property: level, load and augmentations.
    CopyOnWrite<std::vector<net::Enchantment>> enchantments; ///< Those outdone by a stronger one too, and vitae.

    /// In burden units.
    int load() const { return numbers->valueOr(net::property::intBurden, 0); }

    VitalLevel health() const;
    VitalLevel stamina() const;
    VitalLevel mana() const;
    physics::Athletics athletics() const;
};

} // namespace ps::client
