#include "core/demo/DemoPlaces.h"
#include "core/demo/art/Props.h"
#include "core/demo/country/Country.h"
#include "core/demo/kit/Noise.h"
#include "core/demo/kit/Site.h"

#include <cmath>

namespace ps::demo {
namespace {

/// A cross-section of the cave, measured from its mouth. Each cell lies between two.
struct CaveSection {
    Vec3 floor;
    float heading;
    float halfWidth;
    float height;
};

constexpr Vec3 caveMouth(108, 100, caveHeight);
constexpr std::size_t cellsSeenFromOutside = 5;
constexpr std::size_t grottoCell = 11;
constexpr std::array<CaveSection, 16> caveSections{{
    {{0, 0, 0}, 0, 2.2F, 3.6F},
    {{0, 4, 0}, 0, 2.1F, 3.4F},
    {{0, 10, -2}, 0, 2, 3.3F},
    {{0.5F, 16, -4.5F}, 12, 2.2F, 3.4F},
    {{3, 22, -7}, 35, 2, 3.2F},
    {{8, 26, -8.5F}, 62, 2.4F, 3.8F},
    {{14, 28, -9}, 75, 4.2F, 5.5F},
    {{21, 30, -9}, 68, 4, 5},
    {{26, 33, -10}, 45, 2, 3.2F},
    {{29, 38, -12}, 18, 2.1F, 3.4F},
    {{30, 44, -14}, 0, 2.6F, 4},
    {{30, 49, -14}, 0, 7.5F, 7.5F},
    {{30, 56, -14}, 0, 10, 10},
    {{30, 63, -14}, 0, 9, 9},
    {{30, 69, -14}, 0, 5.5F, 6},
    {{30, 72, -14}, 0, 2, 2.5F},
}};

/// It faces back toward the mouth.
Outline outlineOf(const CaveSection& section) {
    const Outline unit{{-0.72F, 0, 0},    {0.72F, 0, 0}, {1, 0, 0.33F},     {0.82F, 0, 0.72F},
                       {0.35F, 0, 0.97F}, {-0.3F, 0, 1}, {-0.85F, 0, 0.7F}, {-1, 0, 0.3F}};
    Outline outline;
    for (const Vec3& point : unit) {
        outline.push_back(
            at(section.floor, section.heading).toParent(point * Vec3(section.halfWidth, 1, section.height)));
    }
    return outline;
}

/// Rock has no grain to follow, so each facet takes the texture along the axis that it most nearly faces.
void addFacet(Mesh& mesh, const Outline& facet, const Material& material) {
    const Vec3 normal = planeOf(facet).normal;
    Face face{.material = material};
    for (const Vec3& point : facet) {
        const float sideways = std::abs(normal.x) > std::abs(normal.y) ? point.y : point.x;
        const Vec2 uv = std::abs(normal.z) > 0.75F ? Vec2(point) : Vec2(sideways, -point.z);
        face.corners.push_back({point, normal, uv / material.repeat});
    }
    mesh.add(face);
}

/// The skin between two outlines, facing in. Its first side is the floor.
Mesh skin(const Outline& nearer, const Outline& further, const Material& floor, const Material& walls) {
    Mesh mesh;
    for (std::size_t i = 0; i < nearer.size(); ++i) {
        const std::size_t next = (i + 1) % nearer.size();
        addFacet(mesh, {nearer[i], nearer[next], further[next]}, i == 0 ? floor : walls);
        addFacet(mesh, {nearer[i], further[next], further[i]}, i == 0 ? floor : walls);
    }
    return mesh;
}

/// The drawn walls: a finer skin, hollowed out between the two outlines, which it must still meet.
Mesh roughSkin(const Outline& nearer, const Outline& further, const Materials& with) {
    constexpr int slices = 4;
    const auto ringAt = [&](int slice) {
        const float t = static_cast<float>(slice) / slices;
        const Vec3 middle = glm::mix(centreOf(nearer), centreOf(further), t);
        Outline ring;
        for (std::size_t i = 0; i < nearer.size(); ++i) {
            const std::size_t next = (i + 1) % nearer.size();
            const Vec3 corner = glm::mix(nearer[i], further[i], t);
            ring.push_back(corner);
            if (i != 0) {
                ring.push_back((corner + glm::mix(nearer[next], further[next], t)) / 2.0F);
            }
        }
        for (std::size_t i = 2; slice % slices != 0 && i < ring.size(); ++i) {
            ring[i] += (ring[i] - middle) * (0.12F + 0.24F * drift(ring[i] * 0.9F, 90).x);
        }
        return ring;
    };
    Mesh mesh;
    for (int slice = 0; slice < slices; ++slice) {
        mesh.add(skin(ringAt(slice), ringAt(slice + 1), with.earth, with.rock));
    }
    return mesh.as(Role::Drawn);
}

Enclosure stretchOfCave(std::size_t index, const Materials& with) {
    const Outline nearer = outlineOf(caveSections[index]);
    const Outline further = outlineOf(caveSections[index + 1]);
    Enclosure cell{skin(nearer, further, {}, {}).as(Role::Solid).add(roughSkin(nearer, further, with)),
                   {reversed(nearer)}};
    if (index + 2 < caveSections.size()) {
        cell.portals.push_back(further);
    } else {
        addFacet(cell.mesh, further, with.rock);
    }
    return cell;
}

/// The crag that the cave's mouth is in: that outline, swelling as it goes back.
Enclosure crag(const Materials& with) {
    const Outline mouth = outlineOf(caveSections.front());
    Enclosure shell{.portals = {mouth}};
    Outline previous = mouth;
    for (const Vec3& swell : {Vec3(1.6F, -0.7F, 1.4F), Vec3(2.9F, 1.5F, 1.9F), Vec3(4, 6, 2.6F), Vec3(4.2F, 12, 2.3F),
                              Vec3(2.8F, 17, 1.2F), Vec3(0.02F, 19, 0.01F)}) {
        Outline ring;
        for (const Vec3& point : mouth) {
            const Vec3 swollen(point.x * swell.x, swell.y, point.z * swell.z);
            ring.push_back(point.z > 0 ? swollen + 0.2F * swell.x * drift(swollen, 91) : swollen * Vec3(1.5F, 1, 1));
        }
        const Mesh band = skin(previous, ring, {}, with.rock).insideOut();
        for (const Face& face : band.faces()) {
            if (face.material.surface) {
                shell.mesh.add(face);
            }
        }
        previous = ring;
    }
    return shell;
}

void decorateCave(Site& site, CellId cell, std::size_t index, const Art& art) {
    const CaveSection& nearer = caveSections[index];
    const CaveSection& further = caveSections[index + 1];
    const Frame middle = at(caveMouth + (nearer.floor + further.floor) / 2.0F, (nearer.heading + further.heading) / 2);
    const float side = (nearer.halfWidth + further.halfWidth) * (index % 2 == 0 ? 0.3F : -0.3F);
    if (std::abs(side) > 1.9F) {
        const DataId gems = index % 2 == 0 ? art.lamps.aquamarines : art.lamps.amethysts;
        site.place(cell, gems, middle.toParent(at({side, 0, 0}, 40 * side)));
        for (const Vec2& spot : {Vec2(-1, 0.5F), Vec2(-0.8F, -0.6F), Vec2(0.75F, 1.2F)}) {
            site.place(cell, art.plants.stalagmite, middle.toParent(at({spot.x * side, spot.y, 0}, 90 * spot.y)));
            const Vec3 roof(spot.x * side / 2, spot.y, 0.48F * (nearer.height + further.height));
            site.place(cell, art.plants.stalagmite, middle.toParent(Frame{roof, facing(0, 180)}));
        }
    } else {
        site.place(cell, art.lamps.candles, middle.toParent(at({side, 0, 0})));
    }
}

} // namespace

void addCave(RecordFactory& factory, const Art& art) {
    Site site(demoCaveBlock);
    for (std::size_t i = 0; i + 1 < caveSections.size(); ++i) {
        const CellId cell = site.addCell(addStructure(factory, stretchOfCave(i, art.materials)), {caveMouth},
                                         i < cellsSeenFromOutside ? Exposure::SeenOutside : Exposure::Sealed);
        decorateCave(site, cell, i, art);
    }
    site.addBuilding(factory, crag(art.materials), {caveMouth});
    for (const Vec3& offset : {Vec3(-5.5F, -2, 0), Vec3(6, -1.5F, 0)}) {
        site.placeOutdoors(art.plants.boulder, at(caveMouth + offset, 50 * offset.x));
    }
    for (const Vec3& offset :
         {Vec3(-6.4F, 2, 0), Vec3(7, 3, 0.6F), Vec3(-8.5F, 7, 1.5F), Vec3(-3.5F, 6, 4.8F), Vec3(4, 8, 5.5F)}) {
        site.placeOutdoors(art.plants.tor, at(caveMouth + offset, 50 * offset.x));
    }
    for (const Vec3& offset : {Vec3(-3.9F, -1.4F, 0), Vec3(9, -1.5F, 0), Vec3(1.5F, 1.5F, 6.2F)}) {
        site.placeOutdoors(art.plants.bush, at(caveMouth + offset, 50 * offset.x));
    }
    site.placeOutdoors(art.street.lampPost, at(caveMouth + Vec3(3.4F, -2, 0)));
    site.records().addTo(factory);
}

Position caveGrotto() {
    return {CellId(demoCaveBlock, CellId::firstIndoor + grottoCell),
            at(caveMouth + caveSections[grottoCell].floor + Vec3(0, 1, 0.005F))};
}

} // namespace ps::demo
