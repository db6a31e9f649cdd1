#include "views/panels/findings/Audits.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/visibility/audit/Baseline.h"
#include "core/visibility/audit/Reports.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/SaveDialog.h"

namespace ps::panels {

using visibility::AuditResult;
using visibility::AuditRunner;
using workbench::Tone;
using workbench::Workbench;

Audits::Audits(Workbench& bench, QObject* parent) : QObject(parent), m_bench(bench) {
    addActions();
    connect(&m_runner, &AuditRunner::progressed, this, &Audits::showProgress);
    connect(&m_runner, &AuditRunner::finished, this, &Audits::finish);
    connect(&m_runner, &AuditRunner::failed, this, [this](const QString& message) {
        if (m_running) {
            m_bench.announce({"The audit failed: " + message, Tone::Bad});
            finish(nullptr);
        }
    });
    connect(&m_writer, &workbench::BackgroundJob::failed, this, [this](const QString& message) {
        m_bench.setActivity("report", {});
        m_bench.announce({message, Tone::Bad});
    });
    connect(&bench, &Workbench::dataChanged, this, &Audits::takeUpData);
    connect(&bench, &Workbench::sessionChanged, this, &Audits::offerAudit);
}

void Audits::addActions() {
    constexpr workbench::IconShape checklist{"M 3.5 7 L 5.5 9 9 5 M 12 7 L 20.5 7 M 4 14.5 L 8.5 19 M 8.5 14.5 L 4 19 "
                                             "M 12 17 L 20.5 17"};
    m_bench.actions().add({.id = "audit.all",
                           .text = "Audit All Landblocks",
                           .menu = "Tools",
                           .group = 10,
                           .icon = checklist,
                           .keys = {"Ctrl+Shift+A"},
                           .help = "Find holes, broken portals and other faults in the data."},
                          [this] { start(); });
    m_bench.actions().add({.id = "audit.here",
                           .text = "Audit This Landblock",
                           .menu = "Tools",
                           .group = 10,
                           .help = "Find holes, broken portals and other faults where the camera is."},
                          [this] {
                              const visibility::Sight* sight = m_bench.view().sight();
                              if (!sight || !sight->eye.position.cell) {
                                  throw Error("The camera is not in a landblock yet.");
                              }
                              start({sight->eye.position.landblock()});
                          });
}

void Audits::start(std::vector<LandblockId> landblocks) {
    if (!m_bench.data().assets) {
        throw Error("There is nothing to audit: no game data is open.");
    }
    m_scope = std::move(landblocks);
    run();
    m_bench.showLayout(workbench::Layout::Visibility);
    m_bench.showPanel("findings");
}

void Audits::run() {
    m_running = true;
    m_runner.start(m_bench.data().assets, m_scope);
    showProgress({});
}

void Audits::showProgress(const visibility::AuditProgress& progress) {
    if (!m_running) {
        return;
    }
    m_progress = progress;
    const float fraction = progress.landblocks == 0
                               ? -1
                               : static_cast<float>(progress.landblocksDone) / static_cast<float>(progress.landblocks);
    m_bench.setActivity("audit", {{"Auditing", fraction, [this] { cancel(); }}});
    emit progressed();
}

void Audits::finish(std::shared_ptr<const AuditResult> result) {
    if (!std::exchange(m_running, false)) {
        return; // it was of data that is no longer open
    }
    m_result = std::move(result);
    m_bench.setActivity("audit", {});
    if (m_result) {
        m_bench.log().add("Audit: " + qstr(m_result->summary()));
    }
    emit progressed();
    emit resultChanged();
}

/// The same files again means a reload, after which an author wants to know whether the fault is gone.
void Audits::takeUpData() {
    const bool reloaded = std::exchange(m_dataKey, m_bench.data().key()) == m_bench.data().key();
    const bool audited = m_running || m_result;
    cancel();
    finish(nullptr);
    m_result.reset();
    emit resultChanged();
    m_offerDue = !reloaded && !m_bench.data().demo;
    if (reloaded && audited) {
        run();
    }
}

void Audits::offerAudit() {
    if (!m_bench.session() || !std::exchange(m_offerDue, false) ||
        m_bench.settings().value("auditOffer") == "declined") {
        return;
    }
    m_bench.announce({"Looking for holes or other faults in this data?", Tone::Muted, "Audit It",
                      [this] { m_bench.attempt([this] { start(); }); },
                      [this] { m_bench.settings().setValue("auditOffer", "declined"); }});
}

std::span<const visibility::Finding> Audits::findings() const {
    return m_result ? m_result->findings : std::span<const visibility::Finding>();
}

void Audits::show(const visibility::Finding& finding) {
    const CellId cell = subjectOf(finding);
    m_bench.selection().select(cell ? workbench::Target(cell) : finding.landblock);
    if (finding.eye.cell) {
        m_bench.view().setFrozenEye({});
        m_bench.view().setUsesStoredList(true);
        m_bench.attempt([&] { m_bench.lookFrom(finding.eye); });
    }
}

void Audits::saveReport(ReportFormat format, const QString& path) {
    if (!m_result) {
        throw Error("There is no report to save: run an audit first.");
    }
    if (m_writer.busy()) {
        throw Error("The last report is still being written. Try again when it is done.");
    }
    m_bench.setActivity("report", {{"Writing the report"}});
    m_writer.start(
        [format, path, result = m_result, assets = m_bench.data().assets](const auto& /*cancelled*/) {
            switch (format) {
            case ReportFormat::Html: writeFile(path, visibility::htmlReport(*assets, *result)); break;
            case ReportFormat::JUnit: writeFile(path, visibility::junitReport(*result)); break;
            case ReportFormat::Baseline: writeFile(path, visibility::baselineText(result->findings)); break;
            }
            return path;
        },
        [this](const QString& saved) {
            m_bench.setActivity("report", {});
            announceSaved(m_bench, saved);
        });
}

CellId subjectOf(const visibility::Finding& finding) {
    const bool hole = finding.kind == visibility::FindingKind::VisibleListMissing && !finding.related.empty();
    return hole ? finding.related.front() : finding.cell;
}

} // namespace ps::panels
