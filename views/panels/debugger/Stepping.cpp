#include "views/panels/debugger/Stepping.h"

#include "core/base/QtText.h"
#include "core/session/Journal.h"
#include "core/session/Session.h"
#include "views/panels/Extensions.h"
#include "views/viewport/CachedPicture.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/Workbench.h"

#include <QAction>
#include <QInputDialog>
#include <QPainter>

namespace ps::panels {
namespace {

using session::Session;
using workbench::Workbench;

/// A frame round the picture, and the reason.
class PauseSign : public viewport::ViewportLayer {
public:
    explicit PauseSign(Workbench& bench) : m_bench(bench) {}

    void paintSigns(QPainter& painter, const viewport::FrameContext& frame, viewport::SignColumn& column) override {
        const Session& session = *m_bench.session();
        if (!session.paused()) {
            return;
        }
        const bool past = session.lookingBack() && !session.source().hasEnd();
        const workbench::Tone tone = past ? workbench::Tone::Special : workbench::Tone::Pending;
        viewport::paintBorder(painter, frame, 2, tone);
        m_caption.paint(painter, column, pauseText(session), tone);
    }

private:
    Workbench& m_bench;
    viewport::Caption m_caption;
};

enum class StepWay { On, Back, Either };

bool canStep(const Session* session, StepWay way) {
    if (!session) {
        return false;
    }
    const bool back = session->state().event > session->journal().earliest();
    const bool on = session->lookingBack() || !session->fullyRead();
    return (back && way != StepWay::On) || (on && way != StepWay::Back);
}

void addStepAction(Workbench& bench, workbench::ActionSpec spec, StepWay way, std::function<void(Session&)> step) {
    spec.menu = "Debug";
    spec.group = way == StepWay::Back ? 21 : 20;
    QAction* action = bench.actions().add(spec, [&bench, step = std::move(step)] { step(*bench.session()); });
    const auto follow = [&bench, action, way] { action->setEnabled(canStep(bench.session(), way)); };
    follow();
    QObject::connect(&bench, &Workbench::stateChanged, action, follow);
    QObject::connect(&bench, &Workbench::sessionChanged, action, follow);
}

void addPauseAction(Workbench& bench) {
    QAction* action = bench.actions().add(
        {.id = "debug.pause",
         .text = "Pause or Continue",
         .menu = "Debug",
         .group = 10,
         .icon = workbench::icons::pause,
         .keys = {"F5"},
         .help = "Hold the event queue, or return to the present and go on. A replay plays on from here."},
        [&bench] { bench.session()->paused() ? bench.session()->resume() : bench.session()->pause(); });
    const auto follow = [&bench, action] {
        const bool paused = bench.session() && bench.session()->paused();
        action->setEnabled(bench.session() != nullptr);
        action->setIcon(workbench::iconOf(paused ? workbench::icons::play : workbench::icons::pause));
    };
    follow();
    QObject::connect(&bench, &Workbench::controlsChanged, action, follow);
    QObject::connect(&bench, &Workbench::sessionChanged, action, follow);
}

void askForEventToRunTo(Workbench& bench, QWidget& parent) {
    const auto narrow = [](client::EventNumber number) {
        return static_cast<int>(std::min<client::EventNumber>(number, std::numeric_limits<int>::max()));
    };
    const Session& session = *bench.session();
    const int last = session.fullyRead() ? narrow(session.journal().last()) : std::numeric_limits<int>::max();
    bool chosen = false;
    const int number = QInputDialog::getInt(&parent, "Run to Event",
                                            "Event number, as the Timeline lists it:", narrow(session.state().event),
                                            narrow(session.journal().earliest()), last, 1, &chosen);
    if (chosen && bench.session()) {
        bench.session()->runTo(number);
    }
}

} // namespace

void visitEvent(Workbench& bench, client::EventNumber event) {
    Session* session = bench.session();
    if (session && event < session->journal().earliest()) {
        bench.announce({qformat("Event {} has left the history, which keeps {}. Save a recording and open it to go "
                                "further back.",
                                event, byteSize(session->journal().limit())),
                        workbench::Tone::Warning});
    } else if (session) {
        session->seek(event);
    }
}

QString pauseText(const Session& session) {
    if (!session.paused()) {
        return {};
    }
    const client::ClientState& state = session.state();
    const client::ClientState& present = session.present();
    if (session.lookingBack() && !session.source().hasEnd()) {
        return qformat("Looking back {} · event {} of {}", client::durationText(present.time - state.time), state.event,
                       present.event);
    }
    const bool described = session.pauseReason().empty() && session.journal().holds(state.event);
    const std::string reason = described ? describe(session.journal()[state.event].event) : session.pauseReason();
    return qformat("Paused · {}{}event {}", reason, reason.empty() ? "" : " · ", state.event);
}

void addStepping(Extensions& extensions) {
    Workbench& bench = extensions.bench;
    addPauseAction(bench);
    addStepAction(bench,
                  {.id = "debug.step",
                   .text = "Step One Event",
                   .icon = {"M 9 5.5 L 15.5 12 9 18.5"},
                   .keys = {"F10"},
                   .help = "Apply the next event, passing over ticks in which nothing happens."},
                  StepWay::On, &Session::stepEvent);
    addStepAction(bench,
                  {.id = "debug.step-stage",
                   .text = "Step One Stage",
                   .icon = {"M 5 5.5 L 11.5 12 5 18.5", "O 17.5 12 3.2"},
                   .keys = {"F8"},
                   .help = "Run until a teleport reaches its next stage."},
                  StepWay::On, &Session::stepStage);
    addStepAction(bench,
                  {.id = "debug.step-tick",
                   .text = "Step One Tick",
                   .icon = {"O 12 12 8 M 12 7.5 L 12 12 15.5 14"},
                   .keys = {"F6"},
                   .help = "Let a thirtieth of a second pass."},
                  StepWay::On, &Session::stepTick);
    addStepAction(bench, {.id = "debug.run-to", .text = "Run to Event…", .keys = {"Ctrl+F10"}}, StepWay::Either,
                  [&bench, &parent = extensions.viewport](Session&) { askForEventToRunTo(bench, parent); });
    addStepAction(bench,
                  {.id = "debug.back",
                   .text = "Step Back One Event",
                   .icon = {"M 15 5.5 L 8.5 12 15 18.5"},
                   .keys = {"F9"},
                   .help = "Looking back sends nothing, and changes nothing."},
                  StepWay::Back, &Session::stepBack);
    addStepAction(bench,
                  {.id = "debug.back-stage",
                   .text = "Step Back One Stage",
                   .icon = {"M 19 5.5 L 12.5 12 19 18.5", "O 6.5 12 3.2"},
                   .keys = {"F7"}},
                  StepWay::Back, &Session::stepBackStage);

    extensions.tools.push_back(
        {20, {"debug.back-stage", "debug.back", "debug.pause", "debug.step", "debug.step-stage", "debug.step-tick"}});
    extensions.viewport.addLayer<PauseSign>(bench);
}

} // namespace ps::panels
