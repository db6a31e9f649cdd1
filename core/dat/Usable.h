#pragma once

// A record can be well formed and still hold what the program has to leave out. Each of these throws an Error that
// gives the first such thing, without naming the record. None refuses what the game's own files are known to hold,
// such as zero normals, UV indices out of range, or garbage in cone angles and in the planes of childless nodes.

namespace ps::dat {

struct Animation;
struct EnvCell;
struct Environment;
struct GfxObj;
struct LandBlockInfo;
struct MotionTable;
struct Region;

void checkUsable(const Animation& animation);
void checkUsable(const EnvCell& cell);
void checkUsable(const Environment& environment);
void checkUsable(const GfxObj& model);
void checkUsable(const LandBlockInfo& info);
void checkUsable(const MotionTable& table);
void checkUsable(const Region& region);

} // namespace ps::dat
