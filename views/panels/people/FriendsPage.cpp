#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/client/play/chat/Chat.h"
#include "core/client/play/people/Friends.h"
#include "views/panels/hud/ChatBox.h"
#include "views/panels/people/PeoplePage.h"
#include "views/workbench/Workbench.h"

#include <QCheckBox>
#include <QPushButton>

#include <algorithm>

namespace ps::panels {
namespace {

class FriendsPage : public PeoplePage {
public:
    explicit FriendsPage(workbench::Workbench& owner) : PeoplePage(owner, {{"Friend", 16}, {"Presence", 9}}) {
        namespace command = client::command;
        addRow();
        addEntry("Character's name", "Add", [this](const std::string& name) { post(command::AddFriend{name}); });
        addRow();
        m_tell = addButton("Tell", [this] { beginTell(); });
        m_remove = addButton("Remove", [this] { post(command::RemoveFriend{{chosenPlayer()}}); });
        addRow();
        m_away = addCheckBox("Away", [this](bool on) { post(command::Say{on ? "@afk on" : "@afk off"}); });
        addOption("Appear offline", client::CharacterOption::AppearOffline);
    }

private:
    void present(const client::ClientState& state) override {
        const client::Friends& friends = state.slice<client::Friends>();
        std::vector<net::Friend> sorted = friends.all;
        std::ranges::sort(sorted, {}, [](const net::Friend& each) { return std::pair(!each.online, each.name); });
        std::vector<workbench::Row> rows;
        rows.reserve(sorted.size());
        for (const net::Friend& each : sorted) {
            rows.push_back({{{qstr(each.name)},
                             each.online ? workbench::statusItem("online", workbench::Tone::Good)
                                         : workbench::statusItem("offline", workbench::Tone::Muted)},
                            each.player.value});
        }
        setContents(sorted.empty() ? "Add a friend by name, and see when they come and go."
                                   : qformat("{} of {} online", std::ranges::count(sorted, true, &net::Friend::online),
                                             counted(std::ssize(sorted), "friend")),
                    std::move(rows));

        const net::Friend* const chosen = friends.find(chosenPlayer());
        m_tell->setEnabled(chosen != nullptr && chosen->online);
        m_remove->setEnabled(chosen != nullptr);
        m_away->setChecked(friends.away);
    }

    void beginTell() const {
        const net::Friend* const chosen = bench().state()->slice<client::Friends>().find(chosenPlayer());
        auto* const chat = dynamic_cast<hud::ChatBox*>(window()->findChild<QLineEdit*>("chatBox"));
        if (chosen != nullptr && chat != nullptr) {
            chat->open(qformat("@tell {}, ", chosen->name));
        }
    }

    QPushButton* m_tell;
    QPushButton* m_remove;
    QCheckBox* m_away;
};

} // namespace

PeoplePage* makeFriendsPage(workbench::Workbench& bench) {
    return new FriendsPage(bench);
}

} // namespace ps::panels
