#pragma once

#include "core/base/Geometry.h"

#include <glm/ext/vector_float4.hpp>
#include <glm/vector_relational.hpp>

#include <bit>

// For the few loops that a profile has shown to matter. Elsewhere, use Vec3 and Quat.

namespace ps {

/// Four floats that are added or multiplied by one instruction, with the same results as one by one.
#ifdef __GNUC__
using Lanes [[gnu::vector_size(16)]] = float;
#else
using Lanes = glm::vec4;
#endif

/// In each lane, `then` if `one` is less than `other`.
inline Lanes whereLess(Lanes one, Lanes other, Lanes then, Lanes otherwise) {
#ifdef __GNUC__
    return one < other ? then : otherwise;
#else
    return glm::mix(otherwise, then, glm::lessThan(one, other));
#endif
}

inline float sumOf(Lanes lanes) {
    const Lanes pairs = lanes + Lanes{lanes[2], lanes[3], lanes[0], lanes[1]};
    return pairs[0] + pairs[1];
}

/// A bit for each lane in which `one` is less than `other`.
inline unsigned lanesLess(Lanes one, Lanes other) {
#if defined(__GNUC__) && defined(__SSE__)
    return static_cast<unsigned>(__builtin_ia32_movmskps(std::bit_cast<Lanes>(one < other)));
#else
    return static_cast<unsigned>(sumOf(whereLess(one, other, Lanes{1, 2, 4, 8}, Lanes{})));
#endif
}

inline Lanes lesserOf(Lanes one, Lanes other) {
    return whereLess(one, other, one, other);
}

inline Lanes greaterOf(Lanes one, Lanes other) {
    return whereLess(other, one, one, other);
}

inline Lanes lanesOf(const Vec3& vector, float fourth = 0) {
    return Lanes{vector.x, vector.y, vector.z, fourth};
}

/// W last.
inline Lanes lanesOf(const Quat& turn) {
    return Lanes{turn.x, turn.y, turn.z, turn.w};
}

inline Vec3 toVec3(Lanes lanes) {
    return {lanes[0], lanes[1], lanes[2]};
}

inline Quat toQuat(Lanes lanes) {
    return {lanes[3], lanes[0], lanes[1], lanes[2]};
}

/// Frame::toParent(), made ready for many children.
class ParentFrame {
public:
    /// The children's origins are scaled.
    explicit ParentFrame(const Frame& frame, float scale = 1) : m_origin(lanesOf(frame.origin)) {
        const Quat& q = frame.orientation;
        m_turn = {Lanes{q.w, q.z, -q.y, -q.x}, Lanes{-q.z, q.w, q.x, -q.y}, Lanes{q.y, -q.x, q.w, -q.z}, lanesOf(q)};
        const float twice = 2 * scale;
        m_axes = {Lanes{0.5F - q.y * q.y - q.z * q.z, q.x * q.y + q.w * q.z, q.x * q.z - q.w * q.y, 0} * twice,
                  Lanes{q.x * q.y - q.w * q.z, 0.5F - q.x * q.x - q.z * q.z, q.y * q.z + q.w * q.x, 0} * twice,
                  Lanes{q.x * q.z + q.w * q.y, q.y * q.z - q.w * q.x, 0.5F - q.x * q.x - q.y * q.y, 0} * twice};
    }

    Lanes place(const Vec3& point) const {
        return (m_origin + m_axes.x * point.x) + (m_axes.y * point.y + m_axes.z * point.z);
    }

    Lanes turn(Lanes child) const {
        return (m_turn.x * child[0] + m_turn.y * child[1]) + (m_turn.z * child[2] + m_turn.w * child[3]);
    }

private:
    /// What each of a child's numbers adds to the result.
    struct Columns {
        Lanes x{};
        Lanes y{};
        Lanes z{};
        Lanes w{};
    };

    Lanes m_origin;
    Columns m_axes;
    Columns m_turn;
};

} // namespace ps
