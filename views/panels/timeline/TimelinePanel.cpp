#include "views/panels/timeline/TimelinePanel.h"

#include "core/base/QtText.h"
#include "core/session/Journal.h"
#include "core/session/Session.h"
#include "views/panels/Extensions.h"
#include "views/panels/debugger/Stepping.h"
#include "views/panels/timeline/TimelineEvents.h"
#include "views/panels/timeline/TimelineLanes.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/ItemDelegate.h"
#include "views/workbench/widgets/ItemView.h"
#include "views/workbench/widgets/Labels.h"
#include "views/workbench/widgets/LongList.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTableView>
#include <QToolButton>

namespace ps::panels {

using workbench::Workbench;

namespace {

/// Wraps the text of a row that has room for more than one line.
class UnfoldingDelegate : public workbench::ItemDelegate {
public:
    using ItemDelegate::ItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        ItemDelegate::initStyleOption(option, index);
        option->features.setFlag(QStyleOptionViewItem::WrapText,
                                 option->rect.height() >= 2 * option->fontMetrics.height());
    }
};

} // namespace

TimelinePanel::TimelinePanel(Workbench& bench)
    : Panel(bench),
      m_events(new TimelineEvents(this)),
      m_lanes(new TimelineLanes(bench, m_index)),
      m_list(new QTableView),
      m_filter(new QComboBox),
      m_search(workbench::filterBox("Search events")),
      m_memory(workbench::plainLabel({}, workbench::LabelStyle::Muted)) {
    makeBar();
    makeList();
    addSplit(Qt::Horizontal, {{m_lanes, 2}, {m_list, 3}});

    m_more.setSingleShot(true);
    connect(&m_more, &QTimer::timeout, this, &TimelinePanel::readMore);
    connect(&bench, &Workbench::sessionEnding, this, [this] { m_events->setJournal(nullptr); });
    connect(&bench, &Workbench::sessionChanged, this, &TimelinePanel::takeUpSession);
    watchState(session::Session::History);
    watch(bench, &Workbench::controlsChanged);
    takeUpSession();
}

void TimelinePanel::takeUpSession() {
    m_index = {};
    m_more.stop();
    m_events->setJournal(bench().session() ? &bench().session()->journal() : nullptr);
    m_lanes->setEnabled(bench().session() != nullptr);
    m_lanes->fitAll();
}

void TimelinePanel::makeBar() {
    QBoxLayout& bar = addBar();
    bar.setContentsMargins(6, 3, 6, 3);
    const auto addZoom = [&](const QString& text, const QString& tip, void (TimelineLanes::*fit)()) {
        auto* button = new QToolButton;
        button->setText(text);
        button->setToolTip(tip);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QToolButton::clicked, m_lanes, fit);
        bar.addWidget(button);
    };
    addZoom("Fit All", "Zoom out to the whole history.", &TimelineLanes::fitAll);
    addZoom("Fit Teleport", "Zoom to the teleport on show.", &TimelineLanes::fitTeleport);
    m_memory->setObjectName("historyMemory");
    m_memory->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_memory->setToolTip("Beyond its bound the oldest events move to a temporary file.\n"
                         "They can no longer be visited, but a recording still holds them.");
    bar.addWidget(m_memory, 3);

    // In the order of TimelineEvents::Filter.
    m_filter->addItems(
        {"All events", "Teleport stages", "Network", "Streaming", "Commands", "Problems", "With idle ticks"});
    m_filter->setObjectName("timelineFilter");
    m_search->setObjectName("timelineSearch");
    bar.addWidget(m_filter);
    bar.addWidget(m_search, 2);
    connect(m_filter, &QComboBox::currentIndexChanged, this, &TimelinePanel::applyFilter);
    connect(m_search, &QLineEdit::textChanged, this, &TimelinePanel::applyFilter);
}

void TimelinePanel::makeList() {
    m_list->setObjectName("timelineEvents");
    workbench::arrangeAsLongList(*m_list, *m_events, 2);
    m_list->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_list->horizontalHeader()->hide();
    m_list->setItemDelegateForColumn(TimelineEvents::TextColumn, new UnfoldingDelegate(m_list));
    connect(m_list->horizontalHeader(), &QHeaderView::sectionResized, this, &TimelinePanel::unfoldCurrentRow);

    const auto visit = [this](const QModelIndex& index) {
        if (index.isValid() && !m_marking) {
            visitEvent(bench(), m_events->eventAt(index.row()));
        }
    };
    connect(m_list, &QTableView::clicked, this, visit);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [visit](const QItemSelection& selected) { visit(selected.indexes().value(0)); });
}

void TimelinePanel::applyFilter() {
    m_events->setFilter(static_cast<TimelineEvents::Filter>(m_filter->currentIndex()), m_search->text());
    readMore();
}

void TimelinePanel::refresh() {
    if (!bench().session()) {
        showEmpty("No session", "Every message, build and teleport stage is listed here as it is applied.");
        return;
    }
    const session::Journal& journal = bench().session()->journal();
    const bool bounded = journal.limit() < std::numeric_limits<std::size_t>::max();
    m_memory->setText(qformat("History {}{}", byteSize(journal.bytes()),
                              bounded ? " of " + byteSize(journal.limit()) : ", the whole file"));
    readMore();
}

void TimelinePanel::readMore() {
    constexpr int eventsIndexedAtOnce = 50'000;
    const session::Session* session = bench().session();
    if (!session) {
        return;
    }
    const QScopedValueRollback marking(m_marking, true);
    const bool indexed = m_index.catchUp(session->journal(), eventsIndexedAtOnce);
    const bool listed = m_events->catchUp();
    if (indexed && listed) {
        m_more.stop();
    } else {
        m_more.start(0);
    }

    const auto fit = [this](int column, const QString& widest) {
        m_list->setColumnWidth(column, fontMetrics().horizontalAdvance(widest) + 14);
    };
    fit(TimelineEvents::NumberColumn, QString::number(session->journal().last()));
    fit(TimelineEvents::TimeColumn, qformat("{}.000", session->present().time / std::chrono::seconds(1)));
    bench().refreshes().add(*m_lanes, [this] { // the list takes a whole turn
        if (bench().session()) {
            m_lanes->follow();
        }
    });
    markMomentOnShow();
}

void TimelinePanel::markMomentOnShow() {
    const int row = m_events->rowUpTo(bench().state()->event);
    if (row < 0) {
        m_list->selectionModel()->clear();
    } else if (row != m_list->currentIndex().row()) {
        const QModelIndex index = m_events->index(row, TimelineEvents::TextColumn);
        bench().refreshes().paintInNextTurn(*m_list->viewport());
        m_list->setCurrentIndex(index);
        unfoldCurrentRow();
        m_list->scrollTo(index, QAbstractItemView::PositionAtCenter);
        return;
    }
    unfoldCurrentRow();
}

/// While paused, the event on show gets the lines that its text needs.
void TimelinePanel::unfoldCurrentRow() {
    constexpr int mostLines = 4;
    constexpr int roomForMark = 32;
    const int usual = m_list->verticalHeader()->defaultSectionSize();
    const bool paused = bench().session() && bench().session()->paused();
    const QModelIndex index =
        paused ? m_list->currentIndex().siblingAtColumn(TimelineEvents::TextColumn) : QModelIndex();
    if (m_unfolded.isValid() && m_unfolded != index) {
        m_list->setRowHeight(m_unfolded.row(), usual);
    }
    m_unfolded = index;
    if (!index.isValid()) {
        return;
    }
    const QFontMetrics metrics = m_list->fontMetrics();
    const QRect room(0, 0, m_list->columnWidth(TimelineEvents::TextColumn) - roomForMark, 0);
    const int needed = metrics.boundingRect(room, Qt::TextWordWrap, index.data().toString()).height();
    const int lines = std::clamp((needed + metrics.height() / 2) / metrics.height(), 1, mostLines);
    const int height = usual + (lines - 1) * (metrics.height() + 1);
    if (height != m_list->rowHeight(index.row())) {
        m_list->setRowHeight(index.row(), height);
        m_list->doItemsLayout(); // or the scroll bar's range is the old one
        m_list->scrollTo(index);
    }
}

void addTimeline(Extensions& extensions) {
    extensions.panels.push_back({.id = "timeline",
                                 .title = "Timeline",
                                 .make = workbench::makerOf<TimelinePanel>(extensions.bench),
                                 .seats = {{workbench::Layout::Teleport, workbench::Side::Bottom, 0, 55}}});
}

} // namespace ps::panels
