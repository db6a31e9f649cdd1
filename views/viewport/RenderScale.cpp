#include "views/viewport/RenderScale.h"

#include <algorithm>
#include <cmath>

namespace ps::viewport {

void RenderScale::setStillFor(std::chrono::microseconds time) {
    constexpr std::chrono::milliseconds settling(400); // longer than the pause between two taps of a key
    if (m_still != (time >= settling)) {
        m_still = !m_still;
        m_count = 0;
    }
}

void RenderScale::add(std::chrono::microseconds cost) {
    // Between the two nothing changes, so that the picture does not pulse.
    constexpr float slowest = 46;
    constexpr float quickest = 30;
    constexpr float step = 1.0F / 16;

    m_milliseconds[m_count++] = std::chrono::duration<float, std::milli>(cost).count();
    if (m_count < m_milliseconds.size()) {
        return;
    }
    m_count = 0;
    std::ranges::sort(m_milliseconds);
    const float median = m_milliseconds[m_milliseconds.size() / 2]; // a single hitch says nothing
    if (median > slowest) {
        const float wanted = value() * std::sqrt(slowest / median);
        m_scale = std::clamp(std::floor(wanted / step) * step, least, m_scale);
    } else if (median < quickest) {
        m_scale = std::min(1.0F, m_scale + step);
    }
}

} // namespace ps::viewport
