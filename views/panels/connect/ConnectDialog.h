#pragma once

#include "core/client/Command.h"
#include "core/client/login/Login.h"
#include "views/panels/connect/SavedServers.h"
#include "views/workbench/Announcement.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QStackedWidget;

namespace ps::session {
struct Entry;
}

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

class CharacterChooser;
class CreationForm;
class ServerForm;

/// Takes the user from naming a server to standing in its world. It follows the session's login, and so comes back by
/// itself after a log-off or a lost connection. It is not modal: the panels show what goes on meanwhile.
class ConnectDialog : public QDialog {
    Q_OBJECT

public:
    enum class Page { Server, Waiting, Characters, Creation };

    ConnectDialog(workbench::Workbench& bench, QWidget& parent);

    SavedServers& savedServers() { return m_saved; }

    void askForServer();

    /// Without a password it takes the keychain's, or else asks. Of `plan`, only the choice of character counts.
    void connectTo(const SavedServer& server, const std::optional<std::string>& password = {},
                   const client::LoginPlan& plan = {.choice = client::LoginPlan::Choice::Ask});

    /// Does nothing unless the server is waiting for that choice.
    void askForCharacter();
    void logOff();

    /// The present phase of the login; nothing in a replay, or without a session.
    std::optional<client::Login::Phase> phase() const { return m_phase; }
    Page page() const { return m_page; }
    QString problem() const;

    void reject() override;

signals:
    void phaseChanged();

private:
    /// A login that the server has yet to accept.
    struct Attempt {
        SavedServer server;
        std::optional<std::string> passwordToKeep;
        bool remember = false;
    };

    // ConnectPages.cpp: what is on show, and the buttons.
    void arrange();
    void turnTo(Page page, const QString& heading);
    void showServerForm(const QString& problem);
    void showWaiting(const QString& heading);
    void showButtons();
    void setProblem(const QString& problem);
    void proceed();
    void goBack();
    void beginCreation();
    void resizeAround(const QPoint& centre);
    void deleteOrRestore();
    void followListChange(const session::Entry& entry);
    void guarded(const std::function<void()>& action);

    // ConnectDialog.cpp: the login.
    void submit();
    void askKeychain(const SavedServer& server);
    void start(Attempt attempt, const std::string& password);
    void post(client::Command command);
    void follow(const session::Entry& entry);
    void enterPhase(const client::Login& login);
    void saveAttempt();
    void forgetSession();
    void losePatience();
    void backToLocalServer();

    // ConnectPatching.cpp: a server's patch.
    void followPatch(const session::Entry& entry);
    void showPatchProgress(const std::optional<workbench::Activity>& activity);

    workbench::Workbench& m_bench;
    SavedServers m_saved;

    QLabel* m_heading;
    QStackedWidget* m_pages;
    ServerForm* m_serverForm;
    CharacterChooser* m_characters;
    CreationForm* m_creationForm;
    QLabel* m_problem;
    QPushButton* m_create;
    QPushButton* m_delete;
    QPushButton* m_back;
    QPushButton* m_proceed;
    Page m_page = Page::Server;

    client::LoginPlan m_plan;
    std::optional<Attempt> m_attempt;
    std::optional<client::Login::Phase> m_phase;
    std::unique_ptr<QObject> m_keychainWait; ///< Dropping it drops the keychain's answer.
    QTimer m_patience;                       ///< Runs while the server owes an answer.
    bool m_starting = false;
    bool m_patching = false;
    bool m_showsProgress = false;
    bool m_played = false; ///< This session has been in the world, so its history is worth keeping.
};

} // namespace ps::panels
