#pragma once

#include <memory>
#include <utility>

namespace ps {

/// A shared, immutable value, with a few of its facts held beside the pointer. A loop over many that needs only those
/// then waits for no other memory. A `Summary` is made from a `const T&`.
template <class T, class Summary>
class Summarised {
public:
    Summarised() = default;

    template <class Pointee>
    Summarised(std::shared_ptr<Pointee> whole) : m_summary(*whole), m_whole(std::move(whole)) {}

    const Summary& summary() const { return m_summary; }
    const std::shared_ptr<const T>& shared() const { return m_whole; }

    const T* get() const { return m_whole.get(); }
    const T* operator->() const { return get(); }
    const T& operator*() const { return *m_whole; }

    /// Whether it is the very same.
    bool operator==(const Summarised& other) const { return m_whole == other.m_whole; }
    bool operator==(const std::shared_ptr<const T>& other) const { return m_whole == other; }

private:
    Summary m_summary;
    std::shared_ptr<const T> m_whole;
};

} // namespace ps
