#include "core/client/motion/ObstacleGrid.h"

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
    const ModelSummary& model = object.model.summary();
    const Quat& turn = object.position().frame.orientation;
    const bool upright = std::abs(turn.x) + std::abs(turn.y) < 0.01F;
    return (upright ? model.levelReach : model.reach) * object.scale();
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
void ObstacleGrid::Layer::forEachBucket(const Vec2& place, float radius, const Visit& visit) {
    constexpr float side = 4;    // metres
    constexpr float widest = 40; // whatever a model claims
    const auto squareOf = [](float metres) { return roundedDown(metres / side); };
    const float reach = radius < widest ? radius : widest;
    const int east = squareOf(place.x + reach);
    const int north = squareOf(place.y + reach);
    for (int x = squareOf(place.x - reach); x <= east; ++x) {
        for (int y = squareOf(place.y - reach); y <= north; ++y) {
            visit(buckets[static_cast<std::size_t>(x * 37 + y) % bucketCount]);
        }
    }
}

void ObstacleGrid::Layer::sortIntoBuckets() {
    buckets.assign(bucketCount, -1);
    links.reserve(2 * entries.size());
    for (const Entry& entry : entries) {
        forEachBucket(entry.place, entry.radius, [&](int& first) {
            links.push_back({&entry, std::exchange(first, static_cast<int>(links.size()))});
        });
    }
}

void ObstacleGrid::fill() {
    for (const auto& [id, object] : m_objects) {
        if (!isSolid(object)) {
            continue;
        }
        constexpr float stride = 0.3F; // metres that it may move before the tick is over
        const bool passable = object.has(net::object_flag::player) && !object.has(net::object_flag::impenetrable);
        Layer& bodies = passable ? m_players : m_creatures;
        std::vector<Entry>& entries = (object.isCreature() ? bodies : m_things).entries;
        entries.reserve(m_objects.size());
        entries.push_back({&object, placeOnMap(object), coveringRadius(object) + stride});
    }
}

void ObstacleGrid::gather(Layer& layer, const Object& mover, float way, std::size_t most) {
    if (layer.entries.empty()) {
        return;
    }
    if (layer.buckets.empty()) {
        layer.sortIntoBuckets();
    }
    Obstacles& found = m_found;
    const std::size_t full = found.size() + most;
    const Vec2 place = placeOnMap(mover);
    const float reach = movingRadius(mover) + way;
    layer.forEachBucket(place, reach, [&](int first) {
        for (int index = first; index >= 0 && found.size() < full; index = layer.links[index].next) {
            const Entry& entry = *layer.links[index].entry;
            const Vec2 apart = entry.place - place;
            const float range = reach + entry.radius;
            if (glm::dot(apart, apart) < range * range && blocks(*entry.object, mover) &&
                std::ranges::count(found, entry.object->id(), &physics::Obstacle::id) == 0) {
                found.add(obstacleTo(mover, *entry.object));
            }
        }
    });
}

const Obstacles& ObstacleGrid::thingsAround(const Object& mover, float way) {
    constexpr std::size_t mostThings = 48;
    if (!std::exchange(m_filled, true)) {
        fill();
    }
    m_found.clear();
    gather(m_things, mover, way, mostThings);
    return m_found;
}

const Obstacles& ObstacleGrid::allAround(const Object& mover, float way) {
    namespace flag = net::object_flag;
    constexpr std::size_t mostBodies = 8; // no more fit round one, unless they are inside each other
    thingsAround(mover, way);
    gather(m_creatures, mover, way, mostBodies);
    if (!mover.has(flag::player) || mover.has(flag::playerKiller | flag::playerKillerLite | flag::impenetrable)) {
        gather(m_players, mover, way, mostBodies);
    }
    return m_found;
}

} // namespace ps::client
