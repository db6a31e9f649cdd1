#pragma once

#include <concepts>
#include <map>
#include <memory>
#include <string>
#include <typeindex>

namespace ps::client {

/// A feature's part of the client's state. `describe` gives all of it as text, by which tests compare states.
/// It is reset at log-off, unless it has `static constexpr bool outlivesLogOff = true`.
template <class T>
concept Slice = std::semiregular<T> && requires(const T& slice) {
    { describe(slice) } -> std::same_as<std::string>;
};

template <class T>
concept OutlivesLogOff = T::outlivesLogOff;

/// At most one of each type. Copies share a slice until one of them edits it. For one thread.
class Slices {
public:
    /// Holding on to this pins the value: it compares unequal to a later one exactly if there was an edit in between.
    template <Slice T>
    std::shared_ptr<const T> share() const {
        const auto found = m_slices.find(typeid(T));
        return found == m_slices.end() ? blank<T>() : std::static_pointer_cast<const T>(found->second.value);
    }

    template <Slice T>
    const T& get() const {
        const auto found = m_slices.find(typeid(T));
        return found == m_slices.end() ? *blank<T>() : *static_cast<const T*>(found->second.value.get());
    }

    /// References from an earlier get() may no longer be to the present value.
    template <Slice T>
    T& edit() {
        Entry& entry = m_slices[typeid(T)];
        if (entry.value.use_count() != 1) {
            entry.value = std::make_shared<T>(entry.value ? *static_cast<const T*>(entry.value.get()) : T());
            entry.description = [](const void* value) { return describe(*static_cast<const T*>(value)); };
            entry.outlivesLogOff = OutlivesLogOff<T>;
        }
        return *static_cast<T*>(entry.value.get());
    }

    void resetAtLogOff() {
        std::erase_if(m_slices, [](const auto& each) { return !each.second.outlivesLogOff; });
    }

    std::string description() const {
        std::string text;
        for (const auto& [type, entry] : m_slices) {
            text += entry.description(entry.value.get());
            text += text.empty() || text.ends_with('\n') ? "" : "\n";
        }
        return text;
    }

private:
    struct Entry {
        std::shared_ptr<void> value;
        std::string (*description)(const void*) = nullptr;
        bool outlivesLogOff = false;
    };

    template <class T>
    static const std::shared_ptr<const T>& blank() {
        static const auto value = std::make_shared<const T>();
        return value;
    }

    std::map<std::type_index, Entry> m_slices;
};

} // namespace ps::client
