#pragma once

#include <memory>

namespace ps {

/// A large value that is copied often and changed rarely. Copies share it until one is edited. For one thread.
template <class T>
class CopyOnWrite {
public:
    const T& operator*() const { return *m_value; }
    const T* operator->() const { return m_value.get(); }

    T& edit() {
        if (m_value.use_count() > 1) {
            m_value = std::make_shared<T>(*m_value);
        }
        return *m_value;
    }

    /// Only copies that still share their value are equal.
    bool operator==(const CopyOnWrite&) const = default;

private:
    std::shared_ptr<T> m_value = std::make_shared<T>();
};

} // namespace ps
