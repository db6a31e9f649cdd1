#pragma once

#include "core/client/Event.h"
#include "core/session/Faults.h"

namespace ps::session {

/// Stands between the sources and the event queue, and holds back, copies or spoils what the faults say.
class FaultInjector {
public:
    const Faults& faults() const { return m_faults; }
    void setFaults(const Faults& faults) { m_faults = faults; }

    void admit(streaming::Build build, std::int64_t tick);
    void admit(const net::Message& message, ObjectId player);

    /// What may go into the queue now, in order. Reordering waits until no more builds are coming.
    std::vector<client::Happening> release(std::int64_t tick, bool buildsComing);

private:
    struct HeldBuild {
        streaming::Build build;
        std::int64_t since = 0;
    };

    Faults m_faults;
    std::vector<HeldBuild> m_builds;
    std::vector<client::Happening> m_passed;
    std::vector<net::Message> m_withheld;
    bool m_teleportAnnounced = false;
};

} // namespace ps::session
