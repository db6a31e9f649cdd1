#include "core/base/Packed.h"

namespace ps {

void packedNumber(Archive& io, std::uint32_t& value) {
    constexpr std::uint32_t longForm = 0x8000;
    constexpr std::uint32_t most = 0x7FFFFFFF;
    if (!io.reading() && value > most) {
        io.fail("a number is too large for its field");
    }
    auto first = static_cast<std::uint16_t>(value < longForm ? value : value >> 16 | longForm);
    io.raw(first);
    if (first < longForm) {
        value = first;
        return;
    }
    auto low = static_cast<std::uint16_t>(value);
    io.raw(low);
    value = (std::uint32_t{first} << 16 | low) & most;
}

void packedId(Archive& io, std::string_view name, DataId& id, DataId firstOfType) {
    const auto transfer = [&] {
        if (!io.reading() && id && id < firstOfType) {
            io.fail(toString(id) + " is not an id of the type that belongs here");
        }
        std::uint32_t distance = id ? id.value - firstOfType.value : 0;
        packedNumber(io, distance);
        id = DataId(distance == 0 ? 0 : firstOfType.value + distance);
    };
    io.custom(name, transfer, [&] { return HexValue{id.value, 8, HexValue::Names::Record}; });
}

} // namespace ps
