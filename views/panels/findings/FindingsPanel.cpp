#include "views/panels/findings/FindingsPanel.h"

#include "core/audit/reports/FindingText.h"
#include "core/base/QtText.h"
#include "views/panels/Extensions.h"
#include "views/panels/findings/Audits.h"
#include "views/panels/findings/BaselineActions.h"
#include "views/panels/findings/EvidenceLayer.h"
#include "views/panels/findings/FindingRows.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/FactSheet.h"
#include "views/workbench/widgets/ItemView.h"
#include "views/workbench/widgets/Labels.h"
#include "views/workbench/widgets/LocationText.h"
#include "views/workbench/widgets/SaveDialog.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QScopedValueRollback>

namespace ps::panels {

using audit::Finding;
using audit::Severity;

namespace {

QMenu* reportMenu(workbench::Workbench& bench, Audits& audits, QWidget* parent) {
    auto* menu = new QMenu(parent);
    const auto add = [&](const QString& title, Audits::ReportFormat format, const QString& name) {
        menu->addAction(title + "…", &audits, [&bench, &audits, parent, title, format, name] {
            if (const QString path = askWhereToSave(bench, *parent, {"Export", title, name}); !path.isEmpty()) {
                bench.attempt([&] { audits.saveReport(format, path); });
            }
        });
    };
    add("HTML Report", Audits::ReportFormat::Html, "audit.html");
    add("JUnit XML", Audits::ReportFormat::JUnit, "audit.xml");
    add("Baseline", Audits::ReportFormat::Baseline, "baseline.txt");
    return menu;
}

QPushButton* buttonFor(QAction* action, const QString& text) {
    auto* button = new QPushButton(text);
    button->setToolTip(action->toolTip());
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QPushButton::setEnabled);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QString findingDetailText(const Finding& finding) {
    QStringList lines{qformat("{} {}", finding.message, audit::consequenceOf(finding.kind)), qstr(finding.advice),
                      qstr(audit::sourceText(finding))};
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace

FindingsPanel::FindingsPanel(workbench::Workbench& bench, Audits& audits)
    : Panel(bench),
      m_audits(audits),
      m_model(new workbench::RowModel({{"Finding", 20}, {"Count", 10, Qt::AlignRight}}, this)),
      m_view(new workbench::ItemView(m_model, bench.selection(), workbench::ItemView::Shape::Tree)),
      m_export(new QPushButton("Export")),
      m_options(new QMenu(this)),
      m_status(workbench::plainLabel()),
      m_omissions(workbench::plainLabel()),
      m_progress(new QProgressBar),
      m_cancel(new QPushButton("Cancel")),
      m_filter(workbench::filterBox()),
      m_severity(new QComboBox),
      m_grouping(new QComboBox),
      m_detail(new QWidget),
      m_message(workbench::plainLabel()),
      m_show(new QPushButton("Show Me")) {
    addAuditBar();
    addFilterBar();
    m_view->setHeaderHidden(true);
    m_view->setExpandsOnDoubleClick(false);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    body().addWidget(m_view, 1);
    addDetail();

    connect(m_view, &QTreeView::activated, m_show, &QPushButton::click);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (const Finding* finding = findingAt(index); finding && finding->hasPlace() && !m_following) {
            const CellId cell = subjectOf(*finding);
            this->bench().selection().select(cell ? workbench::Target(cell) : finding->landblock);
        }
        showDetail();
    });
    connect(&bench.selection(), &workbench::Selection::changed, this, &FindingsPanel::followSelection);
    connect(&audits, &Audits::progressed, this, &FindingsPanel::showStatus);
    watch(audits, &Audits::resultChanged);
}

void FindingsPanel::addAuditBar() {
    QBoxLayout& bar = addBar();
    bar.addWidget(buttonFor(bench().actions().find("audit.all"), "Audit All"));
    bar.addWidget(buttonFor(bench().actions().find("audit.here"), "This Landblock"));
    bar.addStretch();
    auto* options = new QPushButton("Options");
    options->setMenu(m_options);
    m_options->setToolTipsVisible(true);
    bar.addWidget(options);

    m_omissions->setWordWrap(true);
    m_omissions->setForegroundRole(QPalette::PlaceholderText);
    m_status->setWordWrap(true);
    m_progress->setTextVisible(false);
    auto* lines = new QVBoxLayout;
    lines->addWidget(m_status);
    lines->addWidget(m_omissions);
    lines->addWidget(m_progress);
    QBoxLayout& state = addBar();
    state.setContentsMargins(8, 0, 6, 2);
    state.addLayout(lines, 1);
    state.addWidget(m_cancel);
    connect(m_cancel, &QPushButton::clicked, &m_audits, &Audits::cancel);

    m_export->setMenu(reportMenu(bench(), m_audits, this));
    m_remedies = &addBar();
    m_remedies->addStretch();
    m_remedies->addWidget(m_export);
}

void FindingsPanel::addOption(QAction* action) {
    m_options->addAction(action);
}

void FindingsPanel::addRemedy(QAction* action, const QString& text) {
    m_remedies->insertWidget(m_remedies->count() - 2, buttonFor(action, text));
}

void FindingsPanel::addFilterBar() {
    m_filter->setObjectName("findingFilter");
    m_severity->addItems({"All", "Errors", "Warnings"});
    m_grouping->addItems({"By kind", "By block"});
    QBoxLayout& bar = addBar();
    bar.addWidget(m_filter, 1);
    bar.addWidget(m_severity);
    bar.addWidget(m_grouping);
    watch(*m_filter, &QLineEdit::textChanged);
    watch(*m_severity, &QComboBox::currentIndexChanged);
    watch(*m_grouping, &QComboBox::currentIndexChanged);
}

void FindingsPanel::addDetail() {
    m_message->setWordWrap(true);
    m_message->setAlignment(Qt::AlignTop);
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QWidget* area = workbench::scrolling(m_message);
    area->setFixedHeight(fontMetrics().lineSpacing() * 7 + 4);

    m_show->setIcon(workbench::iconOf(workbench::icons::eye));
    m_show->setToolTip("Take the camera to where the fault shows. A double click does the same.");
    connect(m_show, &QPushButton::clicked, this, [this] {
        if (const Finding* finding = findingAt(m_view->currentIndex())) {
            m_audits.show(*finding);
        }
    });
    auto* copy = new QPushButton("Copy Viewpoint");
    auto* menu = new QMenu(copy);
    copy->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        if (const Finding* finding = findingAt(m_view->currentIndex()); finding && finding->hasPlace()) {
            workbench::addLocationCopies(*menu, finding->eye);
        }
    });

    auto* grid = new QGridLayout(m_detail);
    grid->setContentsMargins(8, 6, 6, 6);
    grid->addWidget(area, 0, 0, 1, 2);
    grid->addWidget(m_show, 1, 0, Qt::AlignLeft);
    grid->addWidget(copy, 1, 1, Qt::AlignRight);
    body().addWidget(m_detail);
}

QString FindingsPanel::status() const {
    return m_status->text();
}

void FindingsPanel::refresh() {
    constexpr int mostRowsUnfolded = 300;
    const QScopedValueRollback following(m_following, true);
    const Finding* current = m_listed == m_audits.result() ? findingAt(m_view->currentIndex()) : nullptr;
    m_model->setRows({});
    m_listed = m_audits.result();
    if (m_listed) {
        constexpr std::array<std::optional<Severity>, 3> severities{std::nullopt, Severity::Error, Severity::Warning};
        m_model->setRows(findingGroups(m_listed, static_cast<FindingGrouping>(m_grouping->currentIndex()),
                                       {m_filter->text(), severities.at(m_severity->currentIndex())}));
    }
    m_view->setCurrentIndex(m_model->index(0, 0));
    for (int group = 0, unfolded = 0; group < m_model->rowCount() && unfolded < mostRowsUnfolded; ++group) {
        const QModelIndex parent = m_model->index(group, 0);
        m_model->fetchMore(parent);
        unfolded += m_model->rowCount(parent);
        m_view->setExpanded(parent, group == 0 || unfolded <= mostRowsUnfolded);
        for (int row = 0; row < std::min(m_model->rowCount(parent), mostRowsUnfolded); ++row) {
            const QModelIndex index = m_model->index(row, 0, parent);
            m_view->setFirstColumnSpanned(row, parent, true);
            if (findingAt(index) == current || (group == 0 && row == 0)) {
                m_view->setCurrentIndex(index);
            }
        }
    }
    showStatus();
    showDetail();
}

void FindingsPanel::showStatus() {
    const audit::AuditProgress& now = m_audits.progress();
    m_progress->setVisible(m_audits.running());
    m_cancel->setVisible(m_audits.running());
    m_progress->setRange(0, now.landblocks);
    m_progress->setValue(now.landblocksDone);
    const auto& result = m_audits.result();
    m_export->setEnabled(result != nullptr);
    m_omissions->setText(result && !m_audits.running() ? qstr(result->omissions()) : QString());
    m_omissions->setVisible(!m_omissions->text().isEmpty());
    m_status->setToolTip(
        result ? workbench::plainToolTip(qformat("{}\n{}", result->dataName, result->contentName).trimmed())
               : QString());
    if (m_audits.running()) {
        m_status->setText(now.landblocks == 0
                              ? "Auditing…"
                              : qformat("{} of {}, {}", withThousands(now.landblocksDone),
                                        counted(now.landblocks, "landblock"), counted(now.findings, "finding")));
    } else if (m_audits.result()) {
        m_status->setText(qstr(m_audits.result()->summary()));
    } else {
        m_status->setText("An audit finds holes, broken portals and missing records, and takes you to each.");
    }
}

void FindingsPanel::showDetail() {
    const Finding* finding = findingAt(m_view->currentIndex());
    m_detail->setVisible(m_listed && !m_listed->findings.empty());
    m_show->setEnabled(finding != nullptr && finding->hasPlace());
    if (finding) {
        m_message->setText(findingDetailText(*finding));
    } else {
        m_message->setText(m_model->rowCount() == 0 ? "No finding matches the filter." : "");
    }
}

void FindingsPanel::followSelection() {
    const auto* cell = bench().selection().as<CellId>();
    const auto concerns = [cell](const Finding* finding) {
        return finding && (finding->cell == *cell || subjectOf(*finding) == *cell);
    };
    if (!cell || concerns(findingAt(m_view->currentIndex()))) {
        return;
    }
    const QScopedValueRollback following(m_following, true);
    for (int group = 0; group < m_model->rowCount(); ++group) {
        const QModelIndex parent = m_model->index(group, 0);
        m_model->fetchMore(parent);
        for (int row = 0; row < m_model->rowCount(parent); ++row) {
            if (const QModelIndex index = m_model->index(row, 0, parent); concerns(findingAt(index))) {
                m_view->setCurrentIndex(index);
                m_view->scrollTo(index);
                return;
            }
        }
    }
}

const Finding* FindingsPanel::findingAt(const QModelIndex& index) const {
    if (!index.isValid() || !m_listed) {
        return nullptr;
    }
    const std::size_t key = m_model->rowAt(index).key.value_or(m_listed->findings.size());
    return key < m_listed->findings.size() ? &m_listed->findings[key] : nullptr;
}

FindingsPanel& addFindings(Extensions& extensions) {
    auto* audits = new Audits(extensions.bench, &extensions.viewport);
    auto* panel = new FindingsPanel(extensions.bench, *audits);
    addBaselineActions(extensions, *panel);
    extensions.viewport.addLayer<EvidenceLayer>(extensions.bench, extensions.viewport, *audits);
    extensions.panels.push_back({.id = "findings",
                                 .title = "Findings",
                                 .panel = panel,
                                 .seats = {{workbench::Layout::Visibility, workbench::Side::Left, 0, 20}}});
    extensions.tools.push_back({60, {"audit.all"}});
    return *panel;
}

} // namespace ps::panels
