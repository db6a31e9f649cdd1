#pragma once

#include "core/demo/kit/MeshRecords.h"

// A house is measured from its doorstep: the front wall runs along X at y = 0, and the rooms lie toward positive Y.

namespace ps::demo {

struct Art;
struct Materials;

constexpr float storeyHeight = 3.2F;
constexpr float roomHeight = 2.95F;
constexpr float wallThickness = 0.3F;
constexpr float houseDepth = 7.7F;
constexpr float overhang = 0.45F; ///< Of an upper floor, over the street.

enum class Walls { Whitewash, Ochre, Rose, Stone, Brick };
enum class Roofing { Tiles, Slates, Thatch };
enum class Ridge { AlongStreet, GableToStreet };
enum class Floors { One, Two, TwoAndCellar };

struct House {
    std::string_view name;
    Vec2 doorstep;
    float heading; ///< Of someone going in.
    float width;   ///< At least 8.2 m if it has stairs.
    Floors floors;
    Walls walls;
    Roofing roofing;
    Ridge ridge;

    bool hasUpstairs() const { return floors != Floors::One; }
};

/// The openings in the front wall, as seen from the street.
Outline frontDoor();
std::vector<Outline> windowsOf(const House& house, int storey);

Vec3 chimneyTop(const House& house);

Enclosure shellOf(const House& house, const Materials& materials);

struct Room {
    Enclosure shape;
    std::vector<std::pair<DataId, Frame>> furniture;
};

/// The ground-floor room and the doorway come first; then the upper room and the cellar, where there are such.
std::vector<Room> roomsOf(const House& house, const Art& art);

} // namespace ps::demo
