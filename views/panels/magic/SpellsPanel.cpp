#include "views/panels/magic/SpellsPanel.h"

#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/client/objects/Containment.h"
#include "core/client/play/character/Character.h"
#include "core/client/play/magic/Enchantments.h"
#include "core/client/play/magic/Formula.h"
#include "core/client/play/magic/Magic.h"
#include "core/client/play/magic/SpellTables.h"
#include "core/world/Assets.h"
#include "views/panels/Extensions.h"
#include "views/panels/magic/EnchantmentViews.h"
#include "views/panels/magic/SpellBar.h"
#include "views/panels/play/ObjectActions.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/game/Icons.h"
#include "views/workbench/game/ItemDrag.h"
#include "views/workbench/look/Theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QTabWidget>
#include <QTextBrowser>

namespace ps::panels {
namespace {

using client::SpellTables;
using workbench::Tone;

class SpellList : public QListWidget {
protected:
    QMimeData* mimeData(const QList<QListWidgetItem*>& dragged) const override {
        return workbench::mimeDataOf({.spell = dragged.front()->data(Qt::UserRole).toUInt()}).release();
    }
};

QString spellHtml(const std::string& text, Tone tone = Tone::Plain) {
    return QString("<span style='color:%1'>%2</span>")
        .arg(workbench::colourOf(tone).name(), qstr(text).toHtmlEscaped());
}

std::string spellFigures(const client::Character& character, const dat::Spell& spell) {
    const client::School school = client::schoolOf(spell);
    std::string text = fmt::format("{} magic, level {} · {} mana", school.name.empty() ? "Other" : school.name,
                                   client::levelOf(spell), spell.mana);
    if (spell.duration > 0 && spell.duration < 1e8) {
        text += " · lasts " + client::countdownText(spell.duration);
    }
    const net::Skill skill = character.skills.valueOr(school.skill, {});
    if (const float range = client::rangeOf(spell, skill.start + skill.ranks); range > 0) {
        text += fmt::format(" · reaches {:.0f} m", range);
    }
    return text + fmt::format(" · difficulty {}, your skill {}", spell.power,
                              character.levelOf(client::Trait::skill(school.skill)).current);
}

} // namespace

SpellsPanel::SpellsPanel(workbench::Workbench& bench, SpellBar& bar)
    : Panel(bench),
      m_bar(bar),
      m_tabs(new QTabWidget),
      m_search(new QLineEdit),
      m_school(new QComboBox),
      m_level(new QComboBox),
      m_list(new SpellList),
      m_details(new QTextBrowser) {
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(makeBook(), "Spellbook");
    m_tabs->addTab(newEnchantmentList(bench), "Enchantments");
    body().addWidget(m_tabs, 1);
    setFocusProxy(m_tabs);

    watch(*m_search, &QLineEdit::textChanged);
    watch(*m_school, &QComboBox::currentIndexChanged);
    watch(*m_level, &QComboBox::currentIndexChanged);
    watch(*m_list, &QListWidget::currentRowChanged);
    watchSlice<client::Character>();
    watchSlice<client::Containment>();
    connect(&bench, &workbench::Workbench::dataChanged, this, [this] {
        m_listed.clear();
        m_list->clear();
    });
}

QWidget* SpellsPanel::makeBook() {
    m_search->setPlaceholderText("Search names and descriptions");
    m_search->setClearButtonEnabled(true);
    m_school->addItem("All schools");
    for (const client::School& school : client::schools) {
        m_school->addItem(qstr(school.name));
    }
    m_level->addItem("All levels");
    for (int level = 1; level <= 8; ++level) {
        m_level->addItem(qformat("Level {}", level));
    }
    m_list->setObjectName("spellbook");
    m_list->setIconSize({28, 28});
    m_list->setUniformItemSizes(true);
    m_list->setDragDropMode(QAbstractItemView::DragOnly);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_list, &QListWidget::itemDoubleClicked, this,
            [this] { m_bar.post(client::command::Cast{currentSpell()}); });
    m_details->setFrameShape(QFrame::NoFrame);

    auto* const filters = new QHBoxLayout;
    filters->addWidget(m_school, 1);
    filters->addWidget(m_level, 1);
    auto* const page = new QWidget;
    auto* const column = new QVBoxLayout(page);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(m_search);
    column->addLayout(filters);
    column->addWidget(m_list, 1);
    column->addWidget(m_details, 1);
    column->addLayout(makeButtons());
    return page;
}

QLayout* SpellsPanel::makeButtons() {
    auto* const row = new QHBoxLayout;
    const auto add = [this, row](const QString& text, const QString& name, const auto& act) {
        QPushButton* const button = m_buttons.emplace_back(new QPushButton(text));
        button->setObjectName(name);
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, act);
    };
    add("Cast", "castSpell", [this] { m_bar.post(client::command::Cast{currentSpell()}); });
    add("Add to Bar", "addSpellToBar",
        [this] { m_bar.post(client::command::PutOnBar{currentSpell(), m_bar.chosen()}); });
    add("Forget…", "forgetSpell", [this] { askWhetherToForget(); });
    return row;
}

void SpellsPanel::showEnchantments() {
    m_tabs->setCurrentIndex(1);
    bench().showPanel("spells");
}

void SpellsPanel::refresh() {
    const client::ClientState* const state = bench().state();
    const client::Character* const character = state != nullptr ? &state->slice<client::Character>() : nullptr;
    if (character == nullptr || (character->spells.entries.empty() && character->enchantments.empty())) {
        showEmpty("No spells", "Use a scroll to learn its spell.");
        return;
    }
    const auto tables = bench().data().assets->shared<SpellTables>();
    listSpells(*tables);
    showDetails(*tables);
    for (QPushButton* const button : m_buttons) {
        button->setEnabled(currentSpell() != 0 && takesOrders(bench()));
    }
}

std::vector<std::uint32_t> SpellsPanel::wantedSpells(const SpellTables& tables) const {
    const dat::Spell unknown;
    const int school = m_school->currentIndex();
    const int level = m_level->currentIndex();
    const QString search = m_search->text().trimmed();
    std::vector<std::pair<int, std::uint32_t>> ordered;
    for (const auto& known : bench().state()->slice<client::Character>().spells.entries) {
        const dat::Spell* const found = tables.find(known.key);
        const dat::Spell& spell = found != nullptr ? *found : unknown;
        if ((school == 0 || spell.school == client::schools[static_cast<std::size_t>(school) - 1].id) &&
            (level == 0 || client::levelOf(spell) == level) &&
            (search.isEmpty() ||
             qformat("{}\n{}", tables.nameOf(known.key), spell.description).contains(search, Qt::CaseInsensitive))) {
            ordered.emplace_back(spell.displayOrder, known.key);
        }
    }
    std::ranges::sort(ordered);
    std::vector<std::uint32_t> ids(ordered.size());
    std::ranges::transform(ordered, ids.begin(), [](const auto& each) { return each.second; });
    return ids;
}

void SpellsPanel::listSpells(const SpellTables& tables) {
    std::vector<std::uint32_t> wanted = wantedSpells(tables);
    if (wanted == m_listed) {
        return;
    }
    const auto kept = std::ranges::find(wanted, currentSpell());
    const int row = kept != wanted.end() ? static_cast<int>(kept - wanted.begin()) : 0;
    m_listed = std::move(wanted);
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const std::uint32_t id : m_listed) {
        auto* const item = new QListWidgetItem(workbench::spellIcon(bench(), id), qstr(tables.nameOf(id)), m_list);
        item->setData(Qt::UserRole, id);
    }
    m_list->setCurrentRow(row);
}

void SpellsPanel::showDetails(const SpellTables& tables) {
    const client::ClientState& state = *bench().state();
    QString html = spellHtml(
        m_listed.empty() ? "No spell of yours matches." : "The open DAT files do not have this spell.", Tone::Muted);
    if (const dat::Spell* const spell = tables.find(currentSpell())) {
        html = "<b>" + spellHtml(spell->name) + "</b><br>" +
               spellHtml(spellFigures(state.slice<client::Character>(), *spell), Tone::Muted) + "<br>" +
               spellHtml(spell->description) + "<table width='100%' cellspacing='0' style='margin-top:4px'>";
        for (const client::ComponentNeed& need : componentsFor(state, tables, *spell)) {
            const QString picture = qformat("component-{}-{}", need.icon, qHash(qstr(need.name)));
            m_details->document()->addResource(QTextDocument::ImageResource, QUrl(picture),
                                               workbench::recordIcon(bench(), need.icon, qstr(need.name)));
            const bool lacking = need.carried < need.needed;
            html += QString("<tr><td width='22'><img src='%1' width='18' height='18'></td><td>%2</td><td "
                            "align='right'>%3</td></tr>")
                        .arg(picture,
                             spellHtml(need.needed > 1 ? fmt::format("{} × {}", need.name, need.needed) : need.name),
                             spellHtml(need.carried == 0 ? "missing" : fmt::format("{} carried", need.carried),
                                       lacking ? Tone::Bad : Tone::Muted));
        }
        html += "</table>";
    }
    if (std::exchange(m_detailsShown, html) != html) {
        m_details->setHtml(html);
    }
}

std::uint32_t SpellsPanel::currentSpell() const {
    return m_list->currentItem() != nullptr ? m_list->currentItem()->data(Qt::UserRole).toUInt() : 0;
}

void SpellsPanel::askWhetherToForget() {
    auto* const question = new QMessageBox(QMessageBox::Question, "Forget a Spell",
                                           "Forget " + m_list->currentItem()->text() + '?', QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    question->setInformativeText("You will need another scroll to learn it again.");
    connect(question->addButton("Forget", QMessageBox::DestructiveRole), &QPushButton::clicked, this,
            [this, spell = currentSpell()] { m_bar.post(client::command::Forget{spell}); });
    question->setDefaultButton(QMessageBox::Cancel);
    connect(&bench(), &workbench::Workbench::sessionEnding, question, &QDialog::reject);
    question->open();
}

void addSpells(Extensions& extensions) {
    auto* const bar = new SpellBar(extensions.bench);
    auto* const panel = new SpellsPanel(extensions.bench, *bar);
    extensions.panels.push_back({.id = "spells",
                                 .title = "Spells",
                                 .panel = panel,
                                 .seats = {{workbench::Layout::Play, workbench::Side::Right, 1, 30, false}}});
    extensions.hudWidgets.push_back({.place = HudPlace::Bottom, .order = 30, .widget = bar});
    extensions.hudWidgets.push_back(
        {.place = HudPlace::UnderVitals, .order = 10, .widget = newEnchantmentStrip(extensions.bench, [panel] {
                                                          panel->showEnchantments();
                                                      })});
}

} // namespace ps::panels
