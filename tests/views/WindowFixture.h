#pragma once

#include "core/session/Session.h"
#include "views/shell/Docks.h"
#include "views/shell/MainWindow.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/Panel.h"
#include "views/workbench/Workbench.h"

#include <QTemporaryDir>

class QAbstractItemModel;

namespace ps::test {

/// The real window on the demo world. Time is simulated, and passes only in the calls below.
class WindowFixture {
public:
    /// Shows the window and waits until the player is in the world; throws if that fails. Settings go to a folder of
    /// its own unless one is named.
    explicit WindowFixture(const QString& settingsFolder = {}, QSize size = {1366, 768});

    workbench::Workbench& bench() { return m_bench; }
    shell::MainWindow& window() { return m_window; }
    viewport::Viewport& viewport() { return m_window.viewport(); }
    session::Session& session() { return *m_bench.session(); }
    const client::ClientState& state() { return session().state(); }

    /// Opened, brought to the front and refreshed.
    template <class Kind = workbench::Panel>
    Kind& panel(const QString& id) {
        return dynamic_cast<Kind&>(freshPanel(id));
    }

    /// As its menu item or key would. Throws if there is no such action.
    void trigger(const QString& actionId);

    /// With real key events, into the console or the go-to box.
    void typeCommand(const QString& line);
    void typeGoTo(const QString& place);

    // False if the session paused, or a simulated minute passed, first.
    bool runUntil(const std::function<bool()>& done);
    bool runTicks(int ticks);

    /// Until the teleport of that number has ended. The login is 1.
    bool finishTeleport(int number);

    /// Draws a frame, which also brings the walk up to date.
    QImage picture() { return viewport().takePicture(); }

private:
    workbench::Panel& freshPanel(const QString& id);

    QTemporaryDir m_folder;
    workbench::Workbench m_bench;
    shell::MainWindow m_window;
};

/// The text of an item in the top level of a model.
QString textAt(const QAbstractItemModel& model, int row, int column);

/// The first row with that text in that column, or -1.
int rowWith(const QAbstractItemModel& model, const QString& text, int column = 0);

/// The share of pixels that differ visibly, from 0 to 1.
double differenceBetween(const QImage& first, const QImage& second);

} // namespace ps::test
