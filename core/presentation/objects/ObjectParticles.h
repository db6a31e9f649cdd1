#pragma once

#include "core/client/objects/Posing.h"
#include "core/effects/Looks.h"

namespace ps::presentation {

class Performer;

/// The objects' particles in one picture, before they are worked out. It has its own share of all that takes, so any
/// thread may show() it while the session goes on. It must be destroyed on the session's thread, since performers are
/// copied on write by their count of users.
class ObjectParticles {
public:
    /// With an `eye`, emitters that are out of its range are left out.
    ObjectParticles(double now, const std::optional<Position>& eye) : m_now(now), m_eye(eye) {}

    void add(const client::PosedObject& posed, const std::shared_ptr<Performer>& performer);
    void reserve(std::size_t objects) { m_sources.reserve(objects); }

    /// Appends them.
    void show(effects::Particles& particles) const;

private:
    struct Source {
        ObjectId owner;
        std::shared_ptr<const Performer> performer;
        std::shared_ptr<const world::Model> model;
        Position position;
        animation::Instant instant;
    };

    void fetchAhead(std::size_t index) const;

    double m_now;
    std::optional<Position> m_eye;
    std::vector<Source> m_sources;
};

} // namespace ps::presentation
