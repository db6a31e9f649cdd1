#include "app/Password.h"

#include "app/Terminal.h"
#include "app/cli/Report.h"
#include "core/base/Error.h"
#include "core/net/CredentialWarnings.h"
#include "core/session/Keychain.h"

#include <QEventLoop>

namespace ps::app {
namespace {

/// A keychain that fails is as good as one without the password: the user is asked.
std::optional<std::string> passwordInKeychain(const std::string& key) {
    std::optional<std::string> password;
    if (const std::unique_ptr<session::Keychain> keychain = session::systemKeychain()) {
        QEventLoop waiting;
        keychain->read(key, waiting, [&](const session::Keychain::Answer& answer) {
            password = answer.password;
            waiting.quit();
        });
        waiting.exec();
    }
    return password;
}

void printIfAny(const std::string& warning) {
    if (!warning.empty()) {
        printNotice(warning);
    }
}

} // namespace

std::optional<std::string> passwordInEnvironment() {
    if (!qEnvironmentVariableIsSet("PORTALSCOPE_PASSWORD")) {
        return std::nullopt;
    }
    std::string password = qEnvironmentVariable("PORTALSCOPE_PASSWORD").toStdString();
    printIfAny(net::passwordWarning(password));
    return password;
}

std::string obtainPassword(const net::ServerAddress& server, const std::string& account) {
    printIfAny(net::accountWarning(account));
    if (const std::optional<std::string> given = passwordInEnvironment()) {
        return *given;
    }
    if (const std::optional<std::string> kept = passwordInKeychain(session::keychainKey(server, account))) {
        printIfAny(net::passwordWarning(*kept));
        return *kept;
    }
    if (const std::optional<std::string> typed = askUnechoed(fmt::format("Password of {} on {}: ", account, server))) {
        printIfAny(net::passwordWarning(*typed));
        return *typed;
    }
    throw Error("there is no terminal to ask for the password of {}; set PORTALSCOPE_PASSWORD", account);
}

} // namespace ps::app
