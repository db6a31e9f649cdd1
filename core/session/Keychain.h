#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

class QObject;

namespace ps::net {
struct ServerAddress;
}

namespace ps::session {

/// Where passwords are kept, for those who ask for that.
///
/// A keychain may ask its user to unlock it, so each call answers later, and not at all once `context` is gone.
class Keychain {
public:
    struct Answer {
        std::optional<std::string> password; ///< Only from read(), and only if there is one.
        std::string problem;                 ///< A sentence for the user; empty if all went well.
    };
    using Reply = std::function<void(const Answer&)>;

    virtual ~Keychain() = default;

    virtual void read(const std::string& key, QObject& context, Reply reply) = 0;
    virtual void write(const std::string& key, const std::string& password, QObject& context, Reply reply) = 0;
    virtual void erase(const std::string& key, QObject& context, Reply reply) = 0;
};

/// "account@host:port" in lower case, so that a password goes only to the server that it was given for.
std::string keychainKey(const net::ServerAddress& server, const std::string& account);

/// Windows' credential store, macOS's keychain, or the desktop's secret service. It never falls back on a file.
/// Null if PORTALSCOPE_NO_KEYCHAIN is set.
std::unique_ptr<Keychain> systemKeychain();

} // namespace ps::session
