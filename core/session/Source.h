#pragma once

#include "core/client/Event.h"
#include "core/net/link/LinkTypes.h"

#include <QObject>

namespace ps::session {

/// Where a session's server messages come from. It lives on the GUI thread.
class Source : public QObject {
    Q_OBJECT

public:
    enum class Kind {
        LiveServer,
        LocalServer, ///< Over loopback UDP, in real time.
        Simulation,  ///< The local server's rules with no wire, on simulated time.
        Capture,
        Recording,
    };

    virtual Kind kind() const = 0;
    bool isReplay() const { return kind() == Kind::Capture || kind() == Kind::Recording; }

    /// Whether the server is beyond loopback, and so may be someone else's.
    virtual bool isRemote() const { return false; }

    /// For the status bar: "Local server", "play.example.org:9000", "stuck.pcap".
    virtual std::string name() const = 0;

    /// What the user should know about a file: that it is cut short, or was made on other data.
    virtual std::vector<std::string> warnings() const { return {}; }

    /// False for a capture that lacks what the client sent, whose silence then proves nothing.
    virtual bool hasClientSide() const { return true; }

    /// Connects, once the session listens.
    virtual void start() {}
    virtual void close() {}
    virtual void send(const net::Message& /*message*/) {}

    /// A tick of simulated time has passed.
    virtual void tick() {}

    /// A replay's next event, stamped with its time, or nothing at its end.
    virtual std::optional<client::Event> next() { return std::nullopt; }

    /// How much of a replay has been read, from 0 to 1.
    virtual float progress() const { return 1; }

    // Only a source with a wire has these.
    virtual void setFaults(const net::LinkFaults& /*faults*/) {}
    virtual std::optional<net::LinkFigures> figures() const { return std::nullopt; }

    /// The latest 32 MiB of traffic, with the password blanked.
    virtual std::vector<net::Datagram> traffic() const { return {}; }

signals:
    void received(const ps::net::Message& message);
    void closed(const std::string& reason);
    void figuresChanged();
};

} // namespace ps::session
