#include "views/render/gl/Arena.h"

#include <algorithm>
#include <utility>

namespace ps::render {

Arena::Lease::Lease(Lease&& other) noexcept
    : m_arena(other.m_arena), m_first(other.m_first), m_count(std::exchange(other.m_count, 0)) {}

Arena::Lease::~Lease() {
    if (m_count > 0) {
        m_arena->m_used -= m_count;
        m_arena->addGap(m_first, m_count);
    }
}

Arena::Arena(Gl& gl, std::size_t itemBytes, std::size_t capacity)
    : m_gl(gl), m_buffer(gl, GlObject::Kind::Buffer), m_itemBytes(itemBytes) {
    growTo(capacity);
}

Arena::Lease Arena::store(const void* items, std::size_t count) {
    if (count == 0) {
        return {*this, 0, 0};
    }
    auto gap = std::ranges::find_if(m_gaps, [count](const auto& each) { return each.second >= count; });
    if (gap == m_gaps.end()) {
        growTo(m_capacity + std::max(m_capacity / 2, count));
        gap = std::prev(m_gaps.end());
    }
    const auto [first, length] = *gap;
    m_gaps.erase(gap);
    if (length > count) {
        m_gaps.emplace(first + count, length - count);
    }
    m_used += count;
    const auto* const start = static_cast<const std::byte*>(items);
    m_unsent.push_back({first, {start, start + count * m_itemBytes}});
    return {*this, first, count};
}

void Arena::send() {
    if (m_bufferCapacity < m_capacity) {
        growBuffer();
    }
    for (const Unsent& unsent : std::exchange(m_unsent, {})) {
        m_gl.glBindBuffer(GL_COPY_WRITE_BUFFER, m_buffer.name());
        m_gl.glBufferSubData(GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(unsent.first * m_itemBytes),
                             std::ssize(unsent.bytes), unsent.bytes.data());
    }
}

void Arena::growTo(std::size_t capacity) {
    addGap(m_capacity, capacity - m_capacity);
    m_capacity = capacity;
}

void Arena::growBuffer() {
    GlObject larger(m_gl, GlObject::Kind::Buffer);
    m_gl.glBindBuffer(GL_COPY_WRITE_BUFFER, larger.name());
    m_gl.glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(bytes()), nullptr, GL_DYNAMIC_DRAW);
    if (m_bufferCapacity > 0) {
        m_gl.glBindBuffer(GL_COPY_READ_BUFFER, m_buffer.name());
        m_gl.glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0,
                                 static_cast<GLsizeiptr>(m_bufferCapacity * m_itemBytes));
    }
    m_buffer = std::move(larger);
    m_bufferCapacity = m_capacity;
}

void Arena::addGap(std::size_t first, std::size_t count) {
    if (const auto after = m_gaps.find(first + count); after != m_gaps.end()) {
        count += after->second;
        m_gaps.erase(after);
    }
    const auto gap = m_gaps.emplace(first, count).first;
    if (gap == m_gaps.begin()) {
        return;
    }
    if (const auto before = std::prev(gap); before->first + before->second == first) {
        before->second += count;
        m_gaps.erase(gap);
    }
}

} // namespace ps::render
