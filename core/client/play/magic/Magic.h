#pragma once

#include "core/client/Command.h"

#include <array>
#include <vector>

namespace ps::dat {
struct Spell;
}

namespace ps::client {

class Features;
struct ClientState;
struct SpellTables;

/// As the server told them at login, with what the client has sent since: a server acknowledges no change.
/// The spells that are known are in the Character.
struct SpellBars {
    static constexpr std::uint32_t count = 8;
    static constexpr std::uint32_t longest = 500;

    std::array<std::vector<std::uint32_t>, count> bars;
    std::shared_ptr<const SpellTables> tables; ///< Null until the character has been described.
};

std::string describe(const SpellBars& bars);

bool knowsSpell(const ClientState& state, std::uint32_t spell);

struct ComponentNeed {
    std::string name;
    DataId icon;
    int needed = 0;
    int carried = 0;
};

/// Whether the player carries the focus of the spell's school, or has the augmentation that stands for it.
bool hasFocusFor(const ClientState& state, const dat::Spell& spell);

/// What this player needs for it, each kind once.
std::vector<ComponentNeed> componentsFor(const ClientState& state, const SpellTables& tables, const dat::Spell& spell);

/// "Lead Scarab, Hyssop", or nothing. A server may not ask for components at all, so this alone stops no cast.
std::string missingComponents(const ClientState& state, const SpellTables& tables, const dat::Spell& spell);

namespace command {

struct Cast {
    static constexpr CommandKind kind{"magic.cast", Private::Nothing};

    std::uint32_t spell = 0;
    ObjectId target; ///< None for what is selected.

    std::string describe() const {
        return target ? fmt::format("Cast spell {} on {}", spell, target) : fmt::format("Cast spell {}", spell);
    }
};

struct Forget {
    static constexpr CommandKind kind{"magic.forget", Private::Nothing};

    std::uint32_t spell = 0;

    std::string describe() const { return fmt::format("Forget spell {}", spell); }
};

/// Moves it if it is on that bar already. Bars and places count from 0.
struct PutOnBar {
    static constexpr CommandKind kind{"magic.put-on-bar", Private::Nothing};

    std::uint32_t spell = 0;
    std::uint32_t bar = 0;
    std::uint32_t place = SpellBars::longest;

    std::string describe() const { return fmt::format("Put spell {} on bar {}", spell, bar + 1); }
};

struct TakeOffBar {
    static constexpr CommandKind kind{"magic.take-off-bar", Private::Nothing};

    std::uint32_t spell = 0;
    std::uint32_t bar = 0;

    std::string describe() const { return fmt::format("Take spell {} off bar {}", spell, bar + 1); }
};

void layout(Archive& io, Cast& cast);
void layout(Archive& io, Forget& forgetting);
void layout(Archive& io, PutOnBar& change);
void layout(Archive& io, TakeOffBar& change);

} // namespace command

void addMagic(Features& features);

// Parts of that.
void addCasting(Features& features);
void addMagicWords(Features& features);

} // namespace ps::client
