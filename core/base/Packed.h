#pragma once

#include "core/base/Archive.h"

// The short forms of numbers and ids that records and messages share.

namespace ps {

/// The first id of each type that is stored packed.
namespace first_id {
constexpr DataId model(0x01000000);
constexpr DataId palette(0x04000000);
constexpr DataId texture(0x05000000);
constexpr DataId image(0x06000000);
} // namespace first_id

/// Two bytes up to 0x7FFF. Otherwise four: the high half first, with its top bit set. It gets no field.
void packedNumber(Archive& io, std::uint32_t& value);

/// An id as its packed distance from the first of its type. No distance stands for none.
void packedId(Archive& io, std::string_view name, DataId& id, DataId firstOfType);

} // namespace ps
