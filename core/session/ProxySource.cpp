#include "core/session/ProxySource.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/net/Passwords.h"
#include "core/net/transport/LoginAttempt.h"

#include <algorithm>

namespace ps::session {
namespace {

bool leadsToItself(const ProxyOptions& options) {
    const std::string& host = options.server.host;
    const bool here = host == options.address || host == "127.0.0.1" || qstr(host).toLower() == "localhost";
    return here && std::abs(options.server.port - options.port) <= 1 && options.port != 0 &&
           (options.address == "127.0.0.1" || options.address == "0.0.0.0" || host == options.address);
}

ProxyOptions checkedProxyOptions(ProxyOptions options) {
    if (leadsToItself(options)) {
        throw Error("the proxy's ports, {} and {}, overlap those of the server at {}; choose another port for it",
                    options.port, options.port + 1, toString(options.server));
    }
    return options;
}

} // namespace

std::string toString(const Interception& interception) {
    return interception.delayTicks ? fmt::format("delay the next {} by {}", interception.messageName,
                                                 counted(*interception.delayTicks, "tick"))
                                   : fmt::format("drop the next {}", interception.messageName);
}

ProxySource::ProxySource(ProxyOptions options)
    : m_options(checkedProxyOptions(std::move(options))), m_listener(m_options.port, m_options.address) {
    using net::ListenerThread;
    connect(&m_listener, &ListenerThread::loggedIn, this, &ProxySource::admit);
    connect(&m_listener, &ListenerThread::received, this, [this](net::SessionId client, const net::Message& message) {
        if (isVisiting(client)) {
            hold(message);
        }
    });
    connect(&m_listener, &ListenerThread::closed, this, [this](net::SessionId client, const net::Closure& closure) {
        if (isVisiting(client)) {
            end(closure, false);
        }
    });
    connect(&m_listener, &ListenerThread::handshakeFailed, this,
            [this](const std::string& account, const net::Closure& closure) {
                emit noticed(fmt::format("A login as {} failed at the proxy. {}", account, closure.reason));
            });
    connect(&m_listener, &ListenerThread::datagramsPassed, this, [this](const std::vector<net::Datagram>& passed) {
        if (const auto warning = m_options.keepsTraffic ? m_traffic.keep(passed) : std::nullopt) {
            emit noticed(*warning);
        }
    });
    connect(&m_link, &net::ServerLink::received, this, &ProxySource::hold);
    connect(&m_link, &net::ServerLink::figuresChanged, this, &ProxySource::takeFigures);
    connect(&m_link, &net::ServerLink::closed, this, [this](const net::Closure& closure) { end(closure, true); });
}

std::string ProxySource::name() const {
    return fmt::format("Proxy from port {} to {}", port(), toString(m_options.server));
}

void ProxySource::admit(net::SessionId client, const net::Credentials& credentials) {
    if (m_visit) {
        m_listener.order([client](net::Listener& listener) {
            listener.boot(client, " because this proxy is watching another client, and takes one at a time");
        });
        emit noticed(fmt::format("A second client, as {}, was turned away. The proxy takes one at a time.",
                                 credentials.account));
        return;
    }
    m_visit = Visit{.client = client};
    m_figures = {};
    m_link.connectTo(m_options.server, credentials);
    emit noticed(fmt::format("A client logs in as {}.", credentials.account));
}

void ProxySource::hold(const net::Message& message) {
    if (!m_visit || m_visit->ended) {
        return;
    }
    if (message.direction() == net::Direction::ToClient) {
        m_visit->refused = net::refusalIn(message).has_value();
    }
    const net::Message shown = net::withoutPassword(message);
    m_visit->held.push_back({shown, message});
    emit received(shown);
}

void ProxySource::takeFigures(const net::LinkFigures& figures) {
    if (m_visit && figures.serverTime && figures.serverTime != m_figures.serverTime) {
        m_listener.order([client = m_visit->client, seconds = *figures.serverTime](net::Listener& listener) {
            listener.setClock(client, seconds);
        });
    }
    m_figures = figures;
    emit figuresChanged();
}

/// The other side learns of it only after the messages that came before.
void ProxySource::end(const net::Closure& closure, bool byServer) {
    if (!m_visit || std::exchange(m_visit->ended, true)) {
        return;
    }
    if (byServer) {
        m_visit->serverClosure = closure;
    }
    emit noticed(closure.reason);
    emit closed(!byServer && closure.cause == net::Closure::Cause::Disconnected ? std::string() : closure.reason);
}

void ProxySource::passOn(const client::Event& event) {
    if (!m_visit) {
        return;
    }
    if (const auto* const applied = event.as<client::event::Message>()) {
        release(applied->message);
    } else if (event.as<client::event::Tick>() != nullptr) {
        releaseDelayed();
    } else if (event.as<client::event::Disconnected>() != nullptr) {
        passOnEnd();
    }
}

void ProxySource::release(const net::Message& shown) {
    // Not always the first, since a fault can withhold one. Copies of a message share their bytes.
    const auto held =
        std::ranges::find(m_visit->held, &shown.bytes(), [](const Held& one) { return &one.shown.bytes(); });
    if (held == m_visit->held.end()) {
        return;
    }
    const net::Message message = held->whole;
    m_visit->held.erase(held);

    const auto fitting = std::ranges::find_if(m_interceptions, [&message](const Interception& one) {
        return qstr(message.name()).compare(qstr(one.messageName), Qt::CaseInsensitive) == 0;
    });
    if (fitting == m_interceptions.end()) {
        forward(message);
        return;
    }
    const std::optional<int> delay = fitting->delayTicks;
    m_interceptions.erase(fitting);
    if (delay) {
        m_visit->delayed.push_back({message, *delay});
    }
    emit noticed(
        fmt::format("The proxy {} {} on its way to the {}{}. A finding about what follows may be the proxy's doing.",
                    delay ? "delays" : "dropped", message.name(),
                    message.direction() == net::Direction::ToClient ? "client" : "server",
                    delay ? " by " + counted(*delay, "tick") : ""));
}

void ProxySource::releaseDelayed() {
    for (Delayed& delayed : m_visit->delayed) {
        if (--delayed.ticksLeft <= 0) {
            forward(delayed.message);
        }
    }
    std::erase_if(m_visit->delayed, [](const Delayed& delayed) { return delayed.ticksLeft <= 0; });
}

void ProxySource::forward(const net::Message& message) {
    if (message.direction() == net::Direction::ToServer) {
        m_link.forward(message);
    } else {
        m_listener.order(
            [client = m_visit->client, message](net::Listener& listener) { listener.send(client, message); });
    }
}

void ProxySource::passOnEnd() {
    for (const Delayed& delayed : m_visit->delayed) {
        forward(delayed.message);
    }
    const net::SessionId client = m_visit->client;
    if (const std::optional<net::Closure>& closure = m_visit->serverClosure; !closure) {
        m_link.close();
    } else if (m_visit->refused || closure->cause == net::Closure::Cause::Disconnected) {
        m_listener.order([client](net::Listener& listener) { listener.finish(client); });
    } else { // the server has told the client nothing, so the proxy speaks for itself
        const std::string reason =
            " because the proxy has no server: " + closure->reason.substr(0, closure->reason.rfind('.'));
        m_listener.order([client, reason](net::Listener& listener) { listener.boot(client, reason); });
    }
    m_visit.reset();
}

} // namespace ps::session
