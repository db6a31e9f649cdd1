#include "core/physics/sweep/Wedge.h"

#include "core/physics/sweep/Fitting.h"

#include <array>

namespace ps::physics {
namespace {

constexpr float diagonalShare = 0.70710678F;
constexpr std::array<Vec3, 8> compassPoints{{{0, 1, 0},
                                             {1, 0, 0},
                                             {0, -1, 0},
                                             {-1, 0, 0},
                                             {diagonalShare, diagonalShare, 0},
                                             {diagonalShare, -diagonalShare, 0},
                                             {-diagonalShare, -diagonalShare, 0},
                                             {-diagonalShare, diagonalShare, 0}}};

MovingBody shiftedBy(MovingBody moving, const Vec3& offset) {
    moving.contact.reset();
    moving.shift(offset);
    return moving;
}

bool canClimbOut(const MovingBody& wedged) {
    // A stalled fall is up to a tick's drop short of what it strikes, and only what a body has sunk into can lift it.
    constexpr float sinking = 0.02F;
    MovingBody climb = shiftedBy(wedged, {0, 0, -sinking});
    return surface(climb, wedged.shape().stepUp + sinking, walkableNormalZ) && fits(climb, 1);
}

bool isInOpenAir(MovingBody& moving) {
    return fits(moving, 1) && !moving.contact;
}

} // namespace

std::optional<Spot> slipFrom(const MovingBody& wedged) {
    if (canClimbOut(wedged)) {
        return std::nullopt;
    }
    // No move here is longer than the radius, so none can pass through a wall.
    constexpr int rings = 8;
    const float radius = wedged.probe().lower().radius;
    for (int ring = 1; ring <= rings; ++ring) {
        for (const Vec3& direction : compassPoints) {
            MovingBody beside = shiftedBy(wedged, direction * (radius * static_cast<float>(ring) / rings));
            if (!isInOpenAir(beside)) {
                continue;
            }
            if (MovingBody below = shiftedBy(beside, {0, 0, -radius / 2}); isInOpenAir(below)) {
                return beside.spot();
            }
        }
    }
    return std::nullopt;
}

} // namespace ps::physics
