#include "app/OpenData.h"
#include "app/cli/Invocation.h"
#include "app/cli/Report.h"
#include "app/commands/Commands.h"
#include "app/commands/PlaceLoader.h"
#include "core/world/Places.h"

namespace ps::app {
namespace {

QJsonArray storedPortals(const world::EnvCell& cell) {
    QJsonArray portals;
    for (const world::Portal& portal : cell.portals) {
        portals.append(QJsonObject{{"polygon", portal.polygonId},
                                   {"other_cell", jsonId(portal.to)},
                                   {"other_portal", static_cast<std::uint16_t>(portal.partner)},
                                   {"flags", portal.flags}});
    }
    return portals;
}

Row cellRow(const world::LandblockSnapshot& block, const world::EnvCell& cell, bool json) {
    const auto owned =
        std::ranges::count(cell.statics, cell.id, [&](auto index) { return block.statics[index].owner; });
    Row row{{"id", jsonId(cell.id)},
            {"environment", jsonId(cell.shape->environment)},
            {"structure", cell.shape->structure},
            {"origin", jsonVector(cell.frame.origin)}};
    if (json) {
        row.insert(row.end(), {{"orientation", jsonQuaternion(cell.frame.orientation)},
                               {"portals", storedPortals(cell)},
                               {"visible", jsonIds(cell.visible)},
                               {"surfaces", jsonIds(cell.surfaces)}});
    } else {
        row.insert(row.end(), {{"heading", qRound(cell.frame.heading()) % 360},
                               {"portals", static_cast<int>(cell.portals.size())},
                               {"visible", static_cast<int>(cell.visible.size())}});
    }
    row.insert(row.end(), {{"statics", static_cast<int>(owned)}, {"seen_outside", cell.seenOutside}});
    return row;
}

/// Warns of the records that it could not use.
const world::LandblockSnapshot& namedLandblock(const Invocation& invocation, PlaceLoader& places) {
    const LandblockId id = parseLandblockId(invocation.arguments().front().toStdString());
    const world::LandblockSnapshot& block = *places.load(id, 0).landblock(id);
    for (const world::Problem& problem : block.problems) {
        printNotice("warning: " + plainText(problem.message));
    }
    return block;
}

ExitStatus listCells(const Invocation& invocation) {
    PlaceLoader places(openData(invocation));
    const world::LandblockSnapshot& block = namedLandblock(invocation, places);
    Report report(invocation.json());
    for (const world::EnvCell& cell : block.cells) {
        report.row(cellRow(block, cell, invocation.json()));
    }
    report.note(fmt::format("{} in {}{}", counted(std::ssize(block.cells), "cell"), block.id,
                            block.sealed ? ", a sealed dungeon" : ""));
    return ExitStatus::Done;
}

ExitStatus listScenery(const Invocation& invocation) {
    PlaceLoader places(openData(invocation));
    const world::LandblockSnapshot& block = namedLandblock(invocation, places);
    Report report(invocation.json());
    int count = 0;
    for (const world::Static& object : block.statics) {
        if (object.source == world::Static::Source::Scenery) {
            ++count;
            report.row({{"landblock", qstr(block.id)},
                        {"model", jsonId(object.model->id)},
                        {"x", jsonNumber(object.frame.origin.x)},
                        {"y", jsonNumber(object.frame.origin.y)},
                        {"z", jsonNumber(object.frame.origin.z)},
                        {"heading", jsonNumber(object.frame.heading())},
                        {"scale", jsonNumber(object.scale)}});
        }
    }
    report.note(fmt::format("{} in {}", counted(count, "scenery object"), block.id));
    return ExitStatus::Done;
}

ExitStatus listDungeons(const Invocation& invocation) {
    const world::Assets assets(openData(invocation));
    const std::vector<world::InteriorSummary> interiors = world::listInteriors(assets);
    Report report(invocation.json());
    for (const world::InteriorSummary& interior : interiors) {
        report.row({{"landblock", qstr(interior.landblock)},
                    {"kind", qstr(interior.kind)},
                    {"cells", interior.cells},
                    {"buildings", interior.buildings}});
    }
    report.note(counted(std::ssize(interiors), "landblock") + " with indoor cells");
    return ExitStatus::Done;
}

QJsonObject groundJson(const world::Ground& ground, const world::TerrainCell& land) {
    return {{"cell", jsonId(ground.cell)},
            {"z", jsonNumber(ground.z)},
            {"normal", jsonVector(ground.plane.normal)},
            {"split", land.split == world::Split::SouthWestToNorthEast ? "sw_ne" : "nw_se"},
            {"water_depth", jsonNumber(ground.waterDepth)}};
}

QJsonArray layersJson(std::span<const world::BlendLayer> layers) {
    QJsonArray array;
    for (const world::BlendLayer& layer : layers) {
        array.append(QJsonObject{{"terrain", layer.terrain.type},
                                 {"texture", jsonId(layer.terrain.texture)},
                                 {"corners", layer.corners},
                                 {"alpha", jsonId(layer.mask)},
                                 {"rotation", layer.rotation}});
    }
    return array;
}

QJsonObject blendJson(const world::TerrainBlend& blend) {
    return {{"base", QJsonObject{{"terrain", blend.base.type}, {"texture", jsonId(blend.base.texture)}}},
            {"overlays", layersJson(blend.overlays())},
            {"roads", layersJson(blend.roads())}};
}

std::string groundText(const world::Ground& ground, const world::TerrainBlend& blend) {
    const Vec3 normal = ground.plane.normal + 0.0F; // never "-0"
    std::string text = fmt::format("  ground    z {:.3f} in {}, normal [{:.4f} {:.4f} {:.4f}]", ground.z, ground.cell,
                                   normal.x, normal.y, normal.z);
    text += ground.waterDepth > 0 ? fmt::format(", water {} m deep", ground.waterDepth) : "";
    text += fmt::format("\n  base      terrain {}, texture {}", blend.base.type, blend.base.texture);
    for (const world::BlendLayer& layer : std::span(blend.layers).first(blend.overlayCount + blend.roadCount)) {
        text += fmt::format("\n  {:10}terrain {}, texture {}, mask {} turned {} degrees",
                            layer.terrain.type == world::TerrainTexture::roadType ? "road" : "overlay",
                            layer.terrain.type, layer.terrain.texture, layer.mask, layer.rotation * 90);
    }
    return text;
}

void probeOne(PlaceLoader& places, const Location& location, Report& report) {
    const LandblockId id = location.position.landblock();
    const world::World& world = places.load(id);
    const bool anyCell = location.kind == Location::Kind::PointInLandblock;
    const Position at = anyCell ? location.position : world::resolveLocation(world, location);
    const world::EnvCell* const cell = world.landblock(id)->cellAt(at.frame.origin, at.cell);
    const auto ground = world.ground(id, at.frame.origin);

    Row row{{"location", qstr(at)}, {"env_cell", jsonId(cell != nullptr ? cell->id : CellId())}};
    std::string text = fmt::format("{}\n  env cell  {}\n", at, cell != nullptr ? toString(cell->id) : "none");
    if (ground) {
        const auto& land = world.landblock(ground->cell.landblock())->terrain->cells[ground->cell.number() - 1];
        row.insert(row.end(), {{"ground", groundJson(*ground, land)}, {"blend", blendJson(land.blend)}});
        text += groundText(*ground, land.blend);
    } else {
        row.insert(row.end(), {{"ground", QJsonValue()}, {"blend", QJsonValue()}});
        text += "  ground    none";
    }
    report.row(row, text);
}

ExitStatus probeLocations(const Invocation& invocation) {
    const std::vector<Location> locations = invocation.locations();
    PlaceLoader places(openData(invocation));
    Report report(invocation.json());
    for (const Location& location : locations) {
        probeOne(places, location, report);
    }
    return ExitStatus::Done;
}

} // namespace

std::vector<Command> worldCommands() {
    return {
        {.name = "dungeons",
         .summary = "List the landblocks that have indoor cells",
         .example = "dungeons",
         .run = listDungeons},
        {.name = "cells",
         .arguments = "LANDBLOCK",
         .summary = "List a landblock's indoor cells",
         .example = "cells 8c04",
         .run = listCells},
        {.name = "scenery",
         .arguments = "LANDBLOCK",
         .summary = "List a landblock's generated scenery",
         .example = "scenery a9b3",
         .run = listScenery},
        {.name = "probe",
         .arguments = "LOCATION",
         .summary = "Say which cell and what ground are at a point; - reads one location a line",
         .example = "probe 42.1N, 33.6E",
         .run = probeLocations},
    };
}

} // namespace ps::app
