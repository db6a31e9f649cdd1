#include "tests/bench/world/Art.h"

#include "core/base/Error.h"
#include "core/dat/records/Animation.h"
#include "core/dat/records/Mesh.h"
#include "core/demo/effects/EffectKit.h"
#include "core/demo/figures/Figures.h"
#include "core/demo/kit/Noise.h"

#include <random>

namespace ps::bench {
namespace {

constexpr int imageCount = 12'000;
constexpr int propCount = 6'000;

/// Opaque speckles of two colours. The blocks are written as they are, since encoding so many would take minutes.
dat::RenderSurface speckledImage(std::mt19937& random) {
    constexpr std::array sides{64U, 64U, 64U, 128U, 128U, 128U, 128U, 256U, 256U, 256U};
    const std::uint32_t width = random() % 32 == 0 ? 512 : sides[random() % sides.size()];
    const std::uint32_t height = random() % 8 == 0 ? width / 2 : width;
    const bool hasAlpha = random() % 5 == 0;
    dat::RenderSurface image{
        .width = width, .height = height, .format = hasAlpha ? dat::PixelFormat::Dxt5 : dat::PixelFormat::Dxt1};

    constexpr std::uint32_t lighter = 0x2104; // in RGB565
    const auto dark = static_cast<std::uint32_t>(random() & 0x7BEF);
    const auto append = [&image](std::uint32_t word) {
        for (int shift = 0; shift < 32; shift += 8) {
            image.pixels.push_back(static_cast<std::uint8_t>(word >> shift));
        }
    };
    for (std::uint32_t block = 0; block < width * height / 16; ++block) {
        if (hasAlpha) {
            append(0xFFFF);
            append(0);
        }
        append(dark << 16 | (dark + lighter));
        append(static_cast<std::uint32_t>(random()));
    }
    return image;
}

/// An urn or a post of 40 to 100 faces.
demo::Prop turnedProp(demo::Dice& dice, const demo::Material& side, const demo::Material& top) {
    std::vector<Vec2> profile{{dice.between(0.2F, 0.5F), 0}};
    for (int ring = 4 + dice.below(4); ring > 0; --ring) {
        profile.emplace_back(dice.between(0.1F, 0.5F), profile.back().y + dice.between(0.15F, 0.35F));
    }
    const float height = profile.back().y;
    profile.emplace_back(0, height);
    demo::Prop prop{demo::Mesh().lathe(profile, 8 + dice.below(5), side).repainted({0, 0, 1}, top)};
    if (dice.below(4) != 0) {
        prop.cylinders = {{.radius = 0.5F, .height = height}};
    }
    return prop;
}

DataId firstTorchIn(demo::RecordFactory& factory) {
    for (const auto& [id, bytes] : factory.data().records(dat::FileKind::Portal)) {
        if (dat::typeOf(id) == dat::RecordType::Setup) {
            const auto setup = decodeLayout<dat::Setup>(bytes);
            if (setup.defaultScript && !setup.lights.empty() && !setup.defaultAnimation && setup.cylinders.empty()) {
                return id;
            }
        }
    }
    throw Error("the demo world has no torch");
}

void addFigure(demo::RecordFactory& factory, DataId id, std::span<const demo::Material> clothes) {
    auto figure = demo::recordMade<dat::Setup>(factory, demo::figure::avatar);
    for (std::size_t worn = 0; DataId & part : figure.parts) {
        auto mesh = demo::recordMade<dat::GfxObj>(factory, part);
        mesh.id = mesh.degrade = {};
        mesh.flags &= ~std::uint32_t{dat::GfxObj::HasDegrade};
        for (DataId& surface : mesh.surfaces) {
            surface = clothes[worn++ % clothes.size()].surface;
        }
        part = factory.add(std::move(mesh));
    }
    auto motions = demo::recordMade<dat::MotionTable>(factory, demo::figure::avatarMotions);
    motions.id = demo::figure::motionsOf(id);
    figure.id = id;
    figure.defaultMotionTable = factory.add(std::move(motions));
    factory.add(std::move(figure));
}

} // namespace

Art addArt(demo::RecordFactory& factory) {
    Art art{.torch = firstTorchIn(factory)};
    std::mt19937 random(1);
    for (int i = 0; i < imageCount; ++i) {
        const DataId texture = factory.add(dat::SurfaceTexture{.images = {factory.add(speckledImage(random))}});
        art.materials.push_back({factory.add(dat::Surface{.flags = dat::Surface::Textured, .texture = texture}), 2});
    }
    demo::Dice dice(1);
    for (std::size_t i = 0; i < propCount; ++i) {
        art.props.push_back(factory.prop(turnedProp(dice, art.materials[2 * i], art.materials[2 * i + 1])));
    }
    constexpr std::size_t imagesOfFigure = 4;
    for (int kind = 0; kind < figureKinds; ++kind) {
        addFigure(factory, figureOfKind(kind), std::span(art.materials).subspan(kind * imagesOfFigure, imagesOfFigure));
    }
    return art;
}

} // namespace ps::bench
