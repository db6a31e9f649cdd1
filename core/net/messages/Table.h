#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace ps::net {

/// One of the protocol's hash tables, kept in wire order.
template <class Value>
struct Table {
    struct Entry {
        std::uint32_t key = 0;
        Value value{};

        bool operator==(const Entry&) const = default;
    };

    std::vector<Entry> entries;
    std::uint16_t buckets = 32; ///< Means nothing to us, but is on the wire.

    const Value* find(std::uint32_t key) const {
        for (const Entry& entry : entries) {
            if (entry.key == key) {
                return &entry.value;
            }
        }
        return nullptr;
    }

    Value valueOr(std::uint32_t key, const Value& fallback) const {
        const Value* const found = find(key);
        return found != nullptr ? *found : fallback;
    }

    void set(std::uint32_t key, Value value) {
        for (Entry& entry : entries) {
            if (entry.key == key) {
                entry.value = std::move(value);
                return;
            }
        }
        entries.push_back({key, std::move(value)});
    }

    bool empty() const { return entries.empty(); }
    bool operator==(const Table&) const = default;
};

} // namespace ps::net
