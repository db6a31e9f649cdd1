#include "views/panels/findings/Audits.h"

#include "core/audit/ReleaseAudit.h"
#include "core/audit/reports/Baseline.h"
#include "core/audit/reports/Reports.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "views/panels/findings/ReportPictures.h"
#include "views/render/Offscreen.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/SaveDialog.h"

#include <QAction>
#include <QFileInfo>

namespace ps::panels {

using audit::AuditResult;
using workbench::Tone;
using workbench::Workbench;

namespace {

/// `show` is called at most a few hundred times, on the GUI thread.
AuditResult auditInJob(const JobContext& job, const world::Assets& assets, const audit::AuditScope& scope,
                       const std::function<void(const audit::AuditProgress&)>& show) {
    const auto progress = [&](const audit::AuditProgress& now) {
        constexpr int reports = 200;
        if (now.landblocksDone % (now.landblocks / reports + 1) == 0 || now.landblocksDone == now.landblocks) {
            job.reportProgress([show, now] { show(now); });
        }
    };
    return audit::auditRelease(assets, scope, {.progress = progress, .cancelled = [&job] { return job.cancelled(); }});
}

/// Without a surface, or if nothing can be drawn on it, it has no pictures.
std::string illustratedReport(const JobContext& job, const std::shared_ptr<const world::Assets>& assets,
                              const AuditResult& result, QOffscreenSurface* surface) {
    audit::FindingPictures pictures;
    try {
        if (surface != nullptr && !result.findings.empty()) {
            render::Offscreen offscreen(assets, *surface);
            pictures = reportPictures(offscreen, *assets, result, [&job] { return job.cancelled(); });
        }
    } catch (const Error&) {
        pictures.clear();
    }
    return audit::htmlReport(*assets, result, pictures);
}

std::string baselineToSave(const QString& path, const AuditResult& result) {
    constexpr qint64 largestBaseline = qint64{1} << 26;
    const QFileInfo file(path);
    const Bytes earlier = file.isFile() && file.size() <= largestBaseline ? readFile(path) : Bytes();
    if (!audit::claimsToBeBaseline(earlier)) {
        return audit::baselineText(result.findings);
    }
    try {
        return audit::updatedBaseline(earlier, result);
    } catch (const Error& error) {
        throw Error("cannot update the baseline {}: {}", path, error.what());
    }
}

} // namespace

Audits::Audits(Workbench& bench, QObject* parent) : QObject(parent), m_bench(bench) {
    addActions();
    connect(&bench, &Workbench::dataChanged, this, &Audits::takeUpData);
    connect(&bench, &Workbench::sessionChanged, this, &Audits::offerAudit);
}

void Audits::addActions() {
    constexpr workbench::IconShape checklist{"M 3.5 7 L 5.5 9 9 5 M 12 7 L 20.5 7 M 4 14.5 L 8.5 19 M 8.5 14.5 L 4 19 "
                                             "M 12 17 L 20.5 17"};
    m_walkAll = m_bench.actions().addToggle(
        {.id = "audit.routes",
         .text = "Walk All Routes",
         .help = "Have audits walk every dungeon with a player's body, though no entrance to it is known."});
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
    if (!m_bench.data().ownAssets()) {
        throw Error("There is nothing to audit: no game data is open.");
    }
    m_scope = std::move(landblocks);
    m_offerDue = false;
    run();
    m_bench.showLayout(workbench::Layout::Visibility);
    m_bench.showPanel("findings");
}

void Audits::run() {
    const auto show = [this](const audit::AuditProgress& progress) { showProgress(progress); };
    const audit::AuditScope scope{.landblocks = m_scope.empty() ? std::nullopt : std::optional(m_scope),
                                  .content = m_bench.data().content,
                                  .routes = m_walkAll->isChecked() ? audit::AuditScope::Routes::All
                                                                   : audit::AuditScope::Routes::Usual};
    m_audited = scope;
    m_auditor.start([assets = m_bench.data().ownAssets(), scope,
                     show](const JobContext& job) { return auditInJob(job, *assets, scope, show); },
                    [this](AuditResult result) { finish(std::make_shared<const AuditResult>(std::move(result))); },
                    [this](const QString& message) {
                        m_bench.announce({"The audit failed: " + message, Tone::Bad});
                        finish(nullptr);
                    });
    showProgress({});
}

void Audits::showProgress(const audit::AuditProgress& progress) {
    m_progress = progress;
    const float fraction = progress.landblocks == 0
                               ? -1
                               : static_cast<float>(progress.landblocksDone) / static_cast<float>(progress.landblocks);
    m_bench.setActivity("audit", {{"Auditing", fraction, [this] { cancel(); }}});
    emit progressed();
}

void Audits::finish(std::shared_ptr<const AuditResult> result) {
    m_whole = std::move(result);
    leaveOutBaseline();
    m_bench.setActivity("audit", {});
    if (m_result) {
        m_bench.log().add("Audit: " + qstr(m_result->summary()));
    }
    emit progressed();
    emit resultChanged();
}

void Audits::setBaseline(std::optional<Baseline> baseline) {
    if (baseline) {
        AuditResult nothing;
        audit::applyBaseline(nothing, baseline->text);
    }
    m_baseline = std::move(baseline);
    leaveOutBaseline();
    emit progressed();
    emit resultChanged();
}

void Audits::leaveOutBaseline() {
    m_result = m_whole;
    if (m_whole && m_baseline) {
        auto rest = std::make_shared<AuditResult>(*m_whole);
        rest->knownFrom = m_baseline->name.toStdString();
        audit::applyBaseline(*rest, m_baseline->text);
        rest->fixed.insert(rest->fixed.end(), m_baseline->gone.begin(), m_baseline->gone.end());
        m_result = std::move(rest);
    }
}

/// The same files again means a reload, after which an author wants to know whether the fault is gone.
void Audits::takeUpData() {
    if (std::exchange(m_patched, m_bench.data().unpatched != nullptr) || m_patched) {
        return; // only a server's patches have come or gone
    }
    const bool reloaded = std::exchange(m_dataKey, m_bench.data().key()) == m_bench.data().key();
    const bool audited = running() || m_result;
    m_auditor.abandon();
    if (!reloaded) {
        m_baseline.reset();
    }
    finish(nullptr);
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
                      [this] { m_bench.settings().setValue("auditOffer", "declined"); },
                      m_bench.actions().find("audit.all")});
}

std::span<const audit::Finding> Audits::findings() const {
    return m_result ? m_result->findings : std::span<const audit::Finding>();
}

void Audits::show(const audit::Finding& finding) {
    if (finding.hasPlace()) {
        const CellId cell = subjectOf(finding);
        m_bench.selection().select(cell ? workbench::Target(cell) : finding.landblock);
        m_bench.view().setFrozenEye({});
        m_bench.view().setUsesStoredList(true);
        emit shown(finding);
    }
}

void Audits::saveReport(ReportFormat format, const QString& path) {
    if (!m_result) {
        throw Error("There is no report to save: run an audit first.");
    }
    if (m_writer.running()) {
        throw Error("The last report is still being written. Try again when it is done.");
    }
    if (format == ReportFormat::Html && !m_pictureSurface) {
        m_pictureSurface = render::surfaceForWorker();
    }
    m_bench.setActivity("report", {{"Writing the report"}});
    m_writer.start(
        [format, path, result = m_result, whole = m_whole, assets = m_bench.data().ownAssets(),
         surface = m_pictureSurface.get()](const JobContext& job) {
            switch (format) {
            case ReportFormat::Html: writeFile(path, illustratedReport(job, assets, *result, surface)); break;
            case ReportFormat::JUnit: writeFile(path, audit::junitReport(*result)); break;
            case ReportFormat::Baseline: writeFile(path, baselineToSave(path, *whole)); break;
            }
            return path;
        },
        [this](const QString& saved) {
            m_bench.setActivity("report", {});
            announceSaved(m_bench, saved);
        },
        [this](const QString& message) {
            m_bench.setActivity("report", {});
            m_bench.announce({message, Tone::Bad});
        });
}

CellId subjectOf(const audit::Finding& finding) {
    const bool hole = finding.kind == audit::FindingKind::VisibleListMissing && !finding.related.empty();
    return hole ? finding.related.front() : finding.cell;
}

} // namespace ps::panels
