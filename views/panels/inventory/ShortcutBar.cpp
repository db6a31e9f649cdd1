#include "views/panels/inventory/ShortcutBar.h"

#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/client/objects/Containment.h"
#include "core/client/play/combat/Combat.h"
#include "core/client/play/items/Shortcuts.h"
#include "views/panels/Extensions.h"
#include "views/panels/hud/HudLook.h"
#include "views/panels/inventory/ItemHandler.h"
#include "views/panels/play/ObjectActions.h"
#include "views/workbench/SliceWatch.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/game/IconGrid.h"

#include <QAction>
#include <QMenu>

namespace ps::panels {
namespace {

constexpr std::uint32_t shortcutsInARow = client::Shortcuts::count / 2;

QString shortcutActionId(std::uint32_t index) {
    return qformat("play.shortcut-{}", index + 1);
}

/// Null if the place is empty, or its item has gone.
const client::Object* shortcutItem(const client::ClientState* state, std::uint32_t index) {
    const client::Object* const item = state ? state->object(state->slice<client::Shortcuts>().at(index)) : nullptr;
    return item != nullptr && state->owns(*item) ? item : nullptr;
}

bool keysCastSpells(const client::ClientState* state) {
    return state != nullptr && state->slice<client::Combat>().mode == net::CombatMode::Magic;
}

void useShortcut(ItemHandler& handler, std::uint32_t index) {
    const client::Object* const item = shortcutItem(handler.bench().state(), index);
    if (item != nullptr && !handler.targetPrompt().isEmpty()) {
        handler.click(item->id());
    } else if (item != nullptr) {
        handler.activate(item->id());
    }
}

/// The second row shows only if something is in it.
void showShortcuts(workbench::Workbench& bench, workbench::IconGrid& grid) {
    std::vector<workbench::IconCell> cells;
    std::uint32_t shown = shortcutsInARow;
    for (std::uint32_t index = 0; index < client::Shortcuts::count; ++index) {
        const client::Object* const item = shortcutItem(bench.state(), index);
        cells.push_back(item != nullptr
                            ? itemCell(bench, item->id(), item->game())
                            : workbench::IconCell{.tip = "Shortcut\nDrag an item here from the inventory."});
        cells.back().corner =
            keysCastSpells(bench.state()) ? QString() : hud::keyOf(bench.actions(), shortcutActionId(index));
        shown = item != nullptr && index >= shown ? client::Shortcuts::count : shown;
    }
    cells.resize(shown);
    grid.setCells(std::move(cells));
}

} // namespace

void addShortcutBar(Extensions& extensions, ItemHandler& handler) {
    using workbench::IconGrid;
    workbench::Workbench& bench = extensions.bench;
    for (std::uint32_t index = 0; index < shortcutsInARow; ++index) {
        bench.actions().add(
            {.id = shortcutActionId(index),
             .text = qformat("Shortcut {}", index + 1),
             .keys = {QString::number(index + 1)},
             .scope = workbench::KeyScope::Viewport,
             .help = "Use the item in that place of the shortcut bar, or in magic mode cast that spell."},
            [&handler, index] {
                if (!keysCastSpells(handler.bench().state())) {
                    useShortcut(handler, index);
                }
            });
    }

    auto* const grid = new IconGrid(shortcutsInARow);
    grid->setObjectName("shortcuts");
    grid->setFocusPolicy(Qt::NoFocus);
    grid->setAttribute(Qt::WA_NoMousePropagation);
    grid->setDropTest([&bench](int index, const workbench::Dragged& thing) {
        const client::Object* const item = takesOrders(bench) ? bench.state()->object(thing.object) : nullptr;
        return index >= 0 && item != nullptr && bench.state()->owns(*item);
    });
    const auto set = [&handler](int index, ObjectId item) {
        handler.post(client::command::SetShortcut{static_cast<std::uint32_t>(index), item});
    };
    QObject::connect(grid, &IconGrid::dropped, &handler,
                     [set](int index, const workbench::Dragged& thing) { set(index, thing.object); });
    QObject::connect(grid, &IconGrid::chosen, grid, [grid] { grid->setCurrent(-1); });
    QObject::connect(grid, &IconGrid::clicked, &handler,
                     [&handler](int index) { useShortcut(handler, static_cast<std::uint32_t>(index)); });
    QObject::connect(grid, &IconGrid::menuRequested, &handler, [&bench, grid, set](int index, const QPoint& point) {
        auto* const menu = new QMenu(grid);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction("Remove Shortcut", grid, [set, index] { set(index, {}); })->setEnabled(takesOrders(bench));
        menu->popup(point);
    });
    const auto update = [&bench, grid] { showShortcuts(bench, *grid); };
    workbench::onSliceChange<client::Shortcuts>(bench, *grid, update);
    workbench::onSliceChange<client::Containment>(bench, *grid, update);
    workbench::onSliceChange<client::Combat>(bench, *grid, update);
    extensions.hudWidgets.push_back({.place = HudPlace::Bottom, .order = 50, .widget = grid});
}

} // namespace ps::panels
