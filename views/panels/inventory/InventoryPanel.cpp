#include "views/panels/inventory/InventoryPanel.h"

#include "core/base/QtText.h"
#include "core/client/objects/Containment.h"
#include "core/client/play/character/Character.h"
#include "core/session/Session.h"
#include "views/panels/Extensions.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/ItemView.h"
#include "views/workbench/widgets/Labels.h"
#include "views/workbench/widgets/Models.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace ps::panels {
namespace {

workbench::Item keepingPlaceOf(const client::ClientState& state, const client::Object& item) {
    namespace slot = net::equip_slot;
    if (item.wielder) {
        const bool worn = (item.wieldedSlot & (slot::clothing | slot::armour | slot::jewellery)) != 0;
        return workbench::statusItem(worn ? "worn" : "wielded", workbench::Tone::Good);
    }
    const client::Object* pack = item.container == state.player.id ? nullptr : state.object(item.container);
    return {pack ? qstr(pack->name()) : "carried", workbench::Tone::Muted};
}

/// What is wielded comes first, then each pack's contents by name.
std::vector<workbench::Row> inventoryRows(const client::ClientState& state) {
    std::vector<const client::Object*> items = state.belongings();
    std::ranges::sort(items, {}, [](const client::Object* item) {
        return std::tie(item->container, item->name(), item->description->object);
    });
    std::vector<workbench::Row> rows;
    for (const client::Object* item : items) {
        const QString name = item->stackSize() > 1 ? qformat("{} × {}", item->name(), withThousands(item->stackSize()))
                                                   : qstr(item->name());
        rows.push_back({{{.text = name, .target = item->id()},
                         keepingPlaceOf(state, *item),
                         workbench::countItem(item->game().burden.value_or(0))},
                        item->id().value});
    }
    return rows;
}

} // namespace

InventoryPanel::InventoryPanel(workbench::Workbench& bench)
    : Panel(bench),
      m_model(new workbench::RowModel({{"Item", 16}, {"Where", 10}, {"Burden", 6, Qt::AlignRight}}, this)),
      m_list(new workbench::ItemView(m_model, bench.selection())),
      m_burdenText(workbench::plainLabel({}, workbench::LabelStyle::Muted)),
      m_burden(new QProgressBar),
      m_usual(new QPushButton),
      m_examine(new QPushButton("Examine")),
      m_drop(new QPushButton("Drop")) {
    QBoxLayout& bar = addBar();
    bar.addWidget(m_burdenText);
    bar.addWidget(m_burden, 1);
    m_burden->setTextVisible(false);
    m_burden->setToolTip("Above 100% you run slower and jump lower.");
    body().addWidget(m_list, 1);
    addButtons();
    setFocusProxy(m_list);

    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->installEventFilter(this);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    disconnect(m_list, &QTreeView::doubleClicked, m_list, nullptr); // there is no going to what one carries
    connect(m_list, &QTreeView::doubleClicked, this, [this] { doToCurrent(); });
    connect(m_list, &QWidget::customContextMenuRequested, this, [this](const QPoint& point) {
        if (const client::Object* item = itemAt(m_list->indexAt(point))) {
            popUpVerbs(this->bench(), *item, *this, m_list->viewport()->mapToGlobal(point));
        }
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &InventoryPanel::offerVerbs);

    watch(bench.selection(), &workbench::Selection::changed);
    watchSlice<client::Containment>();
    watchSlice<client::Character>();
}

/// The buttons hand the keyboard back to the viewport, so that one can run on at once.
void InventoryPanel::addButtons() {
    QBoxLayout& bar = addBar();
    const auto add = [&](QPushButton* button, const QString& name, const client::Verb* verb) {
        button->setObjectName(name);
        bar.addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, verb] {
            doToCurrent(verb);
            if (QAction* focusViewport = bench().actions().find("window.focus-viewport")) {
                focusViewport->trigger();
            }
        });
    };
    add(m_usual, "useItem", nullptr);
    add(m_examine, "examineItem", &client::verbNamed("examine"));
    add(m_drop, "dropItem", &client::verbNamed("drop"));
}

void InventoryPanel::refresh() {
    const client::ClientState* state = bench().state();
    m_model->setRows(state ? inventoryRows(*state) : std::vector<workbench::Row>());
    if (m_model->rowCount() == 0) {
        showEmpty("Nothing carried", "Double-click an item in the world to pick it up.");
        return;
    }
    showBurden(state->slice<client::Character>());
    const auto* selected = bench().selection().as<ObjectId>();
    if (const client::Object* item = selected ? state->object(*selected) : nullptr; item && !item->inWorld()) {
        m_list->reveal(*selected);
    }
    offerVerbs();
}

void InventoryPanel::showBurden(const client::Character& character) {
    const int percent = qRound(std::clamp(character.athletics().burden, 0.0F, 100.0F) * 100);
    m_burdenText->setText(qformat("Burden {} ({}%)", withThousands(character.load()), percent));
    m_burden->setValue(std::min(percent, 100));
}

void InventoryPanel::offerVerbs() {
    const client::Object* item = takesOrders(bench()) ? itemAt(m_list->currentIndex()) : nullptr;
    const auto usual = item ? std::optional(verbsFor(*bench().state(), *item).front()) : std::nullopt;
    const bool hasOwnUse = usual && usual->verb->word != "examine";
    m_usual->setText(hasOwnUse ? qstr(usual->label) : "Use");
    m_usual->setEnabled(hasOwnUse);
    m_examine->setEnabled(item != nullptr);
    m_drop->setEnabled(item != nullptr);
}

const client::Object* InventoryPanel::itemAt(const QModelIndex& index) const {
    const client::ClientState* state = bench().state();
    return state && index.isValid() ? state->object(std::get<ObjectId>(m_model->rowAt(index).items.front().target))
                                    : nullptr;
}

void InventoryPanel::doToCurrent(const client::Verb* verb) {
    if (const client::Object* item = itemAt(m_list->currentIndex())) {
        doVerb(bench(), verb ? *verb : usualVerb(*bench().state(), *item), item->id());
    }
}

bool InventoryPanel::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        doToCurrent();
        return true;
    }
    return Panel::eventFilter(watched, event);
}

void addInventory(Extensions& extensions) {
    extensions.panels.push_back({.id = "inventory",
                                 .title = "Inventory",
                                 .panel = new InventoryPanel(extensions.bench),
                                 .seats = {{workbench::Layout::Play, workbench::Side::Right, 1, 10}},
                                 .keys = {"Ctrl+I"}});
}

} // namespace ps::panels
