#include "core/formats/map/Floors.h"

#include "core/base/Plausible.h"
#include "core/world/StandingSpots.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace ps::formats {
namespace {

constexpr float floorSliver = 0.01F;       // metres
constexpr float leastUpwardZ = 0.05F;      // of a face's normal, to be seen from above
constexpr std::size_t mostFloorCuts = 256; // of one polygon

float crossOf(const Vec2& a, const Vec2& b) {
    return a.x * b.y - a.y * b.x;
}

struct CellFace {
    std::vector<Vec3> corners;
    Plane plane;
    bool twoSided = false;
};

/// A cell cut level with one of its floors, a step above it. Each line has the room on its left.
struct CellSection {
    Plane floor;
    std::vector<PlanLine> walls;
    std::vector<PlanLine> openings;
};

void addFacingSection(std::vector<PlanLine>& lines, const CellFace& face, const Plane& cut) {
    if (std::optional<PlanLine> line = sectionOf(face.corners, cut)) {
        if (face.twoSided) {
            lines.insert(lines.end(), {*line, {line->to, line->from}});
        } else {
            const bool facesLeft = crossOf(line->to - line->from, Vec2(face.plane.normal)) > 0;
            lines.push_back(facesLeft ? *line : PlanLine{line->to, line->from});
        }
    }
}

CellSection sectionAbove(const Plane& floor, std::span<const CellFace> faces, const world::EnvCell& cell) {
    const Plane cut{floor.normal, floor.d - mapStepHeight * floor.normal.z};
    CellSection section{floor};
    for (const CellFace& face : faces) {
        if (std::abs(face.plane.normal.z) < world::walkableNormalZ) {
            addFacingSection(section.walls, face, cut);
        }
    }
    for (const world::Portal& portal : cell.portals) {
        addFacingSection(section.openings, {portal.polygon, portal.plane}, cut);
    }
    return section;
}

/// Whether any of the line lies within `margin` of a convex outline; a negative margin asks for that far inside.
bool lineReaches(const PlanLine& line, const Path& outline, float margin) {
    float first = 0;
    float last = 1;
    Vec2 from = outline.back();
    for (const Vec2& to : outline) {
        const float slack = margin * glm::distance(from, to);
        const float start = crossOf(to - from, line.from - from) + slack;
        const float end = crossOf(to - from, line.to - from) + slack;
        if (start < 0 && end < 0) {
            return false;
        }
        first = start < 0 ? std::max(first, start / (start - end)) : first;
        last = end < 0 ? std::min(last, start / (start - end)) : last;
        from = to;
    }
    return first < last;
}

Path partLeftOf(const Path& outline, const PlanLine& line) {
    const auto side = [&, along = glm::normalize(line.to - line.from)](const Vec2& point) {
        const float distance = crossOf(along, point - line.from);
        return std::abs(distance) < floorSliver / 10 ? 0 : distance;
    };
    Path part;
    Vec2 from = outline.back();
    for (const Vec2& to : outline) {
        if (side(from) * side(to) < 0) {
            part.push_back(glm::mix(from, to, side(from) / (side(from) - side(to))));
        }
        if (side(to) >= 0) {
            part.push_back(to);
        }
        from = to;
    }
    return part;
}

std::vector<Path> cutAlong(const Path& outline, std::span<const PlanLine> walls) {
    std::vector<Path> parts{outline};
    for (const PlanLine& wall : walls) {
        for (std::size_t i = parts.size(); i-- > 0 && parts.size() < mostFloorCuts;) {
            if (parts[i].size() >= 3 && lineReaches(wall, parts[i], -floorSliver)) {
                parts.push_back(partLeftOf(parts[i], {wall.to, wall.from}));
                parts[i] = partLeftOf(parts[i], wall);
            }
        }
    }
    std::erase_if(parts, [](const Path& part) { return part.size() < 3; });
    return parts;
}

/// From there one sees, nearly all round, the backs of walls.
bool isWalledOff(const Vec2& point, const CellSection& section) {
    int fronts = 0;
    int backs = 0;
    for (int turn = 0; turn < 8; ++turn) {
        const Vec2 step(headingVector(static_cast<float>(turn) * 45 + 10));
        std::array nearest{largestPlausible, largestPlausible}; // front, back
        for (const auto* lines : {&section.walls, &section.openings}) {
            for (const PlanLine& line : *lines) {
                float& known = nearest[crossOf(line.to - line.from, step) < 0 ? 0 : 1];
                known = std::min(known, rayMeets(point, step, line).value_or(known));
            }
        }
        if (nearest[1] + floorSliver < nearest[0]) {
            ++backs;
        } else if (nearest[0] < largestPlausible) {
            ++fronts;
        }
    }
    return backs > 3 * fronts;
}

void addOpenParts(std::vector<FloorPiece>& pieces, const FloorPiece& whole, const CellSection& section) {
    for (Path& part : cutAlong(whole.outline, section.walls)) {
        FloorPiece piece{std::move(part), whole.plane, whole.cell};
        if (!isWalledOff(piece.middle(), section)) {
            std::ranges::copy_if(section.walls, std::back_inserter(piece.walls),
                                 [&](const PlanLine& wall) { return lineReaches(wall, piece.outline, 0.1F); });
            pieces.push_back(std::move(piece));
        }
    }
}

std::vector<CellFace> solidFacesOf(const world::EnvCell& cell) {
    std::vector<CellFace> faces;
    const world::CollisionMesh& solid = cell.shape->collision;
    for (const world::CollisionPolygon& polygon : solid.polygons) {
        CellFace face{{}, cell.frame.toParent(polygon.plane), polygon.twoSided};
        for (const Vec3& corner : solid.verticesOf(polygon)) {
            face.corners.push_back(cell.frame.toParent(corner));
        }
        if (face.corners.size() >= 3 && isFinite(face.plane.normal)) {
            faces.push_back(std::move(face));
        }
    }
    return faces;
}

} // namespace

float FloorPiece::heightAt(const Vec2& point) const {
    return -plane.distanceTo({point, 0}) / plane.normal.z;
}

Box FloorPiece::bounds() const {
    Box box;
    std::ranges::for_each(outline, [&](const Vec2& corner) { box.extend(at(corner)); });
    return box;
}

float FloorPiece::area() const {
    float twice = 0;
    for (std::size_t i = 2; i < outline.size(); ++i) {
        twice += crossOf(outline[i - 1] - outline[0], outline[i] - outline[0]);
    }
    return twice / 2;
}

Vec2 FloorPiece::middle() const {
    return std::accumulate(outline.begin(), outline.end(), Vec2(0)) / static_cast<float>(outline.size());
}

std::optional<PlanLine> FloorPiece::section(const Plane& cut) const {
    std::vector<Vec3> corners(outline.size());
    std::ranges::transform(outline, corners.begin(), [this](const Vec2& corner) { return at(corner); });
    return sectionOf(corners, cut);
}

std::vector<FloorPiece> floorPiecesOf(const world::EnvCell& cell) {
    const std::vector<CellFace> faces = solidFacesOf(cell);
    const bool roofed =
        std::ranges::none_of(cell.portals, [](const world::Portal& portal) { return portal.plane.normal.z < -0.5F; });
    const auto touchesRoof = [&](const Vec3& corner) { return roofed && corner.z > cell.bounds.max.z - 0.1F; };
    const bool hasHeight = cell.bounds.size().z > 1;
    std::vector<FloorPiece> pieces;
    std::optional<CellSection> section; // most floors of a cell lie in one plane
    for (const CellFace& face : faces) {
        const Plane& plane = face.plane;
        if (plane.normal.z < leastUpwardZ || (hasHeight && std::ranges::all_of(face.corners, touchesRoof))) {
            continue;
        }
        FloorPiece whole{{face.corners.begin(), face.corners.end()}, plane, cell.id};
        whole.walkable = plane.normal.z >= world::walkableNormalZ;
        if (!whole.walkable) {
            pieces.push_back(std::move(whole));
            continue;
        }
        if (!section || section->floor != plane) {
            section = sectionAbove(plane, faces, cell);
        }
        addOpenParts(pieces, whole, *section);
    }
    return pieces;
}

std::optional<PlanLine> sectionOf(std::span<const Vec3> corners, const Plane& cut) {
    Path ends;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec3& next = corners[(i + 1) % corners.size()];
        const float here = cut.distanceTo(corners[i]);
        const float there = cut.distanceTo(next);
        if ((here < 0) != (there < 0)) {
            ends.emplace_back(glm::mix(corners[i], next, here / (here - there)));
        }
    }
    if (ends.size() < 2 || glm::distance(ends[0], ends[1]) < floorSliver) {
        return std::nullopt;
    }
    return PlanLine{ends[0], ends[1]};
}

std::optional<float> rayMeets(const Vec2& start, const Vec2& step, const PlanLine& line) {
    const Vec2 along = line.to - line.from;
    const float turn = crossOf(step, along);
    if (turn == 0) {
        return std::nullopt;
    }
    const float onRay = crossOf(line.from - start, along) / turn;
    const float onLine = crossOf(line.from - start, step) / turn;
    return onRay >= 0 && onLine >= -1e-3F && onLine <= 1 + 1e-3F ? std::optional(onRay) : std::nullopt;
}

} // namespace ps::formats
