#pragma once

#include <memory>

namespace ps {

/// What `shared` points to, after giving it a copy of its own if others point there too.
template <class T>
T& ownCopy(std::shared_ptr<T>& shared) {
    if (shared.use_count() > 1) {
        shared = std::make_shared<T>(*shared);
    }
    return *shared;
}

/// A large value that is copied often and changed rarely. Copies share it until one is edited. For one thread.
template <class T>
class CopyOnWrite {
public:
    const T& operator*() const { return *m_value; }
    const T* operator->() const { return m_value.get(); }

    T& edit() { return ownCopy(m_value); }

    /// Only copies that still share their value are equal.
    bool operator==(const CopyOnWrite&) const = default;

private:
    std::shared_ptr<T> m_value = std::make_shared<T>();
};

} // namespace ps
