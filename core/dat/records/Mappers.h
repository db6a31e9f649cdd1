#pragma once

#include "core/dat/records/Common.h"

namespace ps::dat {

/// A hash table from the values of one of the game's enumerations.
template <class T>
struct EnumMap {
    struct Item {
        std::uint32_t id = 0;
        T value{};
    };

    std::vector<Item> items;
    std::uint8_t buckets = 1;

    /// Zero or empty if the key is not there.
    T valueOf(std::uint32_t key) const {
        const Item* const item = findById(items, key);
        return item != nullptr ? item->value : T{};
    }
};

/// The names of an enumeration's values.
struct EnumMapper {
    static constexpr RecordType type = RecordType::EnumMapper;

    DataId id;
    DataId base; ///< Another, whose names this one adds to.
    EnumMap<std::string> names;
};

/// The record that each value of an enumeration stands for.
struct DidMapper {
    static constexpr RecordType type = RecordType::DidMapper;
    static constexpr DataId usualMasterId{0x25000000}; ///< It leads to the others.

    DataId id;
    EnumMap<DataId> records;
    EnumMap<std::string> names;
    EnumMap<DataId> serverRecords;
    EnumMap<std::string> serverNames;
};

/// The weenie class that each value of an enumeration stands for. The game looks it up in both directions.
struct DualDidMapper {
    static constexpr RecordType type = RecordType::DualDidMapper;
    static constexpr DataId materialsId{0x27000000};
    static constexpr DataId componentsId{0x27000002};

    DataId id;
    EnumMap<std::uint32_t> weenies;
    EnumMap<std::string> names;
    EnumMap<std::uint32_t> serverWeenies;
    EnumMap<std::string> serverNames;

    std::optional<std::uint32_t> keyOf(std::uint32_t weenie) const;
};

/// T is a DataId, a 32-bit number or a string.
template <class T>
void enumMap(Archive& io, std::string_view name, EnumMap<T>& map);

void layout(Archive& io, EnumMapper& mapper);
void layout(Archive& io, DidMapper& mapper);
void layout(Archive& io, DualDidMapper& mapper);

} // namespace ps::dat
