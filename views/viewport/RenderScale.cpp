#include "views/viewport/RenderScale.h"

#include <algorithm>
#include <cmath>

namespace ps::viewport {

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
        const float wanted = m_scale * std::sqrt(slowest / median);
        m_scale = std::max(least, std::floor(wanted / step) * step);
    } else if (median < quickest) {
        m_scale = std::min(1.0F, m_scale + step);
    }
}

} // namespace ps::viewport
