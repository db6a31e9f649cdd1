#pragma once

#include "core/audit/routes/Walker.h"
#include "core/base/Location.h"

#include <functional>

namespace ps::world {
class Assets;
}

namespace ps::audit::routes {

/// How many landblocks apart the ends of a route may be. The search keeps within one of the rectangle that they span.
constexpr int longestRoute = 8;

struct RouteQuery {
    Location from;
    Location to;
    float within = 0.9F; ///< How near the goal the feet must end, in metres.
    std::vector<Fixture> fixtures = {};
    std::function<bool()> cancelled = {};
};

/// A way for a player's body. If none was found, it is the way to where the body came nearest.
struct Route {
    bool found = false;
    std::string message; ///< Why none was.
    Position start;
    Position goal;
    std::vector<Leg> legs;
    std::vector<Position> legEnds; ///< One for each leg.
    std::vector<Position> trail;   ///< Enough of the body's places to draw it, from the first to the last.
    std::vector<CellId> cells;     ///< In the order in which they are entered.
    float length = 0;

    int jumps() const;

    /// "214 m through 31 cells, with 1 jump".
    std::string summary() const;

    /// `place`, and a `move` or a `wait` for each leg.
    std::string script() const;
};

/// Loads what it needs, on this thread. Throws Error for a location that the data does not have.
Route findRoute(const world::Assets& assets, const RouteQuery& query);

} // namespace ps::audit::routes
