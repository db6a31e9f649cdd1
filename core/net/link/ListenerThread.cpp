#include "core/net/link/ListenerThread.h"

namespace ps::net {

template <class... Values>
void ListenerThread::relay(Listener& listener, void (Listener::*from)(Values...),
                           void (ListenerThread::*to)(Values...)) {
    connect(&listener, from, &listener, [this, to](Values... values) {
        emit reported(Envelope(News([this, to, values...] { (this->*to)(values...); })));
    });
}

ListenerThread::ListenerThread(std::uint16_t port, const std::string& address) {
    auto bound = std::make_unique<Listener>();
    bound->listen(port, address);
    m_port = bound->port();

    Listener* const listener = bound.release(); // deleted by its thread as that ends
    relay(*listener, &Listener::loggedIn, &ListenerThread::loggedIn);
    relay(*listener, &Listener::received, &ListenerThread::received);
    relay(*listener, &Listener::closed, &ListenerThread::closed);
    relay(*listener, &Listener::handshakeFailed, &ListenerThread::handshakeFailed);
    relay(*listener, &Listener::datagramsPassed, &ListenerThread::datagramsPassed);
    const auto obey = [listener](const Envelope<Order>& envelope) { (*envelope.open())(*listener); };
    const auto announce = [](const Envelope<News>& envelope) { (*envelope.open())(); };
    connect(this, &ListenerThread::ordered, listener, obey, Qt::QueuedConnection);
    connect(this, &ListenerThread::reported, this, announce, Qt::QueuedConnection);
    connect(&m_thread, &QThread::finished, listener, &QObject::deleteLater);
    m_thread.setObjectName("listener");
    listener->moveToThread(&m_thread);
    m_thread.start();
}

ListenerThread::~ListenerThread() {
    order([](Listener& listener) { listener.thread()->quit(); });
    m_thread.wait();
}

} // namespace ps::net
