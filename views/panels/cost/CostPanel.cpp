#include "views/panels/cost/CostPanel.h"

#include "core/base/QtText.h"
#include "views/panels/Extensions.h"
#include "views/panels/cost/CostLayer.h"
#include "views/panels/cost/CostTable.h"
#include "views/panels/map/MapPanel.h"
#include "views/panels/map/MapView.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/ItemView.h"
#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>

namespace ps::panels {

CostPanel::CostPanel(workbench::Workbench& bench, MapPanel& map)
    : Panel(bench),
      m_mapView(&map.view()),
      m_layer(std::make_shared<CostLayer>()),
      m_model(new CostTable(this)),
      m_view(new workbench::ItemView(m_model, bench.selection())),
      m_tint(new QCheckBox("Tint the map")),
      m_total(workbench::plainLabel({}, workbench::LabelStyle::Muted)) {
    map.addLayer(m_layer);
    body().addWidget(m_view, 1);
    m_total->setWordWrap(true);
    m_total->setToolTip("Each room counts the listed cells in sight from anywhere in it, and their statics at full "
                        "detail.\nThe landscape and a server's objects are not counted.");
    m_tint->setChecked(true);
    m_tint->setToolTip("The stronger the colour, the more of the sorted column.");
    QBoxLayout& bar = addBar();
    bar.addWidget(m_total, 1);
    bar.addWidget(m_tint);
    setFocusProxy(m_view);

    QHeaderView& header = *m_view->header();
    header.setSectionsClickable(true);
    header.setSortIndicatorShown(true);
    header.setSortIndicator(1, Qt::DescendingOrder);
    watch(header, &QHeaderView::sortIndicatorChanged);
    connect(m_tint, &QCheckBox::toggled, this, &CostPanel::tintMap);
    connect(&bench.view(), &workbench::ViewState::sightChanged, this, &CostPanel::followCamera);
    connect(&bench, &workbench::Workbench::dataChanged, this, &CostPanel::forget);
    connect(&bench.selection(), &workbench::Selection::changed, this, [this, &bench] {
        if (isVisible()) {
            m_view->reveal(bench.selection().current());
        }
    });
    followCamera();
}

void CostPanel::followCamera() {
    const visibility::Sight* const sight = bench().view().sight();
    if (sight != nullptr && sight->eye.position.cell && sight->eye.position.landblock() != m_landblock) {
        m_landblock = sight->eye.position.landblock();
        forget();
    }
}

void CostPanel::forget() {
    m_job.abandon();
    m_rooms.reset();
    m_failure.clear();
    tintMap();
    invalidate();
}

void CostPanel::refresh() {
    const QHeaderView& header = *m_view->header();
    m_model->setRooms(m_rooms.value_or(std::vector<audit::RoomCost>()), header.sortIndicatorSection(),
                      header.sortIndicatorOrder());
    if (!m_failure.isEmpty()) {
        showEmpty("Cannot measure the rooms", m_failure);
    } else if (!bench().data().assets || !m_landblock || (m_rooms && m_rooms->empty())) {
        showEmpty("No rooms here", "Go to a dungeon or a town to rank its rooms by what they cost to draw.");
    } else if (!m_rooms) {
        showEmpty(qformat("Measuring the rooms of {}…", *m_landblock), {});
        measure();
    } else {
        m_total->setText(
            qformat("The most in sight from each of {} · double-click to go", counted(std::ssize(*m_rooms), "room")));
    }
    tintMap();
}

void CostPanel::measure() {
    if (m_job.running() || !m_landblock) {
        return;
    }
    m_job.start(
        [assets = bench().data().assets, block = *m_landblock](const JobContext& job) {
            return audit::rankRooms(*assets, std::array{block}, {}, {.cancelled = [&job] { return job.cancelled(); }});
        },
        [this](audit::RankedRooms ranked) {
            m_rooms = std::move(ranked.rooms);
            invalidate();
        },
        [this](const QString& message) {
            m_failure = message;
            invalidate();
        });
}

void CostPanel::tintMap() {
    const bool tinted = m_rooms && m_tint->isChecked() && isVisible();
    m_layer->setRooms(tinted ? std::span(*m_rooms) : std::span<audit::RoomCost>(),
                      CostTable::measureIn(m_view->header()->sortIndicatorSection()));
    if (m_mapView) {
        m_mapView->updateSoon();
    }
}

void CostPanel::showEvent(QShowEvent* event) {
    Panel::showEvent(event);
    tintMap();
}

void CostPanel::hideEvent(QHideEvent* event) {
    Panel::hideEvent(event);
    tintMap();
}

void addCost(Extensions& extensions, MapPanel& map) {
    workbench::Workbench& bench = extensions.bench;
    extensions.panels.push_back({.id = "cost",
                                 .title = "Cost",
                                 .make = workbench::makerOf<CostPanel>(bench, map),
                                 .seats = {{workbench::Layout::Visibility, workbench::Side::Right, 0, 90, false}}});
    bench.actions().add({.id = "cost.rank",
                         .text = "Rank Rooms by Cost",
                         .menu = "Tools",
                         .group = 10,
                         .help = "List this landblock's rooms by the most that can be drawn from them."},
                        [&bench] {
                            bench.showLayout(workbench::Layout::Visibility);
                            bench.showPanel("cost");
                        });
}

} // namespace ps::panels
