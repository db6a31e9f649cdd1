// Which figure has which script table, and the wounds in them.

#include "core/demo/effects/EachEffect.h"
#include "core/demo/figures/Figures.h"
#include "core/server/EffectCues.h"

#include <algorithm>
#include <array>

namespace ps::demo {
namespace {

// The first three have the game's ids.
constexpr DataId humanScripts{0x34000004};
constexpr DataId fireBoltScripts{0x34000005};
constexpr DataId frostBoltScripts{0x34000006};
constexpr DataId bloodlessScripts{0x34000100};
constexpr DataId smallBeastScripts{0x34000101};

constexpr std::array<std::pair<DataId, DataId>, 18> scriptTablesBySetup{{
    {figure::avatar, humanScripts},
    {figure::reeve, humanScripts},
    {figure::pedlar, humanScripts},
    {figure::baker, humanScripts},
    {figure::witch, humanScripts},
    {figure::ranger, humanScripts},
    {figure::crier, humanScripts},
    {figure::ferryman, humanScripts},
    {figure::keeper, humanScripts},
    {figure::creature, humanScripts},
    {figure::skeleton, bloodlessScripts},
    {figure::snuffer, bloodlessScripts},
    {figure::moth, bloodlessScripts},
    {figure::crab, smallBeastScripts},
    {figure::puffcap, smallBeastScripts},
    {figure::goose, smallBeastScripts},
    {figure::fireBolt, fireBoltScripts},
    {figure::frostBolt, frostBoltScripts},
}};

/// A server sends Splatter for every blow, and the victim's table says what flies.
void addBodyTable(RecordFactory& factory, DataId id, std::vector<dat::ScriptCue> cues, float height,
                  const std::vector<DataId>& emitters) {
    for (const auto& [level, share] : {std::pair(net::AttackHeight::Low, 0.3F),
                                       {net::AttackHeight::Medium, 0.6F},
                                       {net::AttackHeight::High, 0.82F}}) {
        for (const Vec2& side : {Vec2(-1, -1), Vec2(-1, 1), Vec2(1, -1), Vec2(1, 1)}) {
            std::vector<dat::Hook> hooks;
            hooks.reserve(emitters.size());
            for (const DataId emitter : emitters) {
                hooks.push_back(emitting(emitter, Vec3(side * Vec2(0.12F, 0.2F), share * height)));
            }
            cues.push_back(cueOf(factory, server::effect_cue::splatter(level, side.x > 0, side.y > 0), hooks));
        }
    }
    factory.add(dat::PhysicsScriptTable{id, std::move(cues)});
}

} // namespace

std::optional<DataId> scriptTableOf(DataId setup) {
    const auto found = std::ranges::find(scriptTablesBySetup, setup, &std::pair<DataId, DataId>::first);
    return found != scriptTablesBySetup.end() ? std::optional(found->second) : std::nullopt;
}

void addScriptTables(RecordFactory& factory, const Sprites& sprites) {
    constexpr float tall = 1.8F;
    constexpr float low = 0.8F;
    const DataId blood = addEmitter(factory, burstOf(sprites.blood, {.atOnce = 16}, 0.5F, 1.9F, 4.5F));
    const DataId chips = addEmitter(factory, burstOf(sprites.dust, {.atOnce = 12}, 0.5F, 2, 4));
    const DataId sparks = addEmitter(factory, burstOf(sprites.gold.star, {.atOnce = 7}, 0.3F, 3.2F, 2));
    const std::vector<dat::ScriptCue> tallCues = spellCues(factory, sprites, tall);
    addBodyTable(factory, humanScripts, tallCues, tall, {blood});
    addBodyTable(factory, bloodlessScripts, tallCues, tall, {chips, sparks});
    addBodyTable(factory, smallBeastScripts, spellCues(factory, sprites, low), low, {chips, sparks});
    factory.add(dat::PhysicsScriptTable{fireBoltScripts, fireBoltCues(factory, sprites)});
    factory.add(dat::PhysicsScriptTable{frostBoltScripts, frostBoltCues(factory, sprites)});

    // Few of the game's Setups name their table. These do, so that the Assets panel can play their effects.
    for (const auto& [figureId, table] : scriptTablesBySetup) {
        auto setup = recordMade<dat::Setup>(factory, figureId);
        setup.defaultScriptTable = table;
        factory.add(std::move(setup));
    }
}

} // namespace ps::demo
