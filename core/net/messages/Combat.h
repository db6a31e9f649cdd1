#pragma once

#include "core/base/Ids.h"
#include "core/net/messages/WeenieErrors.h"

namespace ps::net {

/// The server confirms a change with the player's property::intCombatMode.
enum class CombatMode : std::uint32_t { Peace = 1, Melee = 2, Missile = 4, Magic = 8 };
enum class AttackHeight : std::uint32_t { High = 1, Medium, Low };
enum class BodyPart : std::uint32_t { Head, Chest, Abdomen, UpperArm, LowerArm, Hand, UpperLeg, LowerLeg, Foot };

namespace damage_type {
constexpr std::uint32_t slashing = 0x1;
constexpr std::uint32_t piercing = 0x2;
constexpr std::uint32_t bludgeoning = 0x4;
constexpr std::uint32_t cold = 0x8;
constexpr std::uint32_t fire = 0x10;
constexpr std::uint32_t acid = 0x20;
constexpr std::uint32_t lightning = 0x40;
constexpr std::uint32_t nether = 0x400;
} // namespace damage_type

// To the server.

struct ChangeCombatMode {
    CombatMode mode = CombatMode::Peace;
};

struct MeleeAttack {
    ObjectId target;
    AttackHeight height = AttackHeight::Medium;
    float power = 0.5F; ///< 0 to 1.
};

struct MissileAttack {
    ObjectId target;
    AttackHeight height = AttackHeight::Medium;
    float accuracy = 0.5F; ///< 0 to 1.
};

struct CancelAttack {};

/// Also tells the server what is selected; none clears that.
struct QueryHealth {
    ObjectId object;
};

struct Suicide {};

// To the client.

struct UpdateHealth {
    ObjectId object;
    float fraction = 1;
};

struct AttackCommenced {};

struct AttackDone {
    ErrorCode error = ErrorCode::None;
};

/// The player hit something.
struct AttackerNotification {
    std::string defender;
    std::uint32_t damageType = damage_type::slashing;
    double fractionOfHealth = 0;
    std::uint32_t damage = 0;
    bool critical = false;
    std::uint64_t conditions = 0;
};

/// Something hit the player.
struct DefenderNotification {
    std::string attacker;
    std::uint32_t damageType = damage_type::slashing;
    double fractionOfHealth = 0;
    std::uint32_t damage = 0;
    BodyPart part = BodyPart::Chest;
    bool critical = false;
    std::uint64_t conditions = 0;
};

/// The player missed.
struct TargetEvaded {
    std::string defender;
};

struct PlayerEvaded {
    std::string attacker;
};

/// The player died.
struct VictimNotification {
    std::string text;
};

/// The player killed something.
struct KillerNotification {
    std::string text;
};

/// Sent to everyone near a player who dies.
struct PlayerKilled {
    std::string text;
    ObjectId victim;
    ObjectId killer;
};

// Lines for the chat window.

std::string explain(const AttackerNotification& hit);
std::string explain(const DefenderNotification& hit);

/// "slashing", "slashing/piercing".
std::string damageTypeName(std::uint32_t damageType);

} // namespace ps::net
