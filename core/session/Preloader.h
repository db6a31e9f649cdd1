#pragma once

#include "core/base/BackgroundJob.h"
#include "core/client/Client.h"

#include <deque>

namespace ps::session {

/// Reads the models of arriving objects in the background, so that a crowd of new kinds holds up no frame. Their
/// messages wait in the queue meanwhile, which keeps the order of events.
class Preloader : public QObject {
    Q_OBJECT

public:
    /// `ticket` is the message's running number in the queue. They must rise.
    void add(const client::Client& client, const net::Message& message, std::size_t ticket);

    /// Whether the event of that number has yet to wait.
    bool holds(std::size_t ticket) const { return !m_tickets.empty() && m_tickets.front() <= ticket; }

signals:
    /// One more is ready.
    void advanced();

private:
    struct Order {
        client::Client client;
        net::Message message;
    };

    void startBatch();
    void release();

    std::deque<std::size_t> m_tickets; ///< Of all that are not ready.
    std::vector<Order> m_nextBatch;
    BackgroundJob m_worker;
};

} // namespace ps::session
