#include "views/panels/assets/AssetsPanel.h"

#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/world/Assets.h"
#include "views/panels/Extensions.h"
#include "views/panels/assets/RecordGrid.h"
#include "views/panels/assets/RecordPage.h"
#include "views/panels/assets/RecordTargets.h"
#include "views/panels/assets/ThumbnailCache.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/Item.h"
#include "views/workbench/widgets/ItemView.h"
#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QSplitter>
#include <QToolButton>
#include <QTreeWidget>

namespace ps::panels {

using workbench::Workbench;

namespace {

/// Stands for the catalogue's groups from `first` up to `end`.
struct TypeItem : QTreeWidgetItem {
    TypeItem(const QString& title, std::size_t from, std::size_t to) : QTreeWidgetItem({title}), first(from), end(to) {
        setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }

    std::size_t first;
    std::size_t end;
};

} // namespace

AssetsPanel::AssetsPanel(Workbench& bench)
    : Panel(bench),
      m_search(workbench::filterBox("Search by id, type or name: 06001, setup 2a, fire")),
      m_asList(new QToolButton),
      m_status(workbench::plainLabel({}, workbench::LabelStyle::Muted)),
      m_types(new QTreeWidget),
      m_grid(new RecordGrid),
      m_pageHolder(new QWidget) {
    addToolRow();
    m_types->setColumnCount(2);
    m_types->setHeaderHidden(true);
    m_types->setFrameShape(QFrame::NoFrame);
    m_types->setRootIsDecorated(false);
    m_types->setIndentation(8);
    m_types->header()->setStretchLastSection(false);
    m_types->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_types->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    (new QVBoxLayout(m_pageHolder))->setContentsMargins({});
    auto* lists = new QSplitter;
    lists->setHandleWidth(1);
    lists->addWidget(m_types);
    lists->addWidget(m_grid);
    lists->setSizes({2100, 3100});
    m_split = &addSplit(Qt::Horizontal, {{lists, 1}, {m_pageHolder, 1}});

    connect(m_types, &QTreeWidget::currentItemChanged, this, [this] {
        m_userChoseType = true;
        showChosenType();
    });
    connect(m_grid, &RecordGrid::chosen, this, &AssetsPanel::choose);
    connect(m_grid, &RecordGrid::opened, this,
            [&bench](const dat::Entry& entry) { bench.selection().visit(targetOfRecord(entry)); });
    connect(&bench, &Workbench::dataChanged, this, &AssetsPanel::forget);
    connect(&bench.selection(), &workbench::Selection::changed, this, [this] {
        m_selectionChanged = true;
        invalidate();
    });
}

void AssetsPanel::addToolRow() {
    QBoxLayout& bar = addBar();
    for (const char* id : {"select.back", "select.forward"}) {
        auto* button = new QToolButton;
        button->setDefaultAction(bench().actions().find(id));
        bar.addWidget(button);
    }
    m_asList->setIcon(workbench::iconOf({"M 4 6 L 20 6 M 4 12 L 20 12 M 4 18 L 20 18"}));
    m_asList->setToolTip("Show pictures in a list too, in place of tiles");
    m_asList->setCheckable(true);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_search->setObjectName("assetSearch");
    bar.addWidget(m_search, 4);
    bar.addWidget(m_asList);
    bar.addWidget(m_status, 5);
    setFocusProxy(m_search);
    connect(m_asList, &QToolButton::toggled, this, &AssetsPanel::showChosenType);
    connect(m_search, &QLineEdit::textChanged, this, &AssetsPanel::search);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (m_grid->count() > 0 && !m_searcher.running()) {
            m_grid->setFocus();
            choose(m_grid->tile(0).entry);
        }
    });
}

void AssetsPanel::forget() {
    m_lister.abandon();
    m_searcher.abandon();
    m_grid->setAssets({});
    m_listed = {};
    m_matches.reset();
    m_catalogue.reset();
    m_chosen.reset();
    m_failure.clear();
    m_types->clear();
    delete std::exchange(m_page, nullptr);
}

void AssetsPanel::refresh() {
    if (!bench().data().assets) {
        showEmpty("No data", "The records of the game's files are listed here.");
    } else if (!m_failure.isEmpty()) {
        showEmpty("Cannot list the records", m_failure);
    } else if (!m_page) {
        m_page = new RecordPage(bench());
        m_pageHolder->layout()->addWidget(m_page);
        startListing();
        followSelection();
    } else if (m_selectionChanged) {
        followSelection();
    }
}

void AssetsPanel::resizeEvent(QResizeEvent* event) {
    Panel::resizeEvent(event);
    m_split->setOrientation(width() < 42 * fontMetrics().height() ? Qt::Vertical : Qt::Horizontal);
}

void AssetsPanel::startListing() {
    m_status->setText("Listing the records…");
    m_grid->setAssets(bench().data().assets);
    m_lister.start(
        [open = bench().data(), places = bench().places()](const JobContext&) {
            return std::make_shared<const Catalogue>(
                catalogueOf(open.assets->data(), givenNames(places, open.content.get())));
        },
        [this](std::shared_ptr<const Catalogue> catalogue) {
            m_catalogue = std::move(catalogue);
            if (!m_catalogue->problems.isEmpty()) {
                bench().announce(
                    {"Some records cannot be listed. " + m_catalogue->problems.front(), workbench::Tone::Warning});
            }
            listTypes();
            search();
        },
        [this](const QString& message) {
            m_failure = message;
            invalidate();
        });
}

void AssetsPanel::listTypes() {
    const std::vector<Catalogue::Group>& groups = m_catalogue->groups;
    m_types->addTopLevelItem(new TypeItem("All", 0, groups.size()));
    TypeItem* file = nullptr;
    for (std::size_t index = 0; index < groups.size(); ++index) {
        if (!file || groups[file->first].file != groups[index].file) {
            QString title = qformat("{} file", groups[index].file);
            title[0] = title[0].toUpper();
            file = new TypeItem(title, index, index);
            m_types->addTopLevelItem(file);
        }
        file->end = index + 1;
        file->addChild(new TypeItem(qstr(groups[index].type), index, index + 1));
    }
    QFont bold = font();
    bold.setBold(true);
    for (int row = 0; row < m_types->topLevelItemCount(); ++row) {
        m_types->topLevelItem(row)->setFont(0, bold);
    }
    m_types->expandAll();
}

void AssetsPanel::search() {
    if (m_catalogue) {
        m_searcher.start([catalogue = m_catalogue,
                          text = m_search->text()](const JobContext&) { return searchCatalogue(*catalogue, text); },
                         [this](Matches matches) { showMatches(std::move(matches)); },
                         [this](const QString& message) { m_status->setText(message); });
    }
}

std::span<const Matches::Match> AssetsPanel::matchesOf(const QTreeWidgetItem& item) const {
    const auto& type = static_cast<const TypeItem&>(item);
    return m_matches->in(type.first, type.end);
}

void AssetsPanel::showMatches(Matches matches) {
    m_grid->setRecords(0, {}, RecordGrid::Shape::List);
    m_matches = std::move(matches);
    {
        const QSignalBlocker quiet(m_types);
        if (!m_userChoseType || !m_types->currentItem() || matchesOf(*m_types->currentItem()).empty()) {
            m_userChoseType = false;
            m_types->setCurrentItem(m_types->topLevelItem(0));
        }
        for (QTreeWidgetItemIterator item(m_types); *item; ++item) {
            const auto count = std::ssize(matchesOf(**item));
            (*item)->setText(1, qstr(withThousands(count)));
            (*item)->setHidden(count == 0 && *item != m_types->topLevelItem(0));
        }
    }
    showChosenType();
    if (m_search->text().isEmpty() && !m_userChoseType) {
        turnToTypeOf(m_page->entry().value_or(dat::Entry{.id = DataId(0x06000000)})); // images make the best start
    }
}

void AssetsPanel::showChosenType() {
    if (!m_matches || !m_types->currentItem()) {
        return;
    }
    m_listed = matchesOf(*m_types->currentItem());
    const auto tileAt = [this](int place) {
        const Matches::Match& match = m_listed[place];
        return RecordGrid::Tile{m_catalogue->entries[match.entry],
                                match.name < 0 ? QString() : m_catalogue->names[match.name].text};
    };
    const int count = static_cast<int>(m_listed.size());
    const bool pictures = count > 0 && ThumbnailCache::covers(tileAt(0).entry.type()) &&
                          ThumbnailCache::covers(tileAt(count - 1).entry.type());
    m_grid->setRecords(count, tileAt,
                       pictures && !m_asList->isChecked() ? RecordGrid::Shape::Tiles : RecordGrid::Shape::List);
    m_grid->mark(placeOfShown());
    m_status->setText(count == 0 ? "No record matches" : qstr(counted(count, "record")));
}

void AssetsPanel::choose(const dat::Entry& entry) {
    m_chosen = entry;
    bench().selection().select(targetOfRecord(entry));
    followSelection();
}

void AssetsPanel::followSelection() {
    m_selectionChanged = false;
    const workbench::Selection& selection = bench().selection();
    const bool wall = selection.as<CellId>() && selection.surface();
    const workbench::Target target = wall ? selection.surface() : selection.current();
    const bool chosen = m_chosen && targetOfRecord(*m_chosen) == target;
    const auto entry = chosen ? m_chosen : recordOfTarget(target, bench().data().assets->data(), bench().state());
    if (wall) {
        m_page->setRelated("Clicked in cell", selection.current());
    } else {
        m_page->setRelated("Clicked surface", selection.surface() ? selection.surface() : workbench::Target());
    }
    if (entry) {
        m_page->showRecord(*entry, chosen ? m_search->text().simplified() : QString());
    } else if (workbench::isNothing(target)) {
        m_page->showMessage("Choose a record, or click something in the viewport.");
    } else {
        m_page->showMessage(qformat("The open files have no record for {}.", workbench::idText(target)));
    }
    revealShown();
}

/// In the grid; -1 if it is not there.
int AssetsPanel::placeOfShown() const {
    const auto& shown = m_page->entry();
    const auto index = shown ? m_catalogue->indexOf(shown->file, shown->id) : std::nullopt;
    const auto found = std::ranges::lower_bound(m_listed, index.value_or(0), {}, &Matches::Match::entry);
    return found != m_listed.end() && found->entry == index ? static_cast<int>(found - m_listed.begin()) : -1;
}

/// Turns to its type, unless that would lose the user's place among the results of a search.
void AssetsPanel::revealShown() {
    if (!m_matches) {
        return;
    }
    const auto& shown = m_page->entry();
    if (shown && placeOfShown() < 0 && m_search->text().isEmpty()) {
        turnToTypeOf(*shown);
    }
    m_grid->mark(placeOfShown());
}

void AssetsPanel::turnToTypeOf(const dat::Entry& entry) {
    for (QTreeWidgetItemIterator item(m_types); *item; ++item) {
        const Catalogue::Group* group =
            (*item)->parent() ? &m_catalogue->groups[static_cast<const TypeItem*>(*item)->first] : nullptr;
        if (group && group->file == entry.file && group->type == entry.typeName()) {
            m_types->setCurrentItem(*item);
            m_userChoseType = false;
        }
    }
}

void addAssets(Extensions& extensions) {
    extensions.panels.push_back({.id = "assets",
                                 .title = "Assets",
                                 .make = workbench::makerOf<AssetsPanel>(extensions.bench),
                                 .seats = {{workbench::Layout::Assets, workbench::Side::Left, 0, 10}}});
}

} // namespace ps::panels
