#include "core/net/transport/FollowUps.h"

namespace ps::net {
namespace {

/// While messages come faster than this, each shows the loss of those before it.
constexpr Time shortestLull = std::chrono::milliseconds(150);

/// What a server may take to answer, beyond the round trip.
constexpr Time answerMargin = std::chrono::milliseconds(100);

constexpr int mostFollowUps = 6;

} // namespace

bool FollowUps::advance(Outbox& outbox, Time roundTrip, Time now) {
    if (outbox.lastMessagePacket() != m_packet) {
        m_packet = outbox.lastMessagePacket();
        m_rounds = 0;
        m_due = now + shortestLull;
    }
    if (!outbox.lastMessageInDoubt() || now < m_due || m_rounds == mostFollowUps) {
        return false;
    }
    if (m_rounds > 0) {
        outbox.repeatDoubtful();
    }
    ++m_rounds;
    m_due = now + roundTrip * 3 / 2 + answerMargin * m_rounds;
    return true;
}

} // namespace ps::net
