#include "views/panels/route/RouteWalk.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/motion/MotionCommands.h"
#include "core/control/Console.h"
#include "core/session/Session.h"
#include "views/workbench/Workbench.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace ps::panels {

RouteWalk::RouteWalk(workbench::Workbench& bench) : m_bench(bench) {
    connect(&bench, &workbench::Workbench::sessionEnding, this, [this] { end({}); });
}

void RouteWalk::start(const audit::routes::Route& route, bool placeFirst) {
    if (m_bench.session() == nullptr || !m_bench.session()->source().takesCommands()) {
        throw Error("There is no player to walk it: this session takes no commands.");
    }
    m_route = std::make_shared<const audit::routes::Route>(route);
    QCoreApplication::instance()->installEventFilter(this);
    if (placeFirst) {
        runLine(fmt::format("place {}", route.start), 0);
    } else {
        goOn(0);
    }
}

void RouteWalk::runLine(const std::string& line, std::size_t legsDone) {
    const auto whenOver = [this, legsDone, walked = std::weak_ptr(m_route)](const std::optional<std::string>& failure) {
        const auto next = [this, legsDone, walked, failure] {
            if (!walked.expired()) {
                failure ? end("Stopped: " + qstr(*failure)) : goOn(legsDone);
            }
        };
        if (!walked.expired()) {
            QMetaObject::invokeMethod(this, next, Qt::QueuedConnection); // the console is still at work
        }
    };
    m_bench.console()->run(line,
                           control::Listener{[](const std::string&) {}, [](const QJsonObject&) {}, [] {}, whenOver});
}

void RouteWalk::goOn(std::size_t legsDone) {
    constexpr float offCourse = 0.6F; // metres
    const client::ClientState& state = m_bench.session()->present();
    const Position& expected = legsDone == 0 ? m_route->trail.front() : m_route->legEnds[legsDone - 1];
    const bool settling = legsDone < m_route->legs.size() && m_route->legs[legsDone].speed == 0;
    if (!settling &&
        glm::distance(state.position().originIn(expected.landblock()), expected.frame.origin) > offCourse) {
        end("Stopped: something has pushed the player off the route. Walk finds a new one from here.");
    } else if (legsDone == m_route->legs.size()) {
        end(m_route->found ? "Arrived." : "This is as far as a body gets. " + qstr(m_route->message));
    } else {
        runLine(toString(m_route->legs[legsDone]), legsDone + 1);
    }
}

void RouteWalk::stop() {
    if (walking()) {
        const float heading = m_bench.session()->present().position().frame.heading();
        m_bench.session()->post(client::command::Move{{.heading = heading, .ticks = 1}});
        end("Stopped.");
    }
}

void RouteWalk::end(const QString& how) {
    if (std::exchange(m_route, nullptr)) {
        QCoreApplication::instance()->removeEventFilter(this);
        emit ended(how);
    }
}

bool RouteWalk::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool key = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    if (key && !static_cast<QKeyEvent*>(event)->isAutoRepeat()) {
        stop();
    }
    return false;
}

} // namespace ps::panels
