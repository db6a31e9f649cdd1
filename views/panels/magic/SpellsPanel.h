#pragma once

#include "views/workbench/Panel.h"

#include <cstdint>
#include <vector>

class QComboBox;
class QLineEdit;
class QListWidget;
class QPushButton;
class QTabWidget;
class QTextBrowser;

namespace ps::client {
struct SpellTables;
}

namespace ps::panels {

struct Extensions;
class SpellBar;

/// The spellbook, and the enchantments on the player.
class SpellsPanel : public workbench::Panel {
public:
    SpellsPanel(workbench::Workbench& bench, SpellBar& bar);

    void showEnchantments();

protected:
    void refresh() override;

private:
    QWidget* makeBook();
    QLayout* makeButtons();
    std::vector<std::uint32_t> wantedSpells(const client::SpellTables& tables) const;
    void listSpells(const client::SpellTables& tables);
    void showDetails(const client::SpellTables& tables);
    void askWhetherToForget();

    /// 0 for none.
    std::uint32_t currentSpell() const;

    SpellBar& m_bar;
    QTabWidget* m_tabs;
    QLineEdit* m_search;
    QComboBox* m_school;
    QComboBox* m_level;
    QListWidget* m_list;
    QTextBrowser* m_details;
    std::vector<QPushButton*> m_buttons;
    std::vector<std::uint32_t> m_listed;
    QString m_detailsShown;
};

void addSpells(Extensions& extensions);

} // namespace ps::panels
