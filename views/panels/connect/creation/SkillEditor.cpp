#include "views/panels/connect/creation/SkillEditor.h"

#include "core/base/QtText.h"
#include "core/client/play/character/CharacterTables.h"
#include "views/workbench/widgets/Item.h"
#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

namespace ps::panels {
namespace {

constexpr int skillLevelColumn = 1;
constexpr int trainedColumn = 2;
constexpr int specialisedColumn = 3;

std::uint32_t skillOfRow(const QTreeWidgetItem& row) {
    return row.data(0, Qt::UserRole).toUInt();
}

} // namespace

SkillEditor::SkillEditor() : m_creditsLeft(workbench::plainLabel()), m_tree(new QTreeWidget) {
    m_creditsLeft->setWordWrap(true);
    m_tree->setObjectName("startingSkills");
    m_tree->setHeaderLabels({"Skill", "Level", "Trained", "Specialised"});
    m_tree->setSelectionMode(QAbstractItemView::NoSelection);
    m_tree->setRootIsDecorated(false);
    m_tree->setUniformRowHeights(true);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_creditsLeft);
    column->addWidget(m_tree, 1);
}

void SkillEditor::offer(const client::CreationTables& tables, const dat::Heritage& heritage,
                        std::vector<net::Training> skills) {
    m_tables = &tables;
    m_heritage = &heritage;
    m_skills = std::move(skills);
    m_tree->clear();
    if (!tables.skills) {
        m_creditsLeft->setText("The open data has no SkillTable, so the skills are the template's.");
        return;
    }
    for (const dat::Skill& skill : tables.skills->skills) {
        if (const auto price = client::priceOfSkill(tables, heritage, skill.id); price && skill.offeredAtCreation) {
            auto* row = new QTreeWidgetItem(m_tree, {qstr(skill.name)});
            row->setData(0, Qt::UserRole, skill.id);
            row->setToolTip(0, workbench::plainToolTip(qstr(skill.description)));
            row->setTextAlignment(skillLevelColumn, Qt::AlignCenter);
            addBoxes(*row, *price);
        }
    }
    m_tree->sortItems(0, Qt::AscendingOrder);
    showTraining();
}

std::int64_t SkillEditor::creditsLeft() const {
    return client::skillCreditsLeft(*m_tables, *m_heritage, m_skills);
}

void SkillEditor::addBoxes(QTreeWidgetItem& row, const dat::SkillPrice& price) {
    const auto add = [&](int column, const QString& cost, net::Training ticked, net::Training cleared) {
        auto* box = new QCheckBox(cost);
        box->setAccessibleName(row.text(0) + ' ' + m_tree->headerItem()->text(column));
        m_tree->setItemWidget(&row, column, box);
        connect(box, &QCheckBox::clicked, this, [this, id = price.id, ticked, cleared](bool on) {
            m_skills[id] = on ? ticked : cleared;
            showTraining();
            emit changed();
        });
    };
    add(trainedColumn, price.trainedCost == 0 ? "free" : QString::number(price.trainedCost), net::Training::Trained,
        net::Training::Untrained);
    add(specialisedColumn, qformat("{:+}", price.specialisedCost), net::Training::Specialised, net::Training::Trained);
}

void SkillEditor::showTraining() {
    const std::int64_t left = creditsLeft();
    for (int line = 0; line < m_tree->topLevelItemCount(); ++line) {
        QTreeWidgetItem* const row = m_tree->topLevelItem(line);
        const std::uint32_t id = skillOfRow(*row);
        const dat::SkillPrice price = client::priceOfSkill(*m_tables, *m_heritage, id).value_or(dat::SkillPrice());
        const bool trained = m_skills[id] >= net::Training::Trained;
        const bool specialised = m_skills[id] == net::Training::Specialised;
        const std::int64_t toTrain = trained ? 0 : price.trainedCost;
        // In a damaged table a price can be negative, so that giving the skill up is what costs.
        const std::int64_t toSwitch =
            specialised ? -std::int64_t{price.specialisedCost} : toTrain + price.specialisedCost;
        const std::int64_t refund = std::int64_t{price.trainedCost} + (specialised ? price.specialisedCost : 0);
        const auto showBox = [&](int column, bool on, bool possible) {
            auto* const box = static_cast<QCheckBox*>(m_tree->itemWidget(row, column));
            box->setChecked(on);
            box->setEnabled(possible);
        };
        showBox(trainedColumn, trained, price.trainedCost != 0 && (trained ? -refund : toTrain) <= left);
        showBox(specialisedColumn, specialised, toSwitch <= left);
    }
    m_creditsLeft->setText(qformat("{} of {} credits left", left, m_heritage->skillCredits));
}

void SkillEditor::showLevels(const client::Character& character) {
    for (int line = 0; line < m_tree->topLevelItemCount(); ++line) {
        QTreeWidgetItem& row = *m_tree->topLevelItem(line);
        const client::Trait skill = client::Trait::skill(skillOfRow(row));
        row.setText(skillLevelColumn, QString::number(character.levelOf(skill).base));
        row.setToolTip(skillLevelColumn, workbench::plainToolTip(qstr(character.rules().formulaText(skill))));
    }
}

} // namespace ps::panels
