#include "core/dat/sound/SoundNames.h"

#include "core/base/Format.h"

#include <array>
#include <string_view>

namespace ps::dat {
namespace {

// clang-format off
constexpr auto firstSoundNames = std::to_array<std::string_view>({
    "Invalid", "Speak1", "Random", "Attack1", "Attack2", "Attack3", "SpecialAttack1", "SpecialAttack2",
    "SpecialAttack3", "Damage1", "Damage2", "Damage3", "Wound1", "Wound2", "Wound3", "Death1", "Death2", "Death3",
    "Grunt1", "Grunt2", "Grunt3", "Oh1", "Oh2", "Oh3", "Heave1", "Heave2", "Heave3", "Knockdown1", "Knockdown2",
    "Knockdown3", "Swoosh1", "Swoosh2", "Swoosh3", "Thump1", "Smash1", "Scratch1", "Spear", "Sling", "Dagger",
    "ArrowWhiz1", "ArrowWhiz2", "CrossbowPull", "CrossbowRelease", "BowPull", "BowRelease", "ThrownWeaponRelease1",
    "ArrowLand", "Collision", "HitFlesh1", "HitLeather1", "HitChain1", "HitPlate1", "HitMissile1", "HitMissile2",
    "HitMissile3", "Footstep1", "Footstep2", "Walk1", "Dance1", "Dance2", "Dance3", "Hidden1", "Hidden2", "Hidden3",
    "Eat1", "Drink1", "Open", "Close", "OpenSlam", "CloseSlam", "Ambient1", "Ambient2", "Ambient3", "Ambient4",
    "Ambient5", "Ambient6", "Ambient7", "Ambient8", "Waterfall", "LogOut", "LogIn", "LifestoneOn", "AttribUp",
    "AttribDown", "SkillUp", "SkillDown", "HealthUp", "HealthDown", "ShieldUp", "ShieldDown", "EnchantUp",
    "EnchantDown", "VisionUp", "VisionDown", "Fizzle", "Launch", "Explode", "TransUp", "TransDown", "BreatheFlaem",
    "BreatheAcid", "BreatheFrost", "BreatheLightning", "Create", "Destroy", "Lockpicking", "UI_EnterPortal",
    "UI_ExitPortal", "UI_GeneralQuery", "UI_GeneralError", "UI_TransientMessage", "UI_IconPickUp",
    "UI_IconSuccessfulDrop", "UI_IconInvalid_Drop", "UI_ButtonPress", "UI_GrabSlider", "UI_ReleaseSlider",
    "UI_NewTargetSelected", "UI_Roar", "UI_Bell", "UI_Chant1", "UI_Chant2", "UI_DarkWhispers1", "UI_DarkWhispers2",
    "UI_DarkLaugh", "UI_DarkWind", "UI_DarkSpeech", "UI_Drums", "UI_GhostSpeak", "UI_Breathing", "UI_Howl",
    "UI_LostSouls", "UI_Squeal", "UI_Thunder1", "UI_Thunder2", "UI_Thunder3", "UI_Thunder4", "UI_Thunder5",
    "UI_Thunder6", "RaiseTrait", "WieldObject", "UnwieldObject", "ReceiveItem", "PickUpItem", "DropItem", "ResistSpell",
    "PicklockFail", "LockSuccess", "OpenFailDueToLock", "TriggerActivated", "SpellExpire", "ItemManaDepleted",
});
// clang-format on

/// These follow, as TriggerActivated1 and so on.
constexpr std::size_t numberedTriggerSounds = 50;

constexpr auto lastSoundNames = std::to_array<std::string_view>({"HealthDownVoid", "RegenDownVoid", "SkillDownVoid"});

} // namespace

std::string soundName(std::uint32_t cue) {
    if (cue < firstSoundNames.size()) {
        return std::string(firstSoundNames[cue]);
    }
    const std::size_t later = cue - firstSoundNames.size();
    if (later < numberedTriggerSounds) {
        return fmt::format("TriggerActivated{}", later + 1);
    }
    const std::size_t last = later - numberedTriggerSounds;
    return last < lastSoundNames.size() ? std::string(lastSoundNames[last]) : fmt::format("0x{:X}", cue);
}

} // namespace ps::dat
