#include "core/formats/map/Outdoors.h"

#include "core/formats/map/Floors.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ps::formats {
namespace {

Path roundOutline(const Vec2& centre, float radius) {
    Path outline;
    for (int turn = 24; turn > 0; --turn) {
        outline.push_back(centre + Vec2(headingVector(static_cast<float>(turn) * 15)) * radius);
    }
    return outline;
}

struct LandLines {
    std::vector<Path> water;
    std::vector<Path> contours;
    std::vector<Path> roads;
    std::vector<Path> paving;
};

void addLandTriangle(LandLines& lines, const world::Terrain& terrain, const world::Terrain::Triangle& triangle) {
    constexpr float interval = 4;
    std::array<Vec3, 3> corners{};
    std::ranges::transform(triangle, corners.begin(), [&](int vertex) { return terrain.position(vertex); });
    const auto [lowest, highest] = std::minmax({corners[0].z, corners[1].z, corners[2].z});
    for (int i = 0; i < 200; ++i) {
        const float height = (std::floor(lowest / interval) + static_cast<float>(i)) * interval + 1; // off flat land
        if (!(height < highest)) {
            break;
        }
        if (const auto line = sectionOf(corners, {{0, 0, 1}, -height})) {
            lines.contours.push_back({line->from, line->to});
        }
    }
}

/// Water reaches half way to the dry corners. Roads are where Terrain::onRoad() has them.
void addLandCell(LandLines& lines, const world::Terrain& terrain, int column, int row) {
    constexpr std::array<std::array<int, 2>, 4> steps{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    const auto vertex = [&](std::size_t i) { return terrain.vertex(column + steps[i % 4][0], row + steps[i % 4][1]); };
    const auto corner = [&](std::size_t i) {
        return Vec2(column + steps[i % 4][0], row + steps[i % 4][1]) * landCellSide;
    };
    Path wet;
    Path paved;
    for (std::size_t i = 0; i < 4; ++i) {
        if (vertex(i).water()) {
            wet.push_back(corner(i));
        }
        if (vertex(i).water() != vertex(i + 1).water()) {
            wet.push_back((corner(i) + corner(i + 1)) / 2.0F);
        }
        if (vertex(i).road != 0) {
            paved.push_back(corner(i));
        }
        if (vertex(i).road != 0 && vertex(i + 1).road != 0) {
            lines.roads.push_back({corner(i), corner(i + 1)});
        }
    }
    if (!wet.empty()) {
        lines.water.push_back(wet);
    }
    if (paved.size() == 2 || paved.size() == 4) {
        (paved.size() == 2 ? lines.roads : lines.paving).push_back(paved);
    }
    for (const world::Terrain::Triangle& triangle : terrain.triangles(column, row)) {
        addLandTriangle(lines, terrain, triangle);
    }
}

} // namespace

void addSolidOutlines(std::vector<Path>& outlines, const world::Model& model, const Frame& frame, float scale) {
    if (!model.hasPhysicsBsp) {
        for (const world::Cylinder& cylinder : model.cylinders) {
            outlines.push_back(roundOutline(Vec2(frame.toParent(cylinder.base * scale)), cylinder.radius * scale));
        }
        for (const Sphere& sphere : model.cylinders.empty() ? std::span(model.spheres) : std::span<const Sphere>()) {
            outlines.push_back(roundOutline(Vec2(frame.toParent(sphere.centre * scale)), sphere.radius * scale));
        }
        return;
    }
    for (const world::Part& part : model.parts) {
        const world::CollisionMesh* const solid = part.shape->collision.get();
        for (std::size_t i = 0; solid != nullptr && i < solid->polygons.size(); ++i) {
            const world::CollisionPolygon& polygon = solid->polygons[i];
            if (frame.directionToParent(part.frame.directionToParent(polygon.plane.normal)).z > 0.05F) {
                Path& outline = outlines.emplace_back();
                for (const Vec3& corner : solid->verticesOf(polygon)) {
                    outline.emplace_back(frame.toParent(part.frame.toParent(corner * part.scale) * scale));
                }
            }
        }
    }
}

void drawOutdoors(Card& card, const world::LandblockSnapshot& block) {
    LandLines lines;
    for (int column = 0; column < world::Terrain::cellsPerSide; ++column) {
        for (int row = 0; row < world::Terrain::cellsPerSide; ++row) {
            addLandCell(lines, *block.terrain, column, row);
        }
    }
    std::vector<Path> scenery;
    std::vector<Path> objects;
    for (const world::Static& object : block.statics) {
        if (object.source == world::Static::Source::Landblock) {
            addSolidOutlines(objects, *object.model, object.frame, object.scale);
        } else if (object.source == world::Static::Source::Scenery && object.model->solid()) {
            const float radius = std::clamp(object.model->bounds.size().x * object.scale / 3, 0.5F, 3.0F);
            scenery.push_back(roundOutline(Vec2(object.frame.origin), radius));
        }
    }
    std::vector<Path> shells;
    for (const world::Building& building : block.buildings) {
        addSolidOutlines(shells, *building.model, building.frame);
    }
    const auto square = [](float min, float max) { return Rect{Vec2(min), Vec2(max)}.corners(); };
    card.draw({square(0, landblockSide)}, {ink::grass});
    card.draw(std::move(lines.contours), {.stroke = ink::contour}, Symbol::Contour);
    card.draw(std::move(lines.water), {ink::water}, Symbol::Water);
    card.draw(std::move(lines.paving), {ink::road});
    card.draw(std::move(lines.roads), {.stroke = ink::road, .width = 10 * card.scale}, Symbol::Road);
    Path border = square(-3, landblockSide + 3); // covers the ends of the roads
    border.push_back(border.front());
    card.draw({border}, {.stroke = ink::rock, .width = 6 * card.scale});
    card.draw(std::move(scenery), {ink::tree}, Symbol::Scenery);
    card.draw(std::move(objects), {ink::shade}, Symbol::Object);
    card.draw(std::move(shells), {ink::building}, Symbol::Building);
}

} // namespace ps::formats
