#include "core/demo/art/Props.h"
#include "core/demo/town/House.h"

#include <array>
#include <span>

namespace ps::demo {
namespace {

constexpr float sillHeight = 1;
constexpr float windowHeight = 1.25F;
constexpr float windowHalfWidth = 0.55F;

/// One storey of one wall, built along X and facing south, centred on the origin.
class Facade {
public:
    Facade(float length, Walls walls, const Materials& with) : m_half(length / 2), m_with(with) {
        const std::array plasters{with.whitewash, with.ochreWash, with.roseWash, with.fieldstone, with.brick};
        m_wall = plasters[static_cast<std::size_t>(walls)];
        m_timbered = walls != Walls::Stone && walls != Walls::Brick;
        m_edging = m_timbered ? with.oak : with.sandstone;
    }

    Mesh mesh() const { return m_trim.as(Role::Drawn).add(m_face); }

    /// The wall itself, from `bottom` up, with its corner posts and head beam.
    Facade& raise(float bottom) {
        m_face.polygon(upright({-m_half, 0, bottom}, {m_half, 0, bottom}, storeyHeight - bottom), m_wall);
        m_trim.beam({m_half - 0.08F, 0.08F, 0}, {m_half - 0.08F, 0.08F, storeyHeight}, m_timbered ? 0.32F : 0.42F,
                    m_edging);
        timber({-m_half, storeyHeight - 0.1F}, {m_half, storeyHeight - 0.1F}, 0.24F);
        return *this;
    }

    Facade& gable(float rise) {
        m_face.polygon({{-m_half, 0, 0}, {m_half, 0, 0}, {0, 0, rise}}, m_wall);
        glazing(0, 0.7F);
        if (m_timbered) {
            timber({-0.45F * m_half, 0.55F * rise}, {0.45F * m_half, 0.55F * rise}, 0.2F);
            timber({0, 0.55F * rise}, {0, rise - 0.1F}, 0.16F);
            for (const float side : {-m_half, m_half}) {
                timber({0.4F * side, 0}, {0.4F * side, 0.55F * rise}, 0.16F);
                timber({0.8F * side, 0}, {0.4F * side, 0.4F * rise}, 0.13F);
            }
        }
        return *this;
    }

    /// Fills the three bays of the wall: 'D' is the door, 'W' an open window, 'G' a glazed one, '/' a brace.
    Facade& bays(std::string_view kinds) {
        const float width = 2 * m_half / 3;
        for (std::size_t i = 0; i < kinds.size(); ++i) {
            const float x = (static_cast<float>(i) - 1) * width;
            if (kinds[i] == 'D') {
                doorCase();
            } else if (kinds[i] == 'W') {
                casement(x, sillHeight);
                shutters(x);
            } else if (kinds[i] == 'G') {
                glazing(x, sillHeight);
            }
            if (m_timbered && kinds[i] != 'D') {
                framing(x, width / 2, kinds[i] == '/');
            }
            if (m_timbered && i > 0) {
                timber({x - width / 2, 0}, {x - width / 2, storeyHeight}, 0.21F);
            }
        }
        return *this;
    }

private:
    /// Half sunk in the wall. Timbers that cross differ in thickness, so that their faces do not coincide.
    void timber(const Vec2& from, const Vec2& to, float thickness) {
        const Mesh beam = Mesh().beam({from.x, 0.03F, from.y}, {to.x, 0.03F, to.y}, thickness, m_edging);
        addExposed(std::span(beam.faces()).subspan(2));
    }

    void fixBox(const Vec3& foot, const Vec3& size, const Material& material) {
        addExposed(Mesh().box(standing(foot, size), material).faces());
    }

    /// Leaves out the faces that are turned to the wall.
    void addExposed(std::span<const Face> faces) {
        for (const Face& face : faces) {
            if (face.corners.front().normal.y < 0.5F) {
                m_trim.add(face);
            }
        }
    }

    void framing(float x, float half, bool braced) {
        timber({x - half, 0.1F}, {x + half, 0.1F}, 0.19F);
        if (braced) {
            const float outward = x < 0 ? -half : half;
            timber({x - outward, 0.1F}, {x + outward, storeyHeight - 0.2F}, 0.16F);
            timber({x - half, 1.6F}, {x + half, 1.6F}, 0.13F);
            return;
        }
        timber({x - half, sillHeight - 0.1F}, {x + half, sillHeight - 0.1F}, 0.17F);
        timber({x - half, 0.15F}, {x, sillHeight - 0.15F}, 0.12F);
        timber({x + half, 0.15F}, {x, sillHeight - 0.15F}, 0.13F);
    }

    void doorCase() {
        timber({-1.11F, 0}, {-1.11F, 2.6F}, 0.23F);
        timber({1.11F, 0}, {1.11F, 2.6F}, 0.23F);
        const Outline hood{{-1.5F, 0, 3.05F}, {-1.5F, -0.8F, 2.7F}, {-1.5F, -0.8F, 2.62F}, {-1.5F, 0, 2.62F}};
        m_trim.add(Mesh().prism(hood, {3, 0, 0}, m_with.oak).repainted({0, 0, 1}, m_with.slates.repeating(2)));
    }

    void casement(float x, float sill) {
        const float head = sill + windowHeight;
        for (const float side : {x - windowHalfWidth - 0.06F, x + windowHalfWidth + 0.06F}) {
            timber({side, sill}, {side, head}, 0.14F);
        }
        timber({x - 0.75F, head + 0.07F}, {x + 0.75F, head + 0.07F}, 0.18F);
        fixBox({x, -0.08F, sill - 0.08F}, {1.5F, 0.2F, 0.09F}, m_edging);
        const Vec3 transom(x - windowHalfWidth, -0.04F, head - 0.4F);
        m_trim.add(
            Mesh()
                .polygon(upright({x - 0.035F, -0.05F, sill}, {x + 0.035F, -0.05F, sill}, windowHeight), m_with.oak)
                .polygon(upright(transom, transom + Vec3(2 * windowHalfWidth, 0, 0), 0.06F), m_with.oak)
                .twoSided());
    }

    void glazing(float x, float sill) {
        casement(x, sill);
        m_trim.picture({x - windowHalfWidth, -0.02F, sill}, {2 * windowHalfWidth, 0, 0}, {0, 0, windowHeight},
                       m_with.glazing);
    }

    void shutters(float x) {
        for (const float side : {x - 0.92F, x + 0.92F}) {
            fixBox({side, -0.06F, sillHeight + 0.02F}, {0.44F, 0.08F, windowHeight - 0.04F}, m_with.shutters);
        }
        fixBox({x, -0.28F, sillHeight - 0.24F}, {1.2F, 0.22F, 0.2F}, m_with.pine);
        m_trim.box(standing({x, -0.28F, sillHeight - 0.04F}, {1.12F, 0.26F, 0.14F}), m_with.blossom);
    }

    float m_half;
    const Materials& m_with;
    Material m_wall;
    Material m_edging;
    bool m_timbered = false;
    Mesh m_face;
    Mesh m_trim;
};

/// A storey's four walls. Under a timbered upper floor, the ground floor is of stone.
Mesh storeyOf(const House& house, int storey, const Materials& with) {
    const bool plinth = storey == 0 && house.hasUpstairs() && house.walls != Walls::Brick;
    const Walls walls = plinth ? Walls::Stone : house.walls;
    const float front = storey == 0 ? 0 : -overhang;
    const float z = static_cast<float>(storey) * storeyHeight;
    const auto wall = [&](float length, std::string_view bays) {
        return Facade(length, walls, with).raise(storey == 0 ? -0.5F : 0).bays(bays).mesh();
    };
    const Mesh flank = wall(houseDepth - front, "/G/");
    const float middle = (front + houseDepth) / 2;
    return Mesh()
        .add(wall(house.width, storey == 0 ? "WDW" : "WGW"), at({0, front, z}))
        .add(wall(house.width, "/G/"), at({0, houseDepth, z}, 180))
        .add(flank, at({-house.width / 2, middle, z}, 90))
        .add(flank, at({house.width / 2, middle, z}, 270));
}

/// A roof's ridge runs along Y, over the origin of its frame.
struct RoofPlan {
    Frame frame;
    float span;
    float length;
    float pitch;

    float rise() const { return pitch * span / 2; }
    Vec3 chimneyFoot() const { return {0.7F, length / 2 - 1.1F, rise() - 1.4F}; }
};

constexpr float chimneyHeight = 3.3F;

RoofPlan roofPlanOf(const House& house) {
    const float front = house.hasUpstairs() ? -overhang : 0;
    const Vec3 top(0, (front + houseDepth) / 2, house.hasUpstairs() ? 2 * storeyHeight : storeyHeight);
    return house.ridge == Ridge::GableToStreet ? RoofPlan{at(top), house.width, houseDepth - front, 1.05F}
                                               : RoofPlan{at(top, 270), houseDepth - front, house.width, 0.92F};
}

Mesh roofOf(const House& house, const RoofPlan& plan, const Materials& with) {
    const auto& [frame, span, length, pitch] = plan;
    const std::array coverings{with.clayTiles, with.slates, with.straw};
    const Material& covering = coverings[static_cast<std::size_t>(house.roofing)];
    const float thickness = house.roofing == Roofing::Thatch ? 0.45F : 0.18F;
    const float rise = plan.rise();
    const float eaves = span / 2 + 0.45F;
    const float verge = length / 2 + 0.45F;
    const Outline slope{{0, -verge, rise},
                        {eaves, -verge, rise - pitch * eaves},
                        {eaves, verge, rise - pitch * eaves},
                        {0, verge, rise}};
    const Mesh half = Mesh()
                          .prism(slope, {0, 0, thickness}, house.roofing == Roofing::Thatch ? covering : with.oak)
                          .repainted(glm::normalize(Vec3(pitch, 0, 1)), covering)
                          .add(Facade(span, house.walls, with).gable(rise).mesh(), at({0, -length / 2, 0}));
    const Vec3 stack = plan.chimneyFoot();
    Mesh roof;
    roof.add(half)
        .add(half, at(Vec3(0), 180))
        .beam({0, -verge - 0.05F, rise + thickness - 0.06F}, {0, verge + 0.05F, rise + thickness - 0.06F}, 0.24F,
              with.oak)
        .box(standing(stack, {0.85F, 0.85F, 2.7F}), house.roofing == Roofing::Thatch ? with.fieldstone : with.brick)
        .box(standing(stack + Vec3(0, 0, 2.7F), {1.05F, 1.05F, 0.16F}), with.greyStone)
        .lathe({{0.2F, 2.86F}, {0.15F, chimneyHeight}, {0, 3.25F}}, 6, with.iron, stack);
    const Outline gable{{-span / 2, -length / 2, 0}, {span / 2, -length / 2, 0}, {0, -length / 2, rise}};
    return roof.as(Role::Drawn).add(Mesh().prism(gable, {0, length, 0}, {}).as(Role::Solid));
}

} // namespace

Outline frontDoor() {
    return upright({-1, 0, 0}, {1, 0, 0}, 2.6F);
}

std::vector<Outline> windowsOf(const House& house, int storey) {
    std::vector<Outline> windows;
    for (const float x : {-house.width / 3, house.width / 3}) {
        const Vec3 sill(x, storey == 0 ? 0 : -overhang, static_cast<float>(storey) * storeyHeight + sillHeight);
        windows.push_back(
            upright(sill - Vec3(windowHalfWidth, 0, 0), sill + Vec3(windowHalfWidth, 0, 0), windowHeight));
    }
    return windows;
}

Vec3 chimneyTop(const House& house) {
    const RoofPlan roof = roofPlanOf(house);
    return roof.frame.toParent(roof.chimneyFoot() + Vec3(0, 0, chimneyHeight));
}

Enclosure shellOf(const House& house, const Materials& materials) {
    const int storeys = house.hasUpstairs() ? 2 : 1;
    const float half = house.width / 2;
    Enclosure shell;
    for (int storey = 0; storey < storeys; ++storey) {
        shell.mesh.add(storeyOf(house, storey, materials));
        for (const Outline& window : windowsOf(house, storey)) {
            shell.open(window);
        }
    }
    shell.open(frontDoor());
    if (house.hasUpstairs()) {
        shell.mesh.polygon(reversed(level({-half, -overhang}, {half, 0}, storeyHeight)), materials.oak);
    }
    const float front = house.hasUpstairs() ? -overhang : 0;
    const RoofPlan roof = roofPlanOf(house);
    shell.mesh.add(roofOf(house, roof, materials), roof.frame);
    // Collision needs a closed solid: a base, and a lid under the roof's own.
    shell.mesh.add(Mesh()
                       .polygon(reversed(level({-half, 0}, {half, houseDepth}, -0.5F)), {})
                       .polygon(level({-half, front}, {half, houseDepth}, roof.frame.origin.z), {})
                       .as(Role::Solid));
    return shell;
}

} // namespace ps::demo
