#include "core/effects/EffectNames.h"

#include <fmt/format.h>

#include <array>

namespace ps::effects {
namespace {

// clang-format off
constexpr std::array effectNames{
    "Invalid", "Test1", "Test2", "Test3", "Launch", "Explode", "AttribUpRed", "AttribDownRed", "AttribUpOrange",
    "AttribDownOrange", "AttribUpYellow", "AttribDownYellow", "AttribUpGreen", "AttribDownGreen", "AttribUpBlue",
    "AttribDownBlue", "AttribUpPurple", "AttribDownPurple", "SkillUpRed", "SkillDownRed", "SkillUpOrange",
    "SkillDownOrange", "SkillUpYellow", "SkillDownYellow", "SkillUpGreen", "SkillDownGreen", "SkillUpBlue",
    "SkillDownBlue", "SkillUpPurple", "SkillDownPurple", "SkillDownBlack", "HealthUpRed", "HealthDownRed",
    "HealthUpBlue", "HealthDownBlue", "HealthUpYellow", "HealthDownYellow", "RegenUpRed", "RegenDownRed",
    "RegenUpBlue", "RegenDownBlue", "RegenUpYellow", "RegenDownYellow", "ShieldUpRed", "ShieldDownRed",
    "ShieldUpOrange", "ShieldDownOrange", "ShieldUpYellow", "ShieldDownYellow", "ShieldUpGreen", "ShieldDownGreen",
    "ShieldUpBlue", "ShieldDownBlue", "ShieldUpPurple", "ShieldDownPurple", "ShieldUpGrey", "ShieldDownGrey",
    "EnchantUpRed", "EnchantDownRed", "EnchantUpOrange", "EnchantDownOrange", "EnchantUpYellow", "EnchantDownYellow",
    "EnchantUpGreen", "EnchantDownGreen", "EnchantUpBlue", "EnchantDownBlue", "EnchantUpPurple", "EnchantDownPurple",
    "VitaeUpWhite", "VitaeDownBlack", "VisionUpWhite", "VisionDownBlack", "SwapHealthRedToYellow",
    "SwapHealthRedToBlue", "SwapHealthYellowToRed", "SwapHealthYellowToBlue", "SwapHealthBlueToRed",
    "SwapHealthBlueToYellow", "TransUpWhite", "TransDownBlack", "Fizzle", "PortalEntry", "PortalExit", "BreatheFlame",
    "BreatheFrost", "BreatheAcid", "BreatheLightning", "Create", "Destroy", "ProjectileCollision",
    "SplatterLowLeftBack", "SplatterLowLeftFront", "SplatterLowRightBack", "SplatterLowRightFront",
    "SplatterMidLeftBack", "SplatterMidLeftFront", "SplatterMidRightBack", "SplatterMidRightFront",
    "SplatterUpLeftBack", "SplatterUpLeftFront", "SplatterUpRightBack", "SplatterUpRightFront", "SparkLowLeftBack",
    "SparkLowLeftFront", "SparkLowRightBack", "SparkLowRightFront", "SparkMidLeftBack", "SparkMidLeftFront",
    "SparkMidRightBack", "SparkMidRightFront", "SparkUpLeftBack", "SparkUpLeftFront", "SparkUpRightBack",
    "SparkUpRightFront", "PortalStorm", "Hide", "Unhide", "Hidden", "DisappearDestroy", "SpecialState1",
    "SpecialState2", "SpecialState3", "SpecialState4", "SpecialState5", "SpecialState6", "SpecialState7",
    "SpecialState8", "SpecialState9", "SpecialState0", "SpecialStateRed", "SpecialStateOrange", "SpecialStateYellow",
    "SpecialStateGreen", "SpecialStateBlue", "SpecialStatePurple", "SpecialStateWhite", "SpecialStateBlack",
    "LevelUp", "EnchantUpGrey", "EnchantDownGrey", "WeddingBliss", "EnchantUpWhite", "EnchantDownWhite",
    "CampingMastery", "CampingIneptitude", "DispelLife", "DispelCreature", "DispelAll", "BunnySmite",
    "BaelZharonSmite", "WeddingSteele", "RestrictionEffectBlue", "RestrictionEffectGreen", "RestrictionEffectGold",
    "LayingOfHands", "AugmentationUseAttribute", "AugmentationUseSkill", "AugmentationUseResistances",
    "AugmentationUseOther", "BlackMadness", "AetheriaLevelUp", "AetheriaSurgeDestruction", "AetheriaSurgeProtection",
    "AetheriaSurgeRegeneration", "AetheriaSurgeAffliction", "AetheriaSurgeFestering", "HealthDownVoid",
    "RegenDownVoid", "SkillDownVoid", "DirtyFightingHealDebuff", "DirtyFightingAttackDebuff",
    "DirtyFightingDefenseDebuff", "DirtyFightingDamageOverTime",
};
// clang-format on
static_assert(effectNames.size() == 0xAE);

} // namespace

std::string effectName(std::uint32_t effect) {
    return effect < effectNames.size() ? effectNames[effect] : fmt::format("Effect 0x{:X}", effect);
}

} // namespace ps::effects
