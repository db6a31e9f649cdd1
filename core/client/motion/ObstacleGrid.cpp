#include "core/client/motion/ObstacleGrid.h"

#include "core/world/Model.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ps::client {
namespace {

Vec2 placeOnMap(const Object& object) {
    return Vec2(object.position().originIn(LandblockId()));
}

/// Of a circle round its origin that covers it, seen from above.
float coveringRadius(const Object& object) {
    const Vec3 corner = object.model->bounds.reach();
    const Quat& turn = object.position().frame.orientation;
    const bool upright = std::abs(turn.x) + std::abs(turn.y) < 0.01F;
    return (upright ? glm::length(Vec2(corner)) : glm::length(corner)) * object.scale();
}

float movingRadius(const Object& mover) {
    float radius = 0;
    for (const Sphere& sphere : mover.shape.used()) {
        radius = std::max(radius,
                          glm::length(Vec2(mover.position().frame.directionToParent(sphere.centre))) + sphere.radius);
    }
    return radius;
}

} // namespace

template <class Visit>
void ObstacleGrid::forEachBucket(Layer layer, const Vec2& place, float radius, const Visit& visit) {
    constexpr float side = 4;    // metres
    constexpr float widest = 40; // whatever a model claims
    const auto squareOf = [](float metres) { return roundedDown(metres / side); };
    const float reach = radius < widest ? radius : widest;
    const int east = squareOf(place.x + reach);
    const int north = squareOf(place.y + reach);
    for (int x = squareOf(place.x - reach); x <= east; ++x) {
        for (int y = squareOf(place.y - reach); y <= north; ++y) {
            visit(m_buckets[static_cast<std::size_t>(x * 37 + y + static_cast<int>(layer) * 341) % bucketCount]);
        }
    }
}

void ObstacleGrid::fill() {
    m_buckets.assign(bucketCount, -1);
    m_entries.reserve(2 * m_objects.size());
    for (const auto& [id, object] : m_objects) {
        if (!isSolid(object)) {
            continue;
        }
        constexpr float stride = 0.3F; // metres that it may move before the tick is over
        Entry entry{&object, placeOnMap(object), coveringRadius(object) + stride};
        if (object.isCreature()) {
            const bool passable = object.has(net::object_flag::player) && !object.has(net::object_flag::impenetrable);
            entry.layer = passable ? Layer::Players : Layer::Creatures;
        }
        m_holds.at(static_cast<std::size_t>(entry.layer)) = true;
        forEachBucket(entry.layer, entry.place, entry.radius, [&](int& first) {
            entry.next = std::exchange(first, static_cast<int>(m_entries.size()));
            m_entries.push_back(entry);
        });
    }
}

void ObstacleGrid::gather(Layer layer, const Object& mover, float way, std::size_t most) {
    if (!m_holds.at(static_cast<std::size_t>(layer))) {
        return;
    }
    Obstacles& found = m_found;
    const std::size_t full = found.size() + most;
    const Vec2 place = placeOnMap(mover);
    const float reach = movingRadius(mover) + way;
    forEachBucket(layer, place, reach, [&](int first) {
        for (int index = first; index >= 0 && found.size() < full; index = m_entries[index].next) {
            const Entry& entry = m_entries[index];
            const Vec2 apart = entry.place - place;
            const float range = reach + entry.radius;
            if (glm::dot(apart, apart) < range * range && entry.layer == layer && blocks(*entry.object, mover) &&
                std::ranges::count(found, entry.object->id(), &physics::Obstacle::id) == 0) {
                found.add(obstacleTo(mover, *entry.object));
            }
        }
    });
}

const Obstacles& ObstacleGrid::thingsAround(const Object& mover, float way) {
    constexpr std::size_t mostThings = 48;
    if (m_buckets.empty()) {
        fill();
    }
    m_found.clear();
    gather(Layer::Things, mover, way, mostThings);
    return m_found;
}

const Obstacles& ObstacleGrid::allAround(const Object& mover, float way) {
    namespace flag = net::object_flag;
    constexpr std::size_t mostBodies = 8; // no more fit round one, unless they are inside each other
    thingsAround(mover, way);
    gather(Layer::Creatures, mover, way, mostBodies);
    if (!mover.has(flag::player) || mover.has(flag::playerKiller | flag::playerKillerLite | flag::impenetrable)) {
        gather(Layer::Players, mover, way, mostBodies);
    }
    return m_found;
}

} // namespace ps::client
