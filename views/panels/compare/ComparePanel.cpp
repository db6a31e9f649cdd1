#include "views/panels/compare/ComparePanel.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/travel/TeleportHistory.h"
#include "core/session/Replay.h"
#include "core/session/Session.h"
#include "core/world/Assets.h"
#include "views/panels/Extensions.h"
#include "views/panels/debugger/Stepping.h"
#include "views/panels/teleport/TeleportView.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/ItemView.h"
#include "views/workbench/widgets/Labels.h"
#include "views/workbench/widgets/Models.h"

#include <QAction>
#include <QBoxLayout>
#include <QEventLoop>
#include <QFileDialog>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace ps::panels {
namespace {

session::ReadThrough readOtherRun(const std::shared_ptr<const world::Assets>& assets, const QString& path,
                                  const JobContext& job) {
    const QEventLoop loop; // gives this thread the dispatcher that a session needs
    session::ReadThrough run = session::readThrough(assets, session::openReplay(path, assets->data()).source,
                                                    [&job] { return job.cancelled(); });
    if (run.itinerary.trips.empty()) {
        throw Error("{} shows no player in the world, so there is nothing to compare.", run.name);
    }
    return run;
}

workbench::Item tripItem(const session::Trip* trip) {
    if (!trip) {
        return {"—", workbench::Tone::Muted};
    }
    return workbench::codeItem(
        qformat("{:>2} → {}", trip->number, trip->destination ? toString(trip->destination->cell) : "none"));
}

workbench::Row comparedRow(const session::TripPair& pair, const session::Difference* difference) {
    using workbench::Tone;
    workbench::Row row{{tripItem(pair.trips[0]), tripItem(pair.trips[1]),
                        difference ? workbench::statusItem(qstr(difference->kind), Tone::Bad)
                                   : workbench::statusItem("alike", Tone::Good)}};
    for (std::size_t run = 0; run < 2; ++run) {
        const std::optional<client::Moment> at = difference ? difference->at[run] : std::nullopt;
        row.items.push_back({!at              ? QString()
                             : at->frame != 0 ? qformat("frame {}", at->frame)
                                              : qformat("event {}", at->event)});
    }
    return row;
}

RunPath pathOfTrip(char run, const std::string& name, const session::Trip* trip) {
    if (!trip || !trip->destination) {
        return {qformat("{} · {} · {}", run, name, trip ? "no destination" : "no such teleport"), {}};
    }
    RunPath path{qformat("{} · {} · teleport {}", run, name, trip->number), {*trip->destination}};
    for (const session::PositionReport& report : trip->path) {
        path.points.push_back(report.position);
    }
    return path;
}

/// The first event at which portal space no longer hides the paths, if there is one.
client::EventNumber arrivalOfTrip(const session::Trip& trip, const client::ClientState& present) {
    const client::Teleport* teleport = client::teleportNumbered(present, trip.number);
    if (teleport && teleport->reached(client::Stage::Acknowledged)) {
        return teleport->mark(client::Stage::Acknowledged).event;
    }
    return trip.acknowledged.value_or(trip.destination ? trip.destinationAt : trip.began).event;
}

/// Where paths part, the camera looks at the last spot before, since the player may be out of the world by then.
void visitTrip(workbench::Workbench& bench, const session::Trip& trip, const session::Difference* difference) {
    const client::EventNumber arrival = arrivalOfTrip(trip, bench.session()->present());
    const client::EventNumber moment = difference && difference->at[0] ? difference->at[0]->event : arrival;
    if (!difference || difference->kind != session::Difference::Kind::Path || !trip.destination) {
        visitEvent(bench, moment);
        return;
    }
    Position together = *trip.destination;
    for (const session::PositionReport& report : trip.path) {
        together = report.at.event < moment ? report.position : together;
    }
    visitEvent(bench, std::max(moment, arrival));
    lookAtSpot(bench, together);
}

} // namespace

ComparePanel::ComparePanel(workbench::Workbench& bench)
    : Panel(bench),
      m_summary(workbench::plainLabel()),
      m_words(workbench::plainLabel()),
      m_model(new workbench::RowModel(
          {{"Teleport in A", 18}, {"Teleport in B", 18}, {"Difference", 18}, {"In A", 11}, {"In B", 11}}, this)),
      m_list(new workbench::ItemView(m_model, bench.selection())) {
    auto* stop = new QPushButton("Stop Comparing");
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_words->setWordWrap(true);
    m_words->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    QBoxLayout& bar = addBar();
    bar.addWidget(m_summary, 1);
    bar.addWidget(stop);
    body().addWidget(m_list, 1);
    addBar().addWidget(m_words);

    const auto visit = [this](const QModelIndex& index) { visitLine(index.row()); };
    connect(m_list, &QTreeView::clicked, this, visit);
    connect(m_list, &QTreeView::activated, this, visit);
    connect(stop, &QPushButton::clicked, this, &ComparePanel::stopComparing);
    connect(&bench, &workbench::Workbench::sessionEnding, this, [this] {
        stopComparing();
        m_own = {};
    });
    connect(&bench, &workbench::Workbench::applied, this, [this, &bench](const session::Entry& entry) {
        m_own.add(entry, bench.session()->present());
        m_ownGrew = m_ownGrew || !entry.idle();
    });
    connect(&bench, &workbench::Workbench::stateChanged, this, [this] {
        if (m_other) {
            followTeleportOnShow();
            invalidate();
        }
    });
}

void ComparePanel::compareWith(const QString& path) {
    stopComparing();
    m_reader.start(
        [assets = bench().data().assets, path](const JobContext& job) { return readOtherRun(assets, path, job); },
        [this](session::ReadThrough other) { takeUpOther(std::move(other)); },
        [this](const QString& message) {
            bench().announce({message, workbench::Tone::Bad});
            invalidate();
        });
    bench().showPanel("compare");
}

void ComparePanel::takeUpOther(session::ReadThrough other) {
    for (const std::string& warning : other.warnings) {
        bench().announce({qformat("{}: {}", other.name, warning), workbench::Tone::Warning});
    }
    m_other = std::move(other);
    invalidate();
}

void ComparePanel::stopComparing() {
    m_reader.abandon();
    m_model->setRows({});
    m_lines.clear();
    m_pairs.clear();
    m_other.reset();
    m_compared = {};
    m_paths = {};
    bench().view().requestFrame();
    invalidate();
}

void ComparePanel::refresh() {
    const session::Session* session = bench().session();
    if (!m_other && !m_reader.running()) {
        showEmpty("Nothing to compare with",
                  "Tools > Compare with Another Session… sets a capture or a recording beside this one.");
    } else if (!m_other || (session->source().hasEnd() && !session->fullyRead())) {
        showEmpty("Reading both runs…", {}); // half of a file would seem to lack teleports
    } else if (m_lines.empty()) {
        lineUp();
        openAtFirstDifference();
    } else if (m_ownGrew) {
        lineUp();
        showLine(std::clamp(m_list->currentIndex().row(), 0, m_model->rowCount() - 1));
    }
}

void ComparePanel::lineUp() {
    m_ownGrew = false;
    m_compared = m_own;
    m_pairs = session::compare(m_compared, m_other->itinerary);
    m_lines.clear();
    long long differences = 0;
    for (const session::TripPair& pair : m_pairs) {
        differences += std::ssize(pair.differences);
        if (pair.differences.empty()) {
            m_lines.push_back({&pair});
        }
        for (const session::Difference& difference : pair.differences) {
            m_lines.push_back({&pair, &difference});
        }
    }
    std::vector<workbench::Row> all;
    all.reserve(m_lines.size());
    for (const Line& line : m_lines) {
        all.push_back(comparedRow(*line.pair, line.difference));
    }
    m_model->setRows(std::move(all));
    m_summary->setText(qformat("{} in {} · A is {}, B is {}", counted(differences, "difference"),
                               counted(std::ssize(m_pairs), "teleport"), bench().session()->source().name(),
                               m_other->name));
}

void ComparePanel::openAtFirstDifference() {
    const auto first = std::ranges::find_if(m_lines, [](const Line& line) { return line.difference != nullptr; });
    if (first != m_lines.end()) {
        visitLine(static_cast<int>(first - m_lines.begin()));
    } else {
        m_teleportOnShow = 0;
        showLine(0);
        followTeleportOnShow();
    }
}

void ComparePanel::followTeleportOnShow() {
    const auto& teleport = bench().state()->teleport;
    if (!teleport || teleport->number == m_teleportOnShow) {
        return;
    }
    const auto line = std::ranges::find_if(m_lines, [&teleport](const Line& each) {
        return each.pair->trips[0] && each.pair->trips[0]->number == teleport->number;
    });
    if (line != m_lines.end()) {
        m_teleportOnShow = teleport->number;
        showLine(static_cast<int>(line - m_lines.begin()));
    }
}

/// For a teleport that only B has, it goes to the one before, which A has too.
void ComparePanel::visitLine(int row) {
    const auto isInOwn = [](const Line& line) { return line.pair->trips[0] != nullptr; };
    const auto own = std::find_if(m_lines.rend() - row - 1, m_lines.rend(), isInOwn);
    if (own != m_lines.rend()) {
        const session::Trip& trip = *own->pair->trips[0];
        m_teleportOnShow = trip.number;
        visitTrip(bench(), trip,
                  own->pair == m_lines.at(static_cast<std::size_t>(row)).pair ? own->difference : nullptr);
    }
    showLine(row);
}

void ComparePanel::showLine(int row) {
    const Line& line = m_lines.at(static_cast<std::size_t>(row));
    if (m_list->currentIndex().row() != row) {
        m_list->setCurrentIndex(m_model->index(row, 0));
    }
    const QString alike = m_compared.hasClientSide && m_other->itinerary.hasClientSide
                              ? "Alike in announcement, destination, acknowledgement, teleport number and path."
                              : "Alike in announcement and destination. The rest was not compared, since a client's "
                                "side is missing.";
    m_words->setText(line.difference ? qstr(line.difference->message) : alike);
    m_paths = {pathOfTrip('A', bench().session()->source().name(), line.pair->trips[0]),
               pathOfTrip('B', m_other->name, line.pair->trips[1])};
    bench().view().requestFrame();
}

void addCompare(Extensions& extensions) {
    workbench::Workbench& bench = extensions.bench;
    auto* panel = new ComparePanel(bench);
    QAction* action = bench.actions().add(
        {.id = "file.compare",
         .text = "Compare with Another Session…",
         .menu = "Tools",
         .group = 30,
         .help = "Set a capture or a recording beside this session, and go to the first difference."},
        [&bench, panel, &parent = extensions.viewport] {
            const QString path = QFileDialog::getOpenFileName(
                &parent, "Compare With", QFileInfo(bench.replayPath()).path(),
                "Captures and recordings (*.pcap *.pcapng *.cap *.gz *.zip *.psrec);;All files (*)");
            if (!path.isEmpty() && bench.session()) {
                bench.showLayout(workbench::Layout::Teleport);
                panel->compareWith(path);
            }
        });
    action->setEnabled(false);
    QObject::connect(&bench, &workbench::Workbench::sessionChanged, action,
                     [&bench, action] { action->setEnabled(bench.session() != nullptr); });
    extensions.viewport.addLayer<PathsLayer>(panel->paths());
    extensions.panels.push_back({.id = "compare",
                                 .title = "Compare",
                                 .panel = panel,
                                 .seats = {{workbench::Layout::Teleport, workbench::Side::Bottom, 0, 80}}});
}

} // namespace ps::panels
