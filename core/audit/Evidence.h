#pragma once

#include "core/audit/Finding.h"

namespace ps::world {
struct LandblockSnapshot;
}

namespace ps::audit {

/// What to draw over the world so that a finding explains itself. Points are in its landblock's space.
struct Evidence {
    enum class Role : std::uint8_t {
        Fault,
        Counterpart, ///< What the fault should agree with.
        Context,
    };

    struct Mark {
        enum class Shape : std::uint8_t {
            Lines,   ///< Each two points are one.
            Arrow,   ///< Through all points, with its head at the last.
            Outline, ///< A convex polygon, lightly filled.
            Crossed, ///< The same, struck out: nothing passes it.
        };

        Shape shape = Shape::Lines;
        Role role = Role::Fault;
        std::vector<Vec3> points;
    };

    struct Label {
        Role role = Role::Fault;
        Vec3 point{0};
        std::string text;
    };

    LandblockId landblock;
    std::string title; ///< A few words: "Wrong side flag".
    std::string caption;
    std::vector<Mark> marks;
    std::vector<Label> labels;

    std::vector<Vec3> subject; ///< What a picture of it must hold. Never empty.
    Vec3 front{0};             ///< The side from which a flat subject is seen; otherwise zero.
    bool wholeCells = false;   ///< The subject is cells, which show only from outside.
};

/// For a finding that has a place, or is about to be given one. What it names need not be in `block`.
Evidence evidenceOf(const Finding& finding, const world::LandblockSnapshot& block);

} // namespace ps::audit
