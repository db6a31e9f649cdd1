#include "core/demo/dungeon/Vaults.h"

#include "core/demo/art/Materials.h"

#include <cmath>

namespace ps::demo {
namespace {

constexpr float bayEdge = baySide / 2;
constexpr float lightingStep = 1.5F;
constexpr int archSegments = 6;

struct VaultMaterials {
    Material wall;
    Material floor;
    Material vault;
    Material trim;
};

VaultMaterials materialsOf(const Bay& bay, const Materials& with) {
    switch (bay.district) {
    case District::Keep: return {with.sandstone, with.flagstones, with.whitewash, with.greyStone};
    case District::Barracks: return {with.fieldstone, with.flagstones, with.brick, with.sandstone};
    case District::Library:
        return {with.ochreWash, bay.use == Use::Study ? with.boards : with.chequer, with.slateWash, with.sandstone};
    case District::Cisterns: return {with.mossyStone, with.darkFlags, with.mossyStone, with.greyStone};
    case District::Forge: return {with.basalt, with.darkFlags, with.brick, with.basalt};
    case District::Catacombs: return {with.boneStone, with.earth, with.boneStone, with.greyStone};
    default: return {with.blueStone, with.chequer, with.basalt, with.blueStone};
    }
}

/// A cross-section: upright walls and an elliptical vault.
struct Arch {
    float halfWidth;
    float spring;
    float rise;

    /// From the eastern springing, 0, over to the western.
    Vec3 point(int i, float y) const {
        const Vec3 around = headingVector(90 - 180.0F * static_cast<float>(i) / archSegments);
        return {std::round(around.x * halfWidth * 1024) / 1024, y, spring + around.y * rise};
    }

    /// It faces south.
    Outline outline(float y) const {
        Outline points{{-halfWidth, y, 0}, {halfWidth, y, 0}};
        for (int i = 0; i <= archSegments; ++i) {
            points.push_back(point(i, y));
        }
        return points;
    }
};

constexpr Arch passageArch{passageHalfWidth, 2.4F, 1.3F};

/// A barrel vault that runs north to `end`, from `start` or from the groins, whichever is further.
Mesh barrelVault(const Arch& arch, float start, float end, bool groined, const Material& material) {
    const float segmentLength = glm::distance(arch.point(1, 0), arch.point(2, 0));
    const auto corner = [&](int i, float y) {
        const Vec3 point = arch.point(i, y);
        const Vec3 inward = glm::normalize(Vec3(-point.x, 0, arch.spring - point.z));
        return Corner{point, inward, Vec2(y, static_cast<float>(i) * segmentLength) / material.repeat};
    };
    Mesh vault;
    for (int i = 0; i < archSegments; ++i) {
        Face strip{{corner(i + 1, end), corner(i, end)}, material};
        for (const int edge : {i, i + 1}) {
            const float y = groined ? std::abs(arch.point(edge, 0).x) : start;
            if (y < end - 0.01F) {
                strip.corners.push_back(corner(edge, y));
            }
        }
        vault.add(strip);
    }
    return vault;
}

Mesh sideWalls(const Arch& arch, float start, float end, const Material& material) {
    const float x = arch.halfWidth;
    return Mesh()
        .polygon(upright({-x, start, 0}, {-x, end, 0}, arch.spring), material)
        .polygon(upright({x, end, 0}, {x, start, 0}, arch.spring), material);
}

/// The plinth and capital of the quarter of a pier in a hall's north-east corner.
Mesh pierMouldings(const Arch& arch, const Material& material) {
    Mesh boxes;
    const auto band = [&](float jut, float bottom, float top) {
        boxes.box({{arch.halfWidth - jut, arch.halfWidth - jut, bottom}, {bayEdge, bayEdge, top}}, material);
    };
    band(0.12F, 0, 0.55F);
    band(0.14F, arch.spring - 0.28F, arch.spring);
    Mesh exposed;
    for (const Face& face : boxes.faces()) {
        const Corner& corner = face.corners.front();
        if (corner.normal.x + corner.normal.y < 0.5F && (corner.normal.z > -0.5F || corner.position.z > 0)) {
            exposed.add(face);
        }
    }
    return exposed.as(Role::Drawn);
}

/// The northern quarter of a bay, without the floor under the middle of its vault.
Enclosure quarterOf(const Bay& bay, Side side, const Arch& arch, const VaultMaterials& fabric) {
    const float reach = side == Side::Wall ? arch.halfWidth : bayEdge;
    Enclosure quarter;
    if (side != Side::Wall) {
        quarter.mesh.add(sideWalls(arch, arch.halfWidth, bayEdge, bay.inHall() ? fabric.trim : fabric.wall));
    }
    if (side != Side::Wall && !bay.inHall()) {
        quarter.mesh.polygon(level({-arch.halfWidth, arch.halfWidth}, {arch.halfWidth, bayEdge}, 0), fabric.floor);
    }
    quarter.mesh.polygon(arch.outline(reach), fabric.wall);
    if (side == Side::Doorway) {
        quarter.open(upright({-1, reach, 0}, {1, reach, 0}, 2.6F));
    } else if (side == Side::Open || side == Side::Archway) {
        quarter.open((side == Side::Open ? arch : passageArch).outline(reach));
    }
    quarter.mesh = quarter.mesh.subdivided(lightingStep);
    if (bay.inHall()) {
        quarter.mesh.add(barrelVault(arch, 0, reach, true, {}).as(Role::Solid))
            .add(barrelVault(arch, 0, arch.halfWidth, true, fabric.vault).as(Role::Drawn))
            .add(barrelVault(arch, arch.halfWidth, reach, false, fabric.trim).as(Role::Drawn))
            .add(pierMouldings(arch, fabric.trim));
    } else {
        quarter.mesh.add(barrelVault(arch, 0, reach, true, fabric.vault));
    }
    return quarter;
}

/// What lies on a hall's floor: water, or a carpet up its middle.
Mesh floorCovering(const Bay& bay, const Materials& with) {
    Mesh covering;
    if (bay.use == Use::Reservoir) {
        covering.polygon(level(Vec2(-bayEdge), Vec2(bayEdge), 0.12F), with.pool);
    } else if (bay.carpeted()) {
        for (const float y : {-bayEdge, 0.0F}) {
            covering.picture({-1.1F, y, 0.02F}, {2.2F, 0, 0}, {0, bayEdge, 0},
                             bay.use == Use::Chapel ? with.blueRug : with.redRug);
        }
    }
    return covering.as(Role::Drawn);
}

Enclosure flightOfStairs(const VaultMaterials& fabric, const Materials& with) {
    const auto sloped = [](Vec3 point) {
        point.z += (point.y + bayEdge) * flightRise / baySide;
        return point;
    };
    const Outline floor = level({-passageHalfWidth, -bayEdge}, {passageHalfWidth, bayEdge}, 0);
    Mesh tunnel = Mesh().polygon(floor, {}).add(sideWalls(passageArch, -bayEdge, bayEdge, {})).as(Role::Solid);
    tunnel.add(barrelVault(passageArch, -bayEdge, bayEdge, false, fabric.vault));
    Enclosure flight;
    for (Face face : tunnel.faces()) {
        for (Corner& corner : face.corners) {
            corner.position = sloped(corner.position);
        }
        flight.mesh.add(face);
    }
    for (const float side : {-1.0F, 1.0F}) {
        const Vec3 start = sloped({side * passageHalfWidth, side * bayEdge, -0.2F});
        const Vec3 end = sloped({side * passageHalfWidth, -side * bayEdge, -0.2F});
        flight.mesh.add(Mesh().polygon(upright(start, end, passageArch.spring + 0.2F), fabric.wall).as(Role::Drawn));
    }
    flight.mesh = flight.mesh.subdivided(lightingStep);
    flight.mesh.add(stepsIn({floor[0], sloped(floor[2])}, with.flagstones, with.basalt));
    flight.portals = {reversed(passageArch.outline(-bayEdge)),
                      moved(passageArch.outline(bayEdge), {{0, 0, flightRise}})};
    return flight;
}

} // namespace

Mesh stepsIn(const Box& box, const Material& treads, const Material& risers) {
    constexpr float nosing = 0.06F; // of the tread's material, so that steps can be told apart from below
    const int count = static_cast<int>(std::round(box.size().z / 0.22F));
    const Vec3 step = box.size() / static_cast<float>(count);
    Mesh steps;
    for (int i = 0; i <= count; ++i) {
        const Vec3 middle = box.min + step * static_cast<float>(i);
        const float nearer = std::max(middle.y - step.y / 2, box.min.y);
        const float further = std::min(middle.y + step.y / 2, box.max.y);
        steps.polygon(level({box.min.x, nearer}, {box.max.x, further}, middle.z), treads);
        if (i < count) {
            const Outline riser =
                upright({box.min.x, further, middle.z}, {box.max.x, further, middle.z}, step.z - nosing);
            steps.polygon(riser, risers).polygon(upright(riser[3], riser[2], nosing), treads);
        }
    }
    return steps.as(Role::Drawn);
}

Enclosure shapeOf(const Bay& bay, const Materials& materials) {
    const VaultMaterials fabric = materialsOf(bay, materials);
    if (bay.use == Use::Stairs) {
        return flightOfStairs(fabric, materials);
    }
    const Arch arch = bay.inHall() ? Arch{hallHalfWidth, bay.wallHeight, hallHalfWidth} : passageArch;
    const Vec2 floorReach(bay.inHall() ? bayEdge : passageHalfWidth);
    Enclosure room{Mesh()
                       .polygon(level(-floorReach, floorReach, 0), fabric.floor)
                       .add(floorCovering(bay, materials))
                       .subdivided(lightingStep)};
    for (const Compass way : allWays) {
        room.add(quarterOf(bay, bay.side(way), arch, fabric), at(Vec3(0), bearingOf(way)));
    }
    return room;
}

} // namespace ps::demo
