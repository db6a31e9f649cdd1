#pragma once

#include <algorithm>
#include <array>
#include <memory>

namespace ps::physics {

/// A short list that never touches the heap. What does not fit is left out.
template <class T, std::size_t Capacity>
class InplaceList {
    static_assert(std::is_trivially_copyable_v<T> && std::is_trivially_destructible_v<T>);

public:
    void add(const T& item) {
        if (m_size < Capacity) {
            std::construct_at(m_room.items.data() + m_size++, item);
        }
    }
    void addOnce(const T& item) {
        if (!contains(item)) {
            add(item);
        }
    }
    template <class Predicate>
    void removeIf(const Predicate& unwanted) {
        const auto last = std::remove_if(m_room.items.begin(), m_room.items.begin() + m_size, unwanted);
        m_size = static_cast<std::size_t>(last - m_room.items.begin());
    }
    void clear() { m_size = 0; }

    bool contains(const T& item) const { return std::find(begin(), end(), item) != end(); }
    bool empty() const { return m_size == 0; }
    std::size_t size() const { return m_size; }
    const T& operator[](std::size_t index) const { return m_room.items[index]; }
    const T* begin() const { return m_room.items.data(); }
    const T* end() const { return m_room.items.data() + m_size; }

    bool operator==(const InplaceList& other) const { return std::equal(begin(), end(), other.begin(), other.end()); }

private:
    /// Makes no items: setting all of them to their defaults would take a good part of a tick.
    union Room {
        Room() {} // NOLINT(modernize-use-equals-default): that one would be deleted
        std::array<T, Capacity> items;
    };

    Room m_room;
    std::size_t m_size = 0;
};

} // namespace ps::physics
