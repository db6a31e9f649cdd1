#pragma once

#include "core/physics/Body.h"

namespace ps::world {
class World;
}

namespace ps::physics {

/// Where a body was put, or why it could not be.
struct Placement {
    enum class Outcome {
        Placed,
        NotLoaded,    ///< The landblock is absent or has only its terrain. Try again when it has come.
        NoSuchCell,   ///< The landblock is loaded and lacks the cell.
        OutsideCells, ///< No cell holds the point.
        NoRoom,       ///< Everything within 4 m is solid, or sea.
    };

    Outcome outcome = Outcome::NotLoaded;
    Position asked;
    CellId holder; ///< The cell in which the destination really lies; zero if none was found.
    Body body;     ///< At rest. After a failure it is at `asked`, where tick() will not let it fall out of the world.

    bool placed() const { return outcome == Outcome::Placed; }

    /// The destination names one cell and lies in another.
    bool cellMismatch() const { return holder && holder != asked.cell; }

    bool operator==(const Placement&) const = default;
};

/// The game's search after a teleport: finds the cell, pushes the body out of walls, tries ever wider rings of spots
/// if it still does not fit, and sets it down on a floor within its step-down height.
Placement place(const Position& destination, const BodyShape& shape, const world::World& world,
                std::span<const Obstacle> obstacles = {});

/// One sentence for the user, with the cells named.
std::string toString(const Placement& placement);

} // namespace ps::physics
