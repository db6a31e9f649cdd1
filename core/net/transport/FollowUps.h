#pragma once

#include "core/net/transport/Outbox.h"

namespace ps::net {

/// Sees to it that the last message before a lull arrives: ACE asks for a lost packet only after two later ones.
///
/// ACE answers an echo request only once it has every packet before it. So one follows the message, and if the answer
/// is late, the packets in doubt go again with another, a few times and ever more slowly.
class FollowUps {
public:
    /// Repeats what is overdue. Returns whether an echo request should be sent now.
    bool advance(Outbox& outbox, Time roundTrip, Time now);

private:
    std::uint32_t m_packet = 0; ///< The one that is followed up.
    int m_rounds = 0;
    Time m_due{};
};

} // namespace ps::net
