#pragma once

#include "core/dat/records/Cells.h"
#include "core/dat/records/CharGen.h"
#include "core/dat/records/Effects.h"
#include "core/dat/records/InputMaps.h"
#include "core/dat/records/Iteration.h"
#include "core/dat/records/Language.h"
#include "core/dat/records/Materials.h"
#include "core/dat/records/Mesh.h"
#include "core/dat/records/NameRules.h"
#include "core/dat/records/PlayTables.h"
#include "core/dat/records/Properties.h"
#include "core/dat/records/Region.h"
#include "core/dat/records/Setup.h"
#include "core/dat/records/Skills.h"
#include "core/dat/records/Spells.h"
#include "core/dat/records/Textures.h"
#include "core/dat/records/WeenieLists.h"

#include <tuple>

namespace ps::dat {

/// One record of every type that is decoded, the commonest first. It is slow to compile: code that knows which
/// types it wants includes their own headers.
using AllRecords =
    std::tuple<EnvCell, LandBlock, LandBlockInfo, RenderSurface, GfxObj, SurfaceTexture, Surface, Setup, Palette,
               Animation, MotionTable, Wave, Environment, CharGen, SecondaryAttributeTable, SkillTable, PaletteSet,
               ClothingTable, GfxObjDegradeInfo, Scene, Region, SoundTable, ParticleEmitterInfo, PhysicsScript,
               PhysicsScriptTable, Iteration, ChatPoseTable, ObjectHierarchy, SpellTable, SpellComponentTable, XpTable,
               BadData, ContractTable, TabooTable, NameFilterTable, QualityFilter, MasterInputMap, RenderTexture,
               RenderMaterial, MaterialModifier, MaterialInstance, EnumMapper, StringTable, DidMapper, ActionMap,
               DualDidMapper, CombatTable, LanguageString, MasterProperty, Font, LanguageInfo, DbProperties>;

/// Calls `visit` with the record of that type. False for RecordType::Other.
template <class Visit>
bool visitRecord(AllRecords& records, RecordType type, const Visit& visit) {
    return std::apply([&](auto&... record) { return ((record.type == type && (visit(record), true)) || ...); },
                      records);
}

} // namespace ps::dat
