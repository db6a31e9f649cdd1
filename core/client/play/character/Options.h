#pragma once

#include "core/client/Command.h"

namespace ps::client {

class Features;
struct Step;

/// The switches that a server keeps for a character, by the protocol's numbers. Some are only for the original client.
enum class CharacterOption : std::uint8_t {
    RepeatAttacks,
    IgnoreAllegianceRequests,
    IgnoreFellowshipRequests,
    IgnoreTradeRequests,
    NoWeather,
    AlwaysDay,
    AcceptGifts,
    KeepTargetInView,
    Tooltips,
    Deceive,
    RunByDefault,
    StayInChat,
    AdvancedCombat,
    AutoTarget,
    VividTarget,
    ShareExperience,
    AcceptLootPermits,
    ShareLoot,
    AcceptFellowshipRequests,
    SideBySideVitals,
    RadarCoordinates,
    SpellDurations,
    NoBarrierEffects,
    DragOpensTrade,
    AllegianceLogins,
    ChargeAttack,
    AskBeforeCrafting,
    AllegianceChat,
    ShowBirth,
    ShowAge,
    ShowChessRank,
    ShowFishingSkill,
    ShowDeaths,
    Timestamps,
    SalvageSeveral,
    GeneralChat,
    TradeChat,
    LfgChat,
    RoleplayChat,
    AppearOffline,
    ShowTitleCount,
    PreferMainPack,
    LeadTargets,
    FastMissiles,
    FilterLanguage,
    ConfirmRareUse,
    SocietyChat,
    ShowHelm,
    NoFog,
    MouseTurning,
    ShowCloak,
    LockInterface,
    PkDeaths,
};

/// The console's word: "repeat-attacks".
std::string_view toString(CharacterOption option);

/// As the server told them at login, with what the client has sent since: a server acknowledges no change.
struct CharacterOptions {
    CharacterOptions(); ///< Those of a new character.

    bool isOn(CharacterOption option) const;
    void set(CharacterOption option, bool on);

    std::uint64_t switches; ///< PlayerOptions::switches, and its moreSwitches above them.
};

std::string describe(const CharacterOptions& options);

/// Tells the server, and notes it. For the rules of other features.
void setCharacterOption(Step& step, CharacterOption option, bool on);

namespace command {

struct SetOption {
    static constexpr CommandKind kind{"character.option", Private::Nothing};

    CharacterOption option = CharacterOption::RepeatAttacks;
    bool on = false;

    std::string describe() const { return fmt::format("Turn {} {}", toString(option), on ? "on" : "off"); }
};

void layout(Archive& io, SetOption& change);

} // namespace command

void addCharacterOptions(Features& features);

} // namespace ps::client
