#pragma once

#include "core/client/ClientState.h"
#include "core/session/Breakpoint.h"

#include <functional>

namespace ps::session {

class Journal;

/// Which moment of a journal is on show, and when moving on from it must stop.
class Playhead {
public:
    using Goal = std::function<bool(const Entry&)>;

    /// With `lags`, as for a replay, the moment on show does not move with the head by itself.
    Playhead(const Journal& journal, const client::ClientState& head, bool lags);

    const client::ClientState& shown() const { return m_past ? *m_past : m_head; }
    bool paused() const { return m_paused; }
    const std::string& pauseReason() const { return m_reason; }
    bool hasGoal() const { return static_cast<bool>(m_goal); }

    void show(client::EventNumber number);
    /// Keeps the moment on show while the present moves on.
    void stayBehind();

    void pause(std::string reason = {});

    /// Runs until an event meets `goal`, or without one until a breakpoint. If the journal already holds such an
    /// event after the one on show, that is shown at once.
    void run(Goal goal = {});

    /// Pauses at the last earlier event that meets `goal`, or at the earliest.
    void runBack(const Goal& goal);

    /// Call it after each event that running has brought on show.
    void arriveAt(const Entry& entry);

    const std::vector<Breakpoint>& breakpoints() const { return m_breakpoints; }
    void setBreakpoints(std::vector<Breakpoint> breakpoints) { m_breakpoints = std::move(breakpoints); }

private:
    const Journal& m_journal;
    const client::ClientState& m_head;
    bool m_lags;
    std::optional<client::ClientState> m_past;
    bool m_paused = false;
    std::string m_reason;
    Goal m_goal;
    std::vector<Breakpoint> m_breakpoints;
};

} // namespace ps::session
