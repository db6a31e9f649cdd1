#include "views/panels/inventory/InventoryPanel.h"

#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/client/objects/Containment.h"
#include "core/client/play/character/Character.h"
#include "core/client/play/items/ItemNames.h"
#include "core/client/play/items/Items.h"
#include "views/panels/Extensions.h"
#include "views/panels/inventory/BookPanel.h"
#include "views/panels/inventory/ContainerPanel.h"
#include "views/panels/inventory/ItemHandler.h"
#include "views/panels/inventory/ItemLayer.h"
#include "views/panels/inventory/PaperDoll.h"
#include "views/panels/inventory/ShortcutBar.h"
#include "views/panels/play/ObjectActions.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/game/IconGrid.h"
#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>

#include <algorithm>

namespace ps::panels {
namespace {

/// "12 of 24".
QString fillingText(const client::ClientState& state, const client::Object& pack) {
    const int count = state.slice<client::Containment>().count(pack.id(), client::Containment::Kind::Item);
    const std::optional<std::uint8_t> capacity = pack.game().itemCapacity;
    return capacity ? qformat("{} of {}", count, int{*capacity}) : QString::number(count);
}

workbench::IconCell packCell(const workbench::Workbench& bench, const client::Object& pack) {
    const client::ClientState& state = *bench.state();
    workbench::IconCell cell =
        &pack == state.avatar() ? workbench::IconCell{.thing = {pack.id()}, .tip = "Main pack", .caption = "Main\npack"}
                                : itemCell(bench, pack.id(), pack.game());
    if (const int capacity = pack.game().itemCapacity.value_or(0); capacity > 0) {
        const int count = state.slice<client::Containment>().count(pack.id(), client::Containment::Kind::Item);
        cell.gauge = static_cast<float>(count) / static_cast<float>(capacity);
    }
    cell.tip += "\nHolds " + fillingText(state, pack);
    return cell;
}

} // namespace

InventoryPanel::InventoryPanel(ItemHandler& handler)
    : Panel(handler.bench()),
      m_handler(handler),
      m_doll(new PaperDoll(handler)),
      m_packs(new workbench::IconGrid),
      m_items(new workbench::IconGrid),
      m_burden(new QProgressBar),
      m_coins(workbench::plainLabel({})),
      m_name(workbench::plainLabel({})) {
    body().addWidget(m_doll);
    QBoxLayout& load = addBar();
    load.addWidget(m_burden, 1);
    load.addWidget(m_coins);
    m_burden->setFixedHeight(fontMetrics().height() + 4);
    m_burden->setAlignment(Qt::AlignCenter);

    auto* const packs = new QVBoxLayout;
    packs->setContentsMargins(4, 4, 0, 0);
    packs->setSpacing(6);
    packs->addWidget(m_packs);
    packs->addWidget(m_items->inScrollArea(), 1);
    body().addLayout(packs, 1);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addBar().addWidget(m_name, 1);
    addButtons();
    serveGrids();
    setFocusProxy(m_items);

    watch(bench().selection(), &workbench::Selection::changed);
    watchSlice<client::Containment>();
    watchSlice<client::Character>();
}

void InventoryPanel::serveGrids() {
    const auto objectIn = [](const workbench::IconGrid& grid, int index) {
        return index < 0 ? ObjectId() : grid.cells().at(static_cast<std::size_t>(index)).thing.object;
    };
    m_items->setObjectName("items");
    m_handler.serve(*m_items, [this, objectIn](int index) {
        const int last = bench().state()->slice<client::Containment>().count(m_pack, client::Containment::Kind::Item);
        return DropSite{objectIn(*m_items, index), m_pack, index < 0 ? last : std::min(index, last)};
    });
    m_packs->setObjectName("packs");
    m_handler.serve(*m_packs, [this, objectIn](int index) {
        const int last = static_cast<int>(m_packs->cells().size()) - 1;
        return DropSite{index == 0 ? ObjectId() : objectIn(*m_packs, index), bench().state()->player.id,
                        std::max(0, (index < 0 ? last : index) - 1)};
    });
    for (const auto turn : {&workbench::IconGrid::clicked, &workbench::IconGrid::activated}) {
        connect(m_packs, turn, this, [this, objectIn](int index) {
            m_pack = objectIn(*m_packs, index) ? objectIn(*m_packs, index) : m_pack;
            invalidate();
        });
    }
}

/// They leave the keyboard with the viewport, so that one can run on at once.
void InventoryPanel::addButtons() {
    QBoxLayout& bar = addBar();
    const auto add = [&](const QString& text, const QString& name, const std::function<void(ObjectId)>& run) {
        auto* const button = new QPushButton(text);
        button->setObjectName(name);
        button->setFocusPolicy(Qt::TabFocus);
        button->setMinimumWidth(52);
        bar.addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, run] {
            if (const client::Object* const item = selectedItem()) {
                run(item->id());
            }
        });
        return button;
    };
    m_usual = add("Use", "useItem", [this](ObjectId id) { m_handler.activate(id); });
    m_examine = add("Examine", "examineItem", [this](ObjectId id) { m_handler.post(client::command::Examine{{id}}); });
    m_split = add("Split…", "splitItem", [this](ObjectId id) { m_handler.askToSplit(id); });
    m_drop = add("Drop", "dropItem", [this](ObjectId id) { m_handler.post(client::command::Drop{{id}}); });
}

void InventoryPanel::refresh() {
    const client::ClientState* const state = bench().state();
    if (state == nullptr || state->avatar() == nullptr) {
        showEmpty("No character", "What a character wears and carries shows here.");
        return;
    }
    const client::Object* const item = selectedItem();
    const ObjectId selected = item != nullptr ? item->id() : ObjectId();
    if (std::exchange(m_revealed, selected) != selected && item != nullptr && item->container && !item->isPack()) {
        m_pack = item->container;
    }
    if (state->object(m_pack) == nullptr || !state->slice<client::Containment>().isWithin(m_pack, state->player.id)) {
        m_pack = state->player.id;
    }
    m_doll->showSlots(*state, selected);
    m_doll->showFigure(*state);
    showPacks(*state);
    showItems(*state);
    m_items->setCurrent(m_items->indexOf({selected}));
    showLoad(*state);
    showSelected(item);
}

void InventoryPanel::showPacks(const client::ClientState& state) {
    std::vector cells{packCell(bench(), *state.avatar())};
    for (const auto& [id, kind] : state.slice<client::Containment>().contentsOf(state.player.id)) {
        if (const client::Object* const pack = kind == client::Containment::Kind::Pack ? state.object(id) : nullptr) {
            cells.push_back(packCell(bench(), *pack));
        }
    }
    m_packs->setCells(std::move(cells));
    m_packs->setCurrent(m_packs->indexOf({m_pack}));
}

void InventoryPanel::showItems(const client::ClientState& state) {
    std::vector<workbench::IconCell> cells;
    for (const auto& [id, kind] : state.slice<client::Containment>().contentsOf(m_pack)) {
        if (kind == client::Containment::Kind::Item) {
            const client::Object* const item = state.object(id);
            cells.push_back(item != nullptr ? itemCell(bench(), id, item->game())
                                            : workbench::IconCell{.caption = "…"});
        }
    }
    cells.resize(std::max<std::size_t>(cells.size(), state.object(m_pack)->game().itemCapacity.value_or(0)));
    m_items->setCells(std::move(cells));
}

void InventoryPanel::showLoad(const client::ClientState& state) {
    const auto& character = state.slice<client::Character>();
    const int percent = qRound(std::clamp(character.athletics().burden, 0.0F, 100.0F) * 100);
    workbench::showValue(*m_burden, std::min(percent, 100));
    m_burden->setFormat(qformat("Burden {}%", percent));
    m_burden->setToolTip(qformat("You carry {} units. Above 100% you run slower and jump lower, and 300% is the most.",
                                 withThousands(character.load())));
    m_coins->setText(qformat("Coins {}", withThousands(character.coins())));
}

void InventoryPanel::showSelected(const client::Object* item) {
    const client::ClientState& state = *bench().state();
    const client::Object& pack = *state.object(m_pack);
    const std::string packName = m_pack == state.player.id ? "Main pack" : pack.name();
    m_name->setText(item != nullptr && item != &pack
                        ? qstr(client::fullName(*bench().data().assets, item->game())).simplified()
                        : qformat("{}: {}", packName, fillingText(state, pack)).simplified());
    const QString usual = item != nullptr ? m_handler.activationLabel(*item) : QString();
    const bool live = item != nullptr && takesOrders(bench());
    m_usual->setText(usual.isEmpty() ? "Use" : usual);
    m_usual->setEnabled(live && !usual.isEmpty());
    m_examine->setEnabled(live);
    m_split->setEnabled(live && item->stackSize() > 1);
    m_drop->setEnabled(live);
}

const client::Object* InventoryPanel::selectedItem() const {
    const client::ClientState* const state = bench().state();
    const auto* const selected = bench().selection().as<ObjectId>();
    const client::Object* const item = state && selected ? state->object(*selected) : nullptr;
    return item != nullptr && state->owns(*item) ? item : nullptr;
}

void addInventory(Extensions& extensions) {
    auto& handler = *new ItemHandler(extensions.bench, extensions.viewport);
    extensions.viewport.addLayer<ItemLayer>(handler, extensions.viewport);
    extensions.panels.push_back({.id = "inventory",
                                 .title = "Inventory",
                                 .make = workbench::makerOf<InventoryPanel>(handler),
                                 .seats = {{workbench::Layout::Play, workbench::Side::Right, 1, 10, false}},
                                 .keys = {"Ctrl+I"}});
    addContainerPanel(extensions, handler);
    addBookPanel(extensions);
    addShortcutBar(extensions, handler);
}

} // namespace ps::panels
