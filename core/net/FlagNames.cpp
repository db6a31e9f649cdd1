#include "core/net/FlagNames.h"

#include "core/base/Format.h"

#include <algorithm>
#include <array>

namespace ps::net {
namespace {

constexpr FlagNames packetHeaderBits{
    "Retransmission EncryptedChecksum BlobFragments - - - - - ServerSwitch LogonServerAddr EmptyHeader1 "
    "Referral RequestRetransmit RejectRetransmit AckSequence Disconnect LoginRequest WorldLoginRequest "
    "ConnectRequest ConnectResponse NetError NetErrorDisconnect CICMDCommand - TimeSync EchoRequest "
    "EchoResponse Flow"};
constexpr FlagNames physicsStateBits{
    "Static - Ethereal ReportCollisions IgnoreCollisions NoDraw Missile Pushable AlignPath PathClipped "
    "Gravity LightingOn ParticleEmitter - Hidden ScriptedCollision HasPhysicsBSP Inelastic HasDefaultAnim"
    " HasDefaultScript Cloaked ReportCollisionsAsEnvironment EdgeSlide Sledding Frozen"};
constexpr FlagNames physicsDescriptionBits{
    "CSetup MTable Velocity Acceleration Omega Parent Children ObjScale Friction Elasticity Timestamps "
    "STable PeTable DefaultScript DefaultScriptIntensity Position Movement AnimationFrame Translucency"};
constexpr FlagNames objectDescriptionBits{
    "Openable Inscribable Stuck Player Attackable PlayerKiller HiddenAdmin UiHidden Book Vendor PkSwitch "
    "NpkSwitch Door Corpse LifeStone Food Healer Lockpick Portal - Admin FreePkStatus "
    "ImmuneCellRestrictions RequiresPackSlot Retained PkLiteStatus IncludesSecondHeader BindStone "
    "VolatileRare WieldOnUse WieldLeft"};
constexpr FlagNames weenieHeaderBits{
    "PluralName ItemsCapacity ContainersCapacity Value Usable UseRadius Monarch UiEffects AmmoType "
    "CombatUse Structure MaxStructure StackSize MaxStackSize Container Wielder ValidLocations "
    "CurrentlyWieldedLocation Priority TargetType RadarBlipColor Burden Spell RadarBehavior Workmanship "
    "HouseOwner HouseRestrictions PScript HookType HookItemTypes IconOverlay MaterialType"};
constexpr FlagNames secondWeenieHeaderBits{"IconUnderlay Cooldown CooldownDuration PetOwner"};
constexpr FlagNames positionBits{
    "HasVelocity HasPlacementID IsGrounded OrientationHasNoW OrientationHasNoX OrientationHasNoY "
    "OrientationHasNoZ"};
constexpr FlagNames itemTypeBits{
    "MeleeWeapon Armor Clothing Jewelry Creature Food Money Misc MissileWeapon Container Useless Gem "
    "SpellComponents Writable Key Caster Portal Lockable PromissoryNote ManaStone Service MagicWieldable "
    "CraftCookingBase CraftAlchemyBase - CraftFletchingBase CraftAlchemyIntermediate "
    "CraftFletchingIntermediate LifeStone TinkeringTool TinkeringMaterial Gameboard"};
constexpr FlagNames equipmentBits{
    "HeadWear ChestWear AbdomenWear UpperArmWear LowerArmWear HandWear UpperLegWear LowerLegWear FootWear"
    " ChestArmor AbdomenArmor UpperArmArmor LowerArmArmor UpperLegArmor LowerLegArmor NeckWear "
    "WristWearLeft WristWearRight FingerWearLeft FingerWearRight MeleeWeapon Shield MissileWeapon "
    "MissileAmmo Held TwoHanded TrinketOne Cloak SigilOne SigilTwo SigilThree"};
constexpr FlagNames coverageBits{
    "- UnderwearUpperLegs UnderwearLowerLegs UnderwearChest UnderwearAbdomen UnderwearUpperArms "
    "UnderwearLowerArms - OuterwearUpperLegs OuterwearLowerLegs OuterwearChest OuterwearAbdomen "
    "OuterwearUpperArms OuterwearLowerArms Head Hands Feet"};
constexpr FlagNames damageBits{
    "Slash Pierce Bludgeon Cold Fire Acid Electric Health Stamina Mana Nether - - - - - - - - - - - - - -"
    " - - - Base"};
constexpr FlagNames attackConditionBits{"CriticalProtectionAugmentation Recklessness SneakAttack Overpower"};
constexpr FlagNames moveOrderBits{
    "CanWalk CanRun CanSideStep CanWalkBackwards CanCharge FailWalk UseFinalHeading Sticky MoveAway "
    "MoveTowards UseSpheres SetHoldKey Autonomous ModifyRawState ModifyInterpretedState CancelMoveTo "
    "StopCompletely DisableJumpDuringLink"};
constexpr FlagNames iconEffectBits{
    "Magical Poisoned BoostHealth BoostMana BoostStamina Fire Lightning Frost Acid Bludgeoning Slashing "
    "Piercing Nether"};
constexpr FlagNames usableBits{
    "No Self Wielded Contained Viewed Remote NeverWalk ObjSelf - - - - - - - - TargetNo TargetSelf "
    "TargetWielded TargetContained TargetViewed TargetRemote TargetNeverWalk TargetObjSelf"};
constexpr FlagNames appraisalBits{
    "IntStatsTable BoolStatsTable FloatStatsTable StringStatsTable SpellBook WeaponProfile HookProfile "
    "ArmorProfile CreatureProfile ArmorEnchantmentBitfield ResistEnchantmentBitfield "
    "WeaponEnchantmentBitfield DidStatsTable Int64StatsTable ArmorLevels"};
constexpr FlagNames enchantmentTypeBits{
    "Attribute SecondAtt Int Float Skill BodyDamageValue BodyDamageVariance BodyArmorValue - - - - "
    "SingleStat MultipleStat Multiplicative Additive AttackSkills DefenseSkills - - "
    "Multiplicative_Degrade Additive_Degrade - Vitae Cooldown Beneficial"};
constexpr FlagNames inputBits{"CurrentHoldKey CurrentStyle ForwardCommand ForwardHoldKey ForwardSpeed SideStepCommand "
                              "SideStepHoldKey SideStepSpeed TurnCommand TurnHoldKey TurnSpeed"};
constexpr FlagNames motionBits{
    "CurrentStyle ForwardCommand ForwardSpeed SideStepCommand SideStepSpeed TurnCommand TurnSpeed"};
constexpr FlagNames movementBits{"StickToObject StandingLongJump"};
constexpr FlagNames propertyBits{"Int Bool Float DataId String Position InstanceId Int64"};
constexpr FlagNames abilityBits{"Attribute Skill - - - - - - Spell Enchantment"};
constexpr FlagNames attributeBits{"Strength Endurance Quickness Coordination Focus Self Health Stamina Mana"};
constexpr FlagNames optionBits{
    "Shortcut SquelchList MultiSpellList DesiredComps ExtendedMultiSpellLists SpellbookFilters "
    "CharacterOptions2 TimestampFormat GenericQualitiesData GameplayOptions SpellLists8"};

/// The first that fits counts.
struct MaskField {
    std::string_view name;
    FlagNames bits;
    std::optional<std::string_view> parent = {};
    std::optional<std::uint32_t> message = {}; ///< The inner opcode, where there is one.
};

constexpr auto maskFields = std::to_array<MaskField>({
    {"state", physicsStateBits, "physics"},
    {"state", physicsStateBits, "", 0xF74B},
    {"flags", physicsDescriptionBits, "physics"},
    {"flags", weenieHeaderBits, "weenie"},
    {"flags", positionBits, "", 0xF748},
    {"flags", positionBits, "", 0xF619},
    {"flags", appraisalBits, "", 0x00C9},
    {"flags", inputBits, "state", 0xF61C},
    {"flags", motionBits, "state"},
    {"flags", movementBits, "movement"},
    {"flags", moveOrderBits, "params"},
    {"flags2", secondWeenieHeaderBits},
    {"description_flags", objectDescriptionBits},
    {"item_type", itemTypeBits},
    {"target_type", itemTypeBits},
    {"hook_item_types", itemTypeBits},
    {"usable", usableBits},
    {"ui_effects", iconEffectBits},
    {"valid_locations", equipmentBits},
    {"wielded_location", equipmentBits},
    {"location", equipmentBits, "", 0x001A},
    {"location", equipmentBits, "", 0x0023},
    {"location", equipmentBits, "", 0x0013},
    {"clothing_priority", coverageBits},
    {"priority", coverageBits, "", 0x0013},
    {"damage_type", damageBits},
    {"conditions", attackConditionBits},
    {"mod_type", enchantmentTypeBits},
    {"property_flags", propertyBits},
    {"vector_flags", abilityBits},
    {"attribute_flags", attributeBits},
    {"option_flags", optionBits},
});

} // namespace

std::vector<FlagNames::Bit> FlagNames::bitsOf(std::uint64_t mask) const {
    std::vector<Bit> bits;
    std::string_view rest = words;
    for (std::uint64_t bit = 1; bit != 0 && bit <= mask; bit <<= 1) {
        const std::string_view name = rest.substr(0, rest.find(' '));
        rest.remove_prefix(std::min(rest.size(), name.size() + 1));
        if ((mask & bit) != 0) {
            bits.push_back({bit, name.size() > 1 ? std::string(name) : fmt::format("0x{:X}", bit)});
        }
    }
    return bits;
}

std::string FlagNames::text(std::uint64_t mask) const {
    std::string all;
    for (const Bit& bit : bitsOf(mask)) {
        all += (all.empty() ? "" : " | ") + bit.name;
    }
    return all.empty() ? "none" : all;
}

FlagNames packetFlagNames() {
    return packetHeaderBits;
}

std::optional<FlagNames> flagNamesOf(const Opcode& opcode, std::string_view parent, std::string_view field) {
    const std::uint32_t message = opcode.inner.value_or(opcode.outer);
    const auto found = std::ranges::find_if(maskFields, [&](const MaskField& mask) {
        return mask.name == field && mask.parent.value_or(parent) == parent &&
               mask.message.value_or(message) == message;
    });
    return found == maskFields.end() ? std::nullopt : std::optional(found->bits);
}

} // namespace ps::net
