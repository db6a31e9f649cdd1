#pragma once

#include "core/physics/sweep/MovingBody.h"

namespace ps::physics {

/// Terrain's answer to a body that is not being set down: it lifts one that has sunk, unless it is too steep for a
/// walker.
Verdict keepAboveTerrain(MovingBody& moving, const Ground& ground);

/// Backs the body out along `descent` until it rests on `solid`, and takes that as its contact.
Verdict restOn(MovingBody& moving, const Solid& solid, const Source& source, Descent& descent);

/// Whether the body overlaps nothing where it is, give or take a lift out of the terrain.
bool fits(MovingBody& moving, int attempts);

/// Pushes the body out of walls and terrain along their normals. False if that does not free it.
bool pushClear(MovingBody& moving);

/// Raises the body by at most `reach`, onto whatever it has sunk into. True if it then rests on something flat enough.
bool surface(MovingBody& moving, float reach, float leastNormalZ);

/// Whether the body's footing is more than a toehold on the rim of a floor. Leaves the body where it is.
bool hasFirmFooting(MovingBody& moving, float leastNormalZ);

/// A step down, cut so that no part can carry the lower sphere right through a floor.
struct StepDown {
    StepDown(const BodyShape& shape, float height);

    float length;
    int count = 1;
};

} // namespace ps::physics
