#include "views/panels/connect/SavedServers.h"

#include "core/base/QtText.h"

#include <QJsonArray>

namespace ps::panels {
namespace {

constexpr const char* savedServersKey = "servers";
constexpr const char* importedServersKey = "importedServers";
constexpr const char* keychainEntriesKey = "inKeychain";
constexpr const char* noKeychainProblem = "There is no keychain to keep passwords in.";

SavedServer storedServer(const QJsonObject& entry) {
    return {{entry["host"].toString().toStdString(), static_cast<std::uint16_t>(entry["port"].toInt(net::defaultPort))},
            entry["account"].toString().toStdString()};
}

QJsonArray serversOtherThan(const SavedServer& server, workbench::JsonStore& settings) {
    settings.reload();
    QJsonArray kept;
    for (const auto& entry : settings.value(savedServersKey).toArray()) {
        if (storedServer(entry.toObject()).key() != server.key()) {
            kept.append(entry);
        }
    }
    return kept;
}

} // namespace

QString SavedServer::title() const {
    return qformat("{} on {}", account, address);
}

SavedServers::SavedServers(workbench::JsonStore& settings, workbench::ProblemHandler onProblem)
    : m_settings(settings), m_onProblem(std::move(onProblem)) {}

std::vector<SavedServer> SavedServers::list() const {
    std::vector<SavedServer> servers;
    for (const auto& entry : m_settings.value(savedServersKey).toArray()) {
        if (SavedServer server = storedServer(entry.toObject()); !server.address.host.empty()) {
            servers.push_back(std::move(server));
        }
    }
    return servers;
}

void SavedServers::add(const SavedServer& server) {
    QJsonArray entries = serversOtherThan(server, m_settings);
    entries.prepend(QJsonObject{
        {"host", qstr(server.address.host)}, {"port", server.address.port}, {"account", qstr(server.account)}});
    m_settings.setValue(savedServersKey, entries);
}

void SavedServers::remove(const SavedServer& server) {
    forgetPassword(server);
    m_settings.setValue(savedServersKey, serversOtherThan(server, m_settings));
}

std::vector<net::ListedServer> SavedServers::imported() const {
    std::vector<net::ListedServer> servers;
    for (const auto& value : m_settings.value(importedServersKey).toArray()) {
        const QJsonObject entry = value.toObject();
        servers.push_back({.address = storedServer(entry).address,
                           .name = entry["name"].toString().toStdString(),
                           .emulator = entry["emulator"].toString().toStdString()});
    }
    return servers;
}

void SavedServers::addImported(const std::vector<net::ListedServer>& servers) {
    m_settings.reload();
    std::vector<net::ListedServer> all = imported();
    for (const net::ListedServer& server : servers) {
        if (std::ranges::find(all, server.address, &net::ListedServer::address) == all.end()) {
            all.push_back(server);
        }
    }
    storeImported(all);
}

void SavedServers::removeImported(const net::ServerAddress& address) {
    m_settings.reload();
    std::vector<net::ListedServer> all = imported();
    std::erase_if(all, [&address](const net::ListedServer& server) { return server.address == address; });
    storeImported(all);
}

void SavedServers::storeImported(const std::vector<net::ListedServer>& servers) {
    QJsonArray entries;
    for (const net::ListedServer& server : servers) {
        entries.append(QJsonObject{{"host", qstr(server.address.host)},
                                   {"port", server.address.port},
                                   {"name", qstr(server.name)},
                                   {"emulator", qstr(server.emulator)}});
    }
    m_settings.setValue(importedServersKey, entries);
}

bool SavedServers::hasPassword(const SavedServer& server) const {
    return m_settings.value(keychainEntriesKey).toArray().contains(qstr(server.key()));
}

void SavedServers::setHasPassword(const SavedServer& server, bool has) {
    m_settings.reload();
    QStringList keys = m_settings.value(keychainEntriesKey).toVariant().toStringList();
    keys.removeAll(qstr(server.key()));
    if (has) {
        keys.append(qstr(server.key()));
    }
    m_settings.setValue(keychainEntriesKey, QJsonArray::fromStringList(keys));
}

void SavedServers::readPassword(const SavedServer& server, QObject& context, const session::Keychain::Reply& reply) {
    if (m_keychain) {
        m_keychain->read(server.key(), context, reply);
    } else {
        reply({.problem = noKeychainProblem});
    }
}

void SavedServers::keepPassword(const SavedServer& server, const std::string& password) {
    const auto done = [this, server](const session::Keychain::Answer& answer) {
        if (answer.problem.empty()) {
            setHasPassword(server, true);
        } else {
            m_onProblem(qformat("The password was not saved, and will be asked for next time. {}", answer.problem));
        }
    };
    if (m_keychain) {
        m_keychain->write(server.key(), password, m_replies, done);
    } else {
        done({.problem = noKeychainProblem});
    }
}

void SavedServers::forgetPassword(const SavedServer& server) {
    if (!hasPassword(server)) {
        return;
    }
    setHasPassword(server, false);
    const auto done = [this, server](const session::Keychain::Answer& answer) {
        if (!answer.problem.empty()) {
            m_onProblem(qformat("The password of {} may still be in the keychain. {}", server.title(), answer.problem));
        }
    };
    if (m_keychain) {
        m_keychain->erase(server.key(), m_replies, done);
    } else {
        done({.problem = noKeychainProblem});
    }
}

} // namespace ps::panels
