#include "views/panels/visibility/VisibilityPanel.h"

#include "core/base/QtText.h"
#include "core/visibility/Explanation.h"
#include "views/panels/Extensions.h"
#include "views/panels/visibility/PickLayer.h"
#include "views/panels/visibility/SightLayer.h"
#include "views/panels/visibility/SightRows.h"
#include "views/panels/visibility/SightTools.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/ItemView.h"
#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTabWidget>

namespace ps::panels {

using workbench::ItemView;
using workbench::RowModel;

VisibilityPanel::VisibilityPanel(workbench::Workbench& bench)
    : Panel(bench),
      m_facts(new workbench::FactSheet(bench.selection())),
      m_question(new QLineEdit),
      m_reason(workbench::plainLabel()),
      m_walk(new RowModel({{"Portal", 10}, {"Verdict", 14}, {"Pixels", 7, Qt::AlignRight}}, this)),
      m_walkView(new ItemView(m_walk, bench.selection(), ItemView::Shape::Tree)),
      m_cells(new RowModel({{"Cell", 11}, {"Listed", 7}, {"Reachable", 7}, {"Drawn", 5}}, this)),
      m_cellsView(new ItemView(m_cells, bench.selection())) {
    body().addWidget(m_facts);

    m_walkView->setIndentation(10);
    m_walkView->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_walkView->header()->setResizeContentsPrecision(0);
    m_walkView->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    m_walkView->header()->setStretchLastSection(false);
    m_walkView->header()->setMinimumSectionSize(fontMetrics().horizontalAdvance("0,000,000"));
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(m_walkView, "Portal Walk");
    tabs->addTab(m_cellsView, "Cell Sets");
    body().addWidget(tabs, 1);
    addQuestion(); // below the rows, so that they do not move from under the pointer as the answer grows

    watch(bench.view(), &workbench::ViewState::sightChanged);
    watch(bench.selection(), &workbench::Selection::changed);
}

void VisibilityPanel::addQuestion() {
    m_question->setObjectName("why");
    m_question->setPlaceholderText("Click a cell, or type its id");
    connect(m_question, &QLineEdit::returnPressed, this, [this] { bench().attempt([this] { askAboutTypedCell(); }); });
    QBoxLayout& bar = addBar();
    bar.setContentsMargins(10, 5, 10, 4);
    bar.addWidget(workbench::plainLabel("Why?", workbench::LabelStyle::Heading));
    bar.addWidget(m_question, 1);

    m_question->setToolTip("Why a cell is or is not drawn. Four digits name a cell of the eye's landblock.");

    m_reason->setWordWrap(true);
    m_reason->setContentsMargins(10, 0, 10, 6);
    m_reason->setTextInteractionFlags(Qt::TextSelectableByMouse);
    body().addWidget(m_reason);
}

/// Four digits or fewer name a cell of the eye's landblock.
void VisibilityPanel::askAboutTypedCell() {
    const std::string text = m_question->text().trimmed().toStdString();
    const visibility::Sight* sight = bench().view().sight();
    if (text.empty() || !sight) {
        return;
    }
    const std::uint32_t number = parseDataId(text).value;
    const CellId cell =
        number <= 0xFFFF ? CellId(sight->eye.position.landblock(), static_cast<std::uint16_t>(number)) : CellId(number);
    bench().selection().select(parseCellId(toString(cell)));
}

QString VisibilityPanel::reason() const {
    return m_reason->text();
}

void VisibilityPanel::refresh() {
    const visibility::Sight* latest = bench().view().sight();
    if (!latest || !latest->eye.position.cell) {
        m_walk->setRows({});
        m_unfoldedFrom = {};
        showEmpty("Nothing is in view", "The cells that the camera can see appear here once the world is drawn.");
        return;
    }
    const auto sight = std::make_shared<const visibility::TracedSight>(bench().view().tracedSight());
    const std::vector<visibility::Void> voids = visibility::voidsInView(*sight);
    m_facts->setFacts(sightFacts(*sight, voids));
    m_cells->setRows(cellSetRows(*sight));
    m_walk->setRows(walkRows(sight));
    if (sight->rootSteps > 0 && std::exchange(m_unfoldedFrom, sight->eye.position.cell) != sight->eye.position.cell) {
        for (std::uint32_t root = 0; root < sight->rootSteps; ++root) {
            m_walkView->expand(m_walk->index(static_cast<int>(root), 0));
        }
        if (!sight->unlisted.empty()) {
            unfold(*sight, visibility::explain(*sight, sight->unlisted.front()).path);
        }
    }
    showReason(*sight, voids);
}

void VisibilityPanel::showReason(const visibility::TracedSight& sight, const std::vector<visibility::Void>& voids) {
    const workbench::Target selected = bench().selection().current();
    const bool newlySelected = std::exchange(m_revealed, selected) != selected;
    const auto* cell = std::get_if<CellId>(&selected);
    m_reason->setVisible(cell != nullptr);
    if (newlySelected) {
        m_question->setText(cell ? qstr(*cell) : QString());
    }
    if (!cell) {
        m_reason->clear();
        return;
    }
    const visibility::Explanation explanation = visibility::explain(sight, *cell);
    const auto ofCell = std::ranges::find(voids, *cell, &visibility::Void::cell);
    const bool hasVoid = ofCell != voids.end() && ofCell->isFault() && ofCell->cause != visibility::VoidCause::Unlisted;
    m_reason->setText(qstr(hasVoid ? ofCell->sentence : explanation.sentence));
    if (newlySelected) {
        m_cellsView->reveal(selected);
        if (!m_walkView->hasFocus()) { // or it was chosen there, perhaps by another route
            m_walkView->setCurrentIndex(unfold(sight, explanation.path));
        }
    }
}

/// Gives the row of the path's last step.
QModelIndex VisibilityPanel::unfold(const visibility::TracedSight& sight, const std::vector<std::uint32_t>& path) {
    QModelIndex index;
    std::uint32_t firstSibling = 0;
    for (const std::uint32_t step : path) {
        if (index.isValid()) {
            m_walk->fetchMore(index);
            m_walkView->expand(index);
        }
        index = m_walk->index(static_cast<int>(step - firstSibling), 0, index);
        firstSibling = sight.steps[step].firstChild;
    }
    return index;
}

void addVisibility(Extensions& extensions) {
    using workbench::Layout;
    using workbench::Side;
    auto* tools = new SightTools(extensions.bench, &extensions.viewport);
    extensions.viewport.addLayer<SightLayer>(extensions.bench, *tools);
    extensions.viewport.addLayer<PickLayer>(extensions.bench, *tools);
    extensions.viewportBars.push_back(tools->bar());
    extensions.panels.push_back(
        {.id = "visibility",
         .title = "Visibility",
         .make = workbench::makerOf<VisibilityPanel>(extensions.bench),
         .seats = {{Layout::Visibility, Side::Left, 0, 10}, {Layout::Teleport, Side::Right, 1, 10}}});
}

} // namespace ps::panels
