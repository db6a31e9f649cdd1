#include "views/panels/character/TraitList.h"

#include "core/base/QtText.h"
#include "core/client/play/character/CharacterTables.h"
#include "core/client/play/character/Growth.h"
#include "core/session/Session.h"
#include "views/panels/play/ObjectActions.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/game/Icons.h"
#include "views/workbench/widgets/Item.h"
#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace ps::panels {
namespace {

constexpr int traitIconSide = 20;

void offerAt(QPushButton& button, const QString& action, const client::GrowthPrice& price, const QString& cost,
             bool live) {
    button.setText(action + '\n' + (price.cost ? cost : QString("–")));
    button.setEnabled(live && price.refusal.empty());
    button.setToolTip(workbench::plainToolTip(qstr(price.refusal)));
}

} // namespace

TraitList::TraitList(workbench::Workbench& bench, const QString& name)
    : m_bench(bench),
      m_tree(new QTreeWidget),
      m_about(workbench::plainLabel({}, workbench::LabelStyle::Muted)),
      m_once(new QPushButton),
      m_tenfold(new QPushButton) {
    m_tree->setObjectName(name);
    m_tree->setAccessibleName(name);
    m_tree->setColumnCount(3);
    m_tree->setHeaderHidden(true);
    m_tree->setRootIsDecorated(false);
    m_tree->setItemsExpandable(false);
    m_tree->setIndentation(0);
    m_tree->setIconSize({traitIconSide, traitIconSide});
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setStyleSheet("QTreeWidget { padding: 0 6px; }");
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_about->setWordWrap(true);
    m_about->setAlignment(Qt::AlignTop);
    m_about->setFixedHeight(3 * fontMetrics().lineSpacing());
    m_once->setObjectName(name + ".once");
    m_tenfold->setObjectName(name + ".tenfold");
    setFocusProxy(m_tree);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_once, 1);
    buttons->addWidget(m_tenfold, 1);
    auto* foot = new QVBoxLayout;
    foot->setContentsMargins(8, 0, 8, 8);
    foot->addWidget(m_about);
    foot->addLayout(buttons);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_tree, 1);
    column->addLayout(foot);

    connect(m_tree, &QTreeWidget::currentItemChanged, this, &TraitList::offer);
    connect(m_once, &QPushButton::clicked, this, [this] { spend(1); });
    connect(m_tenfold, &QPushButton::clicked, this, [this] { spend(10); });
}

void TraitList::display(const client::Character& character, std::vector<Group> groups) {
    const bool same = groups == m_groups && character.tables == m_character.tables;
    m_character = character;
    m_groups = std::move(groups);
    if (!same) {
        rebuild();
    }
    for (const auto& [row, trait] : m_rows) {
        fillRow(*row, trait);
    }
    offer();
}

void TraitList::rebuild() {
    const QSignalBlocker quiet(m_tree);
    const std::optional<client::Trait> before = chosen();
    const client::CharacterTables& rules = m_character.rules();
    m_rows.clear();
    m_tree->clear();
    QFont bold = font();
    bold.setBold(true);
    for (const Group& group : m_groups) {
        if (group.traits.empty()) {
            continue;
        }
        auto* heading = new QTreeWidgetItem(m_tree, {group.title});
        heading->setFlags(Qt::ItemIsEnabled);
        heading->setFont(0, bold);
        heading->setSizeHint(0, {0, traitIconSide + 6});
        for (const client::Trait trait : group.traits) {
            auto* row = new QTreeWidgetItem(m_tree, {qstr(rules.nameOf(trait))});
            row->setSizeHint(0, {0, traitIconSide + 2});
            row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
            row->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
            if (trait.kind == client::Trait::Kind::Skill) {
                const dat::Skill* const listed = rules.skill(trait.key);
                row->setIcon(0, workbench::recordIcon(m_bench, listed ? listed->icon : DataId(), row->text(0)));
                row->setToolTip(0, workbench::plainToolTip(qstr(listed ? listed->description : "")));
            }
            m_rows.emplace_back(row, trait);
            if (before ? trait == *before : m_rows.size() == 1) {
                m_tree->setCurrentItem(row);
            }
        }
    }
}

void TraitList::fillRow(QTreeWidgetItem& row, client::Trait trait) const {
    const bool known = m_character.rules().hasFormula(trait);
    const client::TraitLevel level = m_character.levelOf(trait);
    const int change = known ? level.current - level.base : 0;
    QString value = known ? QString::number(level.current) : "?";
    if (trait.kind == client::Trait::Kind::Vital) {
        value = qformat("{} / {}", m_character.vital(net::VitalId{trait.key}).current, value);
    }
    row.setText(1, change != 0 ? qformat("({:+})", change) : QString());
    row.setText(2, value);
    const QBrush ink = change == 0 ? QBrush() : colourOf(change > 0 ? workbench::Tone::Good : workbench::Tone::Bad);
    row.setForeground(1, ink);
    row.setForeground(2, ink);
}

void TraitList::offer() {
    const std::optional<client::Trait> trait = chosen();
    if (!trait) {
        m_about->setText("Choose a line to raise it.");
        offerAt(*m_once, "Raise by 1", {}, {}, false);
        offerAt(*m_tenfold, "Raise by 10", {}, {}, false);
        return;
    }
    const bool live = takesOrders(m_bench);
    const bool training = needsTraining(*trait);
    const client::GrowthPrice once =
        training ? priceOfTraining(m_character, trait->key) : priceOfRaising(m_character, *trait, 1);
    const client::GrowthPrice tenfold = priceOfRaising(m_character, *trait, 10);
    const auto inExperience = [](const client::GrowthPrice& price) {
        return qformat("{} XP", withThousands(price.cost.value_or(0)));
    };
    offerAt(*m_once, training ? "Train" : "Raise by 1", once,
            training ? qstr(counted(once.cost.value_or(0), "credit")) : inExperience(once), live);
    offerAt(*m_tenfold, qformat("Raise by {}", tenfold.cost ? tenfold.ranks : 10), tenfold, inExperience(tenfold),
            live);

    const client::CharacterTables& rules = m_character.rules();
    QStringList lines{
        qformat("{}: {}{}", rules.nameOf(*trait),
                rules.hasFormula(*trait) ? fmt::format("base {}, ", m_character.levelOf(*trait).base) : "",
                counted(investmentIn(m_character, *trait).ranks, "rank"))};
    lines.append(qstr(once.cost ? rules.formulaText(*trait) : once.refusal));
    m_about->setText(lines.join('\n'));
}

void TraitList::spend(std::uint32_t ranks) {
    const std::optional<client::Trait> trait = chosen();
    if (trait && takesOrders(m_bench)) {
        m_bench.session()->post(needsTraining(*trait) ? client::Command(client::command::Train{trait->key})
                                                      : client::Command(client::command::Raise{*trait, ranks}));
    }
}

std::optional<client::Trait> TraitList::chosen() const {
    for (const auto& [row, trait] : m_rows) {
        if (row == m_tree->currentItem()) {
            return trait;
        }
    }
    return std::nullopt;
}

bool TraitList::needsTraining(client::Trait trait) const {
    return trait.kind == client::Trait::Kind::Skill && m_character.trainingOf(trait.key) < net::Training::Trained;
}

} // namespace ps::panels
