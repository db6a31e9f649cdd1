#pragma once

#include "core/base/Geometry.h"
#include "core/dat/RecordType.h"

#include <vector>

namespace ps {
class Archive;
}

// Records hold what the file holds. The indices and ids inside them are not checked against each other, and floats
// may be NaN: whoever follows one checks it. Flags that only say whether a part is stored are set on writing.

namespace ps::dat {

/// 0xAARRGGBB.
using Argb = std::uint32_t;

/// The item with that `id`, or null. Immediate when ids count up from zero, as they nearly always do.
template <class T, class Key>
const T* findById(const std::vector<T>& items, Key id) {
    const auto wanted = static_cast<decltype(T::id)>(id);
    if constexpr (std::is_integral_v<Key>) {
        const auto index = static_cast<std::size_t>(id);
        if (index < items.size() && items[index].id == wanted) {
            return &items[index];
        }
    }
    for (const T& item : items) {
        if (item.id == wanted) {
            return &item;
        }
    }
    return nullptr;
}

} // namespace ps::dat
