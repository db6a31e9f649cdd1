#include "core/net/link/ServerLink.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/net/link/LinkWorker.h"

#include <QPointer>
#include <QThread>

namespace ps::net {

ServerAddress parseServerAddress(std::string_view text) {
    constexpr int highestFirstPort = 65534;
    const QStringList parts = qstr(text).trimmed().split(u':');
    if (parts.size() > 2 || parts.front().isEmpty() || parts.front().contains(u' ') || parts.front().contains(u'/')) {
        throw Error("\"{}\" is not a server's address: write HOST or HOST:PORT, with a name or an IPv4 address",
                    plainText(text));
    }
    const int port = parts.size() == 2 ? parts.back().toInt() : defaultPort;
    if (port < 1 || port > highestFirstPort) {
        throw Error("the port in \"{}\" must be a number from 1 to {}", plainText(text), highestFirstPort);
    }
    return {parts.front().toStdString(), static_cast<std::uint16_t>(port)};
}

std::string toString(const ServerAddress& address) {
    return fmt::format("{}:{}", address.host, address.port);
}

struct ServerLink::Network {
    QThread thread;
    LinkWorker* worker = new LinkWorker; ///< Deleted by its thread as that ends.
    int attempt = 0;

    void order(LinkOrder order) const { emit worker->ordered(Envelope(std::move(order))); }
};

ServerLink::ServerLink(QObject* parent) : QObject(parent), m_network(std::make_unique<Network>()) {
    const auto announce = [this](const Envelope<LinkReport>& envelope) {
        const LinkReport& report = *envelope.open();
        // Any slot may connect anew or destroy this object.
        const auto current = [&report, self = QPointer(this)] {
            return self && self->m_network->attempt == report.attempt;
        };
        if (!report.datagrams.empty() && current()) {
            emit datagramsPassed(report.datagrams);
        }
        if (report.connected && current()) {
            emit connected();
        }
        for (const Message& message : report.messages) {
            if (current()) {
                emit received(message);
            }
        }
        if (report.figures && current()) {
            emit figuresChanged(*report.figures);
        }
        if (report.closure && current()) {
            emit closed(*report.closure);
        }
    };
    connect(m_network->worker, &LinkWorker::reported, this, announce, Qt::QueuedConnection);
    connect(&m_network->thread, &QThread::finished, m_network->worker, &QObject::deleteLater);
    m_network->thread.setObjectName("network");
    m_network->worker->moveToThread(&m_network->thread);
    m_network->thread.start();
}

ServerLink::~ServerLink() {
    m_network->order({LinkOrder::Stop{}});
    m_network->thread.wait();
}

void ServerLink::connectTo(const ServerAddress& server, const Credentials& credentials) {
    m_network->order({LinkOrder::Connect{++m_network->attempt, server, credentials}});
}

void ServerLink::close() {
    m_network->order({LinkOrder::Close{}});
}

void ServerLink::send(const Message& message) {
    m_network->order({message});
}

void ServerLink::forward(const Message& message) {
    m_network->order({LinkOrder::Forward{message}});
}

void ServerLink::setFaults(const LinkFaults& faults) {
    m_network->order({faults});
}

} // namespace ps::net
