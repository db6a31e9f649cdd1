#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/client/play/chat/Channels.h"
#include "core/client/play/people/Squelches.h"
#include "views/panels/people/PeoplePage.h"

#include <QMenu>
#include <QPushButton>

#include <map>

namespace ps::panels {
namespace {

/// The rooms that the player hears, and the squelches.
class ChatPage : public PeoplePage {
public:
    explicit ChatPage(workbench::Workbench& owner) : PeoplePage(owner, {{"Squelched", 14}, {"For", 12}}) {
        using client::command::Squelch;
        addRow();
        addEntry("Character to squelch", "Squelch", [this](const std::string& name) { post(Squelch{.name = name}); });
        addRow();
        auto* const kinds = new QMenu(this);
        for (const client::SquelchableType& each : client::squelchableTypes()) {
            kinds->addAction(qstr(each.word).replace('_', ' '), this,
                             [this, each] { post(Squelch{.type = each.type}); });
        }
        addButton("Squelch a Kind", {})->setMenu(kinds);
        m_lift = addButton("Hear Again", [this] {
            if (const auto found = m_liftings.find(chosenKey()); found != m_liftings.end()) {
                post(found->second);
            }
        });
        for (int placed = 0; const client::RoomKind& room : client::roomKinds()) {
            if (room.option) {
                if (placed++ % 2 == 0) {
                    addRow();
                }
                addOption(qformat("{} (@{})", room.name, room.commands.substr(0, room.commands.find(' '))),
                          *room.option);
            }
        }
    }

private:
    void present(const client::ClientState& state) override {
        const client::Squelches& squelches = state.slice<client::Squelches>();
        std::vector<workbench::Row> rows;
        m_liftings.clear();
        for (const auto& [id, squelch] : squelches.told.characters.entries) {
            rows.push_back({{{qstr(squelch.name)}, {qstr(client::extentOf(squelch))}}, id});
            m_liftings[id] = {.on = false, .name = squelch.name, .wholeAccount = squelch.wholeAccount};
        }
        for (const client::SquelchableType& each : client::squelchableTypes()) {
            if (squelches.hides({}, each.type)) {
                const auto key = static_cast<std::uint64_t>(each.type); // far below any player's id
                rows.push_back({{{"Everyone", workbench::Tone::Muted}, {qstr(each.word).replace('_', ' ')}}, key});
                m_liftings[key] = {.on = false, .type = each.type};
            }
        }
        setContents("You do not hear what is squelched. Tick the rooms that you want to hear.", std::move(rows));
        m_lift->setEnabled(m_liftings.contains(chosenKey()));
    }

    QPushButton* m_lift;
    std::map<std::uint64_t, client::command::Squelch> m_liftings; ///< By the key of the row.
};

} // namespace

PeoplePage* makeChatPage(workbench::Workbench& bench) {
    return new ChatPage(bench);
}

} // namespace ps::panels
