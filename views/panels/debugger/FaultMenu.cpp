#include "views/panels/debugger/FaultMenu.h"

#include "core/base/QtText.h"
#include "core/session/Session.h"
#include "views/panels/Extensions.h"
#include "views/workbench/Workbench.h"

#include <QAction>
#include <QHBoxLayout>
#include <QToolButton>

namespace ps::panels {
namespace {

using session::Faults;
using workbench::Workbench;

struct FaultSwitch {
    const char* id;
    const char* text;
    const char* help;
    void (*set)(Faults&, bool on);

    /// On at any strength, since the console can set others than the menu does.
    bool isOn(const Faults& faults) const { return switched(faults, false) != faults; }
    bool needsWire() const { return switched({}, true).link != net::LinkFaults(); }
    bool changesRules() const { return switched({}, true).changesRules(); }

    int group() const {
        if (changesRules()) {
            return 52;
        }
        return needsWire() ? 51 : 50;
    }

    Faults switched(Faults faults, bool on) const {
        set(faults, on);
        return faults;
    }
};

constexpr std::array faultSwitches{
    FaultSwitch{"delay-builds", "Delay Builds", "Each finished build is held for two seconds.",
                [](Faults& faults, bool on) { faults.buildDelayTicks = on ? 2 * physics::ticksPerSecond : 0; }},
    FaultSwitch{"reorder-builds", "Reorder Builds", "Those outstanding together arrive last first.",
                [](Faults& faults, bool on) { faults.reorderBuilds = on; }},
    FaultSwitch{"duplicate-builds", "Duplicate Builds", "Each arrives twice.",
                [](Faults& faults, bool on) { faults.duplicateBuilds = on; }},
    FaultSwitch{"fail-build", "Fail the Next Build", "It switches itself off afterwards.",
                [](Faults& faults, bool on) { faults.failNextBuild = on; }},
    FaultSwitch{"withhold-destination", "Withhold the Destination", "A teleport's destination waits until this is off.",
                [](Faults& faults, bool on) { faults.withholdDestination = on; }},
    FaultSwitch{"lose-packets", "Lose Packets", "One in five is dropped.",
                [](Faults& faults, bool on) { faults.link.loss = on ? 0.2 : 0; }},
    FaultSwitch{"delay-packets", "Delay Packets", "Half are held for up to 200 ms, and so reordered.",
                [](Faults& faults, bool on) { faults.link.delayed = on ? 0.5 : 0; }},
    FaultSwitch{"landblock-from-xyz", "Take the Landblock from Coordinates",
                "A teleport within a dungeon looks like a crossing, and evicts it. Type “die” to see it.",
                [](Faults& faults, bool on) { faults.landblockFromXyz = on; }},
    FaultSwitch{"shared-build-list", "Share the Build List",
                "The second job for a landblock commits only the cells left over. Type “reload” twice to see it.",
                [](Faults& faults, bool on) { faults.sharedBuildList = on; }},
};

void followFaults(Workbench& bench, QObject* receiver, const std::function<void()>& follow) {
    const auto followed = std::make_shared<Faults>();
    const auto always = [&bench, follow, followed] {
        *followed = bench.session() ? bench.session()->faults() : Faults();
        follow();
    };
    always();
    QObject::connect(&bench, &Workbench::controlsChanged, receiver, always);
    QObject::connect(&bench, &Workbench::sessionChanged, receiver, always);
    QObject::connect(&bench, &Workbench::stateChanged, receiver, [&bench, always, followed] {
        if (bench.session() && bench.session()->faults() != *followed) {
            always(); // a failed build clears its own fault
        }
    });
}

void addFaultSwitch(Workbench& bench, const FaultSwitch& fault) {
    QAction* action = bench.actions().add({.id = QString("fault.") + fault.id,
                                           .text = fault.text,
                                           .menu = "Debug/Faults",
                                           .group = fault.group(),
                                           .help = fault.help},
                                          [&bench, &fault] {
                                              const Faults& now = bench.session()->faults();
                                              bench.session()->setFaults(fault.switched(now, !fault.isOn(now)));
                                          });
    action->setCheckable(true);
    followFaults(bench, action, [&bench, &fault, action] {
        const session::Session* session = bench.session();
        const bool wired = session && session->source().hasWire();
        const bool ours = session && session->source().takesCommands();
        action->setEnabled(session && !session->source().hasEnd() && (wired || !fault.needsWire()) &&
                           (ours || !fault.changesRules()));
        action->setChecked(session && fault.isOn(session->faults()));
    });
}

} // namespace

void addFaultMenu(Extensions& extensions) {
    Workbench& bench = extensions.bench;
    for (const FaultSwitch& fault : faultSwitches) {
        addFaultSwitch(bench, fault);
    }
    QAction* clear =
        bench.actions().add({.id = "fault.clear", .text = "Clear All Faults", .menu = "Debug/Faults", .group = 53},
                            [&bench] { bench.session()->setFaults({}); });

    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    auto* warning = new QToolButton;
    row->setContentsMargins({});
    row->addWidget(warning);
    warning->setObjectName("faults");
    warning->setFocusPolicy(Qt::NoFocus);
    warning->setStyleSheet(
        qformat("QToolButton {{ background: {}; color: black; border-radius: 4px; padding: 0 6px; }}",
                workbench::overlayColourOf(workbench::Tone::Warning).name()));
    QObject::connect(warning, &QToolButton::clicked, clear, &QAction::trigger);
    followFaults(bench, warning, [&bench, clear, warning] {
        const Faults faults = bench.session() ? bench.session()->faults() : Faults();
        clear->setEnabled(faults.any());
        warning->setVisible(faults.any());
        warning->setText(warning->fontMetrics().elidedText(qformat("Faults: {}", faults), Qt::ElideRight, 260));
        warning->setToolTip(qformat("On purpose: {}.\nClick to clear.", faults));
    });
    extensions.statusWidgets.push_back(holder);
}

} // namespace ps::panels
