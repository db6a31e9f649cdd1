#include "core/client/Slices.h"

#include <algorithm>
#include <string_view>

namespace ps::client {

std::string Slices::description() const {
    std::vector<Entry> byName = m_slices;
    std::ranges::sort(byName, {}, [](const Entry& entry) { return std::string_view(entry.type->name()); });
    std::string text;
    for (const Entry& entry : byName) {
        text += entry.description(entry.value.get());
        text += text.empty() || text.ends_with('\n') ? "" : "\n";
    }
    return text;
}

} // namespace ps::client
