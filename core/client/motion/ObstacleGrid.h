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
    struct Entry {
        const Object* object = nullptr;
        Vec2 place{0};
        float radius = 0;
    };

    struct Layer {
        struct Link {
            const Entry* entry = nullptr;
            int next = -1; ///< In the same bucket.
        };

        static constexpr std::size_t bucketCount = 1024;

        template <class Visit>
        void forEachBucket(const Vec2& place, float radius, const Visit& visit);
        void sortIntoBuckets();

        std::vector<Entry> entries;
        std::vector<Link> links;
        std::vector<int> buckets; ///< Each one's first link. Empty until the layer is first asked.
    };

    void fill();
    void gather(Layer& layer, const Object& mover, float way, std::size_t most);

    const Objects& m_objects;
    bool m_filled = false;

    // Kept apart so that a crowd neither hides a door nor slows the players who pass through it.
    Layer m_things;
    Layer m_creatures;
    Layer m_players;

    Obstacles m_found;
};

} // namespace ps::client
