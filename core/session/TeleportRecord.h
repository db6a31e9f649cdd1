#pragma once

#include "core/client/Finding.h"
#include "core/client/travel/Teleport.h"

// What a session's journal knows of one teleport, for the panel, the trace and the report alike.

namespace ps::session {

class Pauses;
class Session;

/// The messages of one teleport, each with the time at which it arrived.
struct WireRecord {
    std::optional<client::Moment> announced;
    std::optional<client::Moment> destination;
    std::optional<client::Moment> acknowledged; ///< Only another client's.
    std::optional<client::Moment> unhidden;
    ObjectId player; ///< Whom the destination was for.

    bool operator==(const WireRecord&) const = default;
};

/// As far as the journal holds it, up to the event `last`.
WireRecord wireRecordOf(const Session& session, const client::Teleport& teleport, client::EventNumber last);

/// Keeps the record of one session's teleport on show. A message that never comes is sought until the next teleport,
/// which may be hours of events, so each is read only once.
class WireRecordFollower {
public:
    /// Messages after the moment on show are included.
    const WireRecord& catchUp(const Session& session);

private:
    WireRecord m_record;
    std::pair<client::EventNumber, client::EventNumber> m_marks; ///< The announcement and the destination it goes by.
    client::EventNumber m_next = 0;
};

/// The last event before the next teleport begins, else the journal's last.
client::EventNumber lastEventOfStay(const Session& session, const client::Teleport& teleport);

/// How long our own client spent in a stage, without the time for which it was paused.
struct StageTime {
    client::Time start{};  ///< From the announcement.
    client::Time length{}; ///< Until the next stage, or so far.
};

struct StageTimes {
    std::array<StageTime, client::allStages.size()> stages; ///< Zero for one that was not reached.
    client::Time total{};
    client::Time paused{}; ///< What was left out.

    const StageTime& operator[](client::Stage stage) const { return stages[static_cast<std::size_t>(stage)]; }
};

/// `now` ends the last stage of a teleport that is not acknowledged.
StageTimes stageTimesOf(const client::Teleport& teleport, client::Time now, const Pauses& pauses);

} // namespace ps::session
