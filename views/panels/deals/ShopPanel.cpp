#include "views/panels/deals/ShopPanel.h"

#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/client/objects/Containment.h"
#include "core/client/play/character/Character.h"
#include "core/client/play/items/Items.h"
#include "core/client/play/trade/Trade.h"
#include "core/client/play/vendors/Shop.h"
#include "views/panels/Extensions.h"
#include "views/panels/play/ObjectActions.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>

namespace ps::panels {
namespace {

using workbench::LabelStyle;
using workbench::plainLabel;

struct StockCategory {
    const char* name;
    std::uint32_t types;
};

namespace goods_type = net::item_type;
constexpr std::array stockCategories{StockCategory{"Weapons", goods_type::meleeWeapon | goods_type::missileWeapon},
                                     StockCategory{"Armour and clothing", goods_type::armour | goods_type::clothing},
                                     StockCategory{"Jewellery and gems", goods_type::jewellery | goods_type::gem},
                                     StockCategory{"Food and drink", goods_type::food},
                                     StockCategory{"Magic", goods_type::caster | goods_type::manaStone},
                                     StockCategory{"Spell components", goods_type::spellComponent},
                                     StockCategory{"Books and scrolls", goods_type::writable},
                                     StockCategory{"Packs", goods_type::container},
                                     StockCategory{"Trade notes", goods_type::promissoryNote},
                                     StockCategory{"Services", goods_type::service},
                                     StockCategory{"Sundries", 0}};

QString categoryOfStock(const net::StockItem& item) {
    const auto holds = [&item](const StockCategory& category) { return (category.types & item.game.itemType) != 0; };
    return std::find_if(stockCategories.begin(), std::prev(stockCategories.end()), holds)->name;
}

ObjectId openShopsKeeper(const client::ClientState& state) {
    const client::Shop& shop = state.slice<client::Shop>();
    return shop.info ? shop.info->vendor : ObjectId();
}

/// One of it, whatever size of stack the shop keeps as its sample.
net::GameDescription sampleOf(const net::StockItem& item) {
    net::GameDescription one = item.game;
    if (one.stackSize.value_or(1) > 1) {
        one.stackSize.reset();
        one.burden.reset();
        one.value.reset();
    }
    return one;
}

} // namespace

ShopPanel::ShopPanel(workbench::Workbench& bench)
    : DealPanel(bench, "vendor", openShopsKeeper, client::command::LeaveShop{}),
      m_tabs(new QTabBar),
      m_keeper(plainLabel({}, LabelStyle::Heading)),
      m_category(new QComboBox),
      m_goods(new GoodsList("goods")),
      m_amount(new QSpinBox),
      m_basket(new GoodsList("basket")),
      m_total(plainLabel({}, workbench::LabelStyle::Strong)),
      m_left(plainLabel({}, LabelStyle::Muted)),
      m_obstacle(plainLabel()) {
    makeGoods();
    makeBasket();
    setFocusProxy(m_goods);
    watchSlice<client::Shop>();
    watchSlice<client::Containment>();
    watchSlice<client::Character>();
    watchSlice<client::Trade>();
    workbench::onSliceChange<client::Shop>(bench, *this, [this] { followShop(); });
}

void ShopPanel::makeGoods() {
    m_keeper->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_tabs->addTab("Buy");
    m_tabs->addTab("Sell");
    m_tabs->setDrawBase(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    QBoxLayout& title = addBar();
    title.addWidget(m_keeper, 1);
    title.addWidget(m_tabs);

    m_category->setAccessibleName("Category");
    m_category->setFocusPolicy(Qt::TabFocus);
    body().addWidget(m_category);
    body().addWidget(m_goods, 5);

    m_amount->setAccessibleName("How many");
    m_amount->setRange(1, client::Shop::mostOfOneKind);
    QBoxLayout& bar = addBar();
    m_examine = addButton(bar, "examine", "Examine", [this] { examine(m_goods->currentId()); });
    bar.addWidget(m_amount);
    m_add = addButton(bar, "add", "Add to Basket", [this] { add(m_goods->currentId()); });

    watch(*m_tabs, &QTabBar::currentChanged);
    watch(*m_category, &QComboBox::activated);
    watch(*m_goods, &QTreeWidget::currentItemChanged);
    connect(m_goods, &QTreeWidget::currentItemChanged, m_amount, [this] { m_amount->setValue(1); });
    connect(m_goods, &GoodsList::picked, this, &ShopPanel::add);
    connect(m_goods, &GoodsList::menuRequested, this, &ShopPanel::examine);
    connect(m_goods, &GoodsList::dropped, this, [this](ObjectId id) {
        if (shop().stock(id) || std::ranges::count(shop().selling, id) != 0) {
            takeOut(id);
        } else {
            add(id);
        }
    });
}

void ShopPanel::makeBasket() {
    body().addWidget(m_basket, 3);
    m_obstacle->setWordWrap(true);
    m_total->setObjectName("total");
    m_left->setObjectName("left");
    m_obstacle->setObjectName("obstacle");
    auto* sums = new QVBoxLayout;
    sums->setSpacing(1);
    for (QLabel* label : {m_total, m_left, m_obstacle}) {
        sums->addWidget(label);
    }
    addBar().addLayout(sums);
    QBoxLayout& bar = addBar();
    m_takeOut = addButton(bar, "takeOut", "Take Out", [this] { takeOut(m_basket->currentId()); });
    m_commit = addButton(bar, "commit", "Buy", [this] { commit(); });

    watch(*m_basket, &QTreeWidget::currentItemChanged);
    connect(m_basket, &GoodsList::picked, this, &ShopPanel::takeOut);
    connect(m_basket, &GoodsList::menuRequested, this, &ShopPanel::examine);
    connect(m_basket, &GoodsList::dropped, this, &ShopPanel::add);
}

const client::Shop& ShopPanel::shop() const {
    static const client::Shop none;
    return bench().state() ? bench().state()->slice<client::Shop>() : none;
}

bool ShopPanel::selling() const {
    return m_tabs->currentIndex() == 1;
}

/// The basket that changed comes to the front, also on a step back.
void ShopPanel::followShop() {
    const std::pair sizes(shop().buying.size(), shop().selling.size());
    const auto [buyingBefore, sellingBefore] = std::exchange(m_basketSizes, sizes);
    if (!shop().info || sizes.first != buyingBefore) {
        m_tabs->setCurrentIndex(0);
    } else if (sizes.second != sellingBefore) {
        m_tabs->setCurrentIndex(1);
    }
}

void ShopPanel::refresh() {
    if (!shop().info) {
        showEmpty("No shop is open", "Double-click a shopkeeper to see the stock.");
        return;
    }
    m_keeper->setText(qstr(shop().keeper));
    m_category->setVisible(!selling());
    m_amount->setVisible(!selling());
    m_commit->setText(selling() ? "Sell" : "Buy");
    if (selling()) {
        showSelling();
    } else {
        showBuying();
    }
    const bool live = takesOrders(bench());
    m_examine->setEnabled(live && m_goods->currentId());
    m_add->setEnabled(live && m_goods->currentId());
    m_takeOut->setEnabled(live && m_basket->currentId());
    m_commit->setEnabled(
        live && (selling() ? !shop().selling.empty() : client::whyNotBuy(*bench().state(), shop().buying).empty()));
}

void ShopPanel::listCategories() {
    QStringList names{"Everything"};
    for (const StockCategory& category : stockCategories) {
        if (std::ranges::count(shop().info->items, QString(category.name), categoryOfStock) != 0) {
            names.append(category.name);
        }
    }
    if (m_category->property("names") != names) {
        const QString chosen = m_category->currentText();
        m_category->setProperty("names", names);
        m_category->clear();
        m_category->addItems(names);
        m_category->setCurrentText(chosen);
    }
}

void ShopPanel::showBuying() {
    const client::ClientState& state = *bench().state();
    const std::int64_t funds = fundsOf(state, shop());
    listCategories();
    std::vector<GoodsList::Row> rows;
    for (int index = 1; index < m_category->count(); ++index) {
        const QString category = m_category->itemText(index);
        if (m_category->currentIndex() != 0 && m_category->currentIndex() != index) {
            continue;
        }
        rows.push_back({.name = category});
        for (const net::StockItem& item : shop().info->items) {
            if (categoryOfStock(item) == category) {
                GoodsList::Row& row = rows.emplace_back(rowOf(item.item, sampleOf(item)));
                row.name += item.quantity > 1 ? qformat(" ({} left)", withThousands(item.quantity)) : QString();
                row.figure = qstr(withThousands(shop().priceOf(item, 1)));
                row.dimmed = shop().priceOf(item, 1) > funds;
            }
        }
    }
    m_goods->setRows(rows, "Nothing is for sale.");

    rows.clear();
    for (const net::DealLine& line : shop().buying) {
        const net::StockItem& item = *shop().stock(line.item);
        GoodsList::Row& row = rows.emplace_back(rowOf(item.item, sampleOf(item)));
        row.name = line.amount == 1 ? row.name : qstr(client::amountText(item.game, line.amount));
        row.figure = qstr(withThousands(shop().priceOf(item, line.amount)));
    }
    m_basket->setRows(rows, "Double-click what you want, or drag it here.");

    const std::int64_t price = shop().priceOf(shop().buying);
    const bool keeps = price > 0 && price <= funds;
    showSum(qformat("You pay {}", shop().money(price)),
            keeps ? qformat("You will have {} left", shop().money(funds - price))
                  : qformat("You have {}", shop().money(funds)),
            rows.empty() ? QString() : qstr(client::whyNotBuy(state, shop().buying)));
}

void ShopPanel::showSelling() {
    const client::ClientState& state = *bench().state();
    std::vector<GoodsList::Row> wanted;
    std::vector<GoodsList::Row> unwanted;
    std::vector<GoodsList::Row> basket;
    std::int64_t sum = 0;
    for (const client::Object* item : state.belongings()) {
        GoodsList::Row row = rowOf(item->id(), item->game());
        row.name += item->wielder ? " (in use)" : "";
        const std::string obstacle = whyNotSell(state, *item);
        row.dimmed = !obstacle.empty();
        row.figure = row.dimmed ? QString() : qstr(withThousands(shop().offerFor(*item)));
        row.tip += row.dimmed ? '\n' + qstr(obstacle) : QString();
        if (std::ranges::count(shop().selling, item->id()) != 0) {
            sum += shop().offerFor(*item);
            basket.push_back(row);
        } else if (item->game().itemType != net::item_type::money) {
            (row.dimmed ? unwanted : wanted).push_back(row);
        }
    }
    if (!unwanted.empty()) {
        wanted.push_back({.name = "Cannot be sold here"});
        wanted.insert(wanted.end(), unwanted.begin(), unwanted.end());
    }
    m_goods->setRows(wanted, "You have nothing more to sell.");
    m_basket->setRows(basket, "Double-click what you want to sell, or drag it here.");

    const client::Object* chosen = state.object(m_goods->currentId());
    showSum(qformat("You get {}", client::coinsText(sum)),
            qformat("You {} {}", sum > 0 ? "will have" : "have", client::coinsText(coinsOf(state) + sum)),
            chosen ? qstr(whyNotSell(state, *chosen)) : QString());
}

void ShopPanel::showSum(const QString& total, const QString& left, const QString& obstacle) {
    m_total->setText(total);
    m_left->setText(left);
    m_obstacle->setText(obstacle);
    m_obstacle->setVisible(!obstacle.isEmpty());
    workbench::setTone(*m_obstacle, workbench::Tone::Warning);
}

void ShopPanel::add(ObjectId id) {
    post(client::command::ChangeBasket{id, id == m_goods->currentId() ? m_amount->value() : 1});
}

void ShopPanel::takeOut(ObjectId id) {
    post(client::command::ChangeBasket{id, -client::Shop::mostOfOneKind});
}

void ShopPanel::examine(ObjectId id) {
    if (shop().stock(id)) {
        post(client::command::ExamineStock{{id}});
    } else {
        post(client::command::Examine{{id}});
    }
}

void ShopPanel::commit() {
    if (selling()) {
        post(client::command::Sell{shop().selling});
    } else {
        post(client::command::Buy{shop().buying});
    }
}

void addShop(Extensions& extensions) {
    extensions.panels.push_back({.id = "vendor",
                                 .title = "Shop",
                                 .panel = new ShopPanel(extensions.bench),
                                 .seats = {{workbench::Layout::Play, workbench::Side::Left, 0, 30, false}}});
}

} // namespace ps::panels
