#pragma once

#include "core/server/HostedWorld.h"
#include "core/session/Session.h"
#include "views/shell/MainWindow.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"

#include <QTemporaryDir>

namespace ps::bench {

/// Runs Qt's event loop for so long.
void passTime(double seconds);

/// The real window, on the local server, with default settings.
class LiveWindow {
public:
    /// Returns at the first picture of the world.
    LiveWindow(const QString& folder, const std::optional<Location>& start);

    /// The same, once the player is in that world.
    LiveWindow(const server::HostedWorld& hosted, workbench::Clock clock);

    workbench::Workbench& bench() { return m_bench; }
    shell::MainWindow& window() { return m_window; }
    workbench::ViewState& view() { return m_bench.view(); }
    session::Session& session() { return *m_bench.session(); }

    /// Until a frame has been drawn after which it is so. Throws Error after a minute.
    void drawUntil(const std::function<bool()>& done);

    /// Until portal space has gone again.
    void teleport(const Position& destination);

    /// Side by side, with none behind a tab. Gives how many there are.
    int openEveryPanel();
    void closeEveryPanel();

private:
    QTemporaryDir m_settings;
    workbench::Workbench m_bench;
    shell::MainWindow m_window;
};

} // namespace ps::bench
