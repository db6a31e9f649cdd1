#include "core/presentation/objects/ObjectEffectsHistory.h"

#include "core/session/Journal.h"
#include "core/session/Session.h"

#include <algorithm>

namespace ps::presentation {
namespace {

constexpr std::size_t mostDamagedRecords = 200;

void followAfresh(ObjectEffects& playing, const client::ClientState& state, EffectNews& news) {
    news.sounds.clear();
    news.problems.clear();
    playing.follow(state, news);
}

} // namespace

ObjectEffectsHistory::ObjectEffectsHistory(const session::Session& session, std::optional<std::size_t> byteLimit)
    : m_session(session), m_limit(byteLimit), m_head(nullptr) {
    start();
    connect(&session, &session::Session::assetsChanged, this, &ObjectEffectsHistory::start);
    connect(&session, &session::Session::shown, this, &ObjectEffectsHistory::pass);
    connect(&session, &session::Session::applied, this, [this] { followHead(m_session.journal().last()); });
}

const ObjectEffects& ObjectEffectsHistory::shown() {
    followHead(m_session.journal().last());
    return m_session.lookingBack() ? pastAt(m_session.state().event) : m_head;
}

void ObjectEffectsHistory::start() {
    m_library = std::make_shared<const effects::EffectLibrary>(m_session.assets());
    m_head = ObjectEffects(m_library, m_session.journal().earliest());
    m_past.reset();
    m_copies.clear();
    m_bytes = 0;
}

void ObjectEffectsHistory::pass(const session::Entry& entry) {
    const client::ClientState& state = m_session.state();
    if (state.event != entry.event.number) {
        return; // an earlier listener has sought
    }
    if (m_head.event() < state.event) {
        followHead(state.event);
        m_past.reset();
    } else {
        followAfresh(pastAt(state.event - 1), state, m_news);
    }
    for (const effects::PlacedSound& sound : m_news.sounds) {
        emit sounded(sound);
    }
}

template <class Visit>
void ObjectEffectsHistory::forEachState(client::EventNumber from, client::EventNumber to, const Visit& visit) const {
    if (from + 1 == to && to == m_session.present().event) {
        visit(m_session.present());
    } else if (from < to) {
        const session::Journal& journal = m_session.journal();
        client::ClientState state = m_session.state(); // for its landblocks, which need not be built again
        for (client::EventNumber number = std::max(from + 1, journal.earliest()); number <= to; ++number) {
            journal.moveTo(state, number);
            visit(state);
        }
    }
}

void ObjectEffectsHistory::followHead(client::EventNumber number) {
    forEachState(m_head.event(), number, [this](const client::ClientState& state) { stepHead(state); });
}

void ObjectEffectsHistory::stepHead(const client::ClientState& state) {
    followAfresh(m_head, state, m_news);
    if (m_session.journal().hasCheckpointAt(state.event)) {
        keepCopy();
    }
    for (const world::Problem& problem : m_news.problems) {
        if (m_damaged.size() < mostDamagedRecords && m_damaged.insert(problem.record).second) {
            emit damaged(problem);
        }
    }
}

void ObjectEffectsHistory::keepCopy() {
    const std::size_t added = m_head.ownBytes();
    m_copies.push_back({m_head, added});
    m_bytes += added;
    while (m_copies.front().event() < m_session.journal().earliest()) {
        m_bytes -= m_copies.front().bytes;
        m_copies.pop_front();
    }
    // The one goes that leaves the shortest gap, so that those which stay are evenly spread.
    const std::size_t limit = m_limit.value_or(std::max(std::size_t{32} << 20, m_session.journal().bytes() / 2));
    while (m_bytes > limit && m_copies.size() > 2) {
        const auto gapWithout = [](const auto& copy) { return std::next(copy)->event() - std::prev(copy)->event(); };
        auto spare = std::next(m_copies.begin());
        for (auto copy = spare; std::next(copy) != m_copies.end(); ++copy) {
            spare = gapWithout(copy) < gapWithout(spare) ? copy : spare;
        }
        m_bytes -= spare->bytes;
        m_copies.erase(spare);
    }
}

ObjectEffects& ObjectEffectsHistory::pastAt(client::EventNumber number) {
    const auto later = std::ranges::upper_bound(m_copies, number, {}, &Copy::event);
    const ObjectEffects* const copy = later != m_copies.begin() ? &std::prev(later)->effects : nullptr;
    if (!m_past || m_past->event() > number || (copy != nullptr && m_past->event() < copy->event())) {
        m_past = copy != nullptr ? *copy : ObjectEffects(m_library);
    }
    forEachState(m_past->event(), number,
                 [this](const client::ClientState& state) { followAfresh(*m_past, state, m_news); });
    return *m_past;
}

} // namespace ps::presentation
