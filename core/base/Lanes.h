#pragma once

#include "core/base/Geometry.h"

#include <glm/ext/vector_float4.hpp>
#include <glm/vector_relational.hpp>

#include <algorithm>
#include <bit>
#include <span>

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

/// One vector in each lane.
struct FourVectors {
    Lanes x{};
    Lanes y{};
    Lanes z{};

    static FourVectors of(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d) {
        return {Lanes{a.x, b.x, c.x, d.x}, Lanes{a.y, b.y, c.y, d.y}, Lanes{a.z, b.z, c.z, d.z}};
    }
    static FourVectors of(const Vec3& all) { return of(all, all, all, all); }

    /// The corners of an outline at which its edges from `first` on start, or with a `step` of 1, end. Those beyond its
    /// last edge have no length.
    static FourVectors along(std::span<const Vec3> outline, std::size_t first, std::size_t step) {
        const auto corner = [&](std::size_t lane) -> const Vec3& {
            const std::size_t after = first + step + lane;
            return outline[(after == 0 ? outline.size() : std::min(after, outline.size())) - 1];
        };
        return of(corner(0), corner(1), corner(2), corner(3));
    }

    Vec3 at(int lane) const { return {x[lane], y[lane], z[lane]}; }
    FourVectors operator-(const FourVectors& other) const { return {x - other.x, y - other.y, z - other.z}; }
    Lanes dot(const FourVectors& other) const { return x * other.x + y * other.y + z * other.z; }
    FourVectors cross(const FourVectors& other) const {
        return {y * other.z - other.y * z, z * other.x - other.z * x, x * other.y - other.x * y};
    }
};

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
