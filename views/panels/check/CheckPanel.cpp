#include "views/panels/check/CheckPanel.h"

#include "core/base/QtText.h"
#include "core/client/check/Findings.h"
#include "core/session/Journal.h"
#include "core/session/Session.h"
#include "views/panels/Extensions.h"
#include "views/panels/check/NoteList.h"
#include "views/panels/debugger/Stepping.h"
#include "views/panels/network/NetworkPanel.h"
#include "views/panels/teleport/TeleportView.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QLabel>

#include <algorithm>

namespace ps::panels {
namespace {

bool holdsOnOpenData(const client::Finding& finding, const workbench::Workbench& bench) {
    return !finding.restsOnData() || !bench.data().demo;
}

client::EventNumber eventOfFinding(const client::Finding& finding) {
    return finding.at.event;
}

NoteList::Note noteOfFinding(const client::Finding& finding) {
    QStringList place;
    if (finding.at.frame != 0) {
        place << qformat("frame {}", finding.at.frame);
    }
    place << qformat("{:.3f} s", std::chrono::duration<double>(finding.at.time).count());
    if (finding.teleport != 0) {
        place << qformat("teleport {}", finding.teleport);
    }
    return {qformat("{} · {} · {}", finding.severity, finding.side, finding.kind), place.join(" · "),
            qstr(finding.message),
            finding.severity == client::Finding::Severity::Error ? workbench::Tone::Bad : workbench::Tone::Warning};
}

QString checkCoverage(const client::ClientState& present, bool demo) {
    const auto [reported, judged] = present.slice<client::PositionTally>();
    const QString destinations = demo ? "" : ", destinations";
    if (present.login.plan.role == client::Role::OneWayObserver) {
        return qformat("Checked: the server's messages{}.\nNot checked: the client, whose side is missing{}.",
                       destinations, demo ? ", and destinations, which need its own DAT files" : "");
    }
    const QString checked = "Checked: both sides' answers and numbers, holes" + destinations;
    if (demo) {
        return checked + ".\nNot checked: positions, which need the client's own DAT files. Open those, then the "
                         "capture again.";
    }
    const QString all = checked + qformat(" and {}.", counted(judged, "position"));
    return judged == reported
               ? all
               : all + qformat("\nNot checked: {}, in places that the data lacks or that were not loaded.",
                               counted(reported - judged, "position"));
}

} // namespace

CheckPanel::CheckPanel(workbench::Workbench& bench, NetworkPanel& network)
    : Panel(bench),
      m_network(network),
      m_totals(workbench::plainLabel({}, workbench::LabelStyle::Heading)),
      m_coverage(workbench::plainLabel({}, workbench::LabelStyle::Muted)),
      m_list(new NoteList) {
    m_totals->setWordWrap(true);
    m_coverage->setWordWrap(true);
    addBar().addWidget(m_totals);
    body().addWidget(m_list, 1);
    addBar().addWidget(m_coverage);
    m_list->setAccessibleName("Findings of the check");
    setFocusProxy(m_list);

    const auto visit = [this](const QModelIndex& index) { visitRow(index.row()); };
    connect(m_list, &NoteList::clicked, this, visit);
    connect(m_list, &NoteList::activated, this, visit);
    watchState(session::Session::History);
    connect(&bench, &workbench::Workbench::sessionChanged, this, [this] {
        m_list->clear();
        m_rows.clear();
        m_taken = 0;
    });
}

QString CheckPanel::summary() const {
    return m_totals->text() + '\n' + m_coverage->text();
}

void CheckPanel::refresh() {
    const session::Session* session = bench().session();
    if (!session || !session->present().observing()) {
        showEmpty("No other client to check",
                  "Open a capture. What its client, its server or the network did wrong is listed here.");
        return;
    }
    takeUpFindings();
    const auto errors = std::ranges::count(m_rows, client::Finding::Severity::Error, &client::Finding::severity);
    const QString totals = m_rows.empty() ? QString("Nothing found in what was checked")
                                          : qformat("{} and {}", counted(errors, "error"),
                                                    counted(std::ssize(m_rows) - errors, "warning"));
    m_totals->setText(session->source().hasEnd() && session->fullyRead() ? totals : totals + " so far");
    const int unlisted = session->present().slice<client::Findings>().beyondKept;
    m_coverage->setText(
        (unlisted > 0 ? qformat("{} more are not listed; capture check gives them all.\n", withThousands(unlisted))
                      : QString()) +
        checkCoverage(session->present(), bench().data().demo));
}

/// A silence is judged long after the moment that it points at, so a new finding need not come last.
void CheckPanel::takeUpFindings() {
    const std::vector<client::Finding>& all = bench().session()->present().slice<client::Findings>().all;
    for (; m_taken < all.size(); ++m_taken) {
        if (const client::Finding& finding = all[m_taken]; holdsOnOpenData(finding, bench())) {
            const auto place = std::ranges::upper_bound(m_rows, finding.at.event, {}, eventOfFinding);
            m_list->insertNote(static_cast<int>(place - m_rows.begin()), noteOfFinding(finding));
            m_rows.insert(place, finding);
        }
    }
}

void CheckPanel::visitRow(int row) {
    const client::Finding finding = m_rows.at(static_cast<std::size_t>(row));
    const client::EventNumber moment = finding.at.event;
    std::optional<Position> before; // from outside every cell there is nothing to see
    if (finding.kind == client::Finding::Kind::PositionOutsideCell && bench().session()->journal().holds(moment)) {
        bench().session()->seek(moment - 1);
        before = bench().state()->position();
    }
    visitEvent(bench(), moment);
    if (before && before->cell) {
        lookAtSpot(bench(), *before);
    }
    bench().showPanel("network");
    m_network.showMessageAt(moment);
}

void CheckPanel::visitFirstError() {
    takeUpFindings();
    const auto first = std::ranges::find(m_rows, client::Finding::Severity::Error, &client::Finding::severity);
    if (first != m_rows.end()) {
        const auto row = static_cast<int>(first - m_rows.begin());
        bench().showPanel("check");
        m_list->setCurrentRow(row);
        visitRow(row);
    }
}

std::vector<client::Finding> errorsFound(const workbench::Workbench& bench) {
    std::vector<client::Finding> errors = bench.session()->present().slice<client::Findings>().all;
    std::erase_if(errors, [&bench](const client::Finding& finding) {
        return finding.severity != client::Finding::Severity::Error || !holdsOnOpenData(finding, bench);
    });
    std::ranges::stable_sort(errors, {}, eventOfFinding);
    return errors;
}

CheckPanel& addCheck(Extensions& extensions, NetworkPanel& network) {
    auto* panel = new CheckPanel(extensions.bench, network);
    extensions.panels.push_back({.id = "check",
                                 .title = "Check",
                                 .panel = panel,
                                 .seats = {{workbench::Layout::Teleport, workbench::Side::Right, 0, 80}}});
    return *panel;
}

} // namespace ps::panels
