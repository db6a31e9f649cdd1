#pragma once

#include "views/workbench/ActionRegistry.h"
#include "views/workbench/Announcement.h"
#include "views/workbench/Log.h"
#include "views/workbench/PanelSpec.h"
#include "views/workbench/RefreshQueue.h"
#include "views/workbench/Selection.h"
#include "views/workbench/stores/Places.h"

#include <memory>

namespace ps::world {
class Assets;
}

namespace ps::client {
struct ClientState;
}

namespace ps::content {
struct Content;
}

namespace ps::control {
class Console;
}

namespace ps::session {
class Session;
class Source;
struct Entry;
struct SessionOptions;
} // namespace ps::session

namespace ps::workbench {

class ViewState;

/// The DAT files that are open.
struct OpenData {
    std::shared_ptr<const world::Assets> assets; ///< Null until some are.
    bool demo = false;
    std::vector<Bookmark> landmarks; ///< The bookmarks that come with the demo world.

    /// The DAT file that was named, if its folder alone would open other files.
    QString namedFile = {};

    /// A server's content, which the local server is populated with and the audit checks. Null if none is open.
    std::shared_ptr<const content::Content> content = {};

    /// Null unless `assets` have a server's patches laid over them, as they do for the length of its session.
    std::shared_ptr<const world::Assets> unpatched = {};

    /// The user's own files, for whatever judges, compares or copies them.
    const std::shared_ptr<const world::Assets>& ownAssets() const { return unpatched ? unpatched : assets; }

    /// What opens the same files again.
    QString path() const;

    /// What bookmarks and the last place are filed under.
    QString key() const;
};

/// What the local server runs on. Tests choose Simulated, and then make time pass themselves.
enum class Clock { Real, Simulated };

/// All that panels and viewport layers share. Each is handed it when it is made. For the GUI thread.
///
/// The data and the session are replaced when the user opens others, so keep no pointer into them: connect to the
/// signals here, which pass on those of whichever session is current.
class Workbench : public QObject {
    Q_OBJECT

public:
    /// Settings, bookmarks and recents are files in `settingsFolder`.
    explicit Workbench(const QString& settingsFolder, Clock clock = Clock::Real);
    ~Workbench() override;

    ActionRegistry& actions() { return m_actions; }
    Selection& selection() { return m_selection; }
    ViewState& view() { return *m_view; }
    RefreshQueue& refreshes() { return m_refreshes; }
    Log& log() { return m_log; }
    JsonStore& settings() { return m_settings; }
    Bookmarks& bookmarks() { return m_bookmarks; }
    Recents& recents() { return m_recents; }

    /// Where the overlays of servers' patches are kept.
    const QString& patchFolder() const { return m_patchFolder; }

    /// The landmarks, then the user's bookmarks in this data.
    std::vector<Bookmark> places() const;

    const OpenData& data() const { return m_data; }

    // Each is null while there is no session.
    session::Session* session() const { return m_session.get(); }
    control::Console* console() const { return m_console.get(); }
    const client::ClientState* state() const; ///< The one on show, which may lie in the past.

    // Each of these throws an Error, and leaves the present session running, if it cannot be done. Each asks
    // before it drops a connection to a server, and is false if the user would rather stay.

    /// Switches to other data, on the local server.
    bool open(OpenData data, const std::optional<Location>& start = {});

    /// Without a place, at the last one in this data.
    bool startLocalServer(const std::optional<Location>& start = {});
    bool openReplay(const QString& path);
    bool startSession(std::unique_ptr<session::Source> source, const session::SessionOptions& options);

    /// How they ask. `cause` begins a sentence: "Opening stuck.pcap".
    void setLeaveQuestion(std::function<bool(const QString& cause)> ask) { m_askToLeave = std::move(ask); }

    /// Without asking. Saves the player's place too.
    void endSession();

    /// For the end of the program: as endSession(), but waits a moment for a server to log the character off.
    void shutDown();

    /// The capture or recording that is open, if any.
    const QString& replayPath() const { return m_replayPath; }

    /// Teleports the player. The free camera flies there instead if the place is loaded, as it does in a replay.
    void goTo(const Location& location);

    /// Puts the free camera exactly there, and teleports the player near if that is needed to load the place.
    void lookFrom(const Position& eye);

    /// A line of the console, echoed to the log.
    void runCommand(const QString& line);

    /// Warnings and failures also go to the log.
    void announce(const Announcement& announcement);

    /// Runs `action`, announcing an Error that it throws. False if it did.
    bool attempt(const std::function<void()>& action);

    /// Shows or updates the activity of that name; nothing ends it.
    void setActivity(const QString& name, const std::optional<Activity>& activity) {
        emit activityChanged(name, activity);
    }
    void showPanel(const QString& id) { emit panelRequested(id); }
    void showLayout(Layout layout) { emit layoutRequested(layout); }

signals:
    /// The old session and data are still there: stop work that uses them.
    void sessionEnding();

    /// Comes before sessionChanged(), or by itself before the player enters the world if a server patches the data.
    void dataChanged();
    void sessionChanged();

    /// `aspects` is session::Session::Aspects.
    void stateChanged(unsigned aspects);
    void applied(const ps::session::Entry& entry);
    void shown(const ps::session::Entry& entry);
    void controlsChanged();

    void commandFailed(const QString& reason);

    // For the main window.
    void announced(const ps::workbench::Announcement& announcement);
    void activityChanged(const QString& name, const std::optional<ps::workbench::Activity>& activity);
    void panelRequested(const QString& id);
    void layoutRequested(ps::workbench::Layout layout);

private:
    std::unique_ptr<session::Source> localSource(const OpenData& data, const std::optional<Location>& start);
    const world::Assets& requireAssets() const;
    ProblemHandler storeProblemHandler();
    bool mayEndSession(const QString& cause) const;
    void replaceSession(std::unique_ptr<session::Source> source, const session::SessionOptions& options);
    void connectSession();
    void showAssets(std::shared_ptr<const world::Assets> assets);
    void logNewsOnShow();
    void logNews(const session::Entry& entry);
    void announceLoginProblem();
    void visit(const Target& target);
    void teleport(const Location& location);
    void savePlace();

    Clock m_clock;
    QString m_patchFolder;
    Log m_log;
    JsonStore m_settings;
    Bookmarks m_bookmarks;
    Recents m_recents;
    ActionRegistry m_actions;
    Selection m_selection;
    RefreshQueue m_refreshes;
    std::unique_ptr<ViewState> m_view;

    OpenData m_data;
    std::unique_ptr<session::Session> m_session;
    std::unique_ptr<control::Console> m_console;
    std::int64_t m_lastLogged = 0; ///< An event's number.
    std::string m_loginProblem;
    QString m_replayPath;
    std::function<bool(const QString&)> m_askToLeave;
};

} // namespace ps::workbench
