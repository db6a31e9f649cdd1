#pragma once

#include "core/base/Ids.h"

#include <optional>

namespace ps::demo {

class RecordFactory;
struct Art;

/// Statics that are there only to move or to smoke. Nothing collides with them.
namespace lively {
constexpr DataId chimneySmoke{0x02000200}; ///< Its origin is the mouth of the pot.
constexpr DataId doves{0x02000201};        ///< These circle above their origin, 11 m out and 8 to 11 m up.
constexpr DataId gulls{0x02000202};        ///< Likewise, 17 m out and 9 to 15 m up.
} // namespace lively

/// The game's numbers for the effects of the demo's spells.
namespace spell_cue {
constexpr std::uint32_t attributeUpRed = 0x06;
constexpr std::uint32_t attributeUpPurple = 0x10;
constexpr std::uint32_t attributeDownPurple = 0x11;
constexpr std::uint32_t skillUpGreen = 0x18;
constexpr std::uint32_t healthUpRed = 0x1F;
constexpr std::uint32_t regenerationUpRed = 0x25;
constexpr std::uint32_t shieldUpGrey = 0x37;
constexpr std::uint32_t dispelAll = 0x94;
} // namespace spell_cue

/// The PhysicsScriptTable of a figure or a bolt, if that Setup has one.
std::optional<DataId> scriptTableOf(DataId setup);

/// Every emitter, script and script table. It adds them to Setups and animations, which must be there already.
void addEffects(RecordFactory& factory, const Art& art);

} // namespace ps::demo
