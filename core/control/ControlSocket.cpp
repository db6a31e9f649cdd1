#include "core/control/ControlSocket.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/control/Console.h"
#include "core/control/ControlClient.h"
#include "core/control/EventJson.h"
#include "core/session/Journal.h"
#include "core/session/Session.h"

#include <QDir>
#include <QLocalServer>
#include <QLocalSocket>
#include <QOperatingSystemVersion>
#include <QStandardPaths>

#include <filesystem>

namespace ps::control {
namespace {

QString socketAddress(const QString& nameOrPath) {
    constexpr qsizetype longestPath = 94; // what macOS allows, less the folder in which Qt first makes the socket
    if (nameOrPath.isEmpty()) {
        throw Error("the control socket needs a name or a path");
    }
    if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows) { // a named pipe, and no file
        return nameOrPath.startsWith('\\') ? nameOrPath : "portalscope-" + nameOrPath;
    }
    const QFileInfo file(nameOrPath.contains('/') ? nameOrPath
                                                  : QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation) +
                                                        "/portalscope-" + nameOrPath);
    QString path = file.absoluteFilePath();
    if (QFile::encodeName(path).size() > longestPath) {
        throw Error("cannot listen at {}: a socket's path may have at most {} bytes", path, longestPath);
    }
    if (const QFileInfo folder(file.absolutePath()); !folder.isDir() || !folder.isWritable()) {
        throw Error("cannot listen at {}: its folder {}", path, folder.isDir() ? "is not writable" : "does not exist");
    }
    return path;
}

/// QLocalServer renames its socket over whatever is there, so this must come first.
void checkVacant(const QString& address) {
    using std::filesystem::file_type;
    constexpr int patience = 500; // ms
    std::error_code ignored;
    const file_type type = std::filesystem::symlink_status(address.toStdU16String(), ignored).type();
    if (type != file_type::not_found && type != file_type::socket) {
        throw Error("cannot listen at {}: something that is no socket is there. Name another path", address);
    }
    QLocalSocket probe;
    probe.connectToServer(address);
    const bool unheard =
        probe.state() == QLocalSocket::UnconnectedState && probe.error() == QLocalSocket::ConnectionRefusedError;
    if (type == file_type::socket ? !unheard : probe.waitForConnected(patience)) {
        throw Error("cannot listen at {}: another program is using it. Name another path", address);
    }
}

} // namespace

ControlSocket::ControlSocket(const QString& nameOrPath) : m_server(std::make_unique<QLocalServer>()) {
    const QString address = socketAddress(nameOrPath);
    checkVacant(address);
    QLocalServer::removeServer(address);
    m_server->setSocketOptions(QLocalServer::UserAccessOption);
    if (!m_server->listen(address)) {
        throw Error("cannot listen at {}: {}", address, m_server->errorString());
    }
    connect(m_server.get(), &QLocalServer::newConnection, this, &ControlSocket::accept);
}

ControlSocket::~ControlSocket() = default;

QString ControlSocket::path() const {
    return m_server->fullServerName();
}

void ControlSocket::attach(session::Session& session, Console& console) {
    m_session = &session;
    m_console = &console;
    disconnect(m_events);
    // A replay's events are applied as it is read, long before they are on show.
    m_events = session.source().hasEnd() ? connect(&session, &session::Session::shown, this, &ControlSocket::stream)
                                         : connect(&console, &Console::eventApplied, this, &ControlSocket::stream);
    for (const auto& client : m_clients) {
        tellSession(*client);
        client->wake();
    }
}

void ControlSocket::tellSession(ControlClient& client) const {
    if (m_session) {
        const session::Source& source = m_session->source();
        client.send({{"event", "session"}, {"name", qstr(source.name())}, {"replay", source.hasEnd()}});
    }
}

void ControlSocket::accept() {
    while (QLocalSocket* const socket = m_server->nextPendingConnection()) {
        auto client = std::make_unique<ControlClient>(*socket);
        if (m_clients.size() >= mostClients) {
            client->send({{"event", "refused"}, {"text", qformat("there are {} clients already", mostClients)}});
            continue;
        }
        const auto serveIfThere = [this, added = QPointer<ControlClient>(client.get())] {
            if (added) {
                serve(*added);
            }
        };
        connect(client.get(), &ControlClient::ready, this, serveIfThere, Qt::QueuedConnection); // which may delete it
        connect(client.get(), &ControlClient::fellBehind, this, [this] {
            emit warned(qformat("A client of the control socket left {} unread, and was disconnected.",
                                byteSize(ControlClient::mostUnread)));
        });
        client->send({{"event", "hello"}, {"protocol", protocolVersion}});
        tellSession(*client);
        m_clients.push_back(std::move(client));
        emit clientsChanged();
    }
}

/// One line a turn of the event loop, so that no client can keep the window or another client waiting.
void ControlSocket::serve(ControlClient& client) {
    const std::optional<ControlClient::Line> line = m_console ? client.takeLine() : std::nullopt;
    if (line && !line->fault.empty()) {
        answer(client, "failed", line->fault);
    } else if (line) {
        runLine(client, line->text);
    } else if (client.finished()) {
        std::erase_if(m_clients, [&client](const auto& each) { return each.get() == &client; });
        emit clientsChanged();
    }
}

void ControlSocket::runLine(ControlClient& client, const std::string& line) {
    if (!line.empty()) {
        emit commandGiven(withoutPasswords(qstr(line)));
    }
    // The command may outlive the client and this socket, and goes on after a pause has answered its line.
    const qint64 number = client.openLine();
    const auto open = [asker = QPointer<ControlClient>(&client), number] {
        return asker && asker->openLine() == number;
    };
    m_console->run(line, Listener{.printed =
                                      [open, &client](const std::string& text) {
                                          if (open()) {
                                              client.addToAnswer(text);
                                          }
                                      },
                                  .reported =
                                      [open, &client](const QJsonObject& row) {
                                          if (open()) {
                                              client.send(row);
                                          }
                                      },
                                  .paused =
                                      [this, open, &client] {
                                          if (open()) {
                                              answer(client, "paused", m_session->pauseReason());
                                          }
                                      },
                                  .ended =
                                      [this, open, &client](const std::optional<std::string>& failure) {
                                          if (open()) {
                                              answer(client, failure ? "failed" : "done", failure.value_or(""));
                                          }
                                      }});
}

void ControlSocket::answer(ControlClient& client, std::string_view status, const std::string& reason) {
    const QJsonObject row{{"event", "answer"}, {"status", qstr(status)}};
    client.answer(m_session ? withMoment(row, m_session->state()) : row, reason);
    if (status == "failed") {
        emit commandFailed(withoutPasswords(qstr(reason)));
    }
}

void ControlSocket::stream(const session::Entry& entry) {
    if (m_clients.empty()) {
        return;
    }
    const client::ClientState& after = m_session->source().hasEnd() ? m_session->state() : m_session->present();
    for (const client::Effect& news : entry.effects) {
        if (const QJsonObject row = eventJson(news); !row.isEmpty()) {
            const QJsonObject whole = withElapsed(withMoment(row, after), after, m_session->journal().pauses());
            for (const auto& client : m_clients) {
                client->send(whole);
            }
        }
    }
}

} // namespace ps::control
