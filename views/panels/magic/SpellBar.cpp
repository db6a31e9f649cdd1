#include "views/panels/magic/SpellBar.h"

#include "core/base/QtText.h"
#include "core/client/objects/Containment.h"
#include "core/client/play/combat/Combat.h"
#include "core/client/play/magic/Magic.h"
#include "core/client/play/magic/SpellTables.h"
#include "core/session/Session.h"
#include "core/world/Assets.h"
#include "views/panels/hud/HudLook.h"
#include "views/panels/play/ObjectActions.h"
#include "views/workbench/SliceWatch.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/game/IconGrid.h"
#include "views/workbench/game/Icons.h"
#include "views/workbench/widgets/Labels.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace ps::panels {
namespace {

using client::SpellBars;
using workbench::IconGrid;

constexpr int spellsInARow = 9;

/// The keys of the shortcut bar are the spell bar's in magic mode.
QString spellKeyAction(int place) {
    return qformat("play.shortcut-{}", place + 1);
}

workbench::IconCell spellCell(const workbench::Workbench& bench, std::uint32_t id) {
    const auto tables = bench.data().assets->shared<client::SpellTables>();
    workbench::IconCell cell{
        .thing = {.spell = id}, .icon = workbench::spellIcon(bench, id), .tip = qstr(tables->nameOf(id))};
    if (const dat::Spell* const spell = tables->find(id)) {
        const std::string missing = missingComponents(*bench.state(), *tables, *spell);
        cell.tip += qformat("\n{} mana{}{}", spell->mana, missing.empty() ? "" : "\nMissing: ", missing);
        cell.dimmed = !missing.empty();
    }
    return cell;
}

} // namespace

SpellBar::SpellBar(workbench::Workbench& bench) : m_bench(bench), m_grid(new IconGrid(spellsInARow)) {
    setObjectName("spellBar");
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(5, 4, 5, 4);
    column->setSpacing(2);
    auto* const tabs = new QHBoxLayout;
    column->addLayout(tabs);
    column->addWidget(m_grid);
    tabs->addWidget(workbench::plainLabel(" Spell bar"), 1);
    const QStringList numerals{"I", "II", "III", "IV", "V", "VI", "VII", "VIII"};
    for (std::uint32_t bar = 0; bar < SpellBars::count; ++bar) {
        tabs->addWidget(m_tabs.emplace_back(button(numerals[bar], qformat("Spell bar {}", bar + 1))));
        connect(m_tabs.back(), &QToolButton::clicked, this, [this, bar] { choose(bar); });
    }
    addKeys();
    connectGrid();
    workbench::onSliceChange<client::Combat>(bench, *this, [this] { refresh(); });
    workbench::onSliceChange<SpellBars>(bench, *this, [this] { refresh(); });
    workbench::onSliceChange<client::Containment>(bench, *this, [this] { refresh(); });
    hide();
}

void SpellBar::addKeys() {
    const auto add = [this](const QString& id, const QString& text, const QString& key, std::uint32_t onwards) {
        m_bench.actions().add({.id = id, .text = text, .keys = {key}, .scope = workbench::KeyScope::Viewport},
                              [this, onwards] { choose((m_chosen + onwards) % SpellBars::count); });
    };
    add("play.next-spell-bar", "Next Spell Bar", "Ctrl+PgDown", 1);
    add("play.previous-spell-bar", "Previous Spell Bar", "Ctrl+PgUp", SpellBars::count - 1);
    for (int place = 0; place < spellsInARow; ++place) {
        if (const QAction* const key = m_bench.actions().find(spellKeyAction(place))) {
            connect(key, &QAction::triggered, this, [this, place] { castAt(place); });
        }
    }
}

void SpellBar::connectGrid() {
    m_grid->setFocusPolicy(Qt::NoFocus);
    m_grid->setDropTest(
        [this](int, const workbench::Dragged& thing) { return thing.spell != 0 && takesOrders(m_bench); });
    connect(m_grid, &IconGrid::dropped, this, [this](int place, const workbench::Dragged& thing) {
        post(client::command::PutOnBar{thing.spell, m_chosen,
                                       place < 0 ? SpellBars::longest : static_cast<std::uint32_t>(place)});
    });
    connect(m_grid, &IconGrid::chosen, this, [this] { m_grid->setCurrent(-1); });
    connect(m_grid, &IconGrid::clicked, this, [this](int place) { castAt(place); });
    connect(m_grid, &IconGrid::menuRequested, this, [this](int place, const QPoint& point) {
        const client::command::TakeOffBar removal{spellAt(place), m_chosen};
        auto* const menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction("Remove from Bar", this, [this, removal] { post(removal); })
            ->setEnabled(removal.spell != 0 && takesOrders(m_bench));
        menu->popup(point);
    });
}

void SpellBar::post(const client::Command& command) {
    if (takesOrders(m_bench)) {
        m_bench.session()->post(command);
    }
}

void SpellBar::choose(std::uint32_t bar) {
    m_chosen = bar;
    refresh();
}

bool SpellBar::inMagicMode() const {
    return m_bench.state() != nullptr && m_bench.state()->slice<client::Combat>().mode == net::CombatMode::Magic;
}

void SpellBar::refresh() {
    setVisible(inMagicMode());
    if (!inMagicMode()) {
        return;
    }
    for (std::size_t bar = 0; bar < m_tabs.size(); ++bar) {
        m_tabs[bar]->setChecked(bar == m_chosen);
    }
    std::vector<workbench::IconCell> cells;
    for (const std::uint32_t spell : m_bench.state()->slice<SpellBars>().bars[m_chosen]) {
        cells.push_back(spellCell(m_bench, spell));
    }
    while (cells.empty() || cells.size() % spellsInARow != 0) {
        cells.push_back({.tip = "Drag a spell here from the spellbook."});
    }
    for (int place = 0; place < spellsInARow; ++place) {
        cells[static_cast<std::size_t>(place)].corner = hud::keyOf(m_bench.actions(), spellKeyAction(place));
    }
    m_grid->setCells(std::move(cells));
}

std::uint32_t SpellBar::spellAt(int place) const {
    return place >= 0 && place < std::ssize(m_grid->cells())
               ? m_grid->cells()[static_cast<std::size_t>(place)].thing.spell
               : 0;
}

void SpellBar::castAt(int place) {
    if (inMagicMode() && spellAt(place) != 0) {
        post(client::command::Cast{spellAt(place)});
    }
}

} // namespace ps::panels
