#include "core/demo/kit/RecordFactory.h"

#include "core/base/Error.h"
#include "core/dat/Image.h"
#include "core/demo/kit/MeshRecords.h"
#include "core/world/Model.h"

#include <algorithm>

namespace ps::demo {
namespace {

std::uint32_t surfaceFlags(Finish finish) {
    using dat::Surface;
    switch (finish) {
    case Finish::CutOut: return Surface::ClipMap;
    case Finish::Blended: return Surface::Textured | Surface::Alpha;
    case Finish::Additive: return Surface::Textured | Surface::Alpha | Surface::Additive;
    default: return Surface::Textured;
    }
}

std::vector<dat::DegradeLevel> degradeLevels(RecordFactory& factory, const Prop& design, DataId nearModel) {
    constexpr float unlimited = std::numeric_limits<float>::max();
    const float sight = design.sightRange > 0 ? design.sightRange : 4000;
    std::vector<dat::DegradeLevel> levels;
    const auto addLevel = [&](DataId model, float range) {
        const float stored = range - world::PartShape::fullDetailRange;
        levels.push_back({model, 1, stored, stored, stored});
    };
    if (design.distantMesh.faces().empty()) {
        addLevel(nearModel, sight);
    } else {
        addLevel(nearModel, design.detailRange);
        addLevel(factory.model(design.distantMesh.as(Role::Drawn)), sight);
    }
    addLevel({}, unlimited);
    return levels;
}

} // namespace

dat::Light pointLight(const Vec3& position, const Colour& colour, float intensity, float falloff) {
    return {.frame = {position}, .colour = argb(colour), .intensity = intensity, .falloff = falloff};
}

DataId RecordFactory::nextId(dat::RecordType type) {
    constexpr std::uint32_t firstFree = 0x1000;
    for (std::uint32_t prefix = 1; prefix < 0x40; ++prefix) {
        if (const std::uint32_t first = prefix << 24 | firstFree; dat::typeOf(DataId(first)) == type) {
            return DataId(first + m_issued[type]++);
        }
    }
    throw Error("a {} needs an id of its own", type);
}

DataId RecordFactory::image(const Picture& picture, dat::PixelFormat format, DataId id) {
    dat::Image pixels = dat::Image::filled(picture.width, picture.height, 0);
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            pixels.setPixel(x, y, picture.pixels[y * picture.width + x]);
        }
    }
    return add(dat::encodeImage(id, pixels, format));
}

DataId RecordFactory::texture(const Picture& picture, dat::PixelFormat format) {
    return add(dat::SurfaceTexture{.images = {image(picture, format)}});
}

Material RecordFactory::material(const Picture& picture, float repeat, Finish finish, float luminosity) {
    const auto format = finish == Finish::Opaque ? dat::PixelFormat::R8G8B8 : dat::PixelFormat::A8R8G8B8;
    const DataId painted = texture(picture, format);
    return {add(dat::Surface{.flags = surfaceFlags(finish), .texture = painted, .luminosity = luminosity}), repeat};
}

Material RecordFactory::tint(const Colour& colour, float luminosity) {
    return material(paint(8, 8, [&](const Vec2&) { return Texel{colour}; }), 1, Finish::Opaque, luminosity);
}

Material RecordFactory::solidColour(const Colour& colour, float luminosity) {
    return {.surface = add(dat::Surface{.colour = argb(colour), .luminosity = luminosity}), .textured = false};
}

Material RecordFactory::portalMaterial() {
    if (!m_portalMaterial.surface) {
        const dat::Surface clear{.flags = dat::Surface::Solid | dat::Surface::Translucent, .translucency = 1};
        m_portalMaterial = {.surface = add(clear), .textured = false};
    }
    return m_portalMaterial;
}

DataId RecordFactory::model(const Mesh& mesh, DataId id) {
    dat::GfxObj record = makeGfxObj(mesh);
    record.id = id;
    return add(std::move(record));
}

DataId RecordFactory::prop(const Prop& design, DataId id) {
    dat::GfxObj part = makeGfxObj(design.cylinders.empty() ? design.mesh : design.mesh.as(Role::Drawn));
    part.id = nextId(dat::RecordType::GfxObj);
    if (design.sightRange > 0 || !design.distantMesh.faces().empty()) {
        part.degrade = add(dat::GfxObjDegradeInfo{.levels = degradeLevels(*this, design, part.id)});
        part.flags |= dat::GfxObj::HasDegrade;
    }
    dat::Setup setup = setupOf({part.id}, {Frame{}}, design.mesh.bounds());
    setup.id = id;
    setup.cylinders = design.cylinders;
    for (const dat::Light& light : design.lights) {
        setup.lights.push_back(light);
        setup.lights.back().id = static_cast<std::uint32_t>(setup.lights.size() - 1);
    }
    if (!part.physicsPolygons.empty()) {
        setup.flags |= dat::Setup::HasPhysicsBsp;
    }
    add(std::move(part));
    return add(std::move(setup));
}

dat::Setup setupOf(const std::vector<DataId>& parts, const std::vector<Frame>& pose, const Box& bounds) {
    const Sphere around{bounds.centre(), glm::length(bounds.size()) / 2};
    const Vec3 reach = bounds.reach();
    return {.flags = dat::Setup::AllowFreeHeading,
            .parts = parts,
            .placements = {{dat::Placement::standard, {pose}}, {dat::Placement::resting, {pose}}},
            .height = bounds.max.z,
            .radius = std::max(reach.x, reach.y),
            .sortingSphere = around,
            .selectionSphere = around};
}

} // namespace ps::demo
