#include "views/panels/changes/ChangesPanel.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/dat/GameData.h"
#include "core/world/Assets.h"
#include "core/world/Places.h"
#include "views/panels/Extensions.h"
#include "views/panels/changes/ChangeRows.h"
#include "views/panels/changes/ChangesMapLayer.h"
#include "views/panels/changes/NewFindings.h"
#include "views/panels/changes/OldWorldLayer.h"
#include "views/panels/findings/FindingsPanel.h"
#include "views/panels/map/MapPanel.h"
#include "views/panels/map/MapView.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/ItemView.h"
#include "views/workbench/widgets/Labels.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace ps::panels {

using workbench::ItemView;
using workbench::Workbench;

namespace {

QString comparisonStatus(const DataComparison& comparison) {
    const audit::DataChanges& changes = comparison.changes;
    QStringList sentences{qformat("Since {}: {}", comparison.oldName(), changes.summary())};
    for (const std::string& sentence : changes.loneFiles) {
        sentences.append(qstr(sentence));
    }
    if (!changes.notCompared.empty()) {
        sentences.append(qstr(changes.notCompared.front()));
    }
    const auto shared = std::ranges::count_if(changes.records, [](const audit::RecordChange& record) {
        const bool art = record.file == dat::FileKind::Portal || record.file == dat::FileKind::Highres;
        return art && record.kind != audit::RecordChange::Kind::Added &&
               dat::typeOf(record.id, record.file) != dat::RecordType::Iteration;
    });
    if (shared != 0) {
        sentences.append(qformat("Not on the map: {} that any place may use", counted(shared, "record")));
    }
    return sentences.join(". ") + '.';
}

} // namespace

ChangesPanel::ChangesPanel(Workbench& bench, Changes& changes, OldWorldLayer& oldWorld, NewFindings& newFindings)
    : Panel(bench),
      m_changes(changes),
      m_oldWorld(oldWorld),
      m_model(new workbench::RowModel(changeColumns(), this)),
      m_view(new ItemView(m_model, bench.selection(), ItemView::Shape::Tree)),
      m_filter(workbench::filterBox("Filter by id, field or value")),
      m_summary(workbench::plainLabel({}, workbench::LabelStyle::Muted)),
      m_detail(workbench::plainLabel()) {
    auto* flip = new QPushButton("Show Old");
    flip->setToolTip("Flip the viewport between the old data and the new. The player stays in the new.");
    connect(flip, &QPushButton::clicked, &oldWorld.flip(), &QAction::trigger);
    connect(&oldWorld.flip(), &QAction::toggled, flip,
            [flip](bool old) { flip->setText(old ? "Show New" : "Show Old"); });

    auto* audit = new QPushButton("Audit What Is New");
    audit->setToolTip("List only the faults that the old data does not have, and those that are fixed.");
    connect(audit, &QPushButton::clicked, this, [this, &newFindings] {
        if (m_changes.result()) {
            this->bench().attempt([&] { newFindings.since(m_changes.result()->old); });
        }
    });
    auto* stop = new QToolButton;
    stop->setIcon(workbench::iconOf(workbench::icons::close));
    stop->setToolTip("Stop comparing");
    stop->setAccessibleName(stop->toolTip());
    connect(stop, &QToolButton::clicked, &changes, &Changes::stop);

    QBoxLayout& bar = addBar();
    bar.addWidget(flip);
    bar.addWidget(audit);
    bar.addStretch();
    bar.addWidget(stop);
    for (QWidget* part : std::initializer_list<QWidget*>{m_summary, m_filter}) {
        QBoxLayout& row = addBar();
        row.setContentsMargins(6, 0, 6, 5);
        row.addWidget(part);
    }
    body().addWidget(m_view, 1);
    addBar().addWidget(m_detail);
    m_summary->setWordWrap(true);
    m_detail->setWordWrap(true);
    m_detail->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setFocusProxy(m_view);

    m_view->setExpandsOnDoubleClick(false);
    connect(m_view, &ItemView::doubleClicked, this, &ChangesPanel::visitRow);
    connect(m_view, &ItemView::clicked, this, [this](const QModelIndex& index) {
        if (const audit::RecordChange* removed = removedCellAt(index)) {
            this->bench().selection().select(removed->cell());
        }
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        const std::vector<workbench::Item>& items = m_model->rowAt(index).items;
        m_detail->setText(items.empty() ? QString() : items.back().toolTip); // which the narrow column cuts short
    });
    connect(m_filter, &QLineEdit::textChanged, this, &ChangesPanel::listRows);
    connect(&bench.selection(), &workbench::Selection::changed, this, &ChangesPanel::followSelection);
    watch(changes, &Changes::changed);
}

void ChangesPanel::refresh() {
    if (m_listed != m_changes.result()) {
        m_listed = m_changes.result();
        listRows();
    }
    if (m_changes.running()) {
        showEmpty("Comparing…", "The status bar shows how far it is.");
    } else if (!m_listed) {
        showEmpty("Nothing is being compared",
                  "Tools > Compare with Other Data… lists what has changed since an older release.");
    } else if (m_listed->changes.records.empty()) {
        showEmpty(m_listed->changes.notCompared.empty() ? "No differences" : "Not all could be compared",
                  comparisonStatus(*m_listed));
    } else {
        m_summary->setText(comparisonStatus(*m_listed));
        m_summary->setToolTip(workbench::plainToolTip(QDir::toNativeSeparators(m_listed->old->data().folder())));
    }
}

/// A short list comes opened out.
void ChangesPanel::listRows() {
    constexpr int mostOpened = 30;
    m_model->setRows(m_listed ? changeRows(m_listed, m_filter->text().trimmed()) : std::vector<workbench::Row>());
    if (!m_listed || m_model->rowCount() > mostOpened ||
        (m_filter->text().isEmpty() && m_listed->changes.records.size() > 1000)) {
        return;
    }
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const QModelIndex group = m_model->index(row, 0);
        m_model->fetchMore(group);
        m_view->expand(group);
        const int records = m_model->rowCount(group);
        for (int record = 0; records <= mostOpened && record < records; ++record) {
            m_view->expand(m_model->index(record, 0, group));
        }
    }
}

void ChangesPanel::followSelection() {
    const workbench::Selection& selection = bench().selection();
    const CellId* cell = selection.as<CellId>();
    if (const audit::RecordChange* removed = removedCellAt(m_view->currentIndex());
        removed && cell && removed->cell() == *cell) {
        return;
    }
    for (int row = 0; cell && row < m_model->rowCount(); ++row) {
        if (const QModelIndex group = m_model->index(row, 0);
            m_model->rowAt(group).key == rowKeyOf(cell->landblock())) {
            m_model->fetchMore(group);
        }
    }
    m_view->reveal(selection.current());
}

const audit::RecordChange* ChangesPanel::removedCellAt(const QModelIndex& index) const {
    const bool isRecord = m_listed && index.parent().isValid() && !index.parent().parent().isValid();
    const audit::RecordChange* record = isRecord ? recordOfRow(*m_listed, m_model->rowAt(index)) : nullptr;
    return record && record->cell() && record->kind == audit::RecordChange::Kind::Removed ? record : nullptr;
}

/// The view itself goes to the rows that have a target and no children.
void ChangesPanel::visitRow(const QModelIndex& index) {
    const QModelIndex first = index.siblingAtColumn(0);
    const auto target = first.data(workbench::targetRole).value<workbench::Target>();
    if (const audit::RecordChange* removed = removedCellAt(first)) {
        bench().attempt([&] { visitRemovedCell(removed->cell()); });
    } else if (m_model->hasChildren(index) && !workbench::isNothing(target)) {
        bench().selection().visit(target);
    }
    if (std::holds_alternative<DataId>(target)) {
        bench().showPanel("inspector");
    }
    m_view->expand(first);
}

/// No player can stand there, so the camera goes alone, into the old data.
void ChangesPanel::visitRemovedCell(CellId id) {
    constexpr float eyeHeight = 1.5F;
    const LandblockId block = id.landblock();
    if (bench().data().ownAssets()->data().entries(dat::FileKind::Cell, dat::IdRange::of(block)).empty()) {
        throw Error("Only the old data has landblock {}. Open that data to go there.", block);
    }
    Position eye = world::resolveLocation(*m_listed->old, {Location::Kind::InCell, {id}});
    eye.frame.origin.z += eyeHeight;
    if (!bench().state() || !bench().state()->world.isFull(block)) {
        bench().goTo({Location::Kind::InLandblock, {CellId(block, 0xFFFF)}});
    }
    bench().view().lookFrom(eye);
    m_oldWorld.flip().setChecked(true);
}

void addChanges(Extensions& extensions, FindingsPanel& findings, MapPanel& map) {
    Workbench& bench = extensions.bench;
    viewport::Viewport& viewport = extensions.viewport;
    auto* changes = new Changes(bench, &viewport);
    bench.actions().add({.id = "changes.compare",
                         .text = "Compare with Other Data…",
                         .menu = "Tools",
                         .group = 30,
                         .help = "List what has changed in the open data since an older set of DAT files."},
                        [&bench, &viewport, changes] {
                            if (const QString path = askForOldData(bench, viewport); !path.isEmpty()) {
                                changes->compareWith(path);
                                bench.showLayout(workbench::Layout::Visibility);
                                bench.showPanel("changes");
                                viewport.setFocus(); // a text box would swallow the flip key
                            }
                        });
    auto* newFindings = new NewFindings(bench, findings.audits(), &viewport);
    findings.addOption(
        bench.actions().add({.id = "audit.against",
                             .text = "Only What Is New Since…",
                             .help = "List only the faults that older data does not have, and those that are fixed."},
                            [&bench, &viewport, newFindings] {
                                if (const QString path = askForOldData(bench, viewport); !path.isEmpty()) {
                                    newFindings->since(openOldData(bench, path));
                                }
                            }));

    const auto marks = std::make_shared<ChangesMapLayer>();
    map.addLayer(marks);
    QObject::connect(changes, &Changes::changed, &map, [marks, changes, &map] {
        marks->show(changes->result());
        map.view().update();
    });
    auto& oldWorld = viewport.addLayer<OldWorldLayer>(bench, viewport, *changes);
    extensions.panels.push_back({.id = "changes",
                                 .title = "Changes",
                                 .make = workbench::makerOf<ChangesPanel>(bench, *changes, oldWorld, *newFindings),
                                 .seats = {{workbench::Layout::Visibility, workbench::Side::Left, 0, 40, false}}});
}

} // namespace ps::panels
