#include "core/dat/Usable.h"

#include "core/base/Error.h"
#include "core/base/Plausible.h"
#include "core/dat/records/Animation.h"
#include "core/dat/records/Cells.h"
#include "core/dat/records/Mesh.h"
#include "core/dat/records/Region.h"

#include <algorithm>
#include <cmath>

namespace ps::dat {
namespace {

/// An orientation of any length will do, as it is normalised, but one of none has no direction.
bool placesSomething(const Frame& frame) {
    const float norm = glm::dot(frame.orientation, frame.orientation);
    return isPlausible(frame.origin) && std::isfinite(norm) && norm >= 1e-4F;
}

template <class Placed>
void checkPlacements(const std::vector<Placed>& list, std::string_view noun) {
    for (std::size_t i = 0; i < list.size(); ++i) {
        if (!placesSomething(list[i].frame)) {
            throw Error("{} {} has an impossible position or orientation", noun, i);
        }
    }
}

void checkPolygons(const std::vector<Polygon>& polygons, const std::vector<Vertex>& vertices, std::string_view noun) {
    for (const Polygon& polygon : polygons) {
        if (polygon.vertices.size() < 3) {
            throw Error("{} {} has fewer than 3 corners", noun, polygon.id);
        }
        for (const std::uint16_t id : polygon.vertices) {
            const Vertex* const vertex = findById(vertices, id);
            if (vertex == nullptr || !isPlausible(vertex->position)) {
                throw Error("{} {} uses vertex {}, which {}", noun, polygon.id, id,
                            vertex == nullptr ? "is missing" : "has an impossible position");
            }
        }
    }
}

template <class Shape>
void checkShape(const Shape& shape) {
    checkPolygons(shape.polygons, shape.vertices, "polygon");
    checkPolygons(shape.physicsPolygons, shape.vertices, "physics polygon");
}

} // namespace

void checkUsable(const Animation& animation) {
    const auto plausible = [](const Frame& frame) { return isPlausible(frame); };
    for (std::size_t i = 0; i < animation.frames.size(); ++i) {
        if (!std::ranges::all_of(animation.frames[i].parts, plausible) ||
            (i < animation.rootMotion.size() && !plausible(animation.rootMotion[i]))) {
            throw Error("frame {} has an impossible position or orientation", i);
        }
    }
}

void checkUsable(const EnvCell& cell) {
    if (!placesSomething(cell.frame)) {
        throw Error("it has an impossible position or orientation");
    }
    checkPlacements(cell.statics, "static");
}

void checkUsable(const Environment& environment) {
    for (const CellStruct& structure : environment.structures) {
        try {
            checkShape(structure);
        } catch (const Error& error) {
            throw Error("in structure {}, {}", structure.id, error.what());
        }
    }
}

void checkUsable(const GfxObj& model) {
    checkShape(model);
}

void checkUsable(const LandBlockInfo& info) {
    checkPlacements(info.objects, "object");
    checkPlacements(info.buildings, "building");
}

void checkUsable(const MotionTable& table) {
    if (findById(table.styleDefaults, table.defaultStyle) == nullptr) {
        throw Error("its default stance, {}, has no default motion", hex32(table.defaultStyle));
    }
}

void checkUsable(const Region& region) {
    for (std::size_t step = 0; step < region.land.heights.size(); ++step) {
        if (!isPlausible(region.land.heights[step])) {
            throw Error("height {} of its table is impossible", step);
        }
    }
}

} // namespace ps::dat
