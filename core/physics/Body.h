#pragma once

#include "core/base/Position.h"

#include <array>
#include <optional>
#include <span>

namespace ps::world {
struct Model;
}

namespace ps::physics {

constexpr int ticksPerSecond = 30;
constexpr float tickSeconds = 1.0F / ticksPerSecond;

/// Metres a second, each second.
constexpr float gravity = 9.8F;

/// The least Z of the normal of ground that can be walked on: about 48.4 degrees of slope.
constexpr float walkableNormalZ = 0.66417414F;

/// What collides: one or two spheres measured from the feet, the lower first.
struct BodyShape {
    std::array<Sphere, 2> spheres{Sphere{{0, 0, 0.1F}, 0.1F}};
    int sphereCount = 1;
    float stepUp = 0.01F;
    float stepDown = 0.01F;

    /// A model without spheres gets the small one that the game gives it.
    static BodyShape of(const world::Model& model, float scale = 1);

    /// The game's human, for a player whose model is not in the data.
    static constexpr BodyShape human() {
        return {{Sphere{{0, 0, 0.475F}, 0.48F}, Sphere{{0, 0, 1.35F}, 0.48F}}, 2, 0.6F, 1.5F};
    }

    std::span<const Sphere> used() const { return std::span(spheres).first(sphereCount); }
    bool operator==(const BodyShape&) const = default;
};

/// The surface that a body rests or slides on.
struct Contact {
    enum class Kind {
        Firm,    ///< Dry terrain or a polygon.
        Water,   ///< The body wades below the plane.
        Rounded, ///< The top of a sphere or cylinder. The plane holds only at the point of touch.
    };

    Plane plane; ///< In the landblock of the body's cell.
    Kind kind = Kind::Firm;

    bool walkable() const { return plane.normal.z >= walkableNormalZ; }
    bool operator==(const Contact&) const = default;
};

/// All that one tick hands to the next. Make one with place().
struct Body {
    Position position; ///< Of the feet. The cell is the one that holds the centre of the lower sphere.
    Vec3 velocity{0};  ///< From jumps, falls and bounces. Walking adds nothing to it.
    std::optional<Contact> contact;
    bool grounded = false; ///< On a walkable contact.
    Vec3 wallNormal{0};    ///< Of the wall or ledge that the next move slides along; zero if there is none.
    int stalledTicks = 0;  ///< For how long a fall has got nowhere. A wedged body is given a footing.
    CellId waitingFor;     ///< The cell whose data the body holds still for; zero if none.

    bool operator==(const Body&) const = default;
};

/// How a body moves when it is left to itself. The defaults are the game's.
struct Dynamics {
    bool falls = true;
    bool inelastic = false;   ///< It loses all its velocity to what it strikes.
    bool sleds = false;       ///< It glides while it is fast, and rebounds from walls on the ground too.
    float friction = 0.95F;   ///< The share of its velocity that the ground takes in a second.
    float elasticity = 0.05F; ///< The share of its speed into a surface with which it comes back.

    bool operator==(const Dynamics&) const = default;
};

/// What a body tries to do in one tick.
struct Intent {
    Vec3 velocity{0};             ///< Walking or root motion, on the world's axes. It has no effect in the air.
    std::optional<float> heading; ///< Degrees. The body turns at once, in the air too.
    std::optional<float> jump;    ///< Upward launch speed. Ignored unless grounded.
    bool keepsMomentum = false;   ///< Walking off an edge turns `velocity` into the body's own, as for a player.
    bool stopsAtLedges = true;    ///< The game's EdgeSlide state: a drop deeper than a step down takes a jump.
    bool describesFloor = true;   ///< Without it, the report has no floor.
    Dynamics dynamics;

    bool operator==(const Intent&) const = default;
};

/// An object from the server that a body can meet. It borrows its model and frames for the length of one call.
struct Obstacle {
    enum class Kind {
        Solid,
        Creature, ///< Solid, but cannot be stood on, and the camera passes through.
        Ethereal, ///< Only reported when touched: a portal, an open door.
    };

    ObjectId id;
    const world::Model* model = nullptr;
    Position position;
    float scale = 1;
    std::span<const Frame> partFrames; ///< Unscaled, relative to the object. Empty for the resting placement.
    Kind kind = Kind::Solid;
};

} // namespace ps::physics
