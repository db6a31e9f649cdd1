#pragma once

#include "core/client/play/character/Options.h"
#include "views/workbench/Panel.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QProgressBar;

namespace ps::client {
struct Character;
struct ClientState;
} // namespace ps::client

namespace ps::panels {

struct Extensions;
class TraitList;

/// The character sheet.
class CharacterPanel : public workbench::Panel {
public:
    explicit CharacterPanel(workbench::Workbench& bench);

protected:
    void refresh() override;

private:
    void addHead();
    QWidget* makeOptionsPage();
    void showStanding(const client::Character& character);
    void showTitles(const client::ClientState& state);
    void showTraits(const client::Character& character);

    QLabel* m_name;
    QLabel* m_level;
    QComboBox* m_titles;
    QProgressBar* m_progress;
    QFormLayout* m_facts;
    QLabel* m_toNextLevel;
    QLabel* m_total;
    QLabel* m_unassigned;
    QLabel* m_credits;
    QLabel* m_burden;
    QLabel* m_vitae;
    TraitList* m_attributes;
    TraitList* m_skills;
    std::vector<std::pair<QCheckBox*, client::CharacterOption>> m_options;
    std::vector<std::pair<QString, std::uint32_t>> m_listedTitles;
};

void addCharacterSheet(Extensions& extensions);

} // namespace ps::panels
