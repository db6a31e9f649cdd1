#include "core/dat/records/Mesh.h"

#include "core/base/Format.h"
#include "core/dat/records/Encodings.h"

namespace ps::dat {
namespace {

void cornerUvs(Archive& io, std::string_view name, bool present, SmallList<std::uint8_t, 8>& uvs, std::size_t size) {
    if (present) {
        plainItems(io, name, uvs, size);
    } else {
        uvs.resize(0);
    }
}

void vertexArray(Archive& io, std::vector<Vertex>& vertices) {
    constexpr std::size_t usualFormat = 1;
    if (const std::size_t format = io.count<std::uint32_t>(usualFormat); format != usualFormat) {
        io.fail(fmt::format("vertex format {} is not known", format));
    }
    io.list<std::uint32_t>("vertices", vertices);
}

void bspField(Archive& io, std::string_view name, BspTree& tree, BspTree::Kind kind) {
    io.group(name, [&] { layout(io, tree, kind); });
}

} // namespace

void layout(Archive& io, Vertex& vertex) {
    io.field("id", vertex.id);
    const std::size_t uvCount = io.count<std::uint16_t>(vertex.uvs.size());
    io.field("position", vertex.position);
    io.field("normal", vertex.normal);
    plainItems(io, "uvs", vertex.uvs, uvCount);
}

void layout(Archive& io, Polygon& polygon) {
    io.field("id", polygon.id);
    const std::size_t corners = io.count<std::uint8_t>(polygon.vertices.size());
    polygon.stippling |= flagIf(polygon.frontUvs.empty() && corners > 0, Polygon::NoFrontUvs);
    polygon.stippling |=
        flagIf(polygon.sides == Sides::BothDistinct && polygon.backUvs.empty() && corners > 0, Polygon::NoBackUvs);
    io.hex("stippling", polygon.stippling);
    io.field("sides", polygon.sides);
    io.field("frontSurface", polygon.frontSurface);
    io.field("backSurface", polygon.backSurface);
    plainItems(io, "vertices", polygon.vertices, corners);
    const bool hasBackUvs = polygon.sides == Sides::BothDistinct && (polygon.stippling & Polygon::NoBackUvs) == 0;
    cornerUvs(io, "frontUvs", (polygon.stippling & Polygon::NoFrontUvs) == 0, polygon.frontUvs, corners);
    cornerUvs(io, "backUvs", hasBackUvs, polygon.backUvs, corners);
}

void layout(Archive& io, GfxObj& model) {
    io.field("id", model.id);
    model.flags |= flagIf(!model.physicsPolygons.empty() || !model.physicsBsp.empty(), GfxObj::HasPhysics) |
                   flagIf(!model.polygons.empty() || !model.drawingBsp.empty(), GfxObj::HasDrawing) |
                   flagIf(static_cast<bool>(model.degrade), GfxObj::HasDegrade);
    io.hex("flags", model.flags);
    packedList(io, "surfaces", model.surfaces);
    vertexArray(io, model.vertices);
    if ((model.flags & GfxObj::HasPhysics) != 0) {
        packedList(io, "physicsPolygons", model.physicsPolygons);
        bspField(io, "physicsBsp", model.physicsBsp, BspTree::Kind::Physics);
    } else {
        model.physicsPolygons.clear();
        model.physicsBsp = {};
    }
    io.field("sortCentre", model.sortCentre);
    if ((model.flags & GfxObj::HasDrawing) != 0) {
        packedList(io, "polygons", model.polygons);
        bspField(io, "drawingBsp", model.drawingBsp, BspTree::Kind::Drawing);
    } else {
        model.polygons.clear();
        model.drawingBsp = {};
    }
    optionalField(io, "degrade", (model.flags & GfxObj::HasDegrade) != 0, model.degrade);
}

void layout(Archive& io, CellStruct& structure) {
    io.field("id", structure.id);
    const std::size_t polygonCount = io.count<std::uint32_t>(structure.polygons.size());
    const std::size_t physicsCount = io.count<std::uint32_t>(structure.physicsPolygons.size());
    const std::size_t portalCount = io.count<std::uint32_t>(structure.portalPolygons.size());
    vertexArray(io, structure.vertices);
    io.items("polygons", structure.polygons, polygonCount);
    io.items("portalPolygons", structure.portalPolygons, portalCount);
    io.align();
    bspField(io, "cellBsp", structure.cellBsp, BspTree::Kind::Cell);
    io.items("physicsPolygons", structure.physicsPolygons, physicsCount);
    bspField(io, "physicsBsp", structure.physicsBsp, BspTree::Kind::Physics);
    if (io.count<std::uint32_t>(structure.drawingBsp.empty() ? 0 : 1) != 0) {
        bspField(io, "drawingBsp", structure.drawingBsp, BspTree::Kind::Drawing);
    } else {
        structure.drawingBsp = {};
    }
    io.align();
}

void layout(Archive& io, Environment& environment) {
    io.field("id", environment.id);
    io.list<std::uint32_t>("structures", environment.structures);
}

void layout(Archive& io, DegradeLevel& level) {
    io.field("model", level.model);
    io.field("mode", level.mode);
    io.field("minDistance", level.minDistance);
    io.field("idealDistance", level.idealDistance);
    io.field("maxDistance", level.maxDistance);
}

void layout(Archive& io, GfxObjDegradeInfo& info) {
    io.field("id", info.id);
    io.list<std::uint32_t>("levels", info.levels);
}

} // namespace ps::dat
