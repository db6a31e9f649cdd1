#pragma once

#include "core/physics/Barriers.h"

namespace ps::client {

class Features;
struct Step;

void addHouseBarriers(Features& features);

/// Empty unless the player is shut out of some house that the server has told of. Good for this step.
physics::Barriers houseBarriers(const Step& step);

} // namespace ps::client
