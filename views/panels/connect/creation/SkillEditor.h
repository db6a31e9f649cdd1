#pragma once

#include "core/client/login/NewCharacter.h"

#include <QWidget>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace ps::client {
struct Character;
}

namespace ps::panels {

/// Which skills a new character has trained or specialised. What the credits do not cover cannot be ticked.
class SkillEditor : public QWidget {
    Q_OBJECT

public:
    SkillEditor();

    /// Both references must last until the next call.
    void offer(const client::CreationTables& tables, const dat::Heritage& heritage, std::vector<net::Training> skills);
    const std::vector<net::Training>& skills() const { return m_skills; }
    std::int64_t creditsLeft() const;

    void showLevels(const client::Character& character);

signals:
    void changed();

private:
    void addBoxes(QTreeWidgetItem& row, const dat::SkillPrice& price);
    void showTraining();

    QLabel* m_creditsLeft;
    QTreeWidget* m_tree;
    const client::CreationTables* m_tables = nullptr;
    const dat::Heritage* m_heritage = nullptr;
    std::vector<net::Training> m_skills;
};

} // namespace ps::panels
