#pragma once

#include "views/panels/deals/DealPanel.h"

class QComboBox;
class QSpinBox;
class QTabBar;

namespace ps::client {
struct Shop;
}

namespace ps::panels {

struct Extensions;

/// The open shop's stock or what the player could sell it, over a basket with the sum.
class ShopPanel : public DealPanel {
public:
    explicit ShopPanel(workbench::Workbench& bench);

protected:
    void refresh() override;

private:
    const client::Shop& shop() const;
    bool selling() const;
    void makeGoods();
    void makeBasket();
    void followShop();
    void listCategories();
    void showBuying();
    void showSelling();
    void showSum(const QString& total, const QString& left, const QString& obstacle);
    void add(ObjectId id);
    void takeOut(ObjectId id);
    void examine(ObjectId id);
    void commit();

    QTabBar* m_tabs;
    QLabel* m_keeper;
    QComboBox* m_category;
    GoodsList* m_goods;
    QSpinBox* m_amount;
    GoodsList* m_basket;
    QLabel* m_total;
    QLabel* m_left;
    QLabel* m_obstacle;
    QPushButton* m_add = nullptr;
    QPushButton* m_examine = nullptr;
    QPushButton* m_takeOut = nullptr;
    QPushButton* m_commit = nullptr;
    std::pair<std::size_t, std::size_t> m_basketSizes; ///< Buying and selling, when last seen.
};

void addShop(Extensions& extensions);

} // namespace ps::panels
