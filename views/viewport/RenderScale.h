#pragma once

#include <array>
#include <chrono>

namespace ps::viewport {

/// Chooses how small to draw the picture, so that a slow device still shows 20 frames a second while the camera
/// moves. A still picture is drawn whole.
class RenderScale {
public:
    static constexpr float least = 0.3125F;

    float value() const { return m_still ? 1 : m_scale; }

    /// How long ago the camera last moved.
    void setStillFor(std::chrono::microseconds time);

    /// Whether the device is too slow for value(), which is only so because the camera is still.
    bool overdrawn() const { return m_still && m_scale < 1; }

    /// Whether a moving camera would get a smaller picture than a still one.
    bool reduced() const { return m_scale < 1; }

    /// What a frame drawn at value() cost.
    void add(std::chrono::microseconds cost);

private:
    float m_scale = 1; ///< For a moving camera.
    bool m_still = false;
    std::array<float, 5> m_milliseconds{};
    std::size_t m_count = 0;
};

} // namespace ps::viewport
