#include "core/world/assets/Cache.h"

namespace ps::world {

CacheStatistics Cache::statistics() const {
    const std::scoped_lock lock(m_mutex);
    CacheStatistics statistics = m_statistics;
    statistics.entries = m_items.size();
    return statistics;
}

std::shared_ptr<const void> Cache::find(const Key& key) {
    const std::scoped_lock lock(m_mutex);
    const auto found = m_index.find(key);
    if (found == m_index.end()) {
        ++m_statistics.misses;
        return nullptr;
    }
    ++m_statistics.hits;
    m_items.splice(m_items.begin(), m_items, found->second);
    return found->second->value;
}

std::shared_ptr<const void> Cache::insert(const Key& key, std::shared_ptr<const void> value, std::size_t bytes) {
    std::list<Item> evicted; // freed after the lock is released
    const std::scoped_lock lock(m_mutex);
    if (const auto found = m_index.find(key); found != m_index.end()) {
        return found->second->value;
    }
    m_items.push_front({key, value, bytes + sizeof(Item) + key.size() * sizeof(Key::value_type)});
    m_index.emplace(m_items.front().key, m_items.begin());
    m_statistics.bytes += m_items.front().bytes;
    while (m_statistics.bytes > m_statistics.limit) {
        m_statistics.bytes -= m_items.back().bytes;
        ++m_statistics.evictions;
        m_index.erase(m_items.back().key);
        evicted.splice(evicted.end(), m_items, std::prev(m_items.end()));
    }
    return value;
}

} // namespace ps::world
