#include "views/panels/inspector/PlacePages.h"

#include "core/audit/reports/FindingText.h"
#include "core/base/QtText.h"
#include "core/dat/Overlay.h"
#include "core/dat/records/Region.h"
#include "core/world/Assets.h"
#include "core/world/LandblockBuilder.h"
#include "core/world/Places.h"
#include "core/world/StandingSpots.h"
#include "views/panels/findings/FindingRows.h"
#include "views/panels/inspector/PageRows.h"

#include <numeric>

namespace ps::panels::inspector {

using workbench::Item;
using workbench::linkItem;
using workbench::Row;
using workbench::StaticId;
using workbench::Tone;
using world::LandblockSnapshot;

namespace {

/// Built whole if it is not loaded, so that statics have the same numbers either way.
world::SnapshotPtr wholeLandblock(const PageSources& sources, LandblockId id) {
    return sources.world.isFull(id) ? sources.world.share(id) : world::LandblockBuilder(*sources.assets, id).publish();
}

Row cellLinkRow(const LandblockSnapshot& block, CellId id) {
    return {{linkItem(id), block.cell(id) ? Item() : workbench::statusItem("no such cell", Tone::Bad)}};
}

std::vector<Row> cellLinkRows(const LandblockSnapshot& block, std::span<const CellId> cells) {
    std::vector<Row> rows;
    std::ranges::transform(cells, std::back_inserter(rows), [&](CellId id) { return cellLinkRow(block, id); });
    return rows;
}

Row fixtureRow(const StaticId& id, DataId model) {
    Item link = linkItem(id);
    link.text = qformat("{} {}", id.building ? "building" : "static", id.index);
    return {{link, recordLink(model)}};
}

Row staticsGroup(const LandblockSnapshot& block, std::span<const std::uint32_t> indices) {
    std::vector<Row> rows;
    for (const std::uint32_t index : indices) {
        rows.push_back(fixtureRow({block.id, index}, block.statics[index].model->id));
    }
    return group("Statics", std::move(rows));
}

Row portalRow(const LandblockSnapshot& block, const world::Portal& portal, std::size_t index) {
    Item target = portal.leadsOutdoors() ? Item{"outdoors"} : linkItem(portal.to);
    if (!portal.leadsOutdoors() && !block.cell(portal.to)) {
        target.text += " missing";
        target.tone = Tone::Bad;
    }
    Row row = fact(QString::number(index), target);
    row.children = [portal] {
        return std::vector<Row>{
            fact("Polygon", qformat("{}, {}", portal.polygonId, counted(std::ssize(portal.polygon), "corner"))),
            fact("Way back", portal.partner < 0 ? QString("none") : qformat("portal {}", portal.partner)),
            fact("Flags", qformat("0x{:X}: {} side{}", portal.flags, portal.ownerOnStoredFront() ? "front" : "back",
                                  portal.exactMatch() ? ", exact match" : ""))};
    };
    return row;
}

std::vector<Row> listersOf(const LandblockSnapshot& block, CellId id) {
    const auto lists = [id](const std::vector<CellId>& list) { return std::ranges::find(list, id) != list.end(); };
    std::vector<Row> rows;
    for (const world::EnvCell& other : block.cells) {
        if (lists(other.visible)) {
            rows.push_back(cellLinkRow(block, other.id));
        }
    }
    for (std::uint32_t index = 0; index < block.buildings.size(); ++index) {
        if (std::ranges::any_of(block.buildings[index].doorways, lists, &world::Doorway::visible)) {
            rows.push_back(fixtureRow({block.id, index, true}, block.buildings[index].model->id));
        }
    }
    return rows;
}

/// Without a cell, all of the landblock's.
void addFindingsOn(InspectorPage& page, const PageSources& sources, LandblockId block, CellId cell = {}) {
    if (!sources.audit) {
        return;
    }
    std::vector<Row> rows;
    for (const audit::Finding& finding : audit::findingsIn(sources.audit->findings, block)) {
        if (!cell || finding.cell == cell || std::ranges::count(finding.related, cell) > 0) {
            Item kind = workbench::statusItem(qstr(finding.kind), toneOfSeverity(finding.severity()));
            kind.toolTip = qstr(finding.message);
            rows.push_back({{finding.cell ? linkItem(finding.cell) : linkItem(block), kind}});
        }
    }
    if (!rows.empty()) {
        page.details.push_back(group("Findings", std::move(rows)));
    }
}

void addEnvCell(InspectorPage& page, const world::Assets& assets, const LandblockSnapshot& block,
                const world::EnvCell& cell) {
    const world::CellShape& shape = *cell.shape;
    std::vector<Row> portals;
    portals.reserve(cell.portals.size());
    for (const world::Portal& portal : cell.portals) {
        portals.push_back(portalRow(block, portal, portals.size()));
    }
    Item geometry = workbench::codeItem(
        qformat("0x{:X}", world::worldBuilderGeometryId(shape.environment, shape.structure, cell.surfaces)));
    geometry.toolTip = "WorldBuilder's id for this environment, structure and surfaces. Different cells can share one.";
    page.details.insert(page.details.end(),
                        {fact("Environment", recordLink(shape.environment)),
                         fact("Structure", QString::number(shape.structure)), group("Portals", std::move(portals)),
                         group("Visible list", cellLinkRows(block, cell.visible)),
                         group("Listed by", listersOf(block, cell.id)), staticsGroup(block, cell.statics),
                         fact("Geometry id", geometry), fact("Seen outside", cell.seenOutside ? "yes" : "no")});
    if (cell.restriction) {
        page.details.push_back(fact("Restricted by", linkItem(cell.restriction)));
    }
    addFrame(page, cell.frame);
    world::Problems problems = shape.problems;
    for (const DataId surface : cell.surfaces) {
        addMaterial(page, assets.material(surface, problems));
    }
    addProblems(page, problems);
    page.position = world::standingSpot(block, cell);
}

void addLandCell(InspectorPage& page, const world::Assets& assets, const LandblockSnapshot& block, CellId id) {
    const world::TerrainCell& land = block.terrain->cells.at(id.number() - 1);
    const std::vector<dat::TerrainType>& types = assets.region().terrainTypes;
    const std::size_t type = land.blend.base.type;
    constexpr std::array wetness{"none", "partly", "entirely"};
    page.details.insert(page.details.end(),
                        {fact("Terrain", type < types.size() ? qstr(types[type].name) : QString("road")),
                         fact("Water", wetness.at(static_cast<std::size_t>(land.water))),
                         staticsGroup(block, block.landCells.at(id.number() - 1).statics)});
    addMaterial(page, {.image = {land.blend.base.texture}});
    for (const auto layers : {land.blend.overlays(), land.blend.roads()}) {
        for (const world::BlendLayer& layer : layers) {
            addMaterial(page, {.image = {layer.terrain.texture}});
        }
    }
    page.position = world::findStandingSpot(block, id).position;
}

void addBuilding(InspectorPage& page, const LandblockSnapshot& block, const world::Building& building) {
    std::vector<Row> doorways;
    for (const world::Doorway& doorway : building.doorways) {
        Row row = portalRow(block, doorway.portal, doorways.size());
        row.children = [facts = row.children(), list = group("Visible list", cellLinkRows(block, doorway.visible))] {
            std::vector<Row> rows = facts;
            rows.push_back(list);
            return rows;
        };
        doorways.push_back(std::move(row));
    }
    page.details = {fact("Model", recordLink(building.model->id)), fact("Cell", linkItem(building.landCell)),
                    group("Doorways", std::move(doorways))};
    addFrame(page, building.frame);
    addModel(page, *building.model);
    page.position = Position{building.landCell, building.frame};
}

} // namespace

InspectorPage ofCell(const PageSources& sources, CellId id) {
    const world::SnapshotPtr block = wholeLandblock(sources, id.landblock());
    InspectorPage page{id.isIndoor() ? "EnvCell" : "Land cell", {fact("Landblock", linkItem(block->id))}};
    addFindingsOn(page, sources, block->id, id);
    const dat::GameData& data = sources.assets->data();
    const auto entry = data.entry(dat::FileKind::Cell, id.isIndoor() ? id.record() : block->id.terrainRecord());
    if (const world::EnvCell* cell = block->cell(id)) {
        addEnvCell(page, *sources.assets, *block, *cell);
    } else if (id.isOutdoor() && block->terrain) {
        addLandCell(page, *sources.assets, *block, id);
    } else {
        page.details.push_back(fault("Record", entry ? "cannot be used" : "not in the cell file"));
        page.details.push_back(group("Listed by", listersOf(*block, id)));
    }
    if (entry) {
        addRecord(page, data, *entry);
    }
    return page;
}

InspectorPage ofLandblock(const PageSources& sources, LandblockId id) {
    const world::SnapshotPtr block = wholeLandblock(sources, id);
    InspectorPage page{block->sealed ? "Dungeon" : "Landblock"};
    addFindingsOn(page, sources, id);
    std::vector<Row> cells;
    std::vector<Row> buildings;
    std::vector<std::uint32_t> statics(block->statics.size());
    std::iota(statics.begin(), statics.end(), 0);
    for (const world::EnvCell& cell : block->cells) {
        cells.push_back({{linkItem(cell.id), Item{qstr(counted(std::ssize(cell.portals), "portal")), Tone::Muted}}});
    }
    buildings.reserve(block->buildings.size());
    for (std::uint32_t index = 0; index < block->buildings.size(); ++index) {
        buildings.push_back(fixtureRow({id, index, true}, block->buildings[index].model->id));
    }
    page.details.insert(page.details.end(), {fact("Loaded", sources.world.isFull(id) ? "yes" : "no"),
                                             fact("Declared cells", qstr(withThousands(block->declaredCells))),
                                             group("Cells", std::move(cells)), group("Buildings", std::move(buildings)),
                                             staticsGroup(*block, statics)});
    addProblems(page, block->problems);
    for (const world::ImageKey& image : block->images) {
        addMaterial(page, {.image = image});
    }

    Field records{.shape = Field::Shape::Group};
    for (const DataId record : {id.infoRecord(), id.terrainRecord()}) {
        if (const auto entry = sources.assets->data().entry(dat::FileKind::Cell, record)) {
            InspectorPage part;
            addRecord(part, sources.assets->data(), *entry);
            if (sources.assets->data().overlay()) { // or there is only one place for it to come from
                page.details.push_back(fact(qstr(entry->typeName()), dat::originOf(sources.assets->data(), *entry)));
            }
            records.children.push_back(part.fields ? *part.fields
                                                   : Field{qformat("{} is unreadable", record).toStdString()});
        }
    }
    page.fields = std::make_shared<const Field>(std::move(records));
    if (block->terrain || !block->cells.empty()) {
        world::World alone;
        alone.commit(id, block);
        page.position = world::resolveLocation(alone, {Location::Kind::InLandblock, {CellId(id, 0xFFFF)}});
    }
    return page;
}

InspectorPage ofStatic(const PageSources& sources, const StaticId& id) {
    const world::SnapshotPtr block = wholeLandblock(sources, id.landblock);
    InspectorPage page{id.building ? "Building" : "Static"};
    if (id.index >= (id.building ? block->buildings.size() : block->statics.size())) {
        page.details.push_back(fault("Missing", "its landblock has no such thing"));
        return page;
    }
    DataId model;
    if (id.building) {
        model = block->buildings[id.index].model->id;
        addBuilding(page, *block, block->buildings[id.index]);
    } else {
        const world::Static& fixed = block->statics[id.index];
        constexpr std::array placers{"its LandBlockInfo", "the scenery rules", "its EnvCell"};
        model = fixed.model->id;
        page.details = {fact("Model", recordLink(model)), fact("Cell", linkItem(fixed.owner)),
                        fact("Placed by", placers.at(static_cast<std::size_t>(fixed.source))),
                        fact("Scale", qformat("{:.3g}", fixed.scale))};
        addFrame(page, fixed.frame);
        addModel(page, *fixed.model);
        page.position = Position{fixed.owner, fixed.frame};
    }
    if (const auto entry = sources.assets->data().entry(dat::FileKind::Portal, model)) {
        addRecord(page, sources.assets->data(), *entry);
    }
    return page;
}

} // namespace ps::panels::inspector
