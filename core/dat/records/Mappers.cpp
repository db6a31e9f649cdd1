#include "core/dat/records/Mappers.h"

#include "core/dat/records/Encodings.h"

namespace ps::dat {

template <class T>
void enumMap(Archive& io, std::string_view name, EnumMap<T>& map) {
    packedTable(io, name, map.items, map.buckets, [&io](typename EnumMap<T>::Item& item) {
        io.group({}, [&] {
            io.hex("id", item.id);
            if constexpr (Scalar<T>) {
                io.field("value", item.value);
            } else {
                packedText(io, "value", item.value);
            }
        });
    });
}

template void enumMap(Archive&, std::string_view, EnumMap<DataId>&);
template void enumMap(Archive&, std::string_view, EnumMap<std::uint32_t>&);
template void enumMap(Archive&, std::string_view, EnumMap<std::string>&);

void layout(Archive& io, EnumMapper& mapper) {
    io.field("id", mapper.id);
    io.field("base", mapper.base);
    enumMap(io, "names", mapper.names);
}

void layout(Archive& io, DidMapper& mapper) {
    io.field("id", mapper.id);
    enumMap(io, "records", mapper.records);
    enumMap(io, "names", mapper.names);
    enumMap(io, "serverRecords", mapper.serverRecords);
    enumMap(io, "serverNames", mapper.serverNames);
}

void layout(Archive& io, DualDidMapper& mapper) {
    io.field("id", mapper.id);
    enumMap(io, "weenies", mapper.weenies);
    enumMap(io, "names", mapper.names);
    enumMap(io, "serverWeenies", mapper.serverWeenies);
    enumMap(io, "serverNames", mapper.serverNames);
}

std::optional<std::uint32_t> DualDidMapper::keyOf(std::uint32_t weenie) const {
    const auto found = std::ranges::find(weenies.items, weenie, &EnumMap<std::uint32_t>::Item::value);
    return found != weenies.items.end() ? std::optional(found->id) : std::nullopt;
}

} // namespace ps::dat
