#pragma once

#include "core/audit/ReleaseAudit.h"
#include "core/base/BackgroundJob.h"
#include "core/base/Bytes.h"

#include <QOffscreenSurface>

class QAction;

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

/// The window's audit of the open data, and its latest result, which several panels show.
class Audits : public QObject {
    Q_OBJECT

public:
    enum class ReportFormat { Html, JUnit, Baseline };

    Audits(workbench::Workbench& bench, QObject* parent);

    /// No landblocks means all. Brings up the Visibility layout and the Findings panel.
    void start(std::vector<LandblockId> landblocks = {});
    void cancel() { m_auditor.cancel(); }
    bool running() const { return m_auditor.running(); }
    const audit::AuditProgress& progress() const { return m_progress; }

    /// The landblocks of the latest audit of this data. Empty for all, or if there has been none.
    std::vector<LandblockId> scope() const { return running() || m_result ? m_scope : std::vector<LandblockId>(); }

    /// Null before the first audit of this data.
    const std::shared_ptr<const audit::AuditResult>& result() const { return m_result; }
    std::span<const audit::Finding> findings() const;

    /// The same before any baseline is applied, and what it was asked to look at.
    const std::shared_ptr<const audit::AuditResult>& wholeResult() const { return m_whole; }
    const audit::AuditScope& audited() const { return m_audited; }

    /// Findings that are accepted, and so left out of result().
    struct Baseline {
        Bytes text;
        QString name;                       ///< Ends a sentence: "known.txt", "the old data".
        std::vector<std::string> gone = {}; ///< Entries that count as fixed, although their landblocks are not audited.
    };

    /// Takes effect at once, and lasts until other data is opened. Throws an Error if the text is no baseline.
    void setBaseline(std::optional<Baseline> baseline);
    const std::optional<Baseline>& baseline() const { return m_baseline; }

    /// Selects its cell, and has the viewport show the fault.
    void show(const audit::Finding& finding);

    /// In the background. The log tells when it is done. A baseline that is there keeps what was not audited.
    void saveReport(ReportFormat format, const QString& path);

signals:
    void resultChanged();
    void shown(const ps::audit::Finding& finding);

    /// Also when an audit starts and ends.
    void progressed();

private:
    void addActions();
    void run();
    void showProgress(const audit::AuditProgress& progress);
    void finish(std::shared_ptr<const audit::AuditResult> result);
    void leaveOutBaseline();
    void takeUpData();
    void offerAudit();

    workbench::Workbench& m_bench;
    BackgroundJob m_auditor;
    std::unique_ptr<QOffscreenSurface> m_pictureSurface; ///< The writer draws on it, so it must outlive that.
    BackgroundJob m_writer;
    QAction* m_walkAll = nullptr;
    QString m_dataKey;
    bool m_patched = false;
    std::vector<LandblockId> m_scope;
    audit::AuditScope m_audited;
    audit::AuditProgress m_progress;
    std::optional<Baseline> m_baseline;
    std::shared_ptr<const audit::AuditResult> m_whole; ///< Before the baseline is applied.
    std::shared_ptr<const audit::AuditResult> m_result;
    bool m_offerDue = false;
};

/// The cell to select for a finding: for a hole the one that is not drawn, otherwise the one at fault. May be none.
CellId subjectOf(const audit::Finding& finding);

} // namespace ps::panels
