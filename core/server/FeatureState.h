#pragma once

#include <any>
#include <typeindex>
#include <unordered_map>

namespace ps::server {

/// What features keep about an object, a player or the whole server, each in a type of its own.
class FeatureState {
public:
    /// Made, with its default value, when it is first asked for.
    template <class T>
    T& get() {
        std::any& value = m_values[typeid(T)];
        return value.has_value() ? std::any_cast<T&>(value) : value.emplace<T>();
    }

    /// Null until it has been asked for.
    template <class T>
    T* find() {
        const auto found = m_values.find(typeid(T));
        return found == m_values.end() ? nullptr : std::any_cast<T>(&found->second);
    }

    template <class T>
    void reset() {
        m_values.erase(typeid(T));
    }

private:
    // Not a std::map: MinGW orders file-local types and others inconsistently.
    std::unordered_map<std::type_index, std::any> m_values;
};

} // namespace ps::server
