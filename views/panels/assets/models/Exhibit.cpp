#include "views/panels/assets/models/Exhibit.h"

#include "core/base/QtText.h"
#include "core/world/Assets.h"
#include "views/viewport/ViewportLayer.h"
#include "views/viewport/layers/CollisionShapes.h"

namespace ps::panels::models {
namespace {

using workbench::Tone;

template <class MeshOf>
world::Model withMeshes(world::Model model, const MeshOf& meshOf) {
    for (world::Part& part : model.parts) {
        world::PartShape shape = *part.shape;
        const std::shared_ptr<const world::Mesh> mesh = meshOf(shape);
        shape.levels = {{mesh}};
        shape.bounds = mesh ? mesh->bounds : Box();
        part.shape = std::make_shared<const world::PartShape>(std::move(shape));
        if (mesh) {
            world::mergeProblems(model.problems, mesh->problems);
        }
    }
    model.bounds = model.boundsIn({});
    return model;
}

const world::Mesh* heldMesh(const world::Part& part) {
    return part.shape->levels.front().mesh.get();
}

render::Pen guidePen(Tone tone, float opacity = 0.9F) {
    return {.colour = viewport::penColour(tone, opacity), .depth = render::Pen::Depth::Faded, .width = 1.2F};
}

void addWireframe(render::Overlay& overlay, const Piece& piece) {
    const render::Pen pen{.colour = {255, 255, 255, 150}, .width = 1};
    for (const world::Part& part : piece.model->parts) {
        const world::Mesh* const mesh = heldMesh(part);
        if (mesh == nullptr) {
            continue;
        }
        const float lift = glm::length(mesh->bounds.size()) / 500;
        std::array<Vec3, 3> corners{};
        for (std::size_t i = 0; i < mesh->indices.size(); ++i) {
            const world::MeshVertex& vertex = mesh->vertices[mesh->indices[i]];
            const Vec3 inModel = part.frame.toParent((vertex.position + vertex.normal * lift) * part.scale);
            corners[i % 3] = piece.frame.toParent(inModel * piece.scale);
            if (i % 3 == 2) {
                overlay.outline(pen, corners);
            }
        }
    }
}

/// Those that something else takes the place of are grey.
void addRoundShapes(render::Overlay& overlay, const world::Model& model) {
    for (const auto& [base, radius, height] : model.cylinders) {
        overlay.cylinder(guidePen(model.hasPhysicsBsp ? Tone::Muted : Tone::Warning), base, radius, height);
    }
    for (const Sphere& sphere : model.spheres) {
        overlay.sphere(guidePen(model.hasPhysicsBsp || !model.cylinders.empty() ? Tone::Muted : Tone::Warning), sphere);
    }
}

void addLights(render::Overlay& overlay, const world::Model& model) {
    for (const world::Light& light : model.lights) {
        const render::Colour colour = render::Colour::fromRgb(light.colour);
        overlay.sphere({.colour = colour, .depth = render::Pen::Depth::OnTop}, {light.position, 0.05F});
        overlay.sphere({.colour = colour.withOpacity(0.5F), .width = 1}, {light.position, light.falloff});
    }
}

void addHoldingLocations(render::Overlay& overlay, const Exhibit& exhibit) {
    const float length = glm::length(exhibit.bounds().size()) / 12;
    for (const world::HoldingLocation& hold : exhibit.whole->holdingLocations) {
        const bool onPart = hold.part >= 0 && hold.part < std::ssize(exhibit.pieces);
        const Frame frame = onPart ? exhibit.pieces[hold.part].frame.toParent(hold.frame) : hold.frame;
        overlay.arrow(guidePen(Tone::Pending), frame.origin, frame.toParent(Vec3(0, length, 0)));
    }
}

void addGuideOfWhole(render::Overlay& overlay, Guide guide, const Exhibit& exhibit) {
    const world::Model& whole = *exhibit.whole;
    if (guide == Guide::Collision) {
        addRoundShapes(overlay, whole);
    } else if (guide == Guide::SortingSphere && whole.sortingSphere.radius > 0) {
        overlay.sphere(guidePen(Tone::Special), whole.sortingSphere);
    } else if (guide == Guide::SelectionSphere && whole.selectionSphere.radius > 0) {
        overlay.sphere(guidePen(Tone::Good), whole.selectionSphere);
    } else if (guide == Guide::Lights) {
        addLights(overlay, whole);
    } else if (guide == Guide::HoldingLocations && !exhibit.bounds().empty()) {
        addHoldingLocations(overlay, exhibit);
    }
}

} // namespace

std::size_t Piece::triangles() const {
    std::size_t count = 0;
    for (const world::Part& part : model->parts) {
        count += heldMesh(part) != nullptr ? heldMesh(part)->indices.size() / 3 : 0;
    }
    return count;
}

Box Piece::bounds() const {
    const Box& own = model->bounds;
    return own.empty() ? own : frame.toParent(Box{own.min * scale, own.max * scale});
}

Box Exhibit::bounds() const {
    Box all;
    for (const Piece& piece : pieces) {
        all.extend(piece.bounds());
    }
    return all;
}

world::Model heldAtLevel(world::Model model, std::size_t level) {
    return withMeshes(std::move(model), [level](const world::PartShape& shape) {
        return shape.levels.empty() ? nullptr : shape.levels[std::min(level, shape.levels.size() - 1)].mesh;
    });
}

world::Model withOwnPolygons(world::Model model, const world::Assets& assets) {
    return withMeshes(std::move(model), [&assets](const world::PartShape& shape) { return assets.mesh(shape.id); });
}

Exhibit exhibitOfParts(world::Model model) {
    Exhibit exhibit{.problems = model.problems};
    for (const world::Part& part : model.parts) {
        world::Model alone{
            .id = part.shape->id, .parts = {{part.shape, {}, part.scale}}, .hasPhysicsBsp = !!part.shape->collision};
        alone.bounds = alone.boundsIn({});
        const world::Mesh* const mesh = heldMesh(part);
        exhibit.pieces.push_back({.name = QString::number(exhibit.pieces.size()),
                                  .model = std::make_shared<const world::Model>(std::move(alone)),
                                  .frame = part.frame});
        if (mesh == nullptr || mesh->source != part.shape->id) {
            exhibit.pieces.back().note = mesh == nullptr ? "Not drawn" : qformat("Drawn as {}", mesh->source);
        }
    }
    exhibit.whole = std::make_shared<const world::Model>(std::move(model));
    return exhibit;
}

render::Overlay drawGuide(Guide guide, const Exhibit& exhibit, const std::vector<bool>& hidden) {
    render::Overlay overlay;
    for (std::size_t i = 0; i < exhibit.pieces.size(); ++i) {
        const Piece& piece = exhibit.pieces[i];
        if (!hidden[i] && guide == Guide::Wireframe) {
            addWireframe(overlay, piece);
        } else if (!hidden[i] && guide == Guide::Collision) {
            viewport::addCollisionShapes(overlay, guidePen(Tone::Warning), *piece.model, piece.frame, piece.scale);
        }
    }
    if (guide == Guide::Portals) {
        for (const std::vector<Vec3>& portal : exhibit.portals) {
            overlay.fill(guidePen(Tone::Info, 0.15F), portal);
            overlay.outline(guidePen(Tone::Info), portal);
        }
    }
    if (exhibit.whole) {
        addGuideOfWhole(overlay, guide, exhibit);
    }
    return overlay;
}

} // namespace ps::panels::models
