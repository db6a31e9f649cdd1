#include "views/panels/assets/models/RoomPreview.h"

#include "core/base/Plausible.h"
#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/world/Assets.h"
#include "core/world/assets/Polygons.h"
#include "views/panels/assets/models/PickList.h"
#include "views/viewport/Turntable.h"
#include "views/viewport/ViewportLayer.h"

#include <QColor>
#include <QComboBox>

#include <glm/ext/quaternion_common.hpp>

namespace ps::panels::models {
namespace {

using workbench::Item;

Exhibit emptyRoom(const std::shared_ptr<const world::Mesh>& walls, const world::CellShape& shape) {
    const world::PartShape part{.id = shape.environment,
                                .levels = {{walls}},
                                .collision = std::make_shared<const world::CollisionMesh>(shape.collision),
                                .bounds = walls->bounds};
    const world::Model model{.id = shape.environment,
                             .parts = {{std::make_shared<const world::PartShape>(part)}},
                             .hasPhysicsBsp = true,
                             .bounds = walls->bounds};
    Exhibit room{.pieces = {{.name = "Walls",
                             .model = std::make_shared<const world::Model>(model),
                             .note = qformat("Structure {}", shape.structure)}},
                 .problems = shape.problems};
    world::mergeProblems(room.problems, walls->problems);
    return room;
}

/// Gives its row in the list.
std::vector<Item> addPortal(Exhibit& room, const world::CellShape& shape, std::uint16_t polygon, const Item& leadsTo) {
    const world::PortalPolygon* const found = shape.polygon(polygon);
    room.portals.push_back(found != nullptr ? found->vertices : std::vector<Vec3>());
    return {workbench::countItem(room.portals.size() - 1),
            found != nullptr ? workbench::countItem(polygon)
                             : Item{qformat("{}, not drawable", polygon), workbench::Tone::Warning},
            leadsTo};
}

/// Each cell brings its own surfaces, so here every slot gets a pale colour, and portals are left open.
world::Mesh bareWalls(DataId environment, const dat::CellStruct& structure) {
    std::vector<dat::Polygon> polygons = structure.polygons;
    std::erase_if(polygons, [&](const dat::Polygon& polygon) {
        return std::ranges::count(structure.portalPolygons, polygon.id) > 0;
    });
    std::vector<world::Material> materials;
    for (const dat::Polygon& polygon : polygons) {
        while (std::ssize(materials) <= std::max(polygon.frontSurface, polygon.backSurface)) {
            const QColor tint = QColor::fromHsv(static_cast<int>((35 + materials.size() * 137) % 360), 45, 215);
            materials.push_back({.colour = render::Colour::fromArgb(tint.rgba()).rgb()});
        }
    }
    return world::buildMesh(environment, structure.vertices, polygons, materials, world::MeshUse::Object,
                            world::WrapRule::ByStippling);
}

} // namespace

RoomPreview::RoomPreview(workbench::Workbench& bench)
    : ExhibitPreview(bench, "Contents", Lists::Short),
      m_structure(addChoice("Structure")),
      m_portals(addList("Portals", {"Portal", "Polygon", "Leads to"})) {
    turntable().face(30, -35);
    connect(m_structure, &QComboBox::activated, this, &RoomPreview::showStructure);
    connect(m_portals, &QTreeWidget::currentItemChanged, this, &RoomPreview::markPortal);
}

void RoomPreview::showRecord(const dat::Entry& entry) {
    const bool isCell = entry.type() == dat::RecordType::EnvCell;
    m_environment = isCell ? dat::Environment() : assets().data().read<dat::Environment>(entry.id);
    m_structure->clear();
    for (const dat::CellStruct& structure : m_environment.structures) {
        m_structure->addItem(qformat("Structure {}", structure.id));
    }
    m_structure->setVisible(m_structure->count() > 1);
    if (isCell) {
        showCell(assets().data().read<dat::EnvCell>(entry.id));
    } else {
        showStructure();
    }
}

void RoomPreview::showCell(const dat::EnvCell& cell) {
    const auto shape = assets().cellShape(cell.environment, cell.structure);
    Exhibit room = emptyRoom(assets().mesh(cell.environment, cell.structure, cell.surfaces), *shape);
    const Frame own = plausibleOrZero(cell.frame);
    const Frame toCell{own.toLocal(Vec3(0)), glm::conjugate(own.orientation)};
    for (const dat::StaticObject& object : cell.statics) {
        const auto model = std::make_shared<const world::Model>(heldAtLevel(*assets().model(object.model), 0));
        world::mergeProblems(room.problems, model->problems);
        room.pieces.push_back({.name = qformat("Static {}", room.pieces.size() - 1),
                               .model = model,
                               .frame = plausibleOrZero(toCell.toParent(object.frame))});
    }
    std::vector<std::vector<Item>> rows;
    for (const dat::CellPortal& portal : cell.portals) {
        const CellId other(cell.cell().landblock(), portal.otherCell);
        rows.push_back(addPortal(room, *shape, portal.polygon,
                                 portal.leadsOutdoors() ? Item{"Outdoors"} : workbench::linkItem(other)));
    }
    m_portals->setRows(rows);
    setExhibit(std::move(room), Change::Subject, "In its own axes, without its lamplight.");
}

void RoomPreview::showStructure() {
    if (m_environment.structures.empty()) {
        m_portals->setRows({});
        setExhibit({}, Change::Subject, "It has no structures.");
        return;
    }
    const dat::CellStruct& structure = m_environment.structures[m_structure->currentIndex()];
    const world::CellShape shape = world::buildCellShape(m_environment.id, structure);
    Exhibit room = emptyRoom(std::make_shared<const world::Mesh>(bareWalls(m_environment.id, structure)), shape);
    std::vector<std::vector<Item>> rows;
    rows.reserve(structure.portalPolygons.size());
    for (const std::uint16_t polygon : structure.portalPolygons) {
        rows.push_back(addPortal(room, shape, polygon, {"Set by each cell", workbench::Tone::Muted}));
    }
    m_portals->setRows(rows);
    setExhibit(std::move(room), Change::Subject, "Each colour stands for a surface that a cell supplies.");
}

void RoomPreview::markPortal() {
    render::Overlay marker;
    if (const int row = m_portals->currentRow(); row >= 0) {
        marker.fill({.colour = viewport::penColour(workbench::Tone::Pending, 0.5F), .depth = render::Pen::Depth::OnTop},
                    exhibit().portals[row]);
    }
    setMarker(std::move(marker));
}

} // namespace ps::panels::models
