#include "views/panels/timeline/TimelineIndex.h"

#include "core/session/Journal.h"

namespace ps::panels {

workbench::Tone timelineTone(const session::Entry& entry) {
    using workbench::Tone;
    if (entry.find<client::effect::Violation>()) {
        return Tone::Bad;
    }
    if (entry.find<client::effect::Problem>() || entry.find<client::effect::Discarded>()) {
        return Tone::Warning;
    }
    if (entry.find<client::effect::StageReached>()) {
        return Tone::Pending;
    }
    if (entry.find<client::effect::Committed>()) {
        return Tone::Good;
    }
    return entry.event.as<client::event::Message>() ? Tone::Info : Tone::Muted;
}

bool TimelineIndex::catchUp(const session::Journal& journal, int most) {
    for (std::deque<client::EventNumber>& track : m_tracks) {
        track.erase(track.begin(), std::ranges::upper_bound(track, journal.earliest()));
    }
    while (!m_jobs.empty() && m_jobs.begin()->second.event <= journal.earliest()) {
        m_jobs.erase(m_jobs.begin());
    }
    m_read = std::max(m_read, journal.earliest());
    for (const client::EventNumber end = std::min(journal.last(), m_read + most); m_read < end;) {
        const session::Entry& entry = journal[++m_read];
        if (!entry.idle()) {
            read(entry);
            readJobs(entry);
        }
    }
    return m_read == journal.last();
}

void TimelineIndex::read(const session::Entry& entry) {
    const auto note = [&](Track track, bool belongs) {
        if (belongs) {
            m_tracks[static_cast<std::size_t>(track)].push_back(entry.event.number);
        }
    };
    const auto* message = entry.event.as<client::event::Message>();
    const bool received = message && message->message.direction() == net::Direction::ToClient;
    note(Track::Received, received);
    note(Track::Sent, (message && !received) || entry.find<client::effect::Send>());
    note(Track::Client, !message || entry.find<client::effect::StageReached>());
    note(Track::Trouble, entry.find<client::effect::Violation>() || entry.find<client::effect::Problem>());
}

void TimelineIndex::readJobs(const session::Entry& entry) {
    const auto end = [&](JobSpan& span, JobSpan::Fate fate) {
        span.fate = fate;
        span.ended = entry.event.applied;
        span.event = entry.event.number;
    };
    for (const client::Effect& effect : entry.effects) {
        if (const auto* request = std::get_if<client::effect::Request>(&effect)) {
            m_jobs[request->job.id] = {
                .job = request->job, .requested = entry.event.applied, .event = entry.event.number};
        } else if (const auto* cancel = std::get_if<client::effect::Cancel>(&effect);
                   cancel && m_jobs.contains(cancel->job.id)) {
            end(m_jobs[cancel->job.id], JobSpan::Fate::Cancelled);
        }
    }
    const auto* finished = entry.event.as<client::event::BuildFinished>();
    const auto found = finished ? m_jobs.find(finished->build.job.id) : m_jobs.end();
    if (found != m_jobs.end() && !found->second.worker) { // or it is a duplicate
        constexpr int mostLanes = 64;                     // a recording could name any worker
        JobSpan& span = found->second;
        span.worker = std::clamp(finished->build.worker, 0, mostLanes - 1);
        span.waited = finished->build.waited;
        span.took = finished->build.took;
        end(span, entry.find<client::effect::Committed>() ? JobSpan::Fate::Committed : JobSpan::Fate::Discarded);
        m_workers = std::max(m_workers, *span.worker + 1);
    }
}

} // namespace ps::panels
