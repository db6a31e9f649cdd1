#include "core/effects/SeekableEffect.h"

#include <algorithm>

namespace ps::effects {
namespace {

double timeOfUpdate(std::int64_t number) {
    return static_cast<double>(number) * updateInterval;
}

} // namespace

SeekableEffect::SeekableEffect(EffectPlayer player, Staging staging)
    : m_staging(std::move(staging)),
      m_fresh(std::move(player)),
      m_player(m_fresh),
      m_orientation(m_staging.position.frame.orientation) {}

Cues SeekableEffect::seek(double seconds) {
    const double wanted = seconds > 0 ? std::min(seconds, longest) : 0;
    const bool back = wanted < m_time;
    if (back) {
        rewind();
    }
    m_time = wanted;

    Cues cues;
    for (; hasCome(timeOfUpdate(m_updates), m_time); ++m_updates) {
        const double now = timeOfUpdate(m_updates);
        if (const Vec3 omega = m_player.lookAt(now, 0).omega; omega != Vec3(0)) {
            m_orientation = glm::normalize(turnBy(omega) * m_orientation);
        }
        const Anchor anchor = anchorAt(now, m_orientation);
        m_player.update(now, anchor, cues);
        if (m_updates == 0) {
            for (const dat::Hook& hook : m_staging.opening) {
                m_player.perform(hook, now, anchor, cues);
            }
        }
    }
    return back ? Cues{} : cues;
}

void SeekableEffect::rewind() {
    m_player = m_fresh;
    m_orientation = m_staging.position.frame.orientation;
    m_updates = 0;
    m_time = 0;
}

Position SeekableEffect::position() const {
    return presentAnchor().position;
}

void SeekableEffect::show(Particles& particles) const {
    m_player.show(m_time, presentAnchor(), particles);
}

Anchor SeekableEffect::anchorAt(double time, const Quat& orientation) const {
    const Vec3 origin = m_staging.position.frame.origin + (m_staging.path ? m_staging.path(time) : Vec3(0));
    return {{m_staging.position.cell, {origin, orientation}}, m_player.lookAt(time, 0).scale, m_staging.parts};
}

Anchor SeekableEffect::presentAnchor() const {
    const auto ofNextUpdate = static_cast<float>((m_time - timeOfUpdate(m_updates - 1)) / updateInterval);
    return anchorAt(m_time, turnBy(m_player.lookAt(m_time, 0).omega * ofNextUpdate) * m_orientation);
}

} // namespace ps::effects
