#pragma once

#include "core/client/Event.h"
#include "core/client/login/Login.h"
#include "core/net/link/LinkTypes.h"
#include "core/session/Faults.h"
#include "core/session/Pauses.h"

#include <QObject>

namespace ps::client {
struct ClientState;
}

namespace ps::session {

/// Where a session's server messages come from. It lives on the GUI thread.
class Source : public QObject {
    Q_OBJECT

public:
    enum class Clock {
        Real,      ///< The wall clock.
        Simulated, ///< Time passes only by ticks.
        Captured,  ///< A file gives the messages and their times.
        Recorded,  ///< A file gives every event, commands and builds among them.
    };

    enum class Wire {
        None,
        OwnServer,     ///< To the local server, which ends with the session.
        OutsideServer, ///< To one that runs on without us, on this computer or another.
    };

    struct Traits {
        Clock clock = Clock::Simulated;
        client::Role role = client::Role::Player;
        Wire wire = Wire::None;
    };

    virtual Traits traits() const = 0;

    bool runsInRealTime() const { return traits().clock == Clock::Real; }
    bool runsOnSimulatedTime() const { return traits().clock == Clock::Simulated; }

    /// Whether all that will happen is fixed, and can be read ahead.
    bool hasEnd() const { return traits().clock == Clock::Captured || holdsEveryEvent(); }
    bool holdsEveryEvent() const { return traits().clock == Clock::Recorded; }

    /// Whether the player is the user's to steer.
    bool takesCommands() const { return traits().role == client::Role::Player && !hasEnd(); }

    bool hasWire() const { return traits().wire != Wire::None; }
    bool isOutsideServer() const { return traits().wire == Wire::OutsideServer; }
    bool isOwnServer() const { return !hasEnd() && !isOutsideServer(); }

    /// Whether the server is beyond loopback, and so may be someone else's.
    virtual bool isRemote() const { return false; }

    /// For the status bar: "Local server", "play.example.org:9000", "stuck.pcap".
    virtual std::string name() const = 0;

    /// What the user should know about a file: that it is cut short, or was made on other data.
    virtual std::vector<std::string> warnings() const { return {}; }

    /// Connects, once the session listens.
    virtual void start() {}
    virtual void close() {}
    virtual void send(const net::Message& /*message*/) {}

    /// The session has applied this event. A proxy forwards a message only then.
    virtual void passOn(const client::Event& /*event*/) {}

    /// A tick of simulated time has passed.
    virtual void tick() {}

    /// A replay's next event, stamped with its time, or nothing at its end.
    virtual std::optional<client::Event> next() { return std::nullopt; }

    /// How much of a replay has been read, from 0 to 1.
    virtual float progress() const { return 1; }

    // Only a recording has these.
    virtual std::vector<FaultChange> recordedFaults() const { return {}; }
    virtual std::vector<Pause> recordedPauses() const { return {}; }

    /// Compares the state after an event, or at the end, with what it was when recorded. Gives a warning the first
    /// time that they differ, which also joins warnings().
    virtual std::optional<std::string> checkForDrift(const client::ClientState& /*state*/, bool /*atEnd*/) {
        return std::nullopt;
    }

    // Only a source with a wire has these.
    virtual void setFaults(const net::LinkFaults& /*faults*/) {}
    virtual std::optional<net::LinkFigures> figures() const { return std::nullopt; }

    /// As much traffic as is kept, with the password blanked.
    virtual std::vector<net::Datagram> traffic() const { return {}; }

signals:
    void received(const ps::net::Message& message);
    void closed(const std::string& reason);
    void figuresChanged();
};

} // namespace ps::session
