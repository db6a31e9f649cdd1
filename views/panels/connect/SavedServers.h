#pragma once

#include "core/net/link/ServerList.h"
#include "core/session/Keychain.h"
#include "views/workbench/stores/JsonStore.h"

namespace ps::panels {

/// An account on a server.
struct SavedServer {
    net::ServerAddress address;
    std::string account;

    std::string key() const { return session::keychainKey(address, account); }

    /// "bob on play.example.org:9000".
    QString title() const;
};

/// The servers that the user has logged in to, newest first. The settings hold host, port and account, and whether the
/// keychain has the password. The keychain is never asked about any other.
class SavedServers {
public:
    SavedServers(workbench::JsonStore& settings, workbench::ProblemHandler onProblem);

    /// There is none at first.
    void setKeychain(std::unique_ptr<session::Keychain> keychain) { m_keychain = std::move(keychain); }

    std::vector<SavedServer> list() const;

    /// Or moves it to the front.
    void add(const SavedServer& server);

    /// With its password.
    void remove(const SavedServer& server);

    /// Those taken from a Servers.xml, with only name, emulator and address. They are kept apart from the logins, so
    /// that no list can touch one.
    std::vector<net::ListedServer> imported() const;

    /// One whose address is there already stays as it is.
    void addImported(const std::vector<net::ListedServer>& servers);
    void removeImported(const net::ServerAddress& address);

    bool hasPassword(const SavedServer& server) const;
    void readPassword(const SavedServer& server, QObject& context, const session::Keychain::Reply& reply);
    void keepPassword(const SavedServer& server, const std::string& password);
    void forgetPassword(const SavedServer& server);

private:
    void storeImported(const std::vector<net::ListedServer>& servers);
    void setHasPassword(const SavedServer& server, bool has);

    workbench::JsonStore& m_settings;
    workbench::ProblemHandler m_onProblem;
    std::unique_ptr<session::Keychain> m_keychain;
    QObject m_replies; ///< So that the keychain's answers end with this object.
};

} // namespace ps::panels
