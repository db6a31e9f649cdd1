#pragma once

#include <concepts>
#include <memory>
#include <string>
#include <typeinfo>
#include <vector>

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
        const std::size_t place = placeOf(typeid(T));
        return place == m_slices.size() ? blank<T>() : std::static_pointer_cast<const T>(m_slices[place].value);
    }

    template <Slice T>
    const T& get() const {
        const std::size_t place = placeOf(typeid(T));
        return place == m_slices.size() ? *blank<T>() : *static_cast<const T*>(m_slices[place].value.get());
    }

    /// References from an earlier get() may no longer be to the present value.
    template <Slice T>
    T& edit() {
        const std::size_t place = placeOf(typeid(T));
        Entry& entry = place == m_slices.size() ? m_slices.emplace_back(Entry{&typeid(T)}) : m_slices[place];
        if (entry.value.use_count() != 1) {
            entry.value = std::make_shared<T>(entry.value ? *static_cast<const T*>(entry.value.get()) : T());
            entry.description = [](const void* value) { return describe(*static_cast<const T*>(value)); };
            entry.outlivesLogOff = OutlivesLogOff<T>;
        }
        return *static_cast<T*>(entry.value.get());
    }

    void resetAtLogOff() {
        std::erase_if(m_slices, [](const Entry& each) { return !each.outlivesLogOff; });
    }

    /// In an order that does not depend on when each was first edited.
    std::string description() const;

private:
    struct Entry {
        const std::type_info* type = nullptr;
        std::shared_ptr<void> value;
        std::string (*description)(const void*) = nullptr;
        bool outlivesLogOff = false;
    };

    template <class T>
    static const std::shared_ptr<const T>& blank() {
        static const auto value = std::make_shared<const T>();
        return value;
    }

    /// By address: every event looks up dozens, and comparing types compares their names.
    std::size_t placeOf(const std::type_info& type) const {
        std::size_t place = 0;
        while (place < m_slices.size() && m_slices[place].type != &type) {
            ++place;
        }
        return place;
    }

    std::vector<Entry> m_slices;
};

} // namespace ps::client
