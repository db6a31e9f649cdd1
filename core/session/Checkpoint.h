#pragma once

#include "core/client/ClientState.h"

namespace ps::session {

/// A copy of a state, without its world. Most objects do not change from one to the next, and are then shared.
class Checkpoint {
public:
    /// `previous` may be null.
    Checkpoint(const client::ClientState& state, const Checkpoint* previous);

    client::EventNumber event() const { return m_state.event; }
    client::ClientState state() const;

    /// An estimate, without what it shares with the one before.
    std::size_t bytes() const { return m_bytes; }

private:
    using SharedObjects = std::vector<std::shared_ptr<const client::Object>>; ///< By id.

    SharedObjects share(const client::Objects& objects, const SharedObjects& earlier);

    client::ClientState m_state; ///< With no objects.
    SharedObjects m_objects;
    SharedObjects m_forgottenObjects;
    std::size_t m_bytes = 0;
};

} // namespace ps::session
