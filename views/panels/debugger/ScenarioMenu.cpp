#include "views/panels/debugger/ScenarioMenu.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/control/Console.h"
#include "core/control/Scenarios.h"
#include "core/session/Session.h"
#include "views/panels/moment/MomentLayer.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"

namespace ps::panels {
namespace {

using workbench::Workbench;

QString steppingHint(const control::Scenario& scenario, const client::ClientState& state) {
    if (state.inPortalSpace()) {
        return "F8 steps to the next stage, and F7 back.";
    }
    return scenario.script.starts_with("die") ? "F7 steps back a stage, and F8 on."
                                              : "F10 steps one event on, and F9 back.";
}

class ScenarioRunner : public QObject {
public:
    ScenarioRunner(Workbench& bench, MomentLayer& card, QObject& owner)
        : QObject(&owner), m_bench(bench), m_card(card) {
        connect(&bench, &Workbench::stateChanged, this, &ScenarioRunner::presentIfPaused);
        connect(&bench, &Workbench::commandFailed, this, [this] {
            if (m_running && !m_bench.console()->busy()) {
                abandon();
            }
        });
        connect(&bench, &Workbench::sessionEnding, this, &ScenarioRunner::finish);
    }

    void run(const control::Scenario& scenario) {
        if (!m_bench.data().assets) {
            throw Error("No game data is open. Choose File > Open Data Folder, or File > Demo World.");
        }
        const control::StagedScenario staged = control::stageScenario(scenario, *m_bench.data().assets);
        if (!m_bench.startLocalServer(staged.start)) {
            return;
        }
        m_bench.view().setCameraMode(workbench::CameraMode::ThirdPerson);
        m_bench.view().setCoverLifted(false);
        m_bench.showLayout(workbench::Layout::Teleport);
        for (const char* const panel : {"teleport", "landblocks", "debugger", "timeline"}) {
            m_bench.showPanel(panel);
        }
        for (const std::string& line : staged.lines) {
            m_bench.log().add("> " + qstr(line), workbench::Tone::Muted);
        }
        m_bench.console()->runScript(staged.lines);
        m_running = &scenario;
        m_bench.setActivity("scenario", {{"Setting up: " + qstr(scenario.title), -1, [this] { abandon(); }}});
    }

private:
    void presentIfPaused() {
        if (!m_running || m_bench.console()->busy()) {
            return;
        }
        if (!m_bench.session()->paused()) { // the script was cancelled from elsewhere
            abandon();
            return;
        }
        const control::Scenario& scenario = *m_running;
        finish();
        m_bench.session()->pause(fmt::format("Scenario: {}", scenario.title));

        const client::ClientState& state = m_bench.session()->present();
        if (scenario.contrast) {
            const auto [right, wrong] = scenario.contrast(*m_bench.session());
            m_bench.log().add(qformat("Right: {}", fmt::join(right.steps, " ")), workbench::Tone::Good);
            m_bench.log().add(qformat("Wrong: {}", fmt::join(wrong.steps, " ")), workbench::Tone::Bad);
            m_card.pin(state.event, contrastOf(qstr(scenario.title), right, wrong));
        }

        // Of a tone that goes with its session.
        workbench::Announcement note{qstr(scenario.lookAt) + ' ' + steppingHint(scenario, state),
                                     workbench::Tone::Pending};
        if (m_bench.session()->faults().any()) {
            note.button = "Clear the Fault";
            note.onButton = [this] { m_bench.session()->setFaults({}); };
        }
        m_bench.announce(note);
    }

    void abandon() {
        finish();
        m_bench.console()->cancel();
        m_bench.session()->setFaults({});
    }

    void finish() {
        if (std::exchange(m_running, nullptr)) {
            m_bench.setActivity("scenario", {});
        }
    }

    Workbench& m_bench;
    MomentLayer& m_card;
    const control::Scenario* m_running = nullptr;
};

} // namespace

void addScenarioMenu(Workbench& bench, MomentLayer& card, QObject& owner) {
    auto* runner = new ScenarioRunner(bench, card, owner);
    for (const control::Scenario& scenario : control::scenarios()) {
        bench.actions().add({.id = "scenario." + qstr(scenario.id),
                             .text = qstr(scenario.title),
                             .menu = "Debug/Scenarios",
                             .group = scenario.contrast ? 51 : 50,
                             .help = qstr(scenario.lookAt)},
                            [runner, &scenario] { runner->run(scenario); });
    }
}

} // namespace ps::panels
