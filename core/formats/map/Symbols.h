#pragma once

#include "core/formats/map/Drawing.h"

namespace ps::formats {

namespace ink {
constexpr Rgb paper = 0xFBF9F4;
constexpr Rgb rock = 0xE6E0D3;
constexpr Rgb grid = 0xDDD6C7;
constexpr Rgb shade = 0xCFC6B2;
constexpr Rgb floor = 0xFFFEFB;
constexpr Rgb dark = 0x38322B;
constexpr Rgb faint = 0x6F6657;
constexpr Rgb stairs = 0xF6E3B4;
constexpr Rgb tread = 0xB99B5B;
constexpr Rgb way = 0x744A00;
constexpr Rgb drop = 0xC2410C;
constexpr Rgb object = 0xD9D0BC;
constexpr Rgb grass = 0xDCE5C6;
constexpr Rgb contour = 0xBDC8A0;
constexpr Rgb tree = 0xA9C08C;
constexpr Rgb water = 0xB5D3E3;
constexpr Rgb road = 0xF1E6CA;
constexpr Rgb building = 0xB9AB94;
} // namespace ink

/// In the legend's order.
enum class Symbol {
    Stairs,
    Way,
    Step,
    Ledge,
    Drop,
    Exit,
    Object,
    Building,
    Road,
    Water,
    Scenery,
    Contour,
    Arrival,
    Portal,
    Lifestone,
    Door,
    LockedDoor,
    Switch,
    Chest,
    LockedChest,
    Npc,
    Creature,
    Generator,
    Unknown,
};

/// Pixels that a symbol reaches from its middle.
constexpr float symbolRadius = 8;

std::string_view meaningOf(Symbol symbol);

/// For its label.
Rgb colourOf(Symbol symbol);

/// `tag` is the letter or number of those that have one. `along` runs from a door's middle to its jamb.
void drawSymbol(Layer& layer, Symbol symbol, const Vec2& at, const std::string& tag = {}, const Vec2& along = {7, 0});

void drawArrow(Layer& layer, const Vec2& from, const Vec2& to, Rgb colour);

/// A line, with ticks on its right, where the floor falls away.
void addLedge(std::vector<Path>& paths, const Vec2& from, const Vec2& to);

} // namespace ps::formats
