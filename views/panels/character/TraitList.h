#pragma once

#include "core/client/play/character/Character.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

/// Traits under their headings, and the buttons that raise or train the chosen one.
class TraitList : public QWidget {
public:
    struct Group {
        QString title;
        std::vector<client::Trait> traits;

        bool operator==(const Group&) const = default;
    };

    TraitList(workbench::Workbench& bench, const QString& name);

    void display(const client::Character& character, std::vector<Group> groups);

private:
    void rebuild();
    void fillRow(QTreeWidgetItem& row, client::Trait trait) const;
    void offer();
    void spend(std::uint32_t ranks);
    std::optional<client::Trait> chosen() const;
    bool needsTraining(client::Trait trait) const;

    workbench::Workbench& m_bench;
    QTreeWidget* m_tree;
    QLabel* m_about;
    QPushButton* m_once;
    QPushButton* m_tenfold;
    client::Character m_character;
    std::vector<Group> m_groups;
    std::vector<std::pair<QTreeWidgetItem*, client::Trait>> m_rows;
};

} // namespace ps::panels
