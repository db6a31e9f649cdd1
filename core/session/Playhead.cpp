#include "core/session/Playhead.h"

#include "core/session/Journal.h"

#include <algorithm>

namespace ps::session {

Playhead::Playhead(const Journal& journal, const client::ClientState& head, bool lags)
    : m_journal(journal), m_head(head), m_lags(lags) {
    if (lags) {
        m_past = head;
    }
}

void Playhead::show(client::EventNumber number) {
    if (number >= m_head.event && !m_lags) {
        m_past.reset();
    } else {
        m_journal.moveTo(m_past ? *m_past : m_past.emplace(m_head), number);
    }
}

void Playhead::stayBehind() {
    if (!m_past) {
        m_past = m_head;
    }
}

void Playhead::pause(std::string reason) {
    m_paused = true;
    m_reason = std::move(reason);
    m_goal = {};
}

void Playhead::run(Goal goal) {
    for (client::EventNumber number = shown().event + 1; goal && number <= m_journal.last(); ++number) {
        if (goal(m_journal[number])) {
            show(number);
            pause();
            return;
        }
    }
    if (goal || !m_lags) {
        show(m_journal.last());
    }
    m_paused = false;
    m_reason.clear();
    m_goal = std::move(goal);
}

void Playhead::runBack(const Goal& goal) {
    client::EventNumber number = shown().event - 1;
    while (m_journal.holds(number) && !goal(m_journal[number])) {
        --number;
    }
    show(number);
    pause();
}

void Playhead::arriveAt(const Entry& entry) {
    const auto hit = std::ranges::find_if(m_breakpoints, [&](const Breakpoint& one) { return one.matches(entry); });
    if (hit != m_breakpoints.end()) {
        pause("Breakpoint: " + toString(*hit));
    } else if (m_goal && m_goal(entry)) {
        pause();
    }
}

} // namespace ps::session
