#pragma once

namespace ps::client {
struct ClientState;
}

namespace ps::presentation {

/// The clock of all effects: seconds of ticks since the session began. `tickFraction` runs from 0, the tick before
/// last, to 1, the last.
double shownSeconds(const client::ClientState& state, float tickFraction);

} // namespace ps::presentation
