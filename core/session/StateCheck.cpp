#include "core/session/StateCheck.h"

#include "core/base/Format.h"
#include "core/client/ClientState.h"

#include <cmath>

namespace ps::session {
namespace {

using WorldPlace = std::array<double, 3>;

/// In metres. Another maths library differs in the last digits, which a long walk adds up.
constexpr double playerTolerance = 0.25;
constexpr double objectsTolerance = 0.5;
constexpr double toleranceForEachObject = 0.01;

WorldPlace worldPlace(CellId cell, const Vec3& origin) {
    const Vec3 corner = landblockOffset(LandblockId(), cell.landblock());
    return {double{corner.x} + origin.x, double{corner.y} + origin.y, origin.z};
}

double distanceBetween(const WorldPlace& a, const WorldPlace& b) {
    return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

bool playerDiffers(const StateCheck& a, const StateCheck& b) {
    // Rounding can put two near points on either side of a cell's edge, but not one and the same point.
    const bool otherCell = a.cell != b.cell && (a.origin == b.origin || !a.cell || !b.cell);
    return otherCell || distanceBetween(worldPlace(a.cell, a.origin), worldPlace(b.cell, b.origin)) > playerTolerance;
}

std::string playerText(const StateCheck& check) {
    return check.cell
               ? fmt::format("at {} [{:.2f} {:.2f} {:.2f}]", check.cell, check.origin.x, check.origin.y, check.origin.z)
               : "in no cell";
}

std::string teleportText(const StateCheck& check) {
    return check.teleport == 0 ? "none" : fmt::format("number {} at “{}”", check.teleport, check.stage);
}

} // namespace

StateCheck checkOf(const client::ClientState& state) {
    const Position player = state.position();
    StateCheck check{.tick = state.ticks,
                     .cell = player.cell,
                     .origin = player.frame.origin,
                     .objects = static_cast<std::uint32_t>(state.objects.size())};
    if (state.teleport) {
        check.teleport = state.teleport->number;
        check.stage = state.teleport->stage();
    }
    for (const auto& [id, object] : state.objects) {
        if (const Position position = object.position(); position.cell && id != state.player.id) {
            const WorldPlace place = worldPlace(position.cell, position.frame.origin);
            for (std::size_t axis = 0; axis < place.size(); ++axis) {
                check.placesSum[axis] += place[axis];
            }
            ++check.placedObjects;
        }
    }
    return check;
}

std::optional<std::string> differenceBetween(const StateCheck& recorded, const StateCheck& replayed) {
    if (recorded.teleport != replayed.teleport || recorded.stage != replayed.stage) {
        return fmt::format("the latest teleport is {}, but was {}", teleportText(replayed), teleportText(recorded));
    }
    if (playerDiffers(recorded, replayed)) {
        return fmt::format("the player is {}, but was {}", playerText(replayed), playerText(recorded));
    }
    if (recorded.objects != replayed.objects) {
        return fmt::format("the number of objects is {}, but was {}", replayed.objects, recorded.objects);
    }
    if (recorded.placedObjects != replayed.placedObjects) {
        return fmt::format("the number of objects in the world is {}, but was {}", replayed.placedObjects,
                           recorded.placedObjects);
    }
    const double apart = distanceBetween(recorded.placesSum, replayed.placesSum);
    if (apart > objectsTolerance + toleranceForEachObject * recorded.placedObjects) {
        return fmt::format("objects are not where they were, by {:.1f} m in all", apart);
    }
    return std::nullopt;
}

} // namespace ps::session
