#include "views/panels/repair/RepairDialog.h"

#include "core/audit/repair/Repair.h"
#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/dat/GameData.h"
#include "core/dat/container/DataFolder.h"
#include "core/world/Assets.h"
#include "views/panels/Extensions.h"
#include "views/panels/findings/Audits.h"
#include "views/panels/findings/FindingsPanel.h"
#include "views/panels/repair/RepairRows.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/ItemView.h"
#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScopeGuard>
#include <QTabWidget>

namespace ps::panels {
namespace {

constexpr int repairProgressSteps = 200;

/// Beside the open data if that can be written to, and under a name that is not in use.
QString suggestedRepairFolder(const workbench::OpenData& data) {
    const QFileInfo open(data.assets->data().folder());
    const bool beside = !data.demo && QFileInfo(open.path()).isWritable();
    const QString stem =
        QDir(beside ? open.path() : QDir::homePath()).filePath((data.demo ? "demo" : open.fileName()) + "-repaired");
    QString path = stem;
    for (int number = 2; QFileInfo::exists(path); ++number) {
        path = qformat("{}-{}", stem, number);
    }
    return QDir::toNativeSeparators(path);
}

QString remainderText(const audit::AuditResult& remaining) {
    if (remaining.findings.empty()) {
        return "The cells then pass their checks. Routes and server content are neither mended nor judged here.";
    }
    return qformat(
        "What remains needs a builder: {} and {}. Routes and server content are neither mended nor judged here.",
        counted(remaining.count(audit::Severity::Error), "error"),
        counted(remaining.count(audit::Severity::Warning), "warning"));
}

QLabel* wrappedRepairLabel(workbench::LabelStyle style) {
    QLabel* const label = workbench::plainLabel({}, style);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

/// Passes progress on to the GUI thread whenever the bar would move.
std::function<void(std::string_view, float)> steppedProgress(const JobContext& job,
                                                             const std::function<void(const QString&, float)>& show) {
    return [&job, show, shown = -1](std::string_view what, float done) mutable {
        if (const int step = static_cast<int>(done * repairProgressSteps); std::exchange(shown, step) != step) {
            job.reportProgress([show, text = qstr(what), done] { show(text, done); });
        }
    };
}

} // namespace

RepairDialog::RepairDialog(workbench::Workbench& bench, Audits& audits, QWidget* parent)
    : QDialog(parent),
      m_bench(bench),
      m_audits(audits),
      m_changes(new RepairTable(RepairTable::Part::Changes, this)),
      m_remaining(new RepairTable(RepairTable::Part::Remaining, this)),
      m_heading(wrappedRepairLabel(workbench::LabelStyle::Heading)),
      m_note(wrappedRepairLabel(workbench::LabelStyle::Plain)),
      m_tabs(new QTabWidget),
      m_detail(wrappedRepairLabel(workbench::LabelStyle::Plain)),
      m_folder(new QLineEdit),
      m_folderRow(folderRow()),
      m_failure(wrappedRepairLabel(workbench::LabelStyle::Plain)),
      m_progress(new QProgressBar),
      m_next(new QPushButton),
      m_close(new QPushButton) {
    setObjectName("repair");
    setWindowTitle("Repair");
    resize(860, 560);
    addTable(m_changes);
    addTable(m_remaining);
    m_detail->setAlignment(Qt::AlignTop);
    m_detail->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_failure->setObjectName("failure");
    m_progress->setRange(0, repairProgressSteps);
    m_progress->setTextVisible(false);
    m_next->setObjectName("next");
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(m_next, QDialogButtonBox::AcceptRole);
    buttons->addButton(m_close, QDialogButtonBox::RejectRole);

    auto* column = new QVBoxLayout(this);
    column->addWidget(m_heading);
    column->addWidget(m_note);
    column->addWidget(m_tabs, 1);
    for (QWidget* const widget :
         std::initializer_list<QWidget*>{m_detail, m_folderRow, m_failure, m_progress, buttons}) {
        column->addWidget(widget);
    }
    m_next->setDefault(true);

    connect(m_tabs, &QTabWidget::currentChanged, this, &RepairDialog::showDetail);
    connect(m_next, &QPushButton::clicked, this, [this] { m_stage == Stage::Written ? openWritten() : write(); });
    connect(m_close, &QPushButton::clicked, this, [this] { m_stage == Stage::Writing ? m_job.cancel() : reject(); });
    connect(&bench, &workbench::Workbench::dataChanged, this, &RepairDialog::reject);
}

void RepairDialog::addTable(RepairTable* table) {
    auto* view = new workbench::ItemView(table, m_bench.selection());
    m_tabs->addTab(view, {});
    connect(view->selectionModel(), &QItemSelectionModel::currentChanged, this, &RepairDialog::showDetail);
}

QWidget* RepairDialog::folderRow() {
    auto* row = new QWidget;
    auto* browse = new QPushButton("Browse…");
    browse->setAutoDefault(false);
    m_folder->setObjectName("folder");
    m_folder->setAccessibleName("Folder for the repaired files");
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins(0, 0, 0, 0);
    line->addWidget(workbench::plainLabel("New or empty folder"));
    line->addWidget(m_folder, 1);
    line->addWidget(browse);
    connect(browse, &QPushButton::clicked, this, [this] {
        const QString picked = QFileDialog::getExistingDirectory(this, "Folder for the Repaired Files",
                                                                 QFileInfo(m_folder->text()).path());
        if (!picked.isEmpty()) {
            m_folder->setText(QDir::toNativeSeparators(picked));
        }
    });
    return row;
}

void RepairDialog::begin() {
    const std::shared_ptr<const world::Assets> assets = m_bench.data().ownAssets();
    if (!assets) {
        throw Error("There is nothing to repair: no game data is open.");
    }
    if (isVisible()) {
        raise();
        activateWindow();
        return;
    }
    m_scope = m_audits.scope();
    m_plan.reset();
    m_folder->setText(suggestedRepairFolder(m_bench.data()));
    const auto showStep = std::bind_front(&RepairDialog::showProgress, this);
    m_job.start(
        [assets, scope = m_scope, showStep](const JobContext& job) {
            const auto progress = steppedProgress(job, showStep);
            const auto planning = [&progress](const audit::AuditProgress& now) {
                progress("Looking for what can be mended",
                         static_cast<float>(now.landblocksDone) / static_cast<float>(now.landblocks));
            };
            return audit::planRepair(*assets, scope.empty() ? audit::auditableLandblocks(*assets) : scope,
                                     {.progress = planning, .cancelled = [&job] { return job.cancelled(); }});
        },
        [this](audit::RepairPlan plan) {
            m_plan = std::make_shared<const audit::RepairPlan>(std::move(plan));
            showPlan();
        },
        [this](const QString& message) {
            reject();
            m_bench.announce({"The repair could not be planned: " + message, workbench::Tone::Bad});
        });
    enter(Stage::Planning, "Looking for what can be mended…", "Nothing is written until you have seen the changes.");
    show();
}

void RepairDialog::reject() {
    m_job.abandon();
    QDialog::reject();
}

void RepairDialog::enter(Stage stage, const QString& heading, const QString& note) {
    if (stage == Stage::Planning || m_stage == Stage::Planning) {
        m_changes->setPlan(m_plan);
        m_remaining->setPlan(m_plan);
        m_tabs->setTabText(0, m_plan ? qformat("Changes ({})", withThousands(m_changes->rowCount())) : "Changes");
        m_tabs->setTabText(1, m_plan ? qformat("Remaining ({})", withThousands(m_remaining->rowCount())) : "Remaining");
        m_tabs->setCurrentIndex(m_changes->rowCount() == 0 && m_remaining->rowCount() != 0 ? 1 : 0);
    }
    m_stage = stage;
    const bool busy = stage == Stage::Planning || stage == Stage::Writing;
    const bool pointless = m_plan && m_plan->mends.empty();
    m_heading->setText(heading);
    m_note->setText(note);
    m_folderRow->setVisible(stage != Stage::Written && !pointless);
    m_folderRow->setEnabled(stage != Stage::Writing);
    m_failure->hide();
    m_progress->setVisible(busy);
    m_progress->setValue(0);
    m_next->setText(stage == Stage::Written ? "Open and Audit the Repaired Files" : "Write Repaired Files");
    m_next->setVisible(!pointless);
    m_next->setEnabled(!busy);
    m_close->setText(stage == Stage::Written || pointless ? "Close" : "Cancel");
    if (!busy) {
        m_next->setFocus();
    }
    showDetail();
}

void RepairDialog::showProgress(const QString& what, float done) {
    m_heading->setText(what + "…");
    m_progress->setValue(static_cast<int>(done * repairProgressSteps));
}

void RepairDialog::showPlan() {
    QStringList notes{remainderText(m_plan->remaining)};
    if (!m_scope.empty()) {
        notes += qformat("Only {} was looked at, as in the last audit; Audit All takes in the rest.",
                         m_scope.size() == 1 ? toString(m_scope.front()) : "a part of the world");
    }
    if (!m_plan->mends.empty()) {
        notes += "A whole new set of DAT files is written, and the open ones stay as they are.";
    }
    enter(Stage::Preview, qstr(m_plan->summary()), notes.join(' '));
}

void RepairDialog::showDetail() {
    const RepairTable& table = m_tabs->currentIndex() == 0 ? *m_changes : *m_remaining;
    const auto* view = static_cast<const workbench::ItemView*>(m_tabs->currentWidget());
    const QString text = table.detail(view->currentIndex().row());
    const bool hint = text.isEmpty() && table.rowCount() != 0;
    m_detail->setForegroundRole(hint ? QPalette::PlaceholderText : QPalette::WindowText);
    m_detail->setText(hint ? "Click a row to read all of it, or double-click to go there." : text);
}

void RepairDialog::showFailure(const QString& message) {
    showPlan();
    workbench::setTone(*m_failure, workbench::Tone::Bad);
    m_failure->setText("Nothing was written: " + message + '.');
    m_failure->show();
}

void RepairDialog::write() {
    const QString folder = QDir::fromNativeSeparators(m_folder->text().trimmed());
    if (QDir::isRelativePath(folder)) {
        showFailure("give the folder's whole path, or press Browse");
        return;
    }
    const auto showStep = std::bind_front(&RepairDialog::showProgress, this);
    m_job.start(
        [assets = m_bench.data().ownAssets(), plan = m_plan, folder, showStep](const JobContext& job) {
            return audit::writeRepair(
                *assets, *plan, folder,
                {.progress = steppedProgress(job, showStep), .cancelled = [&job] { return job.cancelled(); }});
        },
        [this](const std::optional<QString>& path) { path ? showWritten(*path) : showPlan(); },
        [this](const QString& message) { showFailure(message); });
    enter(Stage::Writing, "Writing the DAT files…", m_note->text());
}

void RepairDialog::showWritten(const QString& path) {
    m_written = path;
    const QString news = qformat("Wrote the repaired files to {}", m_folder->text().trimmed());
    m_bench.log().add(qformat("{}: {}.", news, m_plan->summary()), workbench::Tone::Good);
    enter(Stage::Written, news, qformat("{} {}", remainderText(m_plan->remaining), audit::repairDeliveryNote()));
}

/// The content, the baseline and the player's place stay, since it is the same world.
void RepairDialog::openWritten() {
    accept();
    m_bench.attempt([this] {
        workbench::OpenData repaired = m_bench.data();
        repaired.assets = std::make_shared<const world::Assets>(std::make_shared<const dat::GameData>(m_written));
        repaired.namedFile = dat::findDataFolder(m_written).namedFile;
        repaired.demo = false;
        // Before the session starts, which would otherwise offer an audit.
        const auto auditing =
            connect(&m_bench, &workbench::Workbench::dataChanged, this, [this, baseline = m_audits.baseline()] {
                m_audits.setBaseline(baseline);
                m_audits.start(m_scope);
            });
        const auto stopAuditing = qScopeGuard([&auditing] { disconnect(auditing); });
        const Position feet = m_bench.state() ? m_bench.state()->position() : Position();
        bool opened = false;
        try {
            opened =
                m_bench.open(repaired, feet.cell ? std::optional(Location{Location::Kind::Exact, feet}) : std::nullopt);
        } catch (const Error&) {
            opened = m_bench.open(repaired); // a replay's player may stand where this data has no place
        }
        if (opened) {
            m_bench.recents().add(workbench::RecentKind::Folder, m_bench.data().path());
        }
    });
}

void addRepair(Extensions& extensions, FindingsPanel& findings) {
    workbench::Workbench& bench = extensions.bench;
    QAction* const action = bench.actions().add(
        {.id = "audit.repair",
         .text = "Repair…",
         .menu = "Tools",
         .group = 10,
         .help = "Preview the faults that have one right answer, and write new DAT files with those mended."},
        [&bench, &findings, parent = &extensions.viewport] {
            auto* const dialog = dynamic_cast<RepairDialog*>(parent->findChild<QDialog*>("repair"));
            (dialog != nullptr ? dialog : new RepairDialog(bench, findings.audits(), parent))->begin();
        });
    findings.addRemedy(action, "Repair…");
}

} // namespace ps::panels
