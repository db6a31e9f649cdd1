#pragma once

#include "core/client/Time.h"
#include "core/streaming/Job.h"
#include "views/workbench/look/Theme.h"

#include <array>
#include <deque>
#include <map>

namespace ps::session {
class Journal;
struct Entry;
} // namespace ps::session

namespace ps::panels {

/// Bad for a broken invariant, Warning for a problem or a discard, Pending for a stage, else by where it came from.
workbench::Tone timelineTone(const session::Entry& entry);

/// A job from its request to its end.
struct JobSpan {
    enum class Fate { Outstanding, Cancelled, Committed, Discarded };

    streaming::Job job;
    Fate fate = Fate::Outstanding;
    std::optional<int> worker; ///< Known once its build has been applied.
    client::Time requested{};
    client::Time waited{}; ///< These two are the wall clock's, whatever clock the session runs on.
    client::Time took{};
    client::Time ended{};
    client::EventNumber event = 0; ///< That of its end, else of its request.
};

/// The journal sorted into lanes, so that drawing them costs by the pixel and not by the event.
class TimelineIndex {
public:
    enum class Track { Received, Sent, Client, Trouble };

    /// Reads up to `most` new events, and forgets those that the journal has. True once it has read them all.
    bool catchUp(const session::Journal& journal, int most);

    /// In order, of time as well.
    const std::deque<client::EventNumber>& events(Track track) const {
        return m_tracks[static_cast<std::size_t>(track)];
    }

    const std::map<streaming::JobId, JobSpan>& jobs() const { return m_jobs; }
    int workers() const { return m_workers; }

private:
    void read(const session::Entry& entry);
    void readJobs(const session::Entry& entry);

    std::array<std::deque<client::EventNumber>, 4> m_tracks;
    std::map<streaming::JobId, JobSpan> m_jobs;
    int m_workers = 1;
    client::EventNumber m_read = 0;
};

} // namespace ps::panels
