#pragma once

#include <any>
#include <typeindex>
#include <unordered_map>

namespace ps::server {

/// What a definition or a population says to the features, each in a type of its own from core/server/traits. A feature
/// leaves alone what lacks its trait.
class Traits {
public:
    /// Replaces the one of that type.
    template <class T>
    T& add(T trait) {
        return m_values[typeid(T)].template emplace<T>(std::move(trait));
    }

    /// Null if there is none.
    template <class T>
    const T* find() const {
        const auto found = m_values.find(typeid(T));
        return found == m_values.end() ? nullptr : std::any_cast<T>(&found->second);
    }

    template <class T>
    bool has() const {
        return m_values.contains(typeid(T));
    }

    /// The one that was added, or else one with the default values.
    template <class T>
    const T& valueOf() const {
        static const T usual{};
        const T* const found = find<T>();
        return found != nullptr ? *found : usual;
    }

private:
    // Not a std::map: MinGW orders file-local types and others inconsistently.
    std::unordered_map<std::type_index, std::any> m_values;
};

} // namespace ps::server
