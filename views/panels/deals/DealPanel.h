#pragma once

#include "core/client/Command.h"
#include "views/panels/deals/GoodsList.h"
#include "views/workbench/Panel.h"

class QPushButton;

namespace ps::net {
struct GameDescription;
}

namespace ps::panels {

/// What the shop and the trade window share: a dock that is open for as long as the deal is.
class DealPanel : public workbench::Panel {
protected:
    /// Closing the dock posts `leave`.
    DealPanel(workbench::Workbench& bench, QString id, client::Command leave);

    /// Opens the dock if `party` is another than before, and closes it for none.
    void followParty(ObjectId party);

    /// Does nothing in a replay.
    void post(const client::Command& command) const;

    /// The keyboard stays where it is when it is clicked.
    QPushButton* addButton(QBoxLayout& bar, const QString& name, const QString& text, const std::function<void()>& run);

    /// With its icon, its whole name and its tip.
    GoodsList::Row rowOf(ObjectId id, const net::GameDescription& item) const;

    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void closeDock();

    QString m_id;
    client::Command m_leave;
    ObjectId m_party;
};

} // namespace ps::panels
