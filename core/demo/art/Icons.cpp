#include "core/demo/art/Icons.h"

#include "core/dat/records/Mappers.h"
#include "core/demo/kit/Noise.h"
#include "core/demo/kit/RecordFactory.h"
#include "core/demo/kit/Sketch.h"
#include "core/net/messages/ObjectFlags.h"

#include <bit>

namespace ps::demo {
namespace {

namespace ink {
constexpr std::uint32_t steel = 0xC4CEDA;
constexpr std::uint32_t iron = 0x70747E;
constexpr std::uint32_t brass = 0xE2B44A;
constexpr std::uint32_t wood = 0xA8743C;
constexpr std::uint32_t leather = 0x7E4E2A;
constexpr std::uint32_t paper = 0xE8DCB8;
constexpr std::uint32_t glass = 0xA8CCD4;
constexpr std::uint32_t red = 0xD43A3C;
constexpr std::uint32_t orange = 0xF08428;
constexpr std::uint32_t yellow = 0xFADC64;
constexpr std::uint32_t green = 0x62AC48;
constexpr std::uint32_t blue = 0x4488E0;
constexpr std::uint32_t ice = 0xA4E0F8;
constexpr std::uint32_t violet = 0xA070E0;
constexpr std::uint32_t skin = 0xE0AE88;
constexpr std::uint32_t dark = 0x2C2630;
} // namespace ink

using Sketches = std::vector<std::pair<Icon, Sketch>>;

Sketch withHilt(Sketch blade) {
    return blade.line({{10, 22}, {6, 26}}, 3, ink::leather)
        .line({{7, 17}, {15, 25}}, 2.6F, ink::brass)
        .disc({5, 27}, 2.2F, ink::brass);
}

Sketch flaskOf(std::uint32_t liquid) {
    return Sketch()
        .box({13, 6}, {19, 15}, ink::glass)
        .disc({16, 20}, 9, ink::glass)
        .oval({16, 21.5F}, {7.6F, 6.6F}, liquid)
        .line({{14, 4.5F}, {18, 4.5F}}, 3.6F, ink::wood)
        .disc({12.5F, 18}, 1.4F, 0xF0F0F0);
}

Sketch bookBoundIn(std::uint32_t cover) {
    return Sketch()
        .box({8, 6}, {27, 29}, ink::paper)
        .box({5, 3}, {25, 26}, cover)
        .line({{7, 4.5F}, {7, 26}}, 3.4F, ink::leather);
}

Sketch keyOf(std::uint32_t metal, float width) {
    return Sketch()
        .line({{21, 21}, {17, 25}}, width, metal)
        .line({{13, 13}, {26, 26}, {22.5F, 29}}, width, metal)
        .ring({9.5F, 9.5F}, 4.8F, width, metal);
}

Sketch lampOf(std::uint32_t panes) {
    return Sketch()
        .ring({16, 6}, 3.2F, 1.6F, ink::brass)
        .polygon({{9, 12}, {23, 12}, {21, 26}, {11, 26}}, panes)
        .polygon({{16, 6}, {25, 13}, {7, 13}}, ink::brass)
        .line({{10, 27}, {22, 27}}, 3.4F, ink::brass);
}

Sketch heapOf(std::uint32_t powder) {
    return Sketch().oval({16, 23}, {13, 5}, ink::wood).polygon({{6, 22}, {14, 9}, {18, 9}, {26, 22}, {16, 25}}, powder);
}

Sketch charmOnCord() {
    return Sketch().line({{7, 3}, {16, 13}, {25, 3}}, 1.6F, ink::paper);
}

Sketch bootOf(std::uint32_t colour) {
    return Sketch()
        .polygon({{11, 5}, {20, 5}, {20, 18}, {28, 22}, {28, 27}, {11, 27}}, colour)
        .box({10, 4}, {21, 9}, ink::wood);
}

Sketches weaponSketches() {
    using namespace ink;
    Sketch arrows;
    for (const Vec2& by : {Vec2(-3, -2), Vec2(3, 3)}) {
        arrows.line({by + Vec2(7, 24), by + Vec2(23, 8)}, 1.6F, wood)
            .polygon({by + Vec2(27, 4), by + Vec2(24.5F, 11.5F), by + Vec2(19.5F, 6.5F)}, steel)
            .line({by + Vec2(7, 24), by + Vec2(10, 21)}, 4, red);
    }
    return {
        {Icon::Sword, withHilt(Sketch().polygon({{9, 19}, {23, 5}, {29, 3}, {27, 9}, {13, 23}}, steel))},
        {Icon::Cutlass, withHilt(Sketch().polygon({{9, 19}, {18, 12}, {26, 2}, {28, 10}, {23, 17}, {13, 23}}, ice))},
        {Icon::Bow, Sketch()
                        .line({{5, 27}, {27, 5}}, 1, paper)
                        .line({{4, 28}, {5, 19}, {10, 10}, {19, 5}, {28, 4}}, 3, wood)
                        .line({{8.5F, 12.5F}, {12.5F, 8.5F}}, 4, red)},
        {Icon::Arrows, arrows},
        {Icon::Wand, Sketch().line({{5, 27}, {13, 20}, {20, 12}}, 3, wood).star({22, 10}, 8, 5, ice)},
        {Icon::Buckler, Sketch()
                            .disc({16, 16}, 13, iron)
                            .disc({16, 16}, 10.5F, green)
                            .box({14, 6}, {18, 26}, paper)
                            .disc({16, 16}, 4, brass)},
        {Icon::Cap, Sketch()
                        .oval({15, 18}, {10, 8}, green)
                        .line({{4, 23}, {27, 23}}, 5, 0x3E7A34)
                        .line({{18, 19}, {23, 10}, {28, 5}}, 3.4F, red)},
        {Icon::Jerkin, Sketch()
                           .polygon({{11, 4},
                                     {16, 9},
                                     {21, 4},
                                     {29, 10},
                                     {26, 15},
                                     {23, 13},
                                     {24, 28},
                                     {8, 28},
                                     {9, 13},
                                     {6, 15},
                                     {3, 10}},
                                    wood)
                           .box({8, 20}, {24, 23}, leather)
                           .disc({16, 21.5F}, 2, brass)},
        {Icon::Ring, Sketch().ring({16, 19}, 7.5F, 3.4F, brass).polygon({{16, 3}, {22, 9}, {16, 15}, {10, 9}}, red)},
    };
}

Sketches goodsSketches() {
    using namespace ink;
    return {
        {Icon::Draught, flaskOf(red)},
        {Icon::ManaTonic, flaskOf(blue)},
        {Icon::Bun, Sketch()
                        .oval({16, 18}, {13, 9.5F}, 0xD08C3C)
                        .line({{7, 16}, {16, 14}, {25, 16}}, 2, paper)
                        .line({{17, 10}, {15, 15}, {16, 24}}, 2, paper)},
        {Icon::Bandages, Sketch()
                             .box({14, 21}, {29, 27}, paper)
                             .disc({14, 16}, 11, paper)
                             .box({12, 10}, {16, 22}, red)
                             .box({8, 14}, {20, 18}, red)},
        {Icon::Coins, Sketch()
                          .oval({12, 24}, {9, 4}, brass)
                          .oval({12, 20}, {9, 4}, brass)
                          .oval({12, 16}, {9, 4}, brass)
                          .disc({21, 13}, 8, yellow)
                          .star({21, 13}, 4.6F, 5, orange)},
        {Icon::Satchel, Sketch()
                            .ring({16, 12}, 8, 2.2F, leather)
                            .box({4, 12}, {28, 28}, leather)
                            .polygon({{3, 11}, {29, 11}, {27, 20}, {16, 23}, {5, 20}}, wood)
                            .disc({16, 21}, 2.2F, brass)},
        {Icon::Pouch, Sketch()
                          .polygon({{9, 4}, {23, 4}, {16, 15}}, violet)
                          .oval({16, 20}, {11, 9}, violet)
                          .line({{12, 11}, {20, 11}, {24, 15}}, 2, brass)},
        {Icon::Notebook, bookBoundIn(green).box({12, 8}, {22, 13}, paper)},
        {Icon::Diary, bookBoundIn(0x4C4488).star({16.5F, 14}, 6, 5, yellow)},
        {Icon::Scroll, Sketch()
                           .box({7, 6}, {25, 26}, paper)
                           .line({{5, 6}, {27, 6}}, 4.6F, 0xCCB884)
                           .line({{5, 26}, {27, 26}}, 4.6F, 0xCCB884)
                           .star({16, 16}, 6, 4, violet)},
        {Icon::SmallKey, keyOf(paper, 2.4F)},
        {Icon::GreatKey, keyOf(brass, 3.6F)},
        {Icon::Lockpick,
         Sketch().line({{10, 22}, {23, 9}, {23, 4}, {27, 5}}, 1.8F, steel).line({{5, 27}, {12, 20}}, 4.4F, leather)},
        {Icon::Pearl, Sketch().oval({16, 22}, {13, 6}, 0x7C7898).disc({16, 16}, 7, 0xF0E4EC)},
        {Icon::Claw, Sketch()
                         .line({{5, 27}, {11, 21}}, 5, orange)
                         .polygon({{16, 23}, {25, 21}, {29, 13}, {18, 17}}, orange)
                         .polygon({{7, 19}, {10, 9}, {18, 4}, {26, 5}, {18, 11}, {19, 20}, {14, 25}}, 0xE0562C)},
        {Icon::Wing, Sketch()
                         .polygon({{4, 26}, {9, 10}, {27, 3}, {28, 15}, {22, 19}, {22, 27}}, 0x9484C4)
                         .disc({20, 11}, 4, yellow)
                         .disc({20, 11}, 1.8F, dark)},
        {Icon::Toadstool, Sketch()
                              .line({{16, 16}, {15, 26}}, 7, paper)
                              .polygon({{3, 18}, {6, 9}, {12, 4}, {20, 4}, {26, 9}, {29, 18}}, red)
                              .disc({11, 11}, 2.2F, paper)
                              .disc({21, 13}, 2.6F, paper)},
        {Icon::Lamp, lampOf(0x566878)},
        {Icon::LitLamp, lampOf(orange).oval({16, 19.5F}, {3, 5}, yellow)},
        {Icon::Ember, Sketch()
                          .polygon({{5, 18}, {11, 6}, {22, 5}, {28, 16}, {22, 27}, {10, 26}}, 0xC43C18)
                          .star({16, 16}, 9, 6, yellow)},
    };
}

Sketches componentSketches() {
    using namespace ink;
    return {
        {Icon::Beetle, Sketch()
                           .line({{5, 11}, {27, 26}}, 1.6F, iron)
                           .line({{27, 11}, {5, 26}}, 1.6F, iron)
                           .disc({16, 8}, 4, iron)
                           .oval({16, 19}, {8, 10}, 0x30A898)
                           .line({{16, 11}, {16, 28}}, 1, dark)},
        {Icon::Thyme, Sketch()
                          .line({{13, 29}, {17, 8}}, 1.8F, wood)
                          .oval({9, 20}, {5, 3}, green)
                          .oval({21, 21}, {5, 3}, green)
                          .oval({11, 12}, {4.6F, 3}, green)
                          .oval({22, 13}, {4.6F, 3}, green)
                          .oval({17, 6}, {3, 4}, green)},
        {Icon::Thistle, Sketch()
                            .line({{8, 21}, {16, 28}, {24, 21}}, 2.4F, green)
                            .star({16, 11}, 9.5F, 9, violet)
                            .oval({16, 19}, {5, 6}, green)},
        {Icon::Salt, heapOf(0xE4E8EC)},
        {Icon::Soot, heapOf(0x54505C)},
        {Icon::Dew,
         Sketch().polygon({{16, 3}, {23, 17}, {9, 17}}, ice).disc({16, 20}, 8, ice).disc({13, 19}, 1.6F, 0xF0F0F0)},
        {Icon::OakCharm, charmOnCord().oval({16, 21}, {6, 8}, 0xC89448).oval({16, 15}, {7.6F, 4}, leather)},
        {Icon::ShellCharm, charmOnCord()
                               .polygon({{16, 11}, {27, 21}, {22, 28}, {10, 28}, {5, 21}}, 0xF0B8B0)
                               .line({{12, 26}, {16, 14}, {20, 26}}, 1, red)},
    };
}

Sketches signSketches() {
    using namespace ink;
    return {
        {Icon::Flame,
         Sketch()
             .polygon({{16, 2}, {21, 12}, {25, 8}, {26, 21}, {21, 28}, {11, 28}, {6, 21}, {8, 10}, {11, 14}}, orange)
             .polygon({{16, 13}, {21, 23}, {18, 27}, {14, 27}, {11, 23}}, yellow)},
        {Icon::Frost, Sketch().star({16, 16}, 14, 6, ice).star({16, 16}, 7, 6, blue)},
        {Icon::Heart,
         Sketch().polygon({{16, 9}, {20, 5}, {26, 6}, {29, 12}, {26, 19}, {16, 28}, {6, 19}, {3, 12}, {6, 6}, {12, 5}},
                          red)},
        {Icon::Ward, Sketch()
                         .polygon({{16, 3}, {27, 6}, {26, 19}, {16, 29}, {6, 19}, {5, 6}}, steel)
                         .polygon({{16, 7}, {23, 9}, {22.5F, 18}, {16, 24}, {9.5F, 18}, {9, 9}}, blue)},
        {Icon::Might, Sketch()
                          .line({{6, 23}, {23, 24}, {22, 11}}, 6.4F, skin)
                          .oval({12, 19}, {6, 5.4F}, skin)
                          .disc({20, 8}, 4.6F, skin)},
        {Icon::Boot, bootOf(leather).line({{3, 13}, {8, 13}}, 1.6F, ice).line({{2, 19}, {8, 19}}, 1.6F, ice)},
        {Icon::Spring, bootOf(green).polygon({{5.5F, 8}, {10, 17}, {1, 17}}, yellow)},
        {Icon::Home, Sketch()
                         .box({7, 15}, {25, 28}, paper)
                         .polygon({{16, 3}, {30, 16}, {2, 16}}, red)
                         .box({13, 19}, {19, 28}, leather)},
        {Icon::Moon,
         Sketch()
             .polygon({{17, 3}, {12, 11}, {13, 19}, {19, 23}, {28, 22}, {20, 29}, {10, 27}, {4, 19}, {5, 10}, {10, 5}},
                      violet)
             .star({23, 11}, 5, 4, yellow)},
        {Icon::Sun, Sketch().star({16, 16}, 15, 10, orange).disc({16, 16}, 7, yellow)},
        {Icon::Skull, Sketch()
                          .box({11, 20}, {21, 28}, paper)
                          .disc({16, 13}, 10.5F, paper)
                          .disc({11.5F, 15}, 3, dark)
                          .disc({20.5F, 15}, 3, dark)},
        {Icon::Person, Sketch().oval({16, 24}, {11, 6}, blue).disc({16, 10}, 7, leather).disc({16, 12.5F}, 5.6F, skin)},
        {Icon::Paw, Sketch()
                        .oval({16, 22}, {8, 6}, wood)
                        .disc({6, 14}, 3, wood)
                        .disc({12, 8}, 3.3F, wood)
                        .disc({20, 8}, 3.3F, wood)
                        .disc({26, 14}, 3, wood)},
        {Icon::Chest,
         Sketch().oval({16, 13}, {12.6F, 7}, wood).box({3, 14}, {29, 27}, leather).box({13, 11}, {19, 19}, brass)},
        {Icon::Door, Sketch()
                         .box({8, 3}, {24, 29}, wood)
                         .box({8, 8}, {24, 11}, iron)
                         .box({8, 22}, {24, 25}, iron)
                         .disc({20, 16.5F}, 1.8F, brass)},
        {Icon::Portal,
         Sketch().oval({16, 16}, {11, 14}, violet).oval({16, 16}, {6, 8.5F}, 0x381878).star({16, 16}, 5, 4, paper)},
        {Icon::Lifestone, Sketch()
                              .oval({16, 26}, {10, 3.6F}, iron)
                              .polygon({{16, 2}, {23, 10}, {21, 19}, {16, 26}, {11, 19}, {9, 10}}, blue)},
        {Icon::Sign, Sketch().box({14, 4}, {18, 30}, leather).box({4, 6}, {28, 20}, wood).box({9, 8}, {23, 18}, paper)},
    };
}

/// Lighter in the middle, with a raised rim.
Picture backingTile(std::uint32_t colour) {
    return paint(Sketch::side, Sketch::side, [&](const Vec2& uv) {
        const float fromRim = std::min({uv.x, uv.y, 1 - uv.x, 1 - uv.y}) * Sketch::side;
        const float glow = 1.15F - 0.9F * glm::distance(uv, Vec2(0.5F)) + 0.16F * (noise(uv, 6, 2, 5) - 0.5F);
        return Texel{rgb(colour) * glow, fromRim < 1 ? -1.5F : 0};
    });
}

Picture borderTile(std::uint32_t colour) {
    return paint(Sketch::side, Sketch::side, [&](const Vec2& uv) {
        const bool rim = std::min({uv.x, uv.y, 1 - uv.x, 1 - uv.y}) * Sketch::side < 1;
        return Texel{.colour = rgb(colour), .alpha = rim ? 1.0F : 0.0F};
    });
}

/// The mappers are keyed by the number of a mask's lowest bit, from 1.
std::uint32_t tileKey(std::uint32_t mask) {
    return static_cast<std::uint32_t>(std::countr_zero(mask)) + 1;
}

void addIconTiles(RecordFactory& factory) {
    namespace type = net::item_type;
    constexpr std::uint32_t fallback = 0x21;
    dat::DidMapper master{.id = dat::DidMapper::usualMasterId};
    const auto addGroup = [&](std::uint32_t group, const std::vector<std::pair<std::uint32_t, Picture>>& tiles) {
        dat::DidMapper mapper;
        for (const auto& [key, tile] : tiles) {
            mapper.records.items.push_back({key, factory.image(tile, dat::PixelFormat::A8R8G8B8)});
        }
        master.records.items.push_back({group, factory.add(std::move(mapper))});
    };
    addGroup(0x10000004, {{tileKey(type::meleeWeapon), backingTile(0x7A4038)},
                          {tileKey(type::armour), backingTile(0x44587C)},
                          {tileKey(type::clothing), backingTile(0x44587C)},
                          {tileKey(type::jewellery), backingTile(0x6C4470)},
                          {tileKey(type::food), backingTile(0x4C6840)},
                          {tileKey(type::missileWeapon), backingTile(0x7A4038)},
                          {tileKey(type::container), backingTile(0x686048)},
                          {tileKey(type::gem), backingTile(0x6C4470)},
                          {tileKey(type::spellComponent), backingTile(0x38646C)},
                          {tileKey(type::writable), backingTile(0x686048)},
                          {tileKey(type::caster), backingTile(0x504488)},
                          {fallback, backingTile(0x585A62)}});
    addGroup(0x10000005, {{1, backingTile(0x78C8FF)}, {6, backingTile(0xFFA040)}, {fallback, backingTile(0x14100E)}});
    std::vector<std::pair<std::uint32_t, Picture>> backings;
    for (std::uint32_t level = 1; level <= 8; ++level) {
        backings.emplace_back(level, backingTile(0x303C6C + 0x0C0004 * level));
    }
    addGroup(0x10000006, backings);
    addGroup(0x10000007, {{1, borderTile(0xC84840)},
                          {2, borderTile(0x88A8D8)},
                          {3, Sketch().disc({27, 27}, 2.4F, ink::yellow).picture()},
                          {4, Sketch().disc({27, 27}, 2.4F, ink::green).picture()}});
    factory.add(std::move(master));
}

} // namespace

void addIcons(RecordFactory& factory) {
    for (const Sketches& group : {weaponSketches(), goodsSketches(), componentSketches(), signSketches()}) {
        for (const auto& [icon, sketch] : group) {
            const bool glows = icon == Icon::Wand || icon == Icon::Ring || icon == Icon::Ember || icon == Icon::LitLamp;
            factory.image(sketch.picture(glows ? Sketch::Edge::White : Sketch::Edge::Dark), dat::PixelFormat::A8R8G8B8,
                          idOf(icon));
        }
    }
    addIconTiles(factory);
}

} // namespace ps::demo
