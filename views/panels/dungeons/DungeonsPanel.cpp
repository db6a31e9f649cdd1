#include "views/panels/dungeons/DungeonsPanel.h"

#include "core/audit/reports/FindingText.h"
#include "core/base/QtText.h"
#include "core/content/DungeonNames.h"
#include "views/panels/Extensions.h"
#include "views/panels/findings/Audits.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/ItemView.h"
#include "views/workbench/widgets/Labels.h"
#include "views/workbench/widgets/Models.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>

#include <map>

namespace ps::panels {

using workbench::Item;
using workbench::Row;

DungeonsPanel::DungeonsPanel(workbench::Workbench& bench, const Audits& audits)
    : Panel(bench),
      m_audits(audits),
      m_model(new workbench::RowModel(
          {{"Landblock", 11}, {"Cells", 6, Qt::AlignRight}, {"Faults", 6, Qt::AlignRight}, {"Place", 8}}, this)),
      m_view(new workbench::ItemView(m_model, bench.selection())),
      m_search(workbench::filterBox("Id or name")),
      m_kind(new QComboBox),
      m_total(workbench::plainLabel({}, workbench::LabelStyle::Muted)) {
    m_kind->addItems({"All", "Dungeons", "Buildings", "Underground"}); // then as InteriorSummary::Kind
    QBoxLayout& bar = addBar();
    bar.addWidget(m_search, 1);
    bar.addWidget(m_kind);
    body().addWidget(m_view, 1);
    m_total->setWordWrap(true);
    addBar().addWidget(m_total);
    setFocusProxy(m_search);

    QHeaderView& header = *m_view->header();
    header.setSectionsClickable(true);
    header.setSortIndicatorShown(true);
    header.setSortIndicator(0, Qt::AscendingOrder);
    watch(header, &QHeaderView::sortIndicatorChanged);
    watch(*m_search, &QLineEdit::textChanged);
    watch(*m_kind, &QComboBox::currentIndexChanged);
    watch(audits, &Audits::resultChanged);
    connect(&bench, &workbench::Workbench::dataChanged, this, [this] {
        m_lister.abandon();
        m_interiors.reset();
        m_failure.clear();
    });
    connect(&bench.selection(), &workbench::Selection::changed, this, [this, &bench] {
        if (const auto* cell = bench.selection().as<CellId>(); isVisible()) {
            m_view->reveal(cell ? cell->landblock() : bench.selection().current());
        }
    });
}

void DungeonsPanel::refresh() {
    m_model->setRows({});
    const auto assets = bench().data().assets;
    if (!m_failure.isEmpty()) {
        showEmpty("Cannot list the dungeons", m_failure);
    } else if (!assets || (m_interiors && m_interiors->empty())) {
        showEmpty("No dungeons", "Landblocks that have indoor cells are listed here.");
    } else if (!m_interiors) {
        showEmpty("Listing the dungeons…", {});
        m_lister.start([assets](const JobContext&) { return world::listInteriors(*assets); },
                       [this](std::vector<world::InteriorSummary> interiors) {
                           m_interiors = std::move(interiors);
                           invalidate();
                       },
                       [this](const QString& message) {
                           m_failure = message;
                           invalidate();
                       });
    } else {
        m_model->setRows(matchingRows());
        m_view->reveal(bench().selection().current());
        m_total->setText(qformat("{} of {} · double-click to go", withThousands(m_model->rowCount()),
                                 withThousands(std::ssize(*m_interiors))));
    }
}

std::vector<Row> DungeonsPanel::matchingRows() const {
    std::map<LandblockId, QStringList> names;
    for (const workbench::Bookmark& bookmark : bench().places()) {
        names[bookmark.location.position.landblock()].append(bookmark.name);
    }
    const auto& content = bench().data().content;
    const auto dungeons = content ? content::dungeonNames(*content) : std::map<LandblockId, content::DungeonName>();
    const QString wanted = m_search->text().trimmed();
    const QHeaderView& header = *m_view->header();
    std::multimap<std::pair<long long, QString>, Row> sorted;
    for (const world::InteriorSummary& interior : m_interiors.value_or(std::vector<world::InteriorSummary>())) {
        const auto named = dungeons.find(interior.landblock);
        const QString title = named == dungeons.end() ? qstr(interior.kind) : qstr(named->second.name);
        const QString place = (QStringList{title} + names[interior.landblock]).join(" · ");
        const bool ofKind =
            m_kind->currentIndex() == 0 || m_kind->currentIndex() == static_cast<int>(interior.kind) + 1;
        if (!ofKind || !qformat("{} {}", interior.landblock, place).contains(wanted, Qt::CaseInsensitive)) {
            continue;
        }
        const auto& result = m_audits.result();
        const auto faults = result ? std::ssize(audit::findingsIn(result->findings, interior.landblock)) : 0;
        const std::array<long long, 4> order{interior.landblock.key(), interior.cells, faults, 0};
        sorted.insert({{order.at(header.sortIndicatorSection()), place},
                       {{workbench::linkItem(interior.landblock), workbench::countItem(interior.cells),
                         faults > 0 ? workbench::countItem(faults) : Item(), Item{.text = place, .toolTip = place}}}});
    }
    std::vector<Row> rows;
    rows.reserve(sorted.size());
    for (auto& [key, row] : sorted) {
        rows.push_back(std::move(row));
    }
    if (header.sortIndicatorOrder() == Qt::DescendingOrder) {
        std::ranges::reverse(rows);
    }
    return rows;
}

void addDungeons(Extensions& extensions, const Audits& audits) {
    extensions.panels.push_back({.id = "dungeons",
                                 .title = "Dungeons",
                                 .make = workbench::makerOf<DungeonsPanel>(extensions.bench, audits),
                                 .seats = {{workbench::Layout::Visibility, workbench::Side::Left, 0, 30}}});
}

} // namespace ps::panels
