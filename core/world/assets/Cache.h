#pragma once

#include "core/world/Assets.h"

#include <list>
#include <mutex>
#include <unordered_map>

namespace ps::world {

/// Immutable values of any type under a byte limit. The least recently used go first. Safe from any thread.
class Cache {
public:
    /// All the numbers that decide a value. The first tells the types apart.
    using Key = std::u32string;

    template <class T>
    struct Sized {
        T value;
        std::size_t bytes = 0;
    };

    Cache(std::string_view name, std::size_t limit) : m_statistics{.name = name, .limit = limit} {}

    /// `make` gives a Sized<T>. It runs unlocked, so it may use the cache; if two threads race, both get one value.
    template <class T, class Make>
    std::shared_ptr<const T> get(const Key& key, const Make& make) {
        std::shared_ptr<const void> value = find(key);
        if (!value) {
            Sized<T> made = make();
            value = insert(key, std::make_shared<const T>(std::move(made.value)), made.bytes);
        }
        return std::static_pointer_cast<const T>(std::move(value));
    }

    CacheStatistics statistics() const;

private:
    struct Item {
        Key key;
        std::shared_ptr<const void> value;
        std::size_t bytes = 0;
    };

    std::shared_ptr<const void> find(const Key& key);
    std::shared_ptr<const void> insert(const Key& key, std::shared_ptr<const void> value, std::size_t bytes);

    mutable std::mutex m_mutex;
    std::list<Item> m_items; ///< The most recently used first.
    std::unordered_map<std::u32string_view, std::list<Item>::iterator> m_index;
    CacheStatistics m_statistics;
};

} // namespace ps::world
