#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>
#include <vector>

namespace ps::dat {

/// A contiguous list of plain values that allocates nothing while it holds at most N, as most polygons and vertices do.
template <class T, std::size_t N>
class SmallList {
public:
    SmallList() = default;
    SmallList(std::initializer_list<T> values) { assign(values.begin(), values.end()); }

    std::size_t size() const { return m_spilled.empty() ? m_inlineSize : m_spilled.size(); }
    bool empty() const { return size() == 0; }
    T* data() { return m_spilled.empty() ? m_inline.data() : m_spilled.data(); }
    const T* data() const { return m_spilled.empty() ? m_inline.data() : m_spilled.data(); }
    T* begin() { return data(); }
    T* end() { return data() + size(); }
    const T* begin() const { return data(); }
    const T* end() const { return data() + size(); }
    T& operator[](std::size_t index) { return data()[index]; }
    const T& operator[](std::size_t index) const { return data()[index]; }

    void resize(std::size_t count) {
        if (m_spilled.empty() && count <= N) {
            if (count > m_inlineSize) {
                std::fill(m_inline.begin() + m_inlineSize, m_inline.begin() + count, T{});
            }
            m_inlineSize = count;
        } else {
            spill(count);
        }
    }

    void append(T value) {
        resize(size() + 1);
        data()[size() - 1] = value;
    }

    template <class Iterator>
    void assign(Iterator first, Iterator last) {
        resize(static_cast<std::size_t>(last - first));
        std::copy(first, last, data());
    }

    bool operator==(const SmallList& other) const { return std::equal(begin(), end(), other.begin(), other.end()); }

private:
    void spill(std::size_t count) {
        if (m_spilled.empty()) {
            m_spilled.assign(m_inline.begin(), m_inline.begin() + m_inlineSize);
            m_inlineSize = 0;
        }
        m_spilled.resize(count);
    }

    std::array<T, N> m_inline{};
    std::size_t m_inlineSize = 0;
    std::vector<T> m_spilled;
};

} // namespace ps::dat
