#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/client/play/people/Allegiance.h"
#include "views/panels/people/PeoplePage.h"
#include "views/workbench/Workbench.h"

#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace ps::panels {
namespace {

/// From the monarch down, each indented under the one before, and then the vassals.
std::vector<workbench::Row> allegianceRows(const client::Allegiance& allegiance, ObjectId self) {
    std::vector<workbench::Row> rows;
    const auto add = [&rows](const net::AllegianceMember& member, qsizetype depth, const QString& role) {
        const bool online = (member.flags & net::member_flag::online) != 0;
        const QString branch = depth == 0 ? QString() : QString(3 * (depth - 1), ' ') + "└ ";
        const QString facts = qformat("Rank {}, {}. Has passed up {} experience.", member.rank,
                                      online ? "online" : "offline", withThousands(member.experienceTithed));
        rows.push_back({{{.text = branch + qstr(member.name), .toolTip = facts},
                         workbench::statusItem(role, online ? workbench::Tone::Good : workbench::Tone::Muted),
                         workbench::countItem(member.level)},
                        member.player.value});
    };
    const net::AllegianceMember& monarch = *allegiance.profile.monarch;
    const net::AllegianceMember* const patron = allegiance.patronOf(self);
    add(monarch, 0, "monarch");
    if (patron != nullptr && patron != &monarch) {
        add(*patron, 1, "patron");
    }
    if (const net::AllegianceMember* const player = allegiance.find(self); player != nullptr && player != &monarch) {
        add(*player, std::ssize(rows), "you");
    }
    const qsizetype depth = std::ssize(rows);
    for (const net::AllegianceMember* const vassal : allegiance.vassalsOf(self)) {
        add(*vassal, depth, "vassal");
    }
    return rows;
}

class AllegiancePage : public PeoplePage {
public:
    explicit AllegiancePage(workbench::Workbench& owner)
        : PeoplePage(owner, {{"Member", 14}, {"Place", 9}, {"Level", 4, Qt::AlignRight}}) {
        const auto manage = [this](const std::string& words) { post(client::command::ManageAllegiance{words}); };
        addRow();
        m_swear = addVerbButton("Swear To", "swear");
        m_break = addButton("Break…", [this] { askWhetherToBreak(); });
        auto* const more = new QMenu(this);
        more->addAction("Refresh", this, [this] { post(client::command::ListAllegiance{}); });
        more->addAction("Read the Message of the Day", this, [manage] { manage("motd"); });
        more->addAction("List the Officers", this, [manage] { manage("officer list"); });
        more->addAction("List the Bans", this, [manage] { manage("ban list"); });
        addButton("More", {})->setMenu(more);
        m_naming = addRow();
        addEntry("Allegiance's name", "Rename", [manage](const std::string& name) { manage("name set " + name); });
        m_message = addRow();
        addEntry("Message of the day", "Set", [manage](const std::string& text) { manage("motd set " + text); });
        addRow();
        addOption("Let others swear to me", client::CharacterOption::IgnoreAllegianceRequests, false);
        addRow();
        addOption("Tell me when members log in", client::CharacterOption::AllegianceLogins);
    }

private:
    void present(const client::ClientState& state) override {
        const client::Allegiance& allegiance = state.slice<client::Allegiance>();
        const net::AllegianceProfile& profile = allegiance.profile;
        const ObjectId self = state.player.id;
        if (allegiance.exists()) {
            setContents(qformat("{}\n{}; your rank is {}", profile.name, counted(profile.totalMembers, "member"),
                                allegiance.rank) +
                            (profile.motd.empty() ? QString() : qformat("\n“{}”", profile.motd)),
                        allegianceRows(allegiance, self));
        } else {
            setContents("No allegiance is known. Swear to a patron, or let another player swear to you.", {});
        }
        const net::AllegianceMember* const patron = allegiance.patronOf(self);
        const net::AllegianceMember* const chosensPatron = allegiance.patronOf(chosenPlayer());
        m_swear->setEnabled(patron == nullptr);
        m_break->setEnabled((patron != nullptr && patron->player == chosenPlayer()) ||
                            (chosensPatron != nullptr && chosensPatron->player == self));
        m_naming->setVisible(allegiance.exists());
        m_message->setVisible(allegiance.exists());
    }

    void askWhetherToBreak() {
        const net::AllegianceMember* const other = bench().state()->slice<client::Allegiance>().find(chosenPlayer());
        if (other == nullptr) {
            return;
        }
        auto* const question =
            new QMessageBox(QMessageBox::Question, "Break Allegiance", {}, QMessageBox::Cancel, this);
        question->setAttribute(Qt::WA_DeleteOnClose);
        question->setTextFormat(Qt::PlainText);
        question->setText(qformat("End the oath between you and {}?", other->name));
        connect(question->addButton("Break", QMessageBox::DestructiveRole), &QPushButton::clicked, this,
                [this, id = other->player] { post(client::command::BreakAllegiance{{id}}); });
        connect(&bench(), &workbench::Workbench::sessionEnding, question, &QDialog::reject);
        question->open();
    }

    QPushButton* m_swear;
    QPushButton* m_break;
    QWidget* m_naming;
    QWidget* m_message;
};

} // namespace

PeoplePage* makeAllegiancePage(workbench::Workbench& bench) {
    return new AllegiancePage(bench);
}

} // namespace ps::panels
