#pragma once

#include "views/panels/deals/DealPanel.h"

namespace ps::panels {

struct Extensions;

/// Both offers of a trade with another player, and who has accepted.
class TradePanel : public DealPanel {
public:
    explicit TradePanel(workbench::Workbench& bench);

protected:
    void refresh() override;

private:
    struct Side {
        QLabel* title = nullptr;
        QLabel* status = nullptr;
        GoodsList* goods = nullptr;
    };

    Side addSide(const QString& name);
    void showSide(const Side& side, const std::vector<ObjectId>& items, bool accepted, const QString& hint);

    QLabel* m_news;
    Side m_theirs;
    Side m_own;
    QPushButton* m_accept = nullptr;
    QPushButton* m_decline = nullptr;
    QPushButton* m_reset = nullptr;
    std::uint32_t m_revisionShown = 0;
};

void addTradePanel(Extensions& extensions);

} // namespace ps::panels
