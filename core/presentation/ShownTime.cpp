#include "core/presentation/ShownTime.h"

#include "core/client/ClientState.h"

namespace ps::presentation {

double shownSeconds(const client::ClientState& state, float tickFraction) {
    return std::max(0.0, static_cast<double>(state.ticks - 1) + tickFraction) / physics::ticksPerSecond;
}

} // namespace ps::presentation
