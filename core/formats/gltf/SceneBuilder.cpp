#include "core/formats/gltf/SceneBuilder.h"

#include "core/base/Plausible.h"
#include "core/dat/records/Setup.h"
#include "core/formats/gltf/Faults.h"
#include "core/formats/gltf/Ground.h"
#include "core/world/Assets.h"
#include "core/world/assets/Polygons.h"

#include <algorithm>

namespace ps::formats::gltf {
namespace {

constexpr int rootNode = 0;

std::string recordName(DataId id) {
    return fmt::format("{} {}", dat::typeName(id), id);
}

std::string structureName(DataId environment, std::uint32_t structure) {
    return fmt::format("Environment {} structure {}", environment, structure);
}

Node partNode(const world::Part& part, std::size_t index, std::string_view role) {
    return {.name = fmt::format("{} {} {}", role, index, part.shape->id),
            .frame = part.frame,
            .scale = part.scale,
            .extras = {{"id", toString(part.shape->id)}}};
}

bool hasImpossiblePose(const dat::Setup& setup) {
    const auto plausible = [](const auto& value) { return isPlausible(value); };
    return !std::ranges::all_of(setup.scales, plausible) ||
           std::ranges::any_of(setup.placements, [&](const dat::Placement& placement) {
               return !std::ranges::all_of(placement.pose.parts, plausible);
           });
}

/// All but its portals.
std::shared_ptr<const world::Mesh> greyWalls(DataId environment, const dat::CellStruct& structure) {
    std::vector<dat::Polygon> walls = structure.polygons;
    std::erase_if(walls,
                  [&](const dat::Polygon& wall) { return std::ranges::count(structure.portalPolygons, wall.id) != 0; });
    for (dat::Polygon& wall : walls) {
        wall.frontSurface = std::min<std::int16_t>(wall.frontSurface, 0);
        wall.backSurface = std::min<std::int16_t>(wall.backSurface, 0);
    }
    const world::Material grey{.colour = Vec3(0.75F)};
    return std::make_shared<const world::Mesh>(world::buildMesh(environment, structure.vertices, walls, {&grey, 1},
                                                                world::MeshUse::Object, world::WrapRule::ByUvRange));
}

} // namespace

SceneBuilder::SceneBuilder(const world::Assets& assets, Options options, Document& document, world::Problems& problems)
    : m_assets(assets),
      m_options(options),
      m_document(document),
      m_problems(problems),
      m_art(assets, document, problems),
      m_shapes(document) {}

std::vector<int> SceneBuilder::addModel(const world::Model& model, float scale) {
    m_document.addNode({},
                       {.name = recordName(model.id), .scale = Vec3(scale), .extras = {{"id", toString(model.id)}}});
    std::vector<int> nodes = addParts(rootNode, model);
    // Shapes hang from their parts, and so follow them in an animation.
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const world::PartShape& shape = *model.parts[i].shape;
        if (m_options.collision && shape.collision) {
            m_shapes.addCollision(nodes[i], {.name = fmt::format("Collision part {} {}", i, shape.id)},
                                  *shape.collision, recordName(shape.id));
        }
        if (m_options.portals) {
            for (const world::ShellOpening& opening : shape.openings) {
                m_shapes.addPortal(nodes[i], {.name = fmt::format("Portal {}", opening.portal)},
                                   opening.polygon.vertices);
            }
        }
    }
    if (m_options.collision) {
        m_shapes.addSpheresAndCylinders(rootNode, model);
    }
    return nodes;
}

void SceneBuilder::addEnvironment(const dat::Environment& environment) {
    constexpr float gap = 2;
    m_document.addNode({}, {.name = recordName(environment.id), .extras = {{"id", toString(environment.id)}}});
    noteFaultsOnce(environment.id);
    std::optional<float> eastEnd;
    for (const dat::CellStruct& structure : environment.structures) {
        const world::CellShape shape = world::buildCellShape(environment.id, structure);
        const Box bounds = shape.bounds.empty() ? Box{Vec3(0), Vec3(0)} : shape.bounds;
        const float shift = eastEnd ? *eastEnd + gap - bounds.min.x : 0;
        eastEnd = shift + bounds.max.x;
        const std::string name = structureName(environment.id, structure.id);
        const int node = m_document.addNode(rootNode, {.name = fmt::format("Structure {}", structure.id),
                                                       .frame = {Vec3(shift, 0, 0)},
                                                       .mesh = m_art.mesh(greyWalls(environment.id, structure), name)});
        if (m_options.collision) {
            m_shapes.addCollision(node, {.name = fmt::format("Collision structure {}", structure.id)}, shape.collision,
                                  name);
        }
        for (const std::uint16_t id : structure.portalPolygons) {
            if (const world::PortalPolygon* const outline = m_options.portals ? shape.polygon(id) : nullptr) {
                m_shapes.addPortal(node, {.name = fmt::format("Portal polygon {} of structure {}", id, structure.id)},
                                   outline->vertices);
            }
        }
    }
}

void SceneBuilder::addRoom(const world::LandblockSnapshot& block, const world::EnvCell& cell) {
    m_document.addNode({}, {.name = fmt::format("EnvCell {}", cell.id), .extras = {{"id", toString(cell.id)}}});
    for (const world::Problem& problem : block.problems) {
        if (problem.cell == cell.id) {
            world::mergeProblems(m_problems, {problem});
        }
    }
    const int room = addCell(rootNode, cell);
    for (std::size_t i = 0; i < block.statics.size(); ++i) {
        if (block.statics[i].source == world::Static::Source::Cell && block.statics[i].owner == cell.id) {
            addStatic(room, block.statics[i], i);
        }
    }
}

void SceneBuilder::addLandblock(const world::LandblockSnapshot& block) {
    m_document.addNode({}, {.name = fmt::format("Landblock {}", block.id), .extras = {{"id", toString(block.id)}}});
    world::mergeProblems(m_problems, block.problems);
    if (block.terrain && !block.sealed) {
        const auto mesh = m_document.addMesh(terrainMesh(*block.terrain, m_art, m_document));
        m_document.addNode(rootNode, {.name = "Terrain", .mesh = mesh, .extras = {{"id", toString(block.id)}}});
    }
    std::map<CellId, int> rooms;
    for (const world::EnvCell& cell : block.cells) {
        rooms[cell.id] = addCell(group("Cells"), cell);
    }
    for (std::size_t i = 0; i < block.buildings.size(); ++i) {
        addBuilding(block.buildings[i], i);
    }
    for (std::size_t i = 0; i < block.statics.size(); ++i) {
        const world::Static& object = block.statics[i];
        if (const auto room = rooms.find(object.owner); room != rooms.end()) {
            addStatic(room->second, object, i);
        } else {
            addStatic(group(object.source == world::Static::Source::Scenery ? "Scenery" : "Statics"), object, i);
        }
    }
}

int SceneBuilder::group(const std::string& name) {
    const auto [known, added] = m_groups.try_emplace(name);
    if (added) {
        known->second = m_document.addNode(rootNode, {.name = name});
    }
    return known->second;
}

/// The node that it gives has no frame of its own, as the statics that go under it are in landblock space.
int SceneBuilder::addCell(int parent, const world::EnvCell& cell) {
    const std::string structure = structureName(cell.shape->environment, cell.shape->structure);
    const Extras extras{{"id", toString(cell.id)},
                        {"environment", toString(cell.shape->environment)},
                        {"structure", std::to_string(cell.shape->structure)}};
    const int room = m_document.addNode(parent, {.name = fmt::format("Cell {}", cell.id), .extras = extras});
    m_document.addNode(room, {.name = fmt::format("Walls {}", cell.id),
                              .frame = cell.frame,
                              .mesh = m_art.mesh(cell.shell, structure),
                              .extras = extras});
    noteFaultsOnce(cell.shape->environment);
    if (m_options.collision) {
        m_shapes.addCollision(group("Collision"),
                              {.name = fmt::format("Collision {}", cell.id), .frame = cell.frame, .extras = extras},
                              cell.shape->collision, structure);
    }
    for (std::size_t i = 0; i < cell.portals.size(); ++i) {
        addPortal(fmt::format("Portal {} of {}", i, cell.id), cell.portals[i], {{"from", toString(cell.id)}});
    }
    return room;
}

void SceneBuilder::addBuilding(const world::Building& building, std::size_t index) {
    addPlaced(group("Buildings"),
              {.name = fmt::format("Building {} {}", index, building.model->id),
               .frame = building.frame,
               .extras = {{"cell", toString(building.landCell)}}},
              *building.model);
    for (std::size_t i = 0; i < building.doorways.size(); ++i) {
        addPortal(fmt::format("Portal {} of building {}", i, index), building.doorways[i].portal,
                  {{"from", "outdoors"}});
    }
}

void SceneBuilder::addStatic(int parent, const world::Static& object, std::size_t index) {
    const bool scenery = object.source == world::Static::Source::Scenery;
    addPlaced(parent,
              {.name = fmt::format("{} {} {}", scenery ? "Scenery" : "Static", index, object.model->id),
               .frame = object.frame,
               .scale = Vec3(object.scale),
               .extras = {{"cell", toString(object.owner)}}},
              *object.model);
}

void SceneBuilder::addPlaced(int parent, Node place, const world::Model& model) {
    place.extras["id"] = toString(model.id);
    addParts(m_document.addNode(parent, place), model);
    if (!m_options.collision || !model.solid()) {
        return;
    }
    place.name = "Collision " + place.name;
    const int solid = m_document.addNode(group("Collision"), std::move(place));
    m_shapes.addSpheresAndCylinders(solid, model);
    for (std::size_t i = 0; i < model.parts.size(); ++i) {
        if (const world::PartShape& shape = *model.parts[i].shape; shape.collision) {
            m_shapes.addCollision(solid, partNode(model.parts[i], i, "Collision part"), *shape.collision,
                                  recordName(shape.id));
        }
    }
}

std::vector<int> SceneBuilder::addParts(int parent, const world::Model& model) {
    world::mergeProblems(m_problems, model.problems);
    noteFaultsOnce(model.id);
    std::vector<int> nodes;
    for (const world::Part& part : model.parts) {
        Node node = partNode(part, nodes.size(), "Part");
        if (const world::DetailLevel* const nearest = part.shape->levelAt(0)) {
            node.mesh = m_art.mesh(nearest->mesh, recordName(nearest->mesh->source));
            noteFaultsOnce(nearest->mesh->source);
        }
        nodes.push_back(m_document.addNode(parent, std::move(node)));
    }
    return nodes;
}

void SceneBuilder::addPortal(const std::string& name, const world::Portal& portal, Extras extras) {
    if (m_options.portals) {
        extras["to"] = portal.leadsOutdoors() ? "outdoors" : toString(portal.to);
        m_shapes.addPortal(group("Portals"), {.name = name, .extras = std::move(extras)}, portal.polygon);
    }
}

/// The assets leave out a polygon or a pose that cannot be used without a word, and an export should say so.
void SceneBuilder::noteFaultsOnce(DataId id) {
    if (!m_checked.insert(id).second) {
        return;
    }
    const dat::RecordType type = dat::typeOf(id);
    if (type == dat::RecordType::GfxObj) {
        noteFaults<dat::GfxObj>(m_assets.data(), id, m_problems);
    } else if (type == dat::RecordType::Environment) {
        noteFaults<dat::Environment>(m_assets.data(), id, m_problems);
    } else if (const auto setup = world::readRecord<dat::Setup>(m_assets.data(), id, m_problems);
               setup && hasImpossiblePose(*setup)) {
        world::mergeProblems(m_problems, {world::badRecord(type, id, "gives a part an impossible place or scale")});
    }
}

} // namespace ps::formats::gltf
