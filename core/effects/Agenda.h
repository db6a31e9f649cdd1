#pragma once

#include "core/dat/records/Effects.h"
#include "core/effects/Updates.h"

#include <memory>
#include <optional>
#include <vector>

namespace ps::effects {

/// The scripts that one object is playing, and those that it has called for later. A value.
///
/// Its times are whole numbers and its pauses come round again, so a script that loops is in the end seen to repeat
/// exactly.
class Agenda {
public:
    explicit Agenda(std::uint64_t seed) : m_seed(seed) {}

    /// It begins at `now`, or when those before it have ended. It must have steps, in order of time.
    void add(std::shared_ptr<const dat::PhysicsScript> script, double now);

    /// For after a random part of the pause.
    void call(DataId script, float pause, double now);

    std::optional<DataId> takeDueCall(double now);

    /// Null if none is due. It stays until finishStep(), whatever is added meanwhile.
    const dat::ScriptStep* dueStep(double now) const;
    DataId playing() const { return m_queue.front().script->id; }
    void finishStep();

    std::size_t size() const { return m_queue.size() + m_calls.size(); }

    /// The first at which anything is due, or `never`.
    Updates nextUpdate() const;

    void postpone(Updates delay);

    /// Whether it is `earlier`, postponed by that much.
    bool repeats(const Agenda& earlier, Updates delay) const;

private:
    using Moment = std::int64_t; ///< In tenths of an update.

    struct Queued {
        std::shared_ptr<const dat::PhysicsScript> script;
        Moment start = 0;
        std::size_t stepsTaken = 0;

        Moment due() const;
    };
    struct Call {
        DataId script;
        Moment due = 0;
    };

    std::uint64_t m_seed;
    std::uint64_t m_nextPause = 0;
    std::vector<Queued> m_queue;
    std::vector<Call> m_calls; ///< The soonest first.
};

} // namespace ps::effects
