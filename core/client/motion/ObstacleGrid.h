#pragma once

#include "core/client/motion/Obstacles.h"
#include "core/client/objects/Object.h"

#include <vector>

namespace ps::client {

/// Finds what is in a body's way without a search of all objects. It serves one tick, and is filled at the first
/// question, so a tick in which nothing moves pays nothing.
class ObstacleGrid {
public:
    explicit ObstacleGrid(const Objects& objects) : m_objects(objects) {}

    // Each gives what blocks `mover` on a level way of so many metres. The list lasts until the next question.
    const Obstacles& thingsAround(const Object& mover, float way);
    const Obstacles& allAround(const Object& mover, float way);

private:
    /// Kept apart so that a crowd neither hides a door nor slows the players who pass through it.
    enum class Layer { Things, Creatures, Players };

    struct Entry {
        const Object* object = nullptr;
        Vec2 place{0};
        float radius = 0;
        Layer layer = Layer::Things;
        int next = -1; ///< In the same bucket.
    };

    static constexpr std::size_t bucketCount = 1024;

    template <class Visit>
    void forEachBucket(Layer layer, const Vec2& place, float radius, const Visit& visit);
    void fill();
    void gather(Layer layer, const Object& mover, float way, std::size_t most);

    const Objects& m_objects;
    std::vector<Entry> m_entries;
    std::vector<int> m_buckets;    ///< Each one's first entry. Empty until it is filled.
    std::array<bool, 3> m_holds{}; ///< By Layer, whether it has any entry.
    Obstacles m_found;
};

} // namespace ps::client
