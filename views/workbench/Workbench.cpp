#include "views/workbench/Workbench.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/control/Console.h"
#include "core/demo/DemoPopulation.h"
#include "core/net/Passwords.h"
#include "core/server/LocalSource.h"
#include "core/session/Journal.h"
#include "core/session/LogOff.h"
#include "core/session/Patcher.h"
#include "core/session/Replay.h"
#include "core/session/Session.h"
#include "core/world/Assets.h"
#include "views/workbench/ViewState.h"

#include <QFileInfo>

namespace ps::workbench {

QString OpenData::path() const {
    return namedFile.isEmpty() && assets ? assets->data().folder() : namedFile;
}

QString OpenData::key() const {
    return demo || !assets ? "the demo world" : assets->data().folder();
}

Workbench::Workbench(const QString& settingsFolder, Clock clock)
    : m_clock(clock),
      m_patchFolder(session::patchFolderIn(settingsFolder)),
      m_settings(settingsFolder + "/settings.json", 1, storeProblemHandler()),
      m_bookmarks(settingsFolder + "/bookmarks.json", storeProblemHandler()),
      m_recents(settingsFolder + "/recents.json", storeProblemHandler()),
      m_actions(m_settings),
      m_view(std::make_unique<ViewState>()) {
    connect(&m_actions, &ActionRegistry::failed, this, [this](const QString& text) { announce({text, Tone::Bad}); });
    connect(&m_selection, &Selection::visitRequested, this, &Workbench::visit);
}

Workbench::~Workbench() = default;

/// From the event loop, since the stores are read before there is a window to tell.
ProblemHandler Workbench::storeProblemHandler() {
    return [this](const QString& problem) {
        QMetaObject::invokeMethod(this, [this, problem] { announce({problem, Tone::Warning}); }, Qt::QueuedConnection);
    };
}

std::vector<Bookmark> Workbench::places() const {
    std::vector<Bookmark> places = m_data.landmarks;
    std::ranges::copy(m_bookmarks.in(m_data.key()), std::back_inserter(places));
    return places;
}

const client::ClientState* Workbench::state() const {
    return m_session ? &m_session->state() : nullptr;
}

const world::Assets& Workbench::requireAssets() const {
    if (!m_data.assets) {
        throw Error("No game data is open. Choose File > Open Data Folder, or File > Demo World.");
    }
    return *m_data.ownAssets();
}

std::unique_ptr<session::Source> Workbench::localSource(const OpenData& data, const std::optional<Location>& start) {
    const auto source = m_clock == Clock::Real ? server::loopbackSource : server::simulatedSource;
    const auto make = [&](const std::optional<Location>& at) {
        return source(demo::hostedWorld(data.ownAssets(), at, data.content.get()));
    };
    savePlace();
    const std::optional<Location> last = m_recents.lastPlaceIn(data.key());
    const auto usual = data.landmarks.empty() ? std::nullopt : std::optional(data.landmarks.front().location);
    if (start || !last) {
        return make(start ? start : usual);
    }
    try {
        return make(last);
    } catch (const Error& error) { // the files may have changed since
        m_log.add(qformat("Not starting at the last place: {}", error.what()), Tone::Warning);
        return make(usual);
    }
}

bool Workbench::mayEndSession(const QString& cause) const {
    return !m_session || !session::connectedToServer(*m_session) || !m_askToLeave || m_askToLeave(cause);
}

bool Workbench::open(OpenData data, const std::optional<Location>& start) {
    // A copy of the open data carries its server's patches, unless other files were put into it.
    if (const auto own = std::exchange(data.unpatched, nullptr); own && data.assets->data().overlay()) {
        data.assets = own;
    }
    auto source = localSource(data, start);
    if (!mayEndSession(data.path() == m_data.path() ? "Reloading the game data" : "Opening other game data")) {
        return false;
    }
    endSession();
    m_data = std::move(data);
    m_selection.select({});
    emit dataChanged();
    replaceSession(std::move(source), {});
    for (const std::string& warning : m_data.assets->data().warnings()) {
        announce({qstr(warning), Tone::Warning});
    }
    return true;
}

bool Workbench::startLocalServer(const std::optional<Location>& start) {
    requireAssets();
    auto source = localSource(m_data, start);
    if (!mayEndSession("Starting on the local server")) {
        return false;
    }
    replaceSession(std::move(source), {});
    return true;
}

bool Workbench::openReplay(const QString& path) {
    session::Replay replay = session::openReplay(path, requireAssets().data(), m_patchFolder);
    if (!mayEndSession("Opening " + QFileInfo(path).fileName())) {
        return false;
    }
    replaceSession(std::move(replay.source), {.overlay = replay.overlay});
    m_replayPath = QFileInfo(path).absoluteFilePath();
    m_recents.add(RecentKind::File, m_replayPath);
    if (!replay.view) {
        return true;
    }
    const session::SavedView saved = *replay.view;
    if (saved.camera == session::SavedView::Camera::Free) {
        m_view->lookFrom(saved.eye);
        // Again on arrival, since a teleport on the way takes the free camera along.
        connect(
            m_session.get(), &session::Session::controlsChanged, this, [this, saved] { m_view->lookFrom(saved.eye); },
            Qt::SingleShotConnection);
    } else {
        const bool first = saved.camera == session::SavedView::Camera::FirstPerson;
        m_view->setCameraMode(first ? CameraMode::FirstPerson : CameraMode::ThirdPerson);
    }
    if (saved.event > 0) {
        m_session->runTo(saved.event);
    }
    return true;
}

bool Workbench::startSession(std::unique_ptr<session::Source> source, const session::SessionOptions& options) {
    requireAssets();
    if (!mayEndSession(qformat("A new session on {}", source->name()))) {
        return false;
    }
    replaceSession(std::move(source), options);
    return true;
}

void Workbench::replaceSession(std::unique_ptr<session::Source> source, const session::SessionOptions& options) {
    endSession();
    session::SessionOptions withPatches = options;
    withPatches.patchFolder = m_patchFolder;
    auto next = std::make_unique<session::Session>(m_data.assets, std::move(source), std::move(withPatches));
    showAssets(next->assets());
    m_session = std::move(next);
    m_console = std::make_unique<control::Console>(*m_session);
    connectSession();
    emit sessionChanged();
    for (const std::string& warning : m_session->source().warnings()) {
        announce({qstr(warning), Tone::Warning});
    }
}

void Workbench::endSession() {
    if (!m_session) {
        return;
    }
    emit sessionEnding();
    savePlace();
    m_console.reset();
    m_session.reset();
    m_lastLogged = 0;
    m_log.forgetEvents();
    m_loginProblem.clear();
    m_replayPath.clear();
    m_view->forgetWorld();
    showAssets(m_data.ownAssets());
    emit sessionChanged();
}

void Workbench::showAssets(std::shared_ptr<const world::Assets> assets) {
    if (assets != m_data.assets) {
        m_data.unpatched = assets == m_data.ownAssets() ? nullptr : m_data.ownAssets();
        m_data.assets = std::move(assets);
        emit dataChanged();
    }
}

void Workbench::shutDown() {
    if (m_session) {
        savePlace();
        m_console->cancel();
        const QSignalBlocker unseen(this); // or the character list would open
        session::logOffBeforeEnding(*m_session);
    }
    endSession();
}

void Workbench::savePlace() {
    if (m_session && m_session->source().takesCommands() && m_session->present().position().cell &&
        !m_session->present().player.stranded) {
        m_recents.setLastPlaceIn(m_data.key(), m_session->present().position());
    }
}

void Workbench::connectSession() {
    using session::Session;
    connect(m_session.get(), &Session::controlsChanged, this, &Workbench::controlsChanged);
    connect(m_session.get(), &Session::assetsChanged, this, [this] { showAssets(m_session->assets()); });
    connect(m_session.get(), &Session::applied, this, &Workbench::applied);
    connect(m_session.get(), &Session::shown, this, [this](const session::Entry& entry) {
        logNewsOnShow();
        emit shown(entry);
    });
    connect(m_session.get(), &Session::warned, this,
            [this](const std::string& text) { announce({qstr(text), Tone::Warning}); });
    connect(m_session.get(), &Session::changed, this, [this](Session::Aspects aspects) {
        logNewsOnShow();
        announceLoginProblem();
        emit stateChanged(aspects.toInt());
    });
    connect(m_console.get(), &control::Console::printed, this,
            [this](const std::string& text) { m_log.add(qstr(text)); });
    connect(m_console.get(), &control::Console::warned, this,
            [this](const std::string& text) { m_log.add(qstr(text), Tone::Warning); });
    connect(m_console.get(), &control::Console::failed, this, [this](const std::string& reason) {
        m_log.add(qstr(reason), Tone::Bad);
        emit commandFailed(qstr(reason));
    });
}

/// Each entry is logged once, when the moment on show first reaches or passes it.
void Workbench::logNewsOnShow() {
    const session::Journal& journal = m_session->journal();
    m_lastLogged = std::max(m_lastLogged, journal.earliest());
    while (m_lastLogged < m_session->state().event) {
        logNews(journal[++m_lastLogged]);
    }
}

void Workbench::logNews(const session::Entry& entry) {
    for (const client::Effect& effect : entry.effects) {
        if (const auto* heard = std::get_if<client::effect::Heard>(&effect)) {
            m_log.add(qstr(heard->line.text), Tone::Info, entry.event.number);
        } else if (const auto* problem = std::get_if<client::effect::Problem>(&effect)) {
            m_log.add(qstr(problem->text), Tone::Warning, entry.event.number);
        } else if (const auto* violation = std::get_if<client::effect::Violation>(&effect)) {
            m_log.add(qstr(violation->text), Tone::Bad, entry.event.number);
        } else if (const auto* placed = std::get_if<client::effect::PlayerPlaced>(&effect)) {
            m_log.add(qformat("Placed in {}", placed->cell), Tone::Muted, entry.event.number);
        }
    }
}

/// Those of a named server are told by the connect dialog, beside the way to try again.
void Workbench::announceLoginProblem() {
    const std::string& problem = m_session->present().login.problem;
    const session::Source& source = m_session->source();
    if (problem != m_loginProblem && source.isOwnServer()) {
        m_loginProblem = problem;
        if (!problem.empty()) {
            emit announced({qstr(problem), Tone::Bad});
        }
    }
}

void Workbench::runCommand(const QString& line) {
    m_log.add("> " + qstr(net::typedWithoutPassword(line.toStdString())), Tone::Muted);
    if (m_console) {
        attempt([&] { m_console->run(line.toStdString()); });
    } else {
        m_log.add("No game data is open yet.", Tone::Bad);
    }
}

void Workbench::announce(const Announcement& announcement) {
    if (announcement.tone != Tone::Info && announcement.tone != Tone::Muted) {
        m_log.add(announcement.text, announcement.tone);
    }
    emit announced(announcement);
}

bool Workbench::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        announce({error.what(), Tone::Bad});
        return false;
    }
}

} // namespace ps::workbench
