#pragma once

#include "core/base/Prefetch.h"

#include <algorithm>
#include <iterator>
#include <memory>
#include <utility>
#include <vector>

namespace ps {

/// As std::map, for large values that are gone through far more often than they are added or removed. A tree learns
/// where its next node is only from the last, and so waits for memory at each. This has a sorted list of them, and
/// fetches the start of each ahead of a loop.
///
/// A value stays where it is until it is removed. Iterators do not outlast an insertion or a removal.
template <class Key, class Value>
class StableMap {
public:
    using value_type = std::pair<const Key, Value>;

private:
    using Entries = std::vector<std::unique_ptr<value_type>>;

    template <class Entry>
    class Iterator {
    public:
        using iterator_category = std::bidirectional_iterator_tag;
        using difference_type = std::ptrdiff_t;
        using value_type = std::remove_const_t<Entry>;
        using pointer = Entry*;
        using reference = Entry&;

        Iterator() = default;
        Iterator(const Entries& entries, std::size_t index) : m_entries(&entries), m_index(index) {}

        Entry& operator*() const { return *(*m_entries)[m_index]; }
        Entry* operator->() const { return &**this; }
        bool operator==(const Iterator& other) const { return m_index == other.m_index; }

        Iterator& operator++() {
            constexpr std::size_t lead = 8;
            constexpr std::size_t bytes = std::min<std::size_t>(sizeof(Entry), 512);
            if (++m_index + lead < m_entries->size()) {
                prefetch(std::as_bytes(std::span((*m_entries)[m_index + lead].get(), 1)).first(bytes));
            }
            return *this;
        }
        Iterator& operator--() {
            --m_index;
            return *this;
        }
        Iterator operator++(int) { return std::exchange(*this, std::next(*this)); }
        Iterator operator--(int) { return std::exchange(*this, std::prev(*this)); }

    private:
        const Entries* m_entries = nullptr;
        std::size_t m_index = 0;
    };

public:
    using iterator = Iterator<value_type>;
    using const_iterator = Iterator<const value_type>;

    StableMap() = default;
    StableMap(const StableMap& other) : m_keys(other.m_keys) {
        m_entries.reserve(other.size());
        for (const value_type& entry : other) {
            m_entries.push_back(std::make_unique<value_type>(entry));
        }
    }
    StableMap(StableMap&&) noexcept = default;
    StableMap& operator=(StableMap other) noexcept {
        m_keys.swap(other.m_keys);
        m_entries.swap(other.m_entries);
        return *this;
    }
    ~StableMap() = default;

    std::size_t size() const { return m_keys.size(); }
    bool empty() const { return m_keys.empty(); }

    iterator begin() { return {m_entries, 0}; }
    iterator end() { return {m_entries, size()}; }
    const_iterator begin() const { return {m_entries, 0}; }
    const_iterator end() const { return {m_entries, size()}; }

    /// Null if there is none.
    Value* find(const Key& key) { return valueAt(placeOf(key), key); }
    const Value* find(const Key& key) const { return valueAt(placeOf(key), key); }
    bool contains(const Key& key) const { return find(key) != nullptr; }

    /// A value that the key has already is assigned to, and so keeps its address.
    Value& put(const Key& key, Value value) {
        const std::size_t place = placeOf(key);
        if (Value* const known = valueAt(place, key)) {
            return *known = std::move(value);
        }
        const auto offset = static_cast<std::ptrdiff_t>(place);
        m_entries.insert(m_entries.begin() + offset, std::make_unique<value_type>(key, std::move(value)));
        m_keys.insert(m_keys.begin() + offset, key);
        return m_entries[place]->second;
    }

    void erase(const Key& key) {
        if (const std::size_t place = placeOf(key); valueAt(place, key) != nullptr) {
            m_keys.erase(m_keys.begin() + static_cast<std::ptrdiff_t>(place));
            m_entries.erase(m_entries.begin() + static_cast<std::ptrdiff_t>(place));
        }
    }

    template <class Test>
    void eraseIf(const Test& goes) {
        std::erase_if(m_entries, [&goes](const auto& entry) { return goes(std::as_const(entry->second)); });
        m_keys.resize(m_entries.size());
        std::ranges::transform(m_entries, m_keys.begin(), [](const auto& entry) { return entry->first; });
    }

    void clear() { *this = {}; }

    bool operator==(const StableMap& other) const { return std::ranges::equal(*this, other); }

private:
    std::size_t placeOf(const Key& key) const {
        return static_cast<std::size_t>(std::ranges::lower_bound(m_keys, key) - m_keys.begin());
    }
    Value* valueAt(std::size_t place, const Key& key) const {
        return place < size() && m_keys[place] == key ? &m_entries[place]->second : nullptr;
    }

    std::vector<Key> m_keys;
    Entries m_entries; ///< In the same order.
};

} // namespace ps
