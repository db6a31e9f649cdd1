#pragma once

#include "core/net/messages/WeenieErrors.h"
#include "core/server/EffectCues.h"
#include "core/server/SoundCues.h"

// The game's numbers that only a server's rules need.

namespace ps::server {

namespace error_code {
constexpr net::ErrorCode noRoom{0x2B};
constexpr net::ErrorCode containerClosed{0x3EE};
constexpr net::ErrorCode refusesGifts{0x3EF};
constexpr net::ErrorCode slotTaken{0x3F3};
constexpr net::ErrorCode outOfAmmunition{0x3F8};
constexpr net::ErrorCode noPath{0x3FA};
constexpr net::ErrorCode unknownSpell{0x3FC};
constexpr net::ErrorCode wrongTarget{0x3FF};
constexpr net::ErrorCode noComponents{0x400};
constexpr net::ErrorCode noMana{0x401};
constexpr net::ErrorCode fizzled{0x402};
constexpr net::ErrorCode targetGone{0x403};
constexpr net::ErrorCode onlyIndoors{0x407};
constexpr net::ErrorCode onlyOutdoors{0x408};
constexpr net::ErrorCode notReadyToCast{0x40A};
constexpr net::ErrorCode attuned{0x426};
constexpr net::ErrorCode unlikeStacks{0x427};
constexpr net::ErrorCode noShot{0x42D};
constexpr net::ErrorCode notAtPeace{0x43A};
constexpr net::ErrorCode craftUntrained{0x43B};
constexpr net::ErrorCode ignoresTrade{0x44C};
constexpr net::ErrorCode alreadyTrading{0x44F};
constexpr net::ErrorCode tradeClosed{0x451};
constexpr net::ErrorCode packNotEmpty{0x454};
constexpr net::ErrorCode tradeNeedsPeace{0x455};
constexpr net::ErrorCode tradeFailed{0x456};
constexpr net::ErrorCode unwanted{0x46A};
constexpr net::ErrorCode questionPending{0x48F};
constexpr net::ErrorCode alreadyUnlocked{0x4AF};
constexpr net::ErrorCode noLock{0x4B0};
constexpr net::ErrorCode wrongKey{0x4B2};
constexpr net::ErrorCode lockpickUntrained{0x4B4};
constexpr net::ErrorCode healingUntrained{0x4FC};
constexpr net::ErrorCode notHurt{0x4FF};
constexpr net::ErrorCode healsOnlyPlayers{0x501};
constexpr net::ErrorCode thoughtBetter{0x526};
constexpr net::ErrorCode tradeDone{0x529};
constexpr net::ErrorCode outOfRange{0x550};
} // namespace error_code

namespace skill_number {
constexpr std::uint32_t meleeDefence = 6;
constexpr std::uint32_t missileDefence = 7;
constexpr std::uint32_t magicDefence = 15;
constexpr std::uint32_t healing = 21;
constexpr std::uint32_t lockpick = 23;
constexpr std::uint32_t heavyWeapons = 44;
constexpr std::uint32_t lightWeapons = 45;
constexpr std::uint32_t missileWeapons = 47;
} // namespace skill_number

namespace option_number {
constexpr std::uint32_t repeatAttacks = 0;
constexpr std::uint32_t ignoreTrade = 3;
constexpr std::uint32_t acceptGifts = 6;
constexpr std::uint32_t askBeforeCrafting = 0x1A;
} // namespace option_number

} // namespace ps::server
