#include "views/panels/assets/uses/UsedBy.h"

#include "core/base/QtText.h"
#include "core/world/Assets.h"
#include "views/panels/assets/uses/UseIndexer.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/ItemView.h"
#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>

namespace ps::panels {

UsedBy::UsedBy(workbench::Workbench& bench)
    : m_bench(bench),
      m_indexer(UseIndexer::of(bench)),
      m_rows(new workbench::RowModel({{"User", 18}, {"What", 10}}, this)),
      m_tree(new workbench::ItemView(m_rows, bench.selection(), workbench::ItemView::Shape::Tree)),
      m_summary(workbench::plainLabel()),
      m_remarks(workbench::plainLabel({}, workbench::LabelStyle::Muted)),
      m_retry(new QPushButton("Search")) {
    m_tree->setHeaderHidden(true);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_tree->header()->setResizeContentsPrecision(0); // only the rows in view
    m_summary->setWordWrap(true);
    m_remarks->setWordWrap(true);
    m_remarks->setContentsMargins(8, 4, 8, 4);
    m_remarks->hide();
    m_retry->hide();

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 6, 8, 6);
    bar->addWidget(m_summary, 1);
    bar->addWidget(m_retry);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(m_tree, 1);
    column->addWidget(m_remarks);

    connect(m_retry, &QPushButton::clicked, this, [this] { setSubject(m_subject); });
    connect(m_tree, &QTreeView::doubleClicked, this, &UsedBy::open);
    connect(&m_indexer, &UseIndexer::changed, this, &UsedBy::heedIndexer);
    connect(&bench, &workbench::Workbench::dataChanged, this, [this] { setSubject({}); });
}

QString UsedBy::summary() const {
    return m_summary->text();
}

void UsedBy::follow(const std::optional<dat::RecordRef>& record) {
    const auto chosen =
        m_tree->currentIndex().siblingAtColumn(0).data(workbench::targetRole).value<workbench::Target>();
    const bool selectedHere = !workbench::isNothing(chosen) && chosen == m_bench.selection().current();
    if (record != m_subject && !selectedHere) {
        setSubject(record);
    }
}

void UsedBy::showEvent(QShowEvent* /*event*/) {
    catchUp();
}

void UsedBy::setSubject(const std::optional<dat::RecordRef>& record) {
    m_subject = record;
    m_stale = record.has_value();
    m_finder.abandon();
    m_rows->setRows({});
    m_summary->clear();
    m_remarks->hide();
    m_retry->hide();
    catchUp();
}

void UsedBy::catchUp() {
    if (m_stale && isVisible()) {
        m_indexer.build();
        heedIndexer();
    }
}

void UsedBy::heedIndexer() {
    if (!m_stale) {
        return;
    }
    m_retry->hide();
    if (m_indexer.building()) {
        m_summary->setText(m_indexer.status());
    } else if (!m_indexer.index()) {
        offerRetry(m_indexer.status());
    } else if (isVisible()) {
        findUses();
    }
}

void UsedBy::offerRetry(const QString& reason) {
    m_summary->setText(reason);
    m_retry->show();
}

void UsedBy::findUses() {
    m_stale = false;
    m_summary->setText(qformat("{}…", *m_subject));
    m_finder.start(
        [assets = m_bench.data().assets, index = m_indexer.index(), names = m_indexer.titles(),
         subject = *m_subject](const JobContext&) {
            auto found = std::make_shared<FoundUses>(FoundUses{index, names, subject, index->usersOf(subject),
                                                               index->usersOf(subject, dat::UseIndex::Reach::Direct)});
            found->groups = dat::groupUsers(found->users);
            found->remarks = dat::remarksOnUses(assets->data(), *index, subject, found->users);
            return std::shared_ptr<const FoundUses>(std::move(found));
        },
        [this](const std::shared_ptr<const FoundUses>& found) { present(found); },
        [this](const QString& message) { offerRetry("Cannot search the data: " + message); });
}

void UsedBy::present(const std::shared_ptr<const FoundUses>& found) {
    const auto direct = std::ssize(found->direct);
    const auto all = std::ssize(found->users);
    m_summary->setText(all == 0 ? qformat("Nothing that was searched in the DAT files uses {}.", found->subject)
                                : qformat("{} has {}{}.", found->subject, counted(all, "user"),
                                          all != direct ? fmt::format(", {} direct", withThousands(direct)) : ""));
    QStringList remarks;
    for (const std::string& remark : found->remarks) {
        remarks.append(qstr(remark));
    }
    m_remarks->setText(remarks.join('\n'));
    m_remarks->setVisible(!remarks.isEmpty());
    m_rows->setRows(useRows(found));

    // Opens the way as far as it does not fork, as from an image to its texture and surface.
    QModelIndex only = direct == 1 ? m_rows->index(m_rows->rowCount() - 1, 0) : QModelIndex();
    while (only.isValid()) {
        m_rows->fetchMore(only);
        m_tree->expand(only);
        only = m_rows->rowCount(only) == 1 ? m_rows->index(0, 0, only) : QModelIndex();
    }
}

/// The tree by itself goes only to rows that have no children.
void UsedBy::open(const QModelIndex& index) {
    const QModelIndex row = index.siblingAtColumn(0);
    const auto target = row.data(workbench::targetRole).value<workbench::Target>();
    if (workbench::isNothing(target)) {
        m_tree->setExpanded(row, !m_tree->isExpanded(row));
    } else if (m_rows->hasChildren(index)) {
        m_bench.selection().visit(target);
    }
    if (const auto* const id = std::get_if<DataId>(&target)) {
        setSubject(dat::RecordRef{.id = *id});
    }
}

} // namespace ps::panels
