#include "views/panels/connect/ConnectDialog.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/login/LoginCommands.h"
#include "core/session/LiveSource.h"
#include "core/session/Session.h"
#include "views/panels/connect/CharacterChooser.h"
#include "views/panels/connect/ServerForm.h"
#include "views/panels/connect/creation/CreationForm.h"
#include "views/workbench/Workbench.h"

#include <QScopedValueRollback>

namespace ps::panels {
namespace {

/// Longer than the transport's own wait for a handshake, whose message says more.
constexpr std::chrono::seconds loginStepPatience{25};

} // namespace

ConnectDialog::ConnectDialog(workbench::Workbench& bench, QWidget& parent)
    : QDialog(&parent), m_bench(bench), m_saved(bench.settings(), [&bench](const QString& problem) {
          bench.announce({problem, workbench::Tone::Warning});
      }) {
    arrange();
    m_patience.setSingleShot(true);
    m_patience.setInterval(loginStepPatience);
    connect(&m_patience, &QTimer::timeout, this, &ConnectDialog::losePatience);
    connect(&bench, &workbench::Workbench::shown, this, &ConnectDialog::follow);
    connect(&bench, &workbench::Workbench::sessionEnding, this, &ConnectDialog::forgetSession);
}

void ConnectDialog::askForServer() {
    m_plan = {.choice = client::LoginPlan::Choice::Ask};
    showServerForm({});
}

void ConnectDialog::connectTo(const SavedServer& server, const std::optional<std::string>& password,
                              const client::LoginPlan& plan) {
    m_plan = plan;
    m_serverForm->fill(server);
    showServerForm({});
    if (password) {
        guarded([&] { start({.server = server, .remember = m_saved.hasPassword(server)}, *password); });
    } else if (m_saved.hasPassword(server)) {
        askKeychain(server);
    }
}

void ConnectDialog::submit() {
    const SavedServer server = m_serverForm->server();
    const std::string password = m_serverForm->password();
    if (!password.empty()) {
        const bool remember = m_serverForm->remembers();
        start({server, remember ? std::optional(password) : std::nullopt, remember}, password);
    } else if (m_saved.hasPassword(server)) {
        askKeychain(server);
    } else {
        m_serverForm->focusFirstGap();
        throw Error("Type the password.");
    }
}

void ConnectDialog::askKeychain(const SavedServer& server) {
    showWaiting("Asking the keychain for the password…");
    m_patience.stop();
    m_keychainWait = std::make_unique<QObject>();
    showButtons();
    m_saved.readPassword(server, *m_keychainWait, [this, server](const session::Keychain::Answer& answer) {
        m_keychainWait.release()->deleteLater();
        const std::string reason = answer.problem.empty() ? "The keychain no longer has it." : answer.problem;
        showServerForm(answer.password ? QString() : qformat("Type the password. {}", reason));
        if (answer.password) {
            guarded([&] { start({.server = server, .remember = m_serverForm->remembers()}, *answer.password); });
        }
    });
}

void ConnectDialog::start(Attempt attempt, const std::string& password) {
    const SavedServer server = attempt.server;
    const QScopedValueRollback starting(m_starting, true);
    if (!m_bench.startSession(
            std::make_unique<session::LiveSource>(server.address, net::Credentials{server.account, password}),
            {.choice = m_plan.choice, .characterName = m_plan.characterName})) {
        return;
    }
    m_attempt = std::move(attempt);
    showWaiting(qformat("Logging in as {}…", server.title()));
}

void ConnectDialog::logOff() {
    post(client::command::LogOff{});
}

/// A paused session would leave the command waiting.
void ConnectDialog::post(client::Command command) {
    if (session::Session* session = m_bench.session()) {
        session->post(std::move(command));
        if (session->paused()) {
            session->resume();
        }
    }
}

void ConnectDialog::follow(const session::Entry& entry) {
    const session::Session& session = *m_bench.session();
    if (!session.source().takesCommands()) {
        return;
    }
    const client::Login& login = session.present().login;
    const auto* received = entry.event.as<client::event::Message>();
    if (std::exchange(m_phase, login.phase) != login.phase) {
        enterPhase(login);
        emit phaseChanged();
    } else if (m_page == Page::Characters && isVisible() && received &&
               (received->message.is<net::CharacterList>() || received->message.is<net::ServerName>())) {
        askForCharacter();
    }
    followListChange(entry);
    const auto* refusal = entry.find<client::effect::Problem>();
    if (refusal && refusal->text == login.problem && isVisible()) {
        m_patience.stop();
        setProblem(qstr(login.problem));
    }
    followPatch(entry);
}

void ConnectDialog::enterPhase(const client::Login& login) {
    using enum client::Login::Phase;
    const bool following = isVisible() && m_page != Page::Server && !m_keychainWait;
    if (login.phase != Connecting && login.phase != Closed) {
        saveAttempt();
    }
    switch (login.phase) {
    case Connecting: break;
    case ChoosingCharacter:
        setProblem(qstr(login.problem));
        askForCharacter();
        break;
    case Entering:
        if (following) {
            showWaiting("Entering the world…");
        }
        break;
    case InWorld:
        m_played = true;
        if (following) {
            m_patience.stop();
            hide();
            parentWidget()->activateWindow();
            parentWidget()->setFocus();
        }
        break;
    case LoggingOff: showWaiting("Logging off…"); break;
    case Closed:
        m_attempt.reset();
        if (following || m_bench.session()->source().isOutsideServer()) {
            showServerForm(login.problem.empty() ? "The connection has ended." : qstr(login.problem));
        }
        break;
    }
}

/// Only once the server has accepted it, so that no slip of the finger is kept.
void ConnectDialog::saveAttempt() {
    const std::optional<Attempt> attempt = std::exchange(m_attempt, {});
    if (!attempt) {
        return;
    }
    m_serverForm->clearPassword();
    m_saved.add(attempt->server);
    if (attempt->passwordToKeep) {
        m_saved.keepPassword(attempt->server, *attempt->passwordToKeep);
    } else if (!attempt->remember) {
        m_saved.forgetPassword(attempt->server);
    }
}

void ConnectDialog::forgetSession() {
    m_attempt.reset();
    m_phase.reset();
    m_played = false;
    m_patching = false;
    showPatchProgress({});
    m_patience.stop();
    m_characters->clear();
    m_creationForm->withdraw();
    if (!m_starting && m_page != Page::Server) {
        m_keychainWait.reset();
        hide();
    }
    emit phaseChanged();
}

void ConnectDialog::losePatience() {
    if (m_bench.session() && m_bench.session()->paused()) {
        setProblem("The session is paused, so the server's answer has to wait. Continue it from the Debug menu.");
    } else {
        setProblem(qformat("The server has not answered in {} seconds. {}", loginStepPatience.count(),
                           m_page == Page::Creation ? "It may use other DAT files, which lack these choices."
                                                    : "You can wait on, or give up and connect again."));
    }
}

void ConnectDialog::backToLocalServer() {
    m_bench.endSession();
    m_bench.attempt([this] { m_bench.startLocalServer(); });
}

} // namespace ps::panels
