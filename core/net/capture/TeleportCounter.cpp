#include "core/net/capture/TeleportCounter.h"

namespace ps::net {

void TeleportCounter::logIn() {
    begin({});
}

int TeleportCounter::announce(Sequence sequence, std::optional<Sequence> current) {
    const bool late = m_latest && current && isOlder(sequence, *current);
    const bool repeated =
        m_latest && m_latest->sequence == sequence && (m_latest->announced || !m_latest->acknowledged);
    if (repeated) {
        m_latest->announced = true;
    } else if (!late) {
        begin({.sequence = sequence});
    }
    return m_count;
}

void TeleportCounter::arrive(const Position& destination) {
    if (m_latest && !m_latest->destination) {
        m_latest->destination = destination;
    }
}

void TeleportCounter::move(const UpdatePosition& update, bool rose, Time time) {
    if (!m_latest) { // the capture begins after the login
        begin({.destination = update.position, .acknowledged = time});
    } else if (rose && !m_latest->destination) {
        arrive(update.position);
    } else if (rose && !isHandOver(update.position, time)) {
        begin({.sequence = update.sequences.teleport, .announced = false, .destination = update.position});
    }
}

void TeleportCounter::acknowledge(Time time) {
    if (m_latest && !m_latest->acknowledged) {
        m_latest->acknowledged = time;
    }
}

void TeleportCounter::begin(const Latest& latest) {
    m_latest = latest;
    ++m_count;
}

bool TeleportCounter::isHandOver(const Position& position, Time time) const {
    constexpr float samePlace = 10; // metres
    const Position& destination = *m_latest->destination;
    const bool isThere = destination.cell == position.cell || glm::distance(position.originIn(destination.landblock()),
                                                                            destination.frame.origin) < samePlace;
    return isThere && (!m_latest->acknowledged || time - *m_latest->acknowledged < std::chrono::seconds(2));
}

} // namespace ps::net
