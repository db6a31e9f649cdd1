#pragma once

#include <array>
#include <chrono>

namespace ps::viewport {

/// Chooses how small to draw the picture, so that a slow device still shows 20 frames a second.
class RenderScale {
public:
    static constexpr float least = 0.3125F;

    float value() const { return m_scale; }

    /// What a frame drawn at value() cost.
    void add(std::chrono::microseconds cost);

private:
    float m_scale = 1;
    std::array<float, 5> m_milliseconds{};
    std::size_t m_count = 0;
};

} // namespace ps::viewport
