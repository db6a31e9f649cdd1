#pragma once

#include <functional>
#include <map>
#include <vector>

namespace ps::workbench {

/// Sorts a short list, keeping equals in order. Clang rejects GCC 12's std::stable_sort as using a deprecated call.
template <class T, class KeyOf>
void sortBy(std::vector<T>& list, const KeyOf& keyOf) {
    std::multimap<std::decay_t<std::invoke_result_t<KeyOf, const T&>>, T> sorted;
    for (T& element : list) {
        const auto key = std::invoke(keyOf, element);
        sorted.emplace(key, std::move(element));
    }
    list.clear();
    for (auto& [key, element] : sorted) {
        list.push_back(std::move(element));
    }
}

} // namespace ps::workbench
