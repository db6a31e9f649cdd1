#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/client/play/people/Fellowship.h"
#include "views/panels/people/PeoplePage.h"

#include <QCheckBox>
#include <QPushButton>

namespace ps::panels {
namespace {

class FellowshipPage : public PeoplePage {
public:
    explicit FellowshipPage(workbench::Workbench& owner)
        : PeoplePage(owner, {{"Fellow", 14}, {"Level", 4, Qt::AlignRight}, {"Health", 8, Qt::AlignRight}}) {
        namespace command = client::command;
        m_founding = addRow();
        addEntry("Fellowship's name", "Create",
                 [this](const std::string& name) { post(command::CreateFellowship{name, m_sharing->isChecked()}); });
        m_sharingRow = addRow();
        m_sharing = addCheckBox("Share experience", [](bool) {});
        m_sharing->setChecked(true);
        addRow();
        m_recruit = addVerbButton("Recruit", "recruit");
        m_dismiss = addButton("Dismiss", [this] { post(command::DismissFellow{{chosenPlayer()}}); });
        m_lead = addButton("Make Leader", [this] { post(command::PassLeadership{{chosenPlayer()}}); });
        m_leaving = addRow();
        m_open = addCheckBox("Open", [this](bool on) { post(command::OpenFellowship{on}); });
        m_open->setToolTip("Any fellow can recruit.");
        addButton("Quit", [this] { post(command::QuitFellowship{}); });
        m_disband = addButton("Disband", [this] { post(command::DisbandFellowship{}); });
        addRow();
        addOption("Let others invite me", client::CharacterOption::IgnoreFellowshipRequests, false);
        addRow();
        addOption("Accept without being asked", client::CharacterOption::AcceptFellowshipRequests);
    }

private:
    void present(const client::ClientState& state) override {
        const client::Fellowship& fellowship = state.slice<client::Fellowship>();
        const net::FellowshipRoster& roster = fellowship.roster;
        std::vector<workbench::Row> rows;
        rows.reserve(roster.fellows.size());
        for (const net::Fellow& fellow : roster.fellows) {
            rows.push_back({{{qstr(fellow.name) + (fellow.player == roster.leader ? " (leader)" : "")},
                             workbench::countItem(fellow.level),
                             workbench::numberItem(qformat("{} / {}", fellow.health, fellow.maxHealth))},
                            fellow.player.value});
        }
        setContents(
            fellowship.exists()
                ? qformat("{}\n{}, {} experience{}", roster.name, counted(std::ssize(roster.fellows), "fellow"),
                          roster.sharesExperience ? "sharing" : "not sharing", roster.locked ? ", locked" : "")
                : "You are in no fellowship. Fellows share experience and a channel, and see each other's health.",
            std::move(rows));

        const bool leads = fellowship.exists() && roster.leader == state.player.id;
        const bool anotherChosen = chosenPlayer() && chosenPlayer() != state.player.id;
        m_founding->setVisible(!fellowship.exists());
        m_sharingRow->setVisible(!fellowship.exists());
        m_leaving->setVisible(fellowship.exists());
        m_recruit->setEnabled(!fellowship.exists() || leads || roster.open);
        m_dismiss->setEnabled(leads && anotherChosen);
        m_lead->setEnabled(leads && anotherChosen);
        m_open->setChecked(roster.open);
        m_open->setEnabled(leads);
        m_disband->setEnabled(leads);
    }

    QWidget* m_founding;
    QWidget* m_sharingRow;
    QWidget* m_leaving;
    QCheckBox* m_sharing;
    QCheckBox* m_open;
    QPushButton* m_recruit;
    QPushButton* m_dismiss;
    QPushButton* m_lead;
    QPushButton* m_disband;
};

} // namespace

PeoplePage* makeFellowshipPage(workbench::Workbench& bench) {
    return new FellowshipPage(bench);
}

} // namespace ps::panels
