#pragma once

#include "core/dat/records/Cells.h"
#include "core/dat/records/CharGen.h"
#include "core/dat/records/Effects.h"
#include "core/dat/records/Iteration.h"
#include "core/dat/records/Mesh.h"
#include "core/dat/records/Region.h"
#include "core/dat/records/Setup.h"
#include "core/dat/records/Skills.h"
#include "core/dat/records/Textures.h"

#include <tuple>

namespace ps::dat {

/// One record of every type that is decoded, the commonest first.
using AllRecords = std::tuple<EnvCell, LandBlock, LandBlockInfo, RenderSurface, GfxObj, SurfaceTexture, Surface, Setup,
                              Palette, Animation, MotionTable, Wave, Environment, CharGen, SecondaryAttributeTable,
                              SkillTable, PaletteSet, ClothingTable, GfxObjDegradeInfo, Scene, Region, SoundTable,
                              ParticleEmitterInfo, PhysicsScript, PhysicsScriptTable, Iteration>;

/// Calls `visit` with the record of that type. False for RecordType::Other.
template <class Visit>
bool visitRecord(AllRecords& records, RecordType type, const Visit& visit) {
    return std::apply([&](auto&... record) { return ((record.type == type && (visit(record), true)) || ...); },
                      records);
}

} // namespace ps::dat
