#include "core/formats/map/Symbols.h"

#include <array>
#include <cmath>

namespace ps::formats {
namespace {

struct SymbolLook {
    std::string_view meaning;
    Rgb colour;
};

constexpr std::array<SymbolLook, static_cast<std::size_t>(Symbol::Unknown) + 1> symbolLooks{{
    {"Stairs or ramp, rising with the arrow", ink::way},
    {"Way to the same letter on another level", ink::way},
    {"Step", ink::tread},
    {"Ledge, with ticks on the low side", ink::drop},
    {"Drop to the same letter on a lower level", ink::drop},
    {"Way outdoors", 0x2F7D3B},
    {"Fixed object", ink::object},
    {"Building", ink::building},
    {"Road", ink::road},
    {"Water", ink::water},
    {"Tree or rock", ink::tree},
    {"Contour, every 4 m", ink::contour},
    {"Arrival point", 0x1F7A3D},
    {"Portal", 0x7B2FBE},
    {"Lifestone", 0x1D6FD1},
    {"Door", 0xB9803F},
    {"Locked door", 0xB91C1C},
    {"Switch or pressure plate", 0x475569},
    {"Chest", 0x80600A},
    {"Locked chest", 0x80600A},
    {"NPC or vendor", 0x0B7285},
    {"Creature", 0xB4233C},
    {"Generator", 0x7A2E4D},
    {"Object whose class is not in the content", 0x8A8478},
}};

void drawPolygon(Layer& layer, const Vec2& at, Path corners, const Style& style) {
    for (Vec2& corner : corners) {
        corner += at;
    }
    layer.add({std::move(corners)}, style);
}

void drawSquare(Layer& layer, const Vec2& at, const Vec2& reach, const Style& style) {
    layer.add({Rect::around(at, reach).corners()}, style);
}

void drawPadlock(Layer& layer, const Vec2& at) {
    const Rgb colour = colourOf(Symbol::LockedDoor);
    layer.items.emplace_back(Disc{at - Vec2(0, 2.5F), 2.6F, {ink::floor, colour, 1.5F}});
    drawSquare(layer, at + Vec2(0, 1.8F), {4.4F, 3.5F}, {colour, ink::floor, 0.8F});
    layer.items.emplace_back(Disc{at + Vec2(0, 1.8F), 1.1F, {ink::floor}});
}

void drawChest(Layer& layer, const Vec2& at) {
    drawSquare(layer, at, {6, 4.5F}, {0xF2C230, ink::dark});
    layer.add({{at + Vec2(-6, -1), at + Vec2(6, -1)}, {at + Vec2(0, -2), at + Vec2(0, 1)}}, {.stroke = ink::dark});
}

void drawStairsSample(Layer& layer, const Vec2& at) {
    drawSquare(layer, at, {12, 6}, {ink::stairs, ink::tread, 0.7F});
    for (const float x : {-8.0F, -4.0F, 0.0F, 4.0F, 8.0F}) {
        layer.add({{at + Vec2(x, -6), at + Vec2(x, 6)}}, {.stroke = ink::tread, .width = 0.7F});
    }
    drawArrow(layer, at - Vec2(9, 0), at + Vec2(9, 0), ink::way);
}

} // namespace

std::string_view meaningOf(Symbol symbol) {
    return symbolLooks.at(static_cast<std::size_t>(symbol)).meaning;
}

Rgb colourOf(Symbol symbol) {
    return symbolLooks.at(static_cast<std::size_t>(symbol)).colour;
}

void drawSymbol(Layer& layer, Symbol symbol, const Vec2& at, const std::string& tag, const Vec2& along) {
    const Rgb colour = colourOf(symbol);
    const Style solid{colour, ink::floor, 1.2F};
    const auto disc = [&](float radius, const Style& style) { layer.items.emplace_back(Disc{at, radius, style}); };
    const Vec2 across = glm::normalize(Vec2(-along.y, along.x)) * 2.0F;
    switch (symbol) {
    case Symbol::Stairs: drawStairsSample(layer, at); break;
    case Symbol::Way:
    case Symbol::Drop:
    case Symbol::Generator: drawSquare(layer, at, Vec2(symbolRadius - 0.5F), solid); break;
    case Symbol::Creature: disc(symbolRadius - 0.5F, solid); break;
    case Symbol::Step: drawPolygon(layer, at, {{-11, 0}, {11, 0}}, {.stroke = colour}); break;
    case Symbol::Ledge: {
        std::vector<Path> paths;
        addLedge(paths, at - Vec2(11, 2), at + Vec2(11, -2));
        layer.add(std::move(paths), {.stroke = colour});
        break;
    }
    case Symbol::Exit: drawPolygon(layer, at, {-along, across * 2.5F, along}, {colour}); break;
    case Symbol::Object:
    case Symbol::Building:
    case Symbol::Road:
    case Symbol::Water: drawSquare(layer, at, {10, 6}, {colour, ink::shade}); break;
    case Symbol::Scenery: disc(5, {colour}); break;
    case Symbol::Contour:
        drawPolygon(layer, at, {{-11, 3}, {-4, -3}, {4, 2}, {11, -3}}, {.stroke = colour, .width = 1.4F});
        break;
    case Symbol::Arrival:
        disc(7, {ink::floor, colour, 2});
        disc(3, {colour});
        break;
    case Symbol::Portal:
        disc(symbolRadius, solid);
        disc(3.8F, {.stroke = 0xEBD9FF, .width = 1.8F});
        break;
    case Symbol::Lifestone: drawPolygon(layer, at, {{0, -9}, {6, 0}, {0, 9}, {-6, 0}}, solid); break;
    case Symbol::Door:
    case Symbol::LockedDoor:
        drawPolygon(layer, at, {along + across, along - across, -along - across, across - along},
                    {colour, ink::dark, 0.8F});
        break;
    case Symbol::Switch: drawPolygon(layer, at, {{0, -7}, {6.5F, 5}, {-6.5F, 5}}, solid); break;
    case Symbol::Chest:
    case Symbol::LockedChest: drawChest(layer, at); break;
    case Symbol::Npc:
        disc(symbolRadius - 0.5F, solid);
        layer.items.emplace_back(Disc{at - Vec2(0, 2.3F), 2.1F, {ink::floor}});
        drawPolygon(layer, at, {{-3.8F, 4}, {-2.4F, 0.8F}, {2.4F, 0.8F}, {3.8F, 4}}, {ink::floor});
        break;
    case Symbol::Unknown: disc(3, solid); break;
    }
    if (symbol == Symbol::LockedDoor || symbol == Symbol::LockedChest) {
        drawPadlock(layer, at + (symbol == Symbol::LockedChest ? Vec2(5, -3) : Vec2(0)));
    }
    if (!tag.empty()) {
        layer.items.emplace_back(Text{tag, at, tag.size() > 1 ? 9.0F : 11.0F, ink::floor, true, true});
    }
}

void drawArrow(Layer& layer, const Vec2& from, const Vec2& to, Rgb colour) {
    const Vec2 ahead = glm::normalize(to - from);
    const Vec2 aside = Vec2(-ahead.y, ahead.x) * 3.2F;
    layer.add({{from, to - ahead * 4.0F}}, {.stroke = colour, .width = 1.4F});
    layer.add({{to, to - ahead * 6.5F + aside, to - ahead * 6.5F - aside}}, {colour});
}

void addLedge(std::vector<Path>& paths, const Vec2& from, const Vec2& to) {
    const int ticks = static_cast<int>(std::lround(glm::distance(from, to) / 4));
    paths.push_back({from, to});
    for (int i = 0; i < ticks; ++i) {
        const Vec2 foot = glm::mix(from, to, (static_cast<float>(i) + 0.5F) / static_cast<float>(ticks));
        paths.push_back({foot, foot + glm::normalize(Vec2(from.y - to.y, to.x - from.x)) * 3.5F});
    }
}

} // namespace ps::formats
