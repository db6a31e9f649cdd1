#pragma once

#include "core/dat/records/Cells.h"
#include "core/world/Assets.h"
#include "core/world/LandblockBuilder.h"

namespace ps::dat {
struct TerrainArt;
}

namespace ps::world {

// The stages of a build, in order. Each adds to the draft, and notes its problems there.

Terrain buildTerrain(const Assets& assets, LandblockId id, const dat::LandBlock& record);

/// Also adds the cells' statics. False if it was cancelled.
bool addCells(LandblockSnapshot& draft, const Assets& assets, const LandblockBuilder::Cancelled& cancelled);

void addBuildings(LandblockSnapshot& draft, const Assets& assets, const dat::LandBlockInfo& info);
void addScenery(LandblockSnapshot& draft, const Assets& assets);

/// Enters each static and light in every cell that it reaches.
void spreadStatics(LandblockSnapshot& draft);
void spreadLights(LandblockSnapshot& draft);

// What the stages share.

/// The corners run SW, SE, NE, NW.
TerrainBlend blendFor(const dat::TerrainArt& art, const std::array<TerrainVertex, 4>& corners);

/// ACE's rule. Without a terrain record, the rest of it decides.
bool isSealedDungeon(LandblockId id, const dat::LandBlock* terrain, const dat::LandBlockInfo& info);

/// With a unit quaternion; nothing if its numbers cannot be used.
std::optional<Frame> usableFrame(Frame frame);

void addStatic(LandblockSnapshot& draft, Static object);

/// A static of the LandblockInfo, or with `owner`, of that EnvCell.
void addStoredStatic(LandblockSnapshot& draft, const Assets& assets, const dat::StaticObject& object,
                     CellId owner = {});

/// A 32-bit hash read as a fraction from 0 to 1.
constexpr double hashFraction(std::uint32_t hash) {
    return hash / 4294967296.0;
}

/// Which of `count` things a hash picks.
constexpr std::size_t hashPick(std::uint32_t hash, std::size_t count) {
    return static_cast<std::size_t>(hash * std::uint64_t{count} >> 32);
}

} // namespace ps::world
