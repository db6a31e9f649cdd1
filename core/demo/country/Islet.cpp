#include "core/demo/DemoPlaces.h"
#include "core/demo/art/Props.h"
#include "core/demo/country/Country.h"
#include "core/demo/effects/Effects.h"
#include "core/demo/kit/Land.h"
#include "core/demo/kit/RecordFactory.h"
#include "core/demo/kit/Site.h"

namespace ps::demo {
namespace {

/// As on a map, with north at the top. The beach is at 0, the meadow at 6 and the summit at 13.
constexpr std::array<std::array<std::uint8_t, 9>, 9> isletHeights{{
    {0, 0, 0, 0, 0, 0, 0, 0, 0},
    {0, 0, 0, 5, 8, 7, 2, 0, 0},
    {0, 0, 9, 13, 13, 13, 7, 0, 0},
    {0, 0, 8, 13, 13, 13, 8, 0, 0},
    {0, 0, 6, 6, 6, 6, 5, 0, 0},
    {0, 0, 6, 6, 6, 6, 3, 0, 0},
    {0, 0, 0, 0, 0, 0, 0, 0, 0},
    {0, 0, 0, 0, 0, 0, 0, 0, 0},
    {0, 0, 0, 0, 0, 0, 0, 0, 0},
}};

/// Likewise: shallows, sand, rock, grass, lush grass and the path.
constexpr std::array<std::string_view, 9> isletCover{
    "~~~~~~~~~", //
    "~~.###.~~", //
    "~.#,,,#.~", //
    "~.;,=,;.~", //
    "~.;;=,;.~", //
    "~.,;=;,.~", //
    "~.......~", //
    "~~.....~~", //
    "~~~~~~~~~", //
};

LandPoint isletPoint(int east, int north) {
    const auto row = static_cast<std::size_t>(8 - north);
    const auto column = static_cast<std::size_t>(east);
    const char cover = isletCover.at(row).at(column);
    constexpr std::array soils{Soil::Shallows, Soil::Sand, Soil::Rock, Soil::Meadow, Soil::Lush, Soil::Meadow};
    const Soil soil = soils.at(std::string_view("~.#,;=").find(cover));
    return {isletHeights.at(row).at(column), dat::TerrainPoint::of(static_cast<int>(soil), cover == '=' ? 1 : 0, 0)};
}

/// As wide as the island's, and deep enough to fill the view.
void addSouthernSea(RecordFactory& factory) {
    for (int x = -15; x <= 15; ++x) {
        for (int y = -5; y <= 5; ++y) {
            addTerrain(factory, *demoIsletBlock.neighbour(x, y), [&](int east, int north) {
                const int fromWest = x * CellId::landCellsPerSide + east;
                const int fromSouth = y * CellId::landCellsPerSide + north;
                const int fromMiddle = std::max(std::abs(fromWest - 4), std::abs(fromSouth - 4));
                return fromMiddle <= 4 ? isletPoint(fromWest, fromSouth)
                                       : LandPoint{0, dat::TerrainPoint::of(static_cast<int>(Soil::Sea), 0, 0)};
            });
        }
    }
}

Prop ruinedColumn(const Materials& with, float height) {
    Mesh column;
    column.box(standing({0, 0, -0.2F}, {1.2F, 1.2F, 0.55F}), with.mossyStone)
        .lathe({{0.48F, 0.35F}, {0.42F, height}, {0.2F, height + 0.15F}, {0, height}}, 8, with.greyStone);
    return {column, {{.radius = 0.55F, .height = height}}};
}

Prop ruinedArch(const Materials& with) {
    Mesh arch;
    for (const float x : {-2.1F, 2.1F}) {
        arch.box(standing({x, 0, -0.2F}, {1, 1.1F, 4}), with.mossyStone);
    }
    arch.box(standing({0, 0, 3.8F}, {5.8F, 1.3F, 0.7F}), with.greyStone)
        .prism({{-2.9F, -0.5F, 4.5F}, {1.4F, -0.5F, 4.5F}, {0.3F, -0.5F, 5.6F}}, {0, 1, 0}, with.mossyStone);
    return {arch, {{{-2.1F, 0, 0}, 0.65F, 4}, {{2.1F, 0, 0}, 0.65F, 4}}};
}

void dressIslet(Site& site, RecordFactory& factory, const Art& art) {
    const auto put = [&](DataId model, const std::vector<Vec2>& spots) {
        for (const Vec2& spot : spots) {
            site.placeOutdoors(model, onIslet(spot, 37 * spot.x + 11 * spot.y).frame);
        }
    };
    site.placeOutdoors(art.street.jetty, onIslet({96, 31}, 180).frame);
    site.placeOutdoors(art.street.boat, onIslet({101, 9}, 85).frame);
    put(art.street.lampPost, {{93, 33}, {92.5F, 74}, {100.5F, 121}});
    put(art.furniture.barrel, {{91, 32}, {90.2F, 32.6F}, {104, 131}});
    put(art.furniture.crates, {{102, 31}, {105.5F, 133}});
    put(art.plants.boulder, {{72, 44}, {76, 29}, {118, 42}, {112, 27}, {116, 90}, {78, 124}, {113, 140}});
    put(art.plants.tor, {{54, 38}, {58, 45}, {130, 36}, {50, 95}, {75, 141}, {118, 124}, {136, 44}});
    put(art.plants.bush, {{89, 76}, {104, 78}, {84, 94}, {109, 92}, {70, 74}, {86, 124}, {106, 122}, {88, 138}});
    put(art.plants.goldenOak, {{112, 80}, {80, 134}});
    put(art.plants.oak, {{76, 95}, {118, 74}});
    put(art.plants.fir, {{52, 74}, {110, 143}, {116, 134}, {84, 143}});

    const Mesh plinth = Mesh().lathe({{1.9F, -0.3F}, {1.8F, 0.25F}, {0, 0.3F}}, 10, art.materials.greyStone);
    put(factory.prop({plinth, {{.radius = 1.7F, .height = 4}}}), {beaconSpot});
    site.placeOutdoors(factory.prop(ruinedArch(art.materials)), onIslet({60, 84}, 90).frame);
    put(factory.prop(ruinedColumn(art.materials, 3.8F)), {{65, 79}, {65, 89}, {75, 89}, {55, 79}});
    put(factory.prop(ruinedColumn(art.materials, 1.5F)), {{70, 79}, {70, 89}, {75, 79}, {55, 89}});
    put(lively::gulls, {{96, 60}, beaconSpot});
}

} // namespace

Position onIslet(const Vec2& point, float heading) {
    const Vec2 vertex = glm::round(point / landCellSide);
    const float height = isletPoint(static_cast<int>(vertex.x), static_cast<int>(vertex.y)).height;
    const Vec3 origin(point, height * islandHeightStep + 0.005F);
    return {landCellAt(demoIsletBlock, origin), at(origin, heading)};
}

void addIslet(RecordFactory& factory, const Art& art) {
    addSouthernSea(factory);
    Site site(demoIsletBlock);
    dressIslet(site, factory, art);
    site.records().addTo(factory);
}

} // namespace ps::demo
