#include "views/panels/debugger/BreakpointEditor.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/session/Session.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/ItemView.h"
#include "views/workbench/widgets/Models.h"

#include <QComboBox>
#include <QCompleter>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>

namespace ps::panels {
namespace {

using session::Breakpoint;

/// In the order of Breakpoint::Kind.
constexpr std::array breakpointKindNames{"Any teleport", "Stage", "Commit", "Eviction", "Message", "Broken invariant"};

QString breakpointArgument(const Breakpoint& breakpoint) {
    switch (breakpoint.kind) {
    case Breakpoint::Kind::Stage: return qstr(breakpoint.stage);
    case Breakpoint::Kind::Message: return qstr(breakpoint.messageName);
    case Breakpoint::Kind::Commit:
    case Breakpoint::Kind::Eviction: return breakpoint.landblock ? qstr(*breakpoint.landblock) : "any landblock";
    default: return {};
    }
}

} // namespace

BreakpointEditor::BreakpointEditor(workbench::Workbench& bench)
    : m_bench(bench),
      m_kind(new QComboBox),
      m_argument(new QComboBox),
      m_remove(new QPushButton("Remove")),
      m_rows(new workbench::RowModel({{"Pause on", 16}, {"Which"}}, this)),
      m_list(new workbench::ItemView(m_rows, bench.selection())) {
    auto* addButton = new QPushButton("Add");
    addButton->setObjectName("addBreakpoint");
    m_kind->setObjectName("breakpointKind");
    m_argument->setObjectName("breakpointArgument");
    for (const char* const name : breakpointKindNames) {
        m_kind->addItem(name);
    }
    m_argument->setInsertPolicy(QComboBox::NoInsert);
    for (QComboBox* box : {m_kind, m_argument}) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    auto* form = new QGridLayout;
    form->setContentsMargins(6, 6, 6, 2);
    form->addWidget(m_kind, 0, 0);
    form->addWidget(m_argument, 0, 1, 1, 2);
    form->addWidget(addButton, 1, 1);
    form->addWidget(m_remove, 1, 2);
    form->setColumnStretch(0, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(form);
    column->addWidget(m_list, 1);

    connect(m_kind, &QComboBox::currentIndexChanged, this, &BreakpointEditor::offerArguments);
    connect(addButton, &QPushButton::clicked, this, [this] { m_bench.attempt([this] { add(); }); });
    connect(m_remove, &QPushButton::clicked, this, &BreakpointEditor::removeSelected);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { m_remove->setEnabled(m_list->selectionModel()->hasSelection()); });
    new QShortcut(QKeySequence::Delete, m_list, this, &BreakpointEditor::removeSelected, Qt::WidgetShortcut);
    m_remove->setEnabled(false);
    offerArguments();
}

void BreakpointEditor::refresh() {
    std::vector<workbench::Row> rows;
    for (const Breakpoint& breakpoint : m_bench.session()->breakpoints()) {
        rows.push_back({{workbench::statusItem(breakpointKindNames.at(static_cast<std::size_t>(breakpoint.kind)),
                                               workbench::Tone::Bad),
                         {breakpointArgument(breakpoint)}},
                        qHash(qstr(breakpoint))});
    }
    m_rows->setRows(std::move(rows));
}

void BreakpointEditor::offerArguments() {
    using Kind = Breakpoint::Kind;
    const auto kind = static_cast<Kind>(m_kind->currentIndex());
    const bool onLandblock = kind == Kind::Commit || kind == Kind::Eviction;
    m_argument->clear();
    m_argument->setEditable(onLandblock || kind == Kind::Message);
    m_argument->setEnabled(m_argument->isEditable() || kind == Kind::Stage);
    if (kind == Kind::Stage) {
        for (const client::Stage stage : client::allStages) {
            m_argument->addItem(qstr(stage));
        }
    } else if (kind == Kind::Message) {
        for (const std::string& name : session::messageNames()) {
            m_argument->addItem(qstr(name));
        }
    } else if (onLandblock && m_bench.state() && m_bench.state()->window.centre()) {
        m_argument->addItem(qstr(*m_bench.state()->window.centre()));
    }
    if (m_argument->isEditable()) {
        m_argument->setCurrentIndex(-1);
        m_argument->lineEdit()->setPlaceholderText(onLandblock ? "any landblock" : "its name");
        m_argument->completer()->setCompletionMode(QCompleter::PopupCompletion);
        m_argument->completer()->setFilterMode(Qt::MatchContains);
    }
}

void BreakpointEditor::add() {
    using Kind = Breakpoint::Kind;
    Breakpoint added{.kind = static_cast<Kind>(m_kind->currentIndex())};
    const QString argument = m_argument->currentText().trimmed();
    if (added.kind == Kind::Stage) {
        added.stage = client::allStages.at(m_argument->currentIndex());
    } else if (added.kind == Kind::Message) {
        if (argument.isEmpty()) {
            throw Error("Choose a message from the list.");
        }
        added = session::parseBreakpoint("message " + argument.toStdString());
    } else if (!argument.isEmpty()) {
        added.landblock = parseLandblockId(argument.toStdString());
    }
    std::vector<Breakpoint> all = m_bench.session()->breakpoints();
    if (std::ranges::find(all, added) == all.end()) {
        all.push_back(added);
        m_bench.session()->setBreakpoints(std::move(all));
    }
}

void BreakpointEditor::removeSelected() {
    std::vector<Breakpoint> kept = m_bench.session()->breakpoints();
    for (const QModelIndex& row : m_list->selectionModel()->selectedRows()) {
        std::erase_if(kept, [&](const Breakpoint& one) { return qHash(qstr(one)) == m_rows->rowAt(row).key; });
    }
    m_bench.session()->setBreakpoints(std::move(kept));
}

} // namespace ps::panels
