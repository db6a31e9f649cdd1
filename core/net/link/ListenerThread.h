#pragma once

#include "core/base/Envelope.h"
#include "core/net/link/Listener.h"

#include <QThread>

#include <functional>

namespace ps::net {

/// A Listener on a network thread, which keeps its clients' links up whatever the owner's thread does.
/// Call this object, and receive its signals, on the owner's thread.
class ListenerThread : public QObject {
    Q_OBJECT

public:
    using Order = std::function<void(Listener&)>;
    using News = std::function<void()>;

    /// Throws as Listener::listen() does.
    ListenerThread(std::uint16_t port, const std::string& address);
    ~ListenerThread() override;

    std::uint16_t port() const { return m_port; }

    /// Runs on the network thread, in order. It must capture only values.
    void order(Order order) { emit ordered(Envelope(std::move(order))); }

signals:
    // As the Listener's.
    void loggedIn(ps::net::SessionId session, const ps::net::Credentials& credentials);
    void received(ps::net::SessionId session, const ps::net::Message& message);
    void closed(ps::net::SessionId session, const ps::net::Closure& closure);
    void handshakeFailed(const std::string& account, const ps::net::Closure& closure);
    void datagramsPassed(const std::vector<ps::net::Datagram>& datagrams);

    // Between the two threads.
    void ordered(const ps::Envelope<ps::net::ListenerThread::Order>& order);
    void reported(const ps::Envelope<ps::net::ListenerThread::News>& news);

private:
    template <class... Values>
    void relay(Listener& listener, void (Listener::*from)(Values...), void (ListenerThread::*to)(Values...));

    QThread m_thread;
    std::uint16_t m_port = 0;
};

} // namespace ps::net
