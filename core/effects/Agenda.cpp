#include "core/effects/Agenda.h"

#include "core/effects/Arithmetic.h"

#include <algorithm>

namespace ps::effects {
namespace {

constexpr std::int64_t momentsAnUpdate = 10;
constexpr std::uint64_t differentPauses = 16;

std::int64_t momentsIn(double seconds) {
    return std::llround(seconds * (momentsAnUpdate / updateInterval));
}

} // namespace

Agenda::Moment Agenda::Queued::due() const {
    return start + momentsIn(script->steps[stepsTaken].startTime);
}

void Agenda::add(std::shared_ptr<const dat::PhysicsScript> script, double now) {
    const Moment start = m_queue.empty()
                             ? momentsIn(now)
                             : m_queue.back().start + momentsIn(m_queue.back().script->steps.back().startTime);
    m_queue.push_back({std::move(script), start});
}

void Agenda::call(DataId script, float pause, double now) {
    const Moment due = momentsIn(now) + momentsIn(Random::keyed(m_seed, m_nextPause).between(0, pause));
    m_nextPause = (m_nextPause + 1) % differentPauses;
    m_calls.insert(std::ranges::upper_bound(m_calls, due, {}, &Call::due), {script, due});
}

std::optional<DataId> Agenda::takeDueCall(double now) {
    if (m_calls.empty() || m_calls.front().due > momentsIn(now)) {
        return std::nullopt;
    }
    const DataId script = m_calls.front().script;
    m_calls.erase(m_calls.begin());
    return script;
}

const dat::ScriptStep* Agenda::dueStep(double now) const {
    if (m_queue.empty() || m_queue.front().due() > momentsIn(now)) {
        return nullptr;
    }
    return &m_queue.front().script->steps[m_queue.front().stepsTaken];
}

void Agenda::finishStep() {
    if (Queued& front = m_queue.front(); ++front.stepsTaken == front.script->steps.size()) {
        m_queue.erase(m_queue.begin());
    }
}

Updates Agenda::nextUpdate() const {
    const auto updateFor = [](Moment moment) { return (moment + momentsAnUpdate - 1) / momentsAnUpdate; };
    return std::min(m_queue.empty() ? never : updateFor(m_queue.front().due()),
                    m_calls.empty() ? never : updateFor(m_calls.front().due));
}

void Agenda::postpone(Updates delay) {
    for (Queued& queued : m_queue) {
        queued.start += delay * momentsAnUpdate;
    }
    for (Call& waiting : m_calls) {
        waiting.due += delay * momentsAnUpdate;
    }
}

bool Agenda::repeats(const Agenda& earlier, Updates delay) const {
    const Moment later = delay * momentsAnUpdate;
    const auto sameScript = [later](const Queued& own, const Queued& other) {
        return own.script == other.script && own.start == other.start + later && own.stepsTaken == other.stepsTaken;
    };
    const auto sameCall = [later](const Call& own, const Call& other) {
        return own.script == other.script && own.due == other.due + later;
    };
    return m_nextPause == earlier.m_nextPause && std::ranges::equal(m_queue, earlier.m_queue, sameScript) &&
           std::ranges::equal(m_calls, earlier.m_calls, sameCall);
}

} // namespace ps::effects
