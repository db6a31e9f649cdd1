#pragma once

#include "core/client/Command.h"
#include "views/panels/deals/GoodsList.h"
#include "views/panels/inventory/SelfOpening.h"
#include "views/workbench/Panel.h"

class QPushButton;

namespace ps::net {
struct GameDescription;
}

namespace ps::panels {

/// What the shop and the trade window share: a dock that is open for as long as the deal is.
class DealPanel : public workbench::Panel {
protected:
    /// `party` gives whom the deal is with, if anyone. Closing the dock posts `leave`.
    DealPanel(workbench::Workbench& bench, const QString& id, SelfOpening::Subject party, const client::Command& leave);

    /// Does nothing in a replay.
    void post(const client::Command& command) const;

    /// The keyboard stays where it is when it is clicked.
    QPushButton* addButton(QBoxLayout& bar, const QString& name, const QString& text, const std::function<void()>& run);

    /// With its icon, its whole name and its tip.
    GoodsList::Row rowOf(ObjectId id, const net::GameDescription& item) const;
};

} // namespace ps::panels
