#include "views/panels/objects/ObjectsPanel.h"

#include "core/base/QtText.h"
#include "core/client/objects/ObjectRules.h"
#include "core/session/Session.h"
#include "views/panels/Extensions.h"
#include "views/panels/content/InstanceRows.h"
#include "views/panels/objects/ObjectTable.h"
#include "views/panels/play/ObjectActions.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/ItemView.h"
#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>

namespace ps::panels {
namespace {

/// What the client has made of an object since it was created.
std::vector<workbench::Row> presentObjectRows(const client::ClientState& state, const client::Object& object) {
    using workbench::codeItem;
    using workbench::linkItem;
    std::vector<workbench::Row> rows;
    const auto add = [&rows](const QString& name, const workbench::Item& value) {
        rows.push_back({{{name}, value}, qHash(name)});
    };
    add("Id", linkItem(object.id()));
    if (object.inWorld()) {
        add("Cell", linkItem(object.position().cell));
        add("Origin", workbench::vectorItem(object.position().frame.origin));
        add("Heading", codeItem(qformat("{:.1f}°", object.position().frame.heading())));
    }
    for (const auto& [name, holder] :
         {std::pair("Wielder", object.wielder), std::pair("Container", object.container)}) {
        if (holder) {
            add(name, linkItem(holder));
        }
    }
    add("Model", object.model->placeholder
                     ? workbench::statusItem(qformat("{} is missing", object.model->id), workbench::Tone::Warning)
                     : linkItem(object.model->id));
    add("Physics state", codeItem(qstr(hex32(object.physicsState))));
    if (object.health) {
        add("Health", codeItem(qformat("{:.0f}%", *object.health * 100)));
    }
    if (const int seconds = client::secondsOutOfRange(state, object); seconds > 0) {
        add("Out of range", codeItem(qformat("for {} s", seconds)));
    }
    return rows;
}

} // namespace

ObjectsPanel::ObjectsPanel(workbench::Workbench& bench)
    : Panel(bench),
      m_table(new ObjectTable(bench, this)),
      m_fields(new workbench::RowModel({{"Field", 13}, {"Value", 18}}, this)),
      m_list(new workbench::ItemView(m_table, bench.selection())),
      m_fieldTree(new workbench::ItemView(m_fields, bench.selection(), workbench::ItemView::Shape::Tree)),
      m_filter(workbench::filterBox("Name, kind, id or cell")),
      m_count(workbench::plainLabel({}, workbench::LabelStyle::Muted)) {
    QBoxLayout& bar = addBar();
    bar.addWidget(m_filter, 1);
    bar.addWidget(m_count);
    addSplit(Qt::Vertical, {{m_list, 1}, {m_fieldTree, 1}});
    setFocusProxy(m_filter);
    m_fieldTree->setHeaderHidden(true);

    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    QHeaderView& header = *m_list->header();
    header.setStretchLastSection(false);
    header.setSectionResizeMode(0, QHeaderView::Stretch);
    header.setSectionsClickable(true);
    header.setSortIndicatorShown(true);
    header.setSortIndicator(ObjectTable::Distance, Qt::AscendingOrder);
    connect(m_list, &QWidget::customContextMenuRequested, this, &ObjectsPanel::showMenu);

    watch(header, &QHeaderView::sortIndicatorChanged);
    watch(*m_filter, &QLineEdit::textChanged);
    watch(bench.selection(), &workbench::Selection::changed);
    watchState(session::Session::Things | session::Session::Motion);
}

void ObjectsPanel::refresh() {
    const client::ClientState* state = bench().state();
    if (state && std::exchange(m_measuredFrom, state->position().frame.origin) != state->position().frame.origin) {
        bench().refreshes().paintInNextTurn(*m_list->viewport()); // every distance is another
    }
    const QHeaderView& header = *m_list->header();
    m_table->update(state, m_filter->text().trimmed(), header.sortIndicatorSection(), header.sortIndicatorOrder());
    if (!state || state->objects.empty()) {
        showEmpty("No objects", "Players, creatures, doors and items appear here as the server creates them.");
        return;
    }
    const int all = m_table->total();
    m_count->setText(m_table->rowCount() == all
                         ? qstr(counted(all, "object"))
                         : qformat("{} of {}", withThousands(m_table->rowCount()), withThousands(all)));

    // Following a link among the fields selects something else, and should not take them away.
    ObjectId shown = workbench::isNothing(bench().selection().current()) ? ObjectId() : m_shown;
    if (const auto* selected = bench().selection().as<ObjectId>()) {
        shown = *selected;
    } else if (const client::Object* target = chosenObject(bench())) {
        shown = target->id();
    }
    markSelectedRow(shown);
    showFields(shown);
}

/// Scrolls only to a newly selected object, not after one that moves up or down the list.
void ObjectsPanel::markSelectedRow(ObjectId selected) {
    const int row = m_table->rowOf(selected);
    if (row < 0) {
        m_list->selectionModel()->clear();
    } else if (row != m_list->currentIndex().row()) {
        m_list->setAutoScroll(selected != m_shown);
        m_list->setCurrentIndex(m_table->index(row, 0));
        m_list->setAutoScroll(true);
    }
}

void ObjectsPanel::showFields(ObjectId id) {
    m_shown = id;
    std::vector<workbench::Row> rows;
    const auto& content = bench().data().content;
    if (const content::Instance* instance = content ? content->instance(id) : nullptr) {
        rows = instanceRows(*content, *instance);
    }
    if (const client::Object* object = bench().state()->object(id)) {
        if (std::exchange(m_described, object->description.shared()) != object->description.shared()) {
            m_description = std::make_shared<const Field>(net::Message::from(*m_described).describe());
        }
        std::ranges::move(presentObjectRows(*bench().state(), *object), std::back_inserter(rows));
        rows.push_back(
            {{{"As created"}}, 0, [description = m_description] { return workbench::fieldRows(description); }});
    }
    m_fieldTree->setVisible(!rows.empty());
    m_fields->setRows(std::move(rows));
}

void ObjectsPanel::showMenu(const QPoint& point) {
    const QModelIndex index = m_list->indexAt(point);
    const client::ClientState* state = bench().state();
    if (const client::Object* object = index.isValid() && state ? state->object(m_table->idAt(index.row())) : nullptr) {
        popUpVerbs(bench(), *object, *this, m_list->viewport()->mapToGlobal(point));
    }
}

void addObjects(Extensions& extensions) {
    extensions.panels.push_back({.id = "objects",
                                 .title = "Objects",
                                 .make = workbench::makerOf<ObjectsPanel>(extensions.bench),
                                 .seats = {{workbench::Layout::Play, workbench::Side::Right, 0, 90, false}}});
}

} // namespace ps::panels
