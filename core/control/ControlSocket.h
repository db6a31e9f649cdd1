#pragma once

#include <QObject>
#include <QPointer>

#include <memory>
#include <string>
#include <vector>

class QLocalServer;

namespace ps::session {
class Session;
struct Entry;
} // namespace ps::session

namespace ps::control {

class Console;
class ControlClient;

/// Lets this user's other programs give console commands and follow the events. docs/control.md has the protocol.
class ControlSocket : public QObject {
    Q_OBJECT

public:
    static constexpr int protocolVersion = 1;
    static constexpr std::size_t mostClients = 16;

    /// Listens until it is destroyed. A name with no slash goes in the user's runtime folder. Throws Error, and
    /// leaves alone whatever is there, unless that is a socket on which nobody listens.
    explicit ControlSocket(const QString& nameOrPath);
    ~ControlSocket() override;

    /// What clients connect to.
    QString path() const;
    std::size_t clientCount() const { return m_clients.size(); }

    /// Serves these until they are destroyed or replaced. While there are none, commands wait.
    void attach(session::Session& session, Console& console);

signals:
    // Passwords are starred out in all of these.
    void commandGiven(const QString& line);
    void commandFailed(const QString& reason);
    void warned(const QString& text);

    void clientsChanged();

private:
    void accept();
    void serve(ControlClient& client);
    void runLine(ControlClient& client, const std::string& line);
    void answer(ControlClient& client, std::string_view status, const std::string& reason);
    void stream(const session::Entry& entry);
    void tellSession(ControlClient& client) const;

    std::unique_ptr<QLocalServer> m_server;
    std::vector<std::unique_ptr<ControlClient>> m_clients;
    QPointer<session::Session> m_session;
    QPointer<Console> m_console;
    QMetaObject::Connection m_events;
};

} // namespace ps::control
