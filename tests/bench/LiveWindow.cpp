#include "tests/bench/LiveWindow.h"

#include "core/base/Error.h"
#include "core/server/LocalSource.h"
#include "tests/bench/Traffic.h"
#include "views/shell/Opener.h"

#include <QDockWidget>
#include <QEventLoop>
#include <QScreen>
#include <QTimer>

namespace ps::bench {

void passTime(double seconds) {
    QEventLoop loop;
    QTimer::singleShot(qRound(seconds * 1000), Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

LiveWindow::LiveWindow(const QString& folder, const std::optional<Location>& start)
    : m_bench(m_settings.path()), m_window(m_bench) {
    m_window.opener().openFolder(folder, start);
    m_window.opener().logInAhead();
    m_window.show();
    drawUntil([this] {
        const render::FrameStatistics& drawn = view().lastFrame().renderer;
        return drawn.cells + drawn.landblocks > 0;
    });
}

LiveWindow::LiveWindow(const server::HostedWorld& hosted, workbench::Clock clock)
    : m_bench(m_settings.path(), clock), m_window(m_bench) {
    m_bench.open({hosted.assets});
    m_bench.startSession(
        clock == workbench::Clock::Real ? server::loopbackSource(hosted) : server::simulatedSource(hosted), {});
    m_window.show();
    runSessionUntil(session(), [this] { return session().present().playing(); });
}

void LiveWindow::drawUntil(const std::function<bool()>& done) {
    QEventLoop loop;
    QObject::connect(&view(), &workbench::ViewState::frameDrawn, &loop, [&] {
        if (done()) {
            loop.quit();
        }
    });
    QTimer::singleShot(std::chrono::minutes(1), &loop, [&loop] { loop.exit(1); });
    if (loop.exec() != 0) {
        throw Error("the window did not get there within a minute");
    }
}

void LiveWindow::teleport(const Position& destination) {
    const client::ClientState& state = session().present();
    drawUntil([&] { return state.playing(); });
    askForTeleport(session(), destination);
    drawUntil([&, last = state.teleport->number] { return state.teleport->number > last && state.playing(); });
}

int LiveWindow::openEveryPanel() {
    constexpr std::array sides{Qt::LeftDockWidgetArea, Qt::RightDockWidgetArea, Qt::BottomDockWidgetArea};
    const QList<QDockWidget*> docks = m_window.findChildren<QDockWidget*>();
    for (QDockWidget* dock : docks) {
        m_window.removeDockWidget(dock);
    }
    m_window.setGeometry(m_window.screen()->availableGeometry());
    for (std::size_t i = 0; QDockWidget * dock : docks) {
        m_window.addDockWidget(sides[i++ % sides.size()], dock);
        dock->show();
    }
    return static_cast<int>(docks.size());
}

void LiveWindow::closeEveryPanel() {
    std::ranges::for_each(m_window.findChildren<QDockWidget*>(), &QWidget::hide);
}

} // namespace ps::bench
