#pragma once

#include "core/base/Position.h"
#include "core/dat/records/Region.h"

// Outdoors, a point is given in metres east and north of the corner of the town's landblock.

namespace ps::demo {

class RecordFactory;
struct Art;

constexpr float townHeight = 8;
constexpr float caveHeight = 16;

/// Exact at the corners of land cells and wherever the ground is level.
Position onGround(const Vec2& point, float heading);

/// An island of 13 by 13 landblocks and the sea around it.
void addIsland(RecordFactory& factory);

/// The island's grounds, scenery and sky.
dat::Region islandRegion(RecordFactory& factory, const Art& art);

/// A sky that runs through dawn, day, dusk and night.
dat::Sky addSky(RecordFactory& factory);

/// Gives that sky its other kinds of day, from clear to stormy.
void addWeather(RecordFactory& factory, dat::Region& region);

/// The lighthouse and jetty on the shore south of the town.
void addHarbour(RecordFactory& factory, const Art& art);

/// Gannet Rock, in a sea of its own south of the island's. It lies in one landblock.
void addIslet(RecordFactory& factory, const Art& art);

/// From the corner of that landblock. Exact on the beach, the meadow and the summit, which are level.
Position onIslet(const Vec2& point, float heading);

constexpr Vec2 beaconSpot(100, 140);

void addCave(RecordFactory& factory, const Art& art);
Position caveGrotto();

/// The terrain types, numbered as in the game.
enum class Soil {
    Rock = 0,
    Meadow = 1,
    Lush = 3,
    Cobbles = 7,
    Crops = 9,
    Sand = 10,
    Snow = 15,
    Shallows = 18,
    Sea = 20,
    ForestFloor = 21
};

/// The scenery numbers.
enum class Growth { None, Pasture, Oakwood, Firwood, Scree };

constexpr float islandHeightStep = 1;

} // namespace ps::demo
