#pragma once

#include "core/physics/Body.h"

namespace ps::world {
class World;
}

namespace ps::viewport {

/// Where the eye is, in each way of looking. Angles are in degrees.
class CameraRig {
public:
    Position firstPerson(const Position& feet, const physics::BodyShape& shape, const world::World& world) const;

    /// Behind the body, as far as walls and shut doors allow, and in the cell that holds it there.
    Position thirdPerson(const Position& feet, const physics::BodyShape& shape, const world::World& world,
                         std::span<const physics::Obstacle> obstacles) const;

    /// As thirdPerson(), but higher and to the right, so that what stands or lies just ahead shows beside the body.
    Position overShoulder(const Position& feet, const physics::BodyShape& shape, const world::World& world,
                          std::span<const physics::Obstacle> obstacles) const;

    /// Looks round from the body, which faces `bodyHeading`. From then on the view no longer turns with it.
    void lookAround(float bodyHeading, float right, float up);

    /// Where lookAround() left the view; none while it turns with the body.
    std::optional<float> heading() const { return m_heading; }

    /// Swings the view back behind the body over a moment.
    void returnBehind(float bodyHeading, float seconds);
    void resetHeading() { m_heading.reset(); }

    /// Positive steps come nearer. False if it was as near as it goes already.
    bool zoom(float steps);

    const Position& free() const { return m_free; }
    void placeFree(const Position& eye) { m_free = eye; }
    void turnFree(float right, float up);

    /// `direction` is rightward, forward and upward, in parts of the flying speed.
    void fly(const Vec3& direction, float seconds, const world::World& world);
    void changeFlyingSpeed(float steps);

private:
    Position head(const Position& feet, const physics::BodyShape& shape, const world::World& world, float tilt) const;

    std::optional<float> m_heading;
    float m_pitch = 0;
    float m_distance = 3.2F;
    Position m_free;
    float m_flyingSpeed = 8; ///< Metres a second.
};

/// The shorter turn between two headings, -180 to 180.
float turnBetween(float from, float to);

} // namespace ps::viewport
