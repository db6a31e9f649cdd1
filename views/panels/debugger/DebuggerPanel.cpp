#include "views/panels/debugger/DebuggerPanel.h"

#include "core/base/QtText.h"
#include "core/session/Journal.h"
#include "core/session/Session.h"
#include "views/panels/Extensions.h"
#include "views/panels/debugger/BreakpointEditor.h"
#include "views/panels/debugger/FaultMenu.h"
#include "views/panels/debugger/ScenarioMenu.h"
#include "views/panels/debugger/Stepping.h"
#include "views/panels/moment/MomentLayer.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/ItemView.h"
#include "views/workbench/widgets/Labels.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QTabWidget>

namespace ps::panels {
namespace {

using workbench::Tone;
using workbench::Workbench;

/// A long pause on a busy server queues more than anyone reads.
constexpr std::size_t waitingEventsListed = 500;
constexpr std::size_t violationsListed = 1000;

workbench::Item waitingEventOrigin(const client::Event& event) {
    if (const auto* finished = event.as<client::event::BuildFinished>()) {
        return workbench::statusItem(qformat("worker {}", finished->build.worker + 1),
                                     finished->build.failure.empty() ? Tone::Good : Tone::Bad);
    }
    if (event.as<client::event::Message>() || event.as<client::event::Disconnected>() ||
        event.as<client::event::ServerClock>() || event.as<client::event::ServerSilence>()) {
        return workbench::statusItem("network", Tone::Info);
    }
    return event.as<client::event::StageDue>() ? workbench::statusItem("teleport", Tone::Pending)
                                               : workbench::statusItem("client", Tone::Muted);
}

bool listsHistory(const session::Session& session) {
    return session.lookingBack() && !session.source().hasEnd();
}

/// The present's queue says nothing of an earlier moment. Each row's key is its event's number.
std::vector<workbench::Row> rowsAppliedNext(const session::Session& session) {
    const session::Journal& journal = session.journal();
    std::vector<workbench::Row> rows;
    for (client::EventNumber number = session.state().event + 1;
         journal.holds(number) && rows.size() < waitingEventsListed; ++number) {
        if (const client::Event& event = journal[number].event; !event.as<client::event::Tick>()) {
            rows.push_back({{waitingEventOrigin(event), {qstr(describe(event))}}, static_cast<std::uint64_t>(number)});
        }
    }
    return rows;
}

QString queueHint(const session::Session& session, std::size_t waiting) {
    if (session.source().hasEnd()) {
        return "A replay has no queue. The Timeline lists what comes next.";
    }
    if (listsHistory(session)) {
        return "Looking back: these were applied next. Double-click one to go to it.";
    }
    if (!session.paused()) {
        return "Pause to hold events here. Finished builds wait among them.";
    }
    if (waiting > waitingEventsListed) {
        return qformat("The first {} are listed. Double-click one to run to it.", waitingEventsListed);
    }
    return waiting == 0 ? "Nothing waits. A step lets time pass." : "Next first. Double-click one to run to it.";
}

void addBreakOnTeleport(Workbench& bench) {
    QAction* action = bench.actions().add(
        {.id = "debug.break-on-teleport", .text = "Pause on Every Teleport", .menu = "Debug", .group = 30}, [&bench] {
            std::vector<session::Breakpoint> all = bench.session()->breakpoints();
            if (std::erase(all, session::Breakpoint()) == 0) {
                all.emplace_back();
            }
            bench.session()->setBreakpoints(std::move(all));
        });
    action->setCheckable(true);
    const auto follow = [&bench, action] {
        const session::Session* session = bench.session();
        action->setEnabled(session != nullptr);
        action->setChecked(session && std::ranges::count(session->breakpoints(), session::Breakpoint()) > 0);
    };
    follow();
    QObject::connect(&bench, &Workbench::controlsChanged, action, follow);
    QObject::connect(&bench, &Workbench::sessionChanged, action, follow);
}

} // namespace

DebuggerPanel::DebuggerPanel(Workbench& bench)
    : Panel(bench),
      m_pages(new QTabWidget),
      m_queueHint(workbench::plainLabel({}, workbench::LabelStyle::Muted)),
      m_queue(new workbench::RowModel({{"From", 11}, {"Event"}}, this)),
      m_breakpoints(new BreakpointEditor(bench)),
      m_violationsHint(workbench::plainLabel({}, workbench::LabelStyle::Muted)),
      m_violations(new workbench::RowModel({{"Event", 6, Qt::AlignRight}, {"What was broken"}}, this)) {
    auto* queueList = new workbench::ItemView(m_queue, bench.selection());
    auto* violationList = new workbench::ItemView(m_violations, bench.selection());
    queueList->setObjectName("queue");
    violationList->setObjectName("violations");
    m_pages->setDocumentMode(true);
    addPage(queueList, m_queueHint);
    m_pages->addTab(m_breakpoints, {});
    addPage(violationList, m_violationsHint);
    body().addWidget(m_pages);

    connect(queueList, &QTreeView::activated, this, [this, &bench](const QModelIndex& index) {
        if (listsHistory(*bench.session())) {
            visitEvent(bench, static_cast<client::EventNumber>(m_queue->rowAt(index).key.value_or(0)));
        } else {
            bench.session()->runToWaiting(static_cast<std::size_t>(index.row()));
        }
    });
    for (const auto signal : {&QTreeView::clicked, &QTreeView::activated}) {
        connect(violationList, signal, this, [this, &bench](const QModelIndex& index) {
            visitEvent(bench, m_violations->rowAt(index).items.front().text.toLongLong());
        });
    }
    connect(&bench, &Workbench::applied, this, &DebuggerPanel::noteViolations);
    connect(&bench, &Workbench::sessionEnding, this, [this] { m_violationRows.clear(); });
    connect(&bench, &Workbench::stateChanged, this, [this, &bench] {
        if (bench.session()->paused()) {
            invalidate();
        }
    });
    watch(bench, &Workbench::controlsChanged);
}

void DebuggerPanel::addPage(QWidget* list, QLabel* hint) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    hint->setWordWrap(true);
    hint->setContentsMargins(8, 5, 8, 5);
    column->addWidget(hint);
    column->addWidget(list, 1);
    m_pages->addTab(page, {});
}

void DebuggerPanel::showPage(Page page) {
    m_pages->setCurrentIndex(static_cast<int>(page));
    bench().showPanel("debugger");
}

void DebuggerPanel::refresh() {
    const session::Session* session = bench().session();
    if (!session) {
        showEmpty("No session", "Open game data to pause, step and set breakpoints.");
        return;
    }
    const std::size_t waiting = session->paused() && !listsHistory(*session) ? session->waitingCount() : 0;
    auto rows = listsHistory(*session) ? rowsAppliedNext(*session) : std::vector<workbench::Row>();
    for (const client::Event& event : session->waiting(std::min(waiting, waitingEventsListed))) {
        rows.push_back({{waitingEventOrigin(event), {qstr(describe(event))}}});
    }
    m_queue->setRows(std::move(rows));
    m_queueHint->setText(queueHint(*session, waiting));
    m_breakpoints->refresh();
    m_violations->setRows(m_violationRows);
    m_violationsHint->setText(m_violationRows.empty()
                                  ? "None so far. Checked as it runs: the player's cell is loaded, each snapshot is "
                                    "whole and in its own block, a crossing follows from the cell ids, the pending "
                                    "cell is the one received, and the gate opens with all its landblocks."
                                  : "Click one to go to its event.");

    const std::array tabs{std::pair("Queue", waiting), std::pair("Breakpoints", session->breakpoints().size()),
                          std::pair("Violations", m_violationRows.size())};
    for (int index = 0; const auto& [name, count] : tabs) {
        m_pages->setTabText(index++, count == 0 ? QString(name) : qformat("{} {}", name, count));
    }
}

void DebuggerPanel::noteViolations(const session::Entry& entry) {
    for (const client::Effect& effect : entry.effects) {
        const auto* violation = std::get_if<client::effect::Violation>(&effect);
        if (!violation || m_violationRows.size() == violationsListed) {
            continue;
        }
        if (m_violationRows.empty()) {
            bench().announce(
                {qstr(client::describe(effect)), Tone::Warning, "Go to the Event", [this, event = entry.event.number] {
                     showPage(Page::Violations);
                     visitEvent(bench(), event);
                 }});
        }
        m_violationRows.push_back(
            {{workbench::numberItem(QString::number(entry.event.number)), {qstr(violation->text), Tone::Bad}}});
        invalidate();
    }
}

void addDebugger(Extensions& extensions) {
    Workbench& bench = extensions.bench;
    auto* panel = new DebuggerPanel(bench);
    extensions.panels.push_back({.id = "debugger",
                                 .title = "Debugger",
                                 .panel = panel,
                                 .seats = {{workbench::Layout::Teleport, workbench::Side::Right, 1, 5}}});
    addStepping(extensions);
    addBreakOnTeleport(bench);
    bench.actions().add(
        {.id = "debug.breakpoints", .text = "Breakpoints…", .menu = "Debug", .group = 30, .keys = {"Shift+F9"}},
        [panel] { panel->showPage(DebuggerPanel::Page::Breakpoints); });
    addFaultMenu(extensions);
    addScenarioMenu(bench, addMomentLayer(extensions), *panel);
}

} // namespace ps::panels
