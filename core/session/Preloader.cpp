#include "core/session/Preloader.h"

namespace ps::session {

void Preloader::add(const client::Client& client, const net::Message& message, std::size_t ticket) {
    if (client::Client::needsModel(message)) {
        m_tickets.push_back(ticket);
        m_nextBatch.push_back({client, message});
        startBatch();
    }
}

void Preloader::startBatch() {
    if (m_worker.running() || m_nextBatch.empty()) {
        return;
    }
    // The worker only carries `this` back to the GUI thread.
    const auto preload = [this, orders = std::exchange(m_nextBatch, {})](const JobContext& job) {
        for (auto order = orders.begin(); order != orders.end() && !job.cancelled(); ++order) {
            order->client.preload(order->message);
            job.reportProgress([this] { release(); });
        }
        return true;
    };
    // Applying the message meets the same fault again, and reports it.
    const auto giveUpBatch = [this](const QString& /*cause*/) {
        while (m_tickets.size() > m_nextBatch.size()) {
            release();
        }
        startBatch();
    };
    m_worker.start(preload, [this](bool) { startBatch(); }, giveUpBatch);
}

void Preloader::release() {
    m_tickets.pop_front();
    emit advanced();
}

} // namespace ps::session
