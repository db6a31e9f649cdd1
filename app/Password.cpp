#include "app/Password.h"

#include "app/cli/Report.h"
#include "core/base/Error.h"
#include "core/net/CredentialWarnings.h"
#include "core/session/Keychain.h"

#include <QEventLoop>

#include <cstdio>

#ifdef _WIN32
#include <conio.h>
#else
#include <termios.h>
#endif

namespace ps::app {
namespace {

/// From the terminal itself, since standard input may hold a script. Nothing if there is no terminal.
std::optional<std::string> askUnechoed(const std::string& prompt) {
    std::string typed;
#ifdef _WIN32
    _cputs(prompt.c_str());
    for (int key = _getch(); key != '\r' && key != EOF; key = _getch()) {
        typed += static_cast<char>(key);
    }
    _cputs("\r\n");
#else
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> terminal(std::fopen("/dev/tty", "r"), std::fclose);
    termios usual{};
    if (!terminal || tcgetattr(fileno(terminal.get()), &usual) != 0) {
        return std::nullopt;
    }
    termios quiet = usual;
    quiet.c_lflag = (quiet.c_lflag & ~tcflag_t{ECHO}) | ECHONL;
    tcsetattr(fileno(terminal.get()), TCSAFLUSH, &quiet);
    fmt::print(stderr, "{}", prompt);
    for (int key = std::fgetc(terminal.get()); key != '\n' && key != EOF; key = std::fgetc(terminal.get())) {
        typed += static_cast<char>(key);
    }
    tcsetattr(fileno(terminal.get()), TCSANOW, &usual);
#endif
    return typed;
}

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
