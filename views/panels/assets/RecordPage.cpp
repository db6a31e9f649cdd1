#include "views/panels/assets/RecordPage.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/dat/Overlay.h"
#include "core/world/Assets.h"
#include "views/panels/assets/tables/TablesView.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/FactSheet.h"
#include "views/workbench/widgets/Labels.h"
#include "views/workbench/widgets/LinkView.h"
#include "views/workbench/widgets/Models.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

namespace ps::panels {

using workbench::LabelStyle;
using workbench::plainLabel;

RecordPage::RecordPage(workbench::Workbench& bench)
    : m_bench(bench),
      m_previews(m_kinds.size()),
      m_heading(new QWidget),
      m_title(plainLabel({}, workbench::LabelStyle::Strong)),
      m_facts(plainLabel({}, LabelStyle::Muted)),
      m_problem(plainLabel()),
      m_message(plainLabel({}, LabelStyle::Muted)),
      m_related(new workbench::FactSheet(bench.selection())),
      m_split(new QSplitter(Qt::Vertical)),
      m_stage(new QStackedWidget),
      m_tabs(new QTabWidget),
      m_tables(new TablesView(bench.selection())),
      m_fields(new workbench::RowModel({{"Field", 22}, {"Value", 10}}, this)) {
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_tables, "Tables");
    m_tabs->addTab(new workbench::LinkView(m_fields, bench.selection(), workbench::ItemView::Shape::Tree), "Fields");
    for (const RecordTab& tab : recordTabs()) {
        m_tabs->addTab(tab.make(bench), tab.title);
    }
    m_tabs->setCurrentIndex(1);
    connect(m_tabs, &QTabWidget::currentChanged, this, &RecordPage::fillTab);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] { // a tree needs more room than a few fields
        if (dynamic_cast<Preview*>(m_tabs->currentWidget()) && m_tabs->height() < m_stage->height()) {
            m_split->setSizes({4000, 6000});
        }
    });
    QLabel* const noPreview = plainLabel("No preview", LabelStyle::Muted);
    noPreview->setAlignment(Qt::AlignCenter);
    m_stage->addWidget(noPreview);
    m_split->setHandleWidth(1);
    m_split->addWidget(m_stage);
    m_split->addWidget(m_tabs);
    m_split->setSizes({7000, 3000});

    auto* bar = new QHBoxLayout(m_heading);
    bar->setContentsMargins(8, 4, 6, 4);
    bar->setSpacing(8);
    bar->addWidget(m_title);
    bar->addWidget(m_facts, 1);
    addButtons(*bar);
    m_facts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_title->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_problem->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_message->setAlignment(Qt::AlignCenter);
    for (QLabel* label : {m_problem, m_message}) {
        label->setWordWrap(true);
        label->setMargin(8);
    }
    m_related->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_related->hide();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_heading);
    column->addWidget(m_related);
    column->addWidget(m_problem);
    column->addWidget(m_split, 1);
    column->addWidget(m_message, 1);
    showMessage({});
}

void RecordPage::addButtons(QBoxLayout& bar) {
    for (const QString& id : recordActions()) {
        QAction* const action = m_bench.actions().find(id);
        auto* button = new QPushButton(action->iconText());
        button->setToolTip(action->toolTip());
        bar.addWidget(button);
        button->setVisible(action->isEnabled());
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
        connect(button, &QPushButton::clicked, this, [this, action] {
            // After a click on a wall the cell is selected, but its Surface is what is on show.
            if (workbench::Selection& selection = m_bench.selection(); m_entry && m_entry->id == selection.surface()) {
                selection.select(m_entry->id);
            }
            action->trigger();
        });
    }
}

void RecordPage::showRecord(const dat::Entry& entry, const QString& wanted) {
    if (m_entry && m_entry->file == entry.file && m_entry->id == entry.id) {
        m_tables->setFilter(wanted);
        return;
    }
    m_entry = entry;
    const auto files = m_bench.data().assets->sharedData();
    m_title->setText(qformat("{} {}", entry.typeName(), entry.id));
    m_facts->setText(qformat("{} in {}", byteSize(entry.size), dat::originOf(*files, entry)));
    m_message->hide();
    m_heading->show();
    m_split->show();
    showProblem({});
    m_fields->setRows({});
    m_tables->setFields({}, {});
    showPreview();
    fillTab();
    m_reader.start([files, entry](const JobContext&) { return std::make_shared<const Field>(files->describe(entry)); },
                   [this, wanted](const std::shared_ptr<const Field>& fields) { showFields(fields, wanted); },
                   [this](const QString& message) {
                       m_stage->hide();
                       m_tabs->setTabVisible(0, false);
                       showProblem(message);
                   });
}

void RecordPage::showMessage(const QString& text) {
    m_reader.abandon();
    m_entry.reset();
    m_heading->hide();
    showProblem({});
    m_split->hide();
    m_message->setText(text);
    m_message->show();
}

void RecordPage::setRelated(const QString& name, const workbench::Target& target) {
    m_related->setFacts({{name, workbench::linkItem(target)}});
    m_related->setVisible(!workbench::isNothing(target));
}

Preview* RecordPage::preview() const {
    return m_entry && !m_stage->isHidden() ? dynamic_cast<Preview*>(m_stage->currentWidget()) : nullptr;
}

QString RecordPage::problem() const {
    return m_problem->text();
}

void RecordPage::showPreview() {
    const auto kind = std::ranges::find_if(
        m_kinds, [this](const PreviewKind& each) { return std::ranges::count(each.types, m_entry->type()) != 0; });
    if (kind == m_kinds.end() || m_entry->size == 0) {
        clearStage();
        return;
    }
    try {
        Preview*& made = m_previews[kind - m_kinds.begin()];
        if (!made) {
            made = kind->make(m_bench);
            m_stage->addWidget(made);
        }
        for (Preview* each : m_previews) { // a stack is otherwise as large as the largest that it has held
            if (each) {
                const auto policy = each == made ? QSizePolicy::Preferred : QSizePolicy::Ignored;
                each->setSizePolicy(policy, policy);
            }
        }
        m_stage->setCurrentWidget(made);
        m_stage->show();
        made->showRecord(*m_entry);
    } catch (const Error& error) {
        clearStage();
        showProblem(error.what());
    }
}

/// A tab that selects records keeps its place, or the first click of a double click would move the row away.
void RecordPage::clearStage() {
    m_stage->setCurrentIndex(0);
    if (!m_tabs->underMouse() || !dynamic_cast<Preview*>(m_tabs->currentWidget())) {
        m_stage->hide();
    }
}

void RecordPage::showFields(const std::shared_ptr<const Field>& fields, const QString& wanted) {
    m_fields->setRows(workbench::fieldRows(fields));
    m_tables->setFields(fields, wanted);
    const bool onOwnTabs = m_tabs->currentIndex() <= 1;
    const bool hasTables = !m_tables->isEmpty();
    if (onOwnTabs) {
        m_tabs->setCurrentIndex(1);
    }
    m_tabs->setTabVisible(0, hasTables);
    if (onOwnTabs && hasTables && !preview() && m_entry->file != dat::FileKind::Cell) {
        m_tabs->setCurrentIndex(0);
    }
}

void RecordPage::showProblem(const QString& text) {
    workbench::setTone(*m_problem, workbench::Tone::Bad);
    m_problem->setText(text);
    m_problem->setVisible(!text.isEmpty());
}

void RecordPage::fillTab() {
    auto* const tab = dynamic_cast<Preview*>(m_tabs->currentWidget());
    try {
        if (tab && m_entry) {
            tab->showRecord(*m_entry);
        }
    } catch (const Error& error) {
        showProblem(error.what());
    }
}

} // namespace ps::panels
