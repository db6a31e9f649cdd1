#include "core/effects/SeekableEffect.h"

#include <algorithm>

namespace ps::effects {
namespace {

double seekableTime(double seconds) {
    return seconds > 0 ? std::min(seconds, SeekableEffect::longest) : 0;
}

} // namespace

SeekableEffect::SeekableEffect(EffectPlayer player, Staging staging)
    : m_staging(std::move(staging)), m_fresh(std::move(player)), m_player(m_fresh) {
    stopAt(0);
}

Cues SeekableEffect::seek(double seconds) {
    const double wanted = seekableTime(seconds);
    if (wanted < m_time) {
        skipTo(wanted);
        return {};
    }
    if (wanted - m_time > longestHeard) {
        passTo(lastUpdateBy(wanted - longestHeard));
    }
    Cues cues;
    playTo(lastUpdateBy(wanted), cues);
    stopAt(wanted);
    return cues;
}

void SeekableEffect::skipTo(double seconds) {
    const double wanted = seekableTime(seconds);
    const Updates last = lastUpdateBy(wanted);
    if (last < m_updated) {
        rewind();
    }
    passTo(last);
    stopAt(wanted);
}

void SeekableEffect::rewind() {
    m_player = m_fresh;
    m_updated = -1;
    stopAt(0);
}

void SeekableEffect::show(Particles& particles) const {
    m_player.show(m_time, {m_position, m_player.scaleAt(m_time), m_staging.parts}, particles);
}

void SeekableEffect::playTo(Updates last, Cues& cues) {
    while (m_updated < last) {
        const double now = timeOfUpdate(++m_updated);
        const Anchor anchor = moveTo(now);
        m_player.update(now, anchor, cues);
        if (m_updated == 0) {
            for (const dat::Hook& hook : m_staging.opening) {
                m_player.perform(hook, now, anchor, cues);
            }
        }
    }
}

void SeekableEffect::passTo(Updates last) {
    constexpr Updates worthSkipping = 8;
    Cues unheard;
    if (last - m_updated < worthSkipping) {
        playTo(last, unheard);
        return;
    }
    playTo(0, unheard);
    m_player.skipTo(timeOfUpdate(last), Course{[this](double time) { return moveTo(time); }});
    m_updated = last;
}

void SeekableEffect::stopAt(double time) {
    m_time = time;
    m_position = moveTo(time).position;
}

Anchor SeekableEffect::moveTo(double time) {
    if (m_staging.pose) {
        m_staging.pose(time, m_staging.parts);
    }
    const auto& [cell, frame] = m_staging.position;
    const Vec3 origin = m_staging.path ? frame.origin + m_staging.path(time) : frame.origin;
    return {{cell, {origin, m_player.turnAt(time) * frame.orientation}}, m_player.scaleAt(time), m_staging.parts};
}

} // namespace ps::effects
