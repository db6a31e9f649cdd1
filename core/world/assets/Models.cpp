#include "core/world/assets/Models.h"

#include "core/base/Plausible.h"
#include "core/dat/records/Setup.h"
#include "core/world/assets/Polygons.h"
#include "core/world/assets/Records.h"
#include "core/world/assets/Surfaces.h"

#include <cmath>

namespace ps::world {
namespace {

/// Its only models are at levels that end at 0 m, which the game never chooses.
bool isEditorMarker(const dat::GfxObjDegradeInfo& info) {
    return !info.levels.back().model && std::ranges::all_of(info.levels, [](const dat::DegradeLevel& level) {
        return !level.model || level.maxDistance <= 0;
    });
}

std::vector<DetailLevel> detailLevelsOf(const Assets& assets, const dat::GfxObj& object, MeshUse use,
                                        Problems& problems) {
    const auto info =
        object.degrade ? readRecord<dat::GfxObjDegradeInfo>(assets.data(), object.degrade, problems) : std::nullopt;
    if (!info || info->levels.empty()) {
        return {{assets.mesh(object.id, use)}};
    }
    std::vector<DetailLevel> levels;
    if (!isEditorMarker(*info)) {
        for (const dat::DegradeLevel& level : info->levels) {
            levels.push_back({level.model ? assets.mesh(level.model, use) : nullptr, level.maxDistance,
                              static_cast<int>(level.mode)});
        }
    }
    return levels;
}

/// Works out what follows from the parts.
void completeModel(Model& model) {
    model.bounds = model.boundsIn({});
    model.hasPhysicsBsp = false;
    for (const Part& part : model.parts) {
        model.hasPhysicsBsp = model.hasPhysicsBsp || part.shape->collision;
        mergeProblems(model.problems, part.shape->problems);
    }
    if (model.hasPhysicsBsp) {
        return;
    }
    for (const Sphere& sphere : model.spheres) {
        model.bounds.extend(Box{sphere.centre, sphere.centre}.grownBy(sphere.radius));
    }
    for (const auto& [base, radius, height] : model.cylinders) {
        model.bounds.extend(Box{base - Vec3(radius, radius, 0), base + Vec3(radius, radius, height)});
    }
}

void addParts(Model& model, const Assets& assets, const dat::Setup& setup, MeshUse use) {
    for (const dat::Placement& stored : setup.placements) {
        Placement& placement = model.placements.emplace_back(Placement{static_cast<int>(stored.id), stored.pose.parts});
        placement.frames.resize(setup.parts.size());
        std::ranges::transform(placement.frames, placement.frames.begin(), plausibleOrZero<Frame>);
    }
    const Placement* rest = model.placement(dat::Placement::resting);
    rest = rest != nullptr ? rest : model.placement(dat::Placement::standard);
    rest = rest != nullptr || model.placements.empty() ? rest : &model.placements.front();
    for (std::size_t i = 0; i < setup.parts.size(); ++i) {
        model.parts.push_back({assets.partShape(setup.parts[i], use), rest != nullptr ? rest->frames[i] : Frame(),
                               i < setup.scales.size() && isPlausible(setup.scales[i]) ? setup.scales[i] : Vec3(1)});
    }
}

Model modelOfSetup(const Assets& assets, const dat::Setup& setup, MeshUse use) {
    Model model{.id = setup.id,
                .height = plausibleOrZero(setup.height),
                .radius = plausibleOrZero(setup.radius),
                .stepUp = plausibleOrZero(setup.stepUpHeight),
                .stepDown = plausibleOrZero(setup.stepDownHeight),
                .sortingSphere = plausibleOrZero(setup.sortingSphere),
                .selectionSphere = plausibleOrZero(setup.selectionSphere),
                .defaultAnimation = setup.defaultAnimation,
                .defaultMotionTable = setup.defaultMotionTable,
                .defaultScript = setup.defaultScript,
                .defaultSoundTable = setup.defaultSoundTable,
                .defaultScriptTable = setup.defaultScriptTable};
    addParts(model, assets, setup, use);
    for (const Sphere& sphere : setup.spheres) {
        if (isPlausible(sphere)) {
            model.spheres.push_back(sphere);
        }
    }
    for (const dat::Cylinder& cylinder : setup.cylinders) {
        if (isPlausible(cylinder.base) && isPlausible(cylinder.radius) && isPlausible(cylinder.height)) {
            model.cylinders.push_back({cylinder.base, cylinder.radius, cylinder.height});
        }
    }
    for (const dat::Light& light : setup.lights) {
        if (isPlausible(light.frame.origin) && isPlausible(light.intensity) && isPlausible(light.falloff)) {
            model.lights.push_back({light.frame.origin, colourOf(light.colour), light.intensity, light.falloff});
        }
    }
    for (const dat::Attachment& hold : setup.holdingLocations) {
        model.holdingLocations.push_back({static_cast<int>(hold.id), hold.part, plausibleOrZero(hold.frame)});
    }
    return model;
}

Model modelOfPart(std::shared_ptr<const PartShape> shape) {
    const bool placeholder = std::ranges::count(shape->problems, shape->id, &Problem::record) != 0;
    Model model{.id = shape->id,
                .height = shape->bounds.empty() ? 0 : shape->bounds.max.z,
                .radius = shape->sphere.radius,
                .sortingSphere = shape->sphere,
                .selectionSphere = shape->sphere,
                .placeholder = placeholder};
    model.parts.push_back({std::move(shape)});
    return model;
}

PartShape placeholderPart(DataId id, const Problems& problems) {
    const auto cube = std::make_shared<const Mesh>(placeholderMesh(id, problems));
    return {.id = id,
            .levels = {{cube}},
            .sphere = {cube->bounds.centre(), glm::length(cube->bounds.size()) / 2},
            .bounds = cube->bounds,
            .problems = problems};
}

/// The dyes that count. One of the whole palette hides those before it and shuts out the partial ones after it, and
/// one that runs past the palette's end spoils them all.
std::vector<SubPalette> effectiveDyes(const std::vector<SubPalette>& dyes) {
    constexpr int paletteColours = 2048;
    const auto isWhole = [](const SubPalette& dye) { return dye.first == 0 && dye.count == paletteColours; };
    if (const auto whole = std::find_if(dyes.rbegin(), dyes.rend(), isWhole); whole != dyes.rend()) {
        return {*whole};
    }
    const auto overruns = [](const SubPalette& dye) { return dye.first + dye.count > paletteColours; };
    return std::ranges::any_of(dyes, overruns) ? std::vector<SubPalette>() : dyes;
}

ImageKey dressedImage(const Assets& assets, ImageKey key, std::size_t part, const Appearance& appearance) {
    const DataId original = key.texture;
    for (const dat::TextureSwap& swap : appearance.textureSwaps) {
        if (original && swap.part == part && swap.from == original) {
            key.texture = swap.to;
        }
    }
    // Dye leaves other formats as they are, and they should stay shared.
    if (key.texture && !appearance.subPalettes.empty() && assets.image(key)->ownPalette) {
        key.palette = appearance.basePalette;
        key.subPalettes = appearance.subPalettes;
    }
    return key;
}

std::shared_ptr<const Mesh> dressedMesh(const Assets& assets, const std::shared_ptr<const Mesh>& mesh, std::size_t part,
                                        const Appearance& appearance) {
    std::shared_ptr<Mesh> copy;
    for (std::size_t i = 0; mesh && i < mesh->batches.size(); ++i) {
        const ImageKey& plain = mesh->batches[i].material.image;
        if (ImageKey dressed = dressedImage(assets, plain, part, appearance); dressed != plain) {
            copy = copy ? copy : std::make_shared<Mesh>(*mesh);
            copy->batches[i].material.image = std::move(dressed);
        }
    }
    return copy ? copy : mesh;
}

} // namespace

std::vector<Material> materialsOf(const Assets& assets, std::span<const DataId> surfaces, Problems& problems) {
    std::vector<Material> materials;
    materials.reserve(surfaces.size());
    for (const DataId surface : surfaces) {
        materials.push_back(assets.material(surface, problems));
    }
    return materials;
}

DataId basePaletteOf(const Assets& assets, const PartShape& shape) {
    if (shape.levels.empty() || !shape.levels.front().mesh) {
        return {};
    }
    Problems alreadyKnown;
    const auto object = readRecord<dat::GfxObj>(assets.data(), shape.levels.front().mesh->source, alreadyKnown);
    if (!object) {
        return {};
    }
    for (const Material& material : materialsOf(assets, object->surfaces, alreadyKnown)) {
        if (const DataId palette = material.textured() ? assets.image(material.image)->ownPalette : DataId()) {
            return palette;
        }
    }
    return {};
}

Mesh loadObjectMesh(const Assets& assets, DataId gfxObj, MeshUse use, WrapRule wrapRule) {
    Problems problems;
    const auto object = readRecord<dat::GfxObj>(assets.data(), gfxObj, problems);
    if (!object) {
        return placeholderMesh(gfxObj, std::move(problems));
    }
    Mesh mesh = buildMesh(gfxObj, object->vertices, object->polygons, materialsOf(assets, object->surfaces, problems),
                          use, wrapRule);
    mesh.sortCentre = plausibleOrZero(object->sortCentre);
    mesh.hasOpenings = !object->drawingBsp.portals.empty();
    mesh.problems = std::move(problems);
    return mesh;
}

PartShape loadPartShape(const Assets& assets, DataId gfxObj, MeshUse use) {
    PartShape shape{.id = gfxObj};
    const auto object = readRecord<dat::GfxObj>(assets.data(), gfxObj, shape.problems);
    if (!object) {
        return placeholderPart(gfxObj, shape.problems);
    }
    shape.levels = detailLevelsOf(assets, *object, use, shape.problems);
    shape.openings = shellOpenings(*object);
    for (const DetailLevel& level : shape.levels) {
        if (level.mesh) {
            shape.bounds.extend(level.mesh->bounds);
            mergeProblems(shape.problems, level.mesh->problems);
        }
    }
    if (!object->physicsBsp.empty()) {
        shape.collision = std::make_shared<const CollisionMesh>(
            buildCollisionMesh(object->vertices, object->physicsPolygons, object->physicsBsp));
        shape.bounds.extend(shape.collision->bounds);
        shape.sphere = plausibleOrZero(object->physicsBsp.nodes.front().bounds);
    } else if (!object->drawingBsp.empty()) {
        shape.sphere = plausibleOrZero(object->drawingBsp.nodes.front().bounds);
    }
    if (shape.sphere.radius <= 0 && !shape.bounds.empty()) {
        shape.sphere = {shape.bounds.centre(), glm::length(shape.bounds.size()) / 2};
    }
    return shape;
}

Model loadModel(const Assets& assets, DataId id, MeshUse use) {
    Problems problems;
    Model model;
    if (dat::typeOf(id) == dat::RecordType::GfxObj) {
        model = modelOfPart(assets.partShape(id, use));
    } else if (const auto setup = readRecord<dat::Setup>(assets.data(), id, problems)) {
        model = modelOfSetup(assets, *setup, use);
    } else {
        model = modelOfPart(std::make_shared<const PartShape>(placeholderPart(id, problems)));
    }
    completeModel(model);
    return model;
}

Model dressModel(const Assets& assets, Model model, const Appearance& appearance) {
    for (const dat::PartSwap& swap : appearance.partSwaps) {
        if (swap.part < model.parts.size()) {
            model.parts[swap.part].shape = assets.partShape(swap.model);
        }
    }
    const Appearance undyed{.textureSwaps = appearance.textureSwaps};
    const Appearance dyed{appearance.basePalette, effectiveDyes(appearance.subPalettes), appearance.textureSwaps};
    for (std::size_t part = 0; part < model.parts.size(); ++part) {
        PartShape shape = *model.parts[part].shape;
        const bool takesDye =
            dyed.basePalette && !dyed.subPalettes.empty() && basePaletteOf(assets, shape) == dyed.basePalette;
        for (DetailLevel& level : shape.levels) {
            level.mesh = dressedMesh(assets, level.mesh, part, takesDye ? dyed : undyed);
        }
        if (!std::ranges::equal(shape.levels, model.parts[part].shape->levels, {}, &DetailLevel::mesh,
                                &DetailLevel::mesh)) {
            model.parts[part].shape = std::make_shared<const PartShape>(std::move(shape));
        }
    }
    completeModel(model);
    return model;
}

} // namespace ps::world
