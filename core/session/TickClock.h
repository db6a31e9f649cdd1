#pragma once

#include "core/client/Time.h"

#include <QElapsedTimer>

#include <algorithm>

namespace ps::session {

/// Says when a tick is due by the wall clock. Ticks never pile up: after a stall only the last few are made up for.
class TickClock {
public:
    TickClock() { m_timer.start(); }

    float speed() const { return m_speed; }
    void setSpeed(float speed) { m_speed = speed; }

    /// Forgets the time that has passed, as after a pause.
    void restart() {
        m_timer.restart();
        m_seen = 0;
        m_owed = 1;
    }

    /// Reads the wall clock.
    void update() {
        constexpr float mostMadeUp = 8;
        const qint64 elapsed = m_timer.nsecsElapsed();
        const float ticks =
            static_cast<float>(elapsed - std::exchange(m_seen, elapsed)) / (1000.0F * client::tickLength.count());
        m_owed = std::min(m_owed + ticks * m_speed, mostMadeUp * std::max(m_speed, 1.0F));
    }

    bool due() const { return m_owed >= 1; }
    void take() { m_owed -= 1; }

    /// How far the next tick had come at the last update, from 0 to 1.
    float fraction() const { return std::clamp(m_owed, 0.0F, 1.0F); }

private:
    QElapsedTimer m_timer;
    qint64 m_seen = 0;
    float m_owed = 0;
    float m_speed = 1;
};

} // namespace ps::session
