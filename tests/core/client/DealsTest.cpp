#include "core/client/play/items/Examination.h"
#include "core/client/play/trade/Trade.h"
#include "core/client/play/vendors/Prices.h"
#include "core/client/play/vendors/Shop.h"
#include "core/control/CommandText.h"
#include "core/net/messages/Appraisal.h"
#include "core/net/messages/Chat.h"
#include "core/net/messages/Items.h"
#include "core/net/messages/Trade.h"
#include "tests/support/ClientRig.h"
#include "tests/support/DemoData.h"
#include "tests/support/TestSuite.h"

namespace ps::test {

/// Shops and trade, with the test as a server of ACE's habits.
class DealsTest : public QObject {
    Q_OBJECT

    using Status = client::RequestStatus;
    using Move = client::command::TradeMove;

    static constexpr ObjectId keeper{0x80000001};
    static constexpr ObjectId apples{0x80000002};
    static constexpr ObjectId ring{0x80000003};
    static constexpr ObjectId gem{0x80000004};
    static constexpr ObjectId tokens{0x80000005};
    static constexpr ObjectId partner{0x50000002};

    struct Market : ClientRig {
        Market() {
            logIn(demoPlace("Town green"));
            receive(net::CreateObject{keeper, {}, {.position = state.position()}, {.name = "Ulla"}});
            receive(net::CreateObject{
                partner, {}, {.position = state.position()}, {.name = "Bo", .flags = net::object_flag::player}});
            carry(ring, {.name = "Ring", .itemType = net::item_type::jewellery, .value = 100});
            carry(gem, {.name = "Gem", .itemType = net::item_type::gem, .value = 40});
            setCoins(50);
            info.items.push_back({-1, apples, {.name = "Apple", .value = 3, .stackSize = 1, .maxStackSize = 5}});
            receive(info);
        }

        void carry(ObjectId id, net::GameDescription item) {
            item.container = playerId;
            receive(net::CreateObject{.object = id, .game = std::move(item)});
        }

        void setCoins(int coins) {
            receive(net::PlayerProperty<std::int32_t>{++sequence, net::property::intCoins, coins});
        }

        void endDeal() {
            receive(net::UseDone{});
            receive(net::PingResponse{});
        }

        const client::Outcome& outcome() const { return state.slice<client::Requests>().recent.back().outcome; }
        const client::Shop& shop() const { return state.slice<client::Shop>(); }
        const client::Trade& trade() const { return state.slice<client::Trade>(); }
        void accept() { apply(client::Command(Move{Move::What::Accept, trade().revision})); }

        void beginTrade() {
            receive(net::TradeOpened{partner, partner});
            receive(net::TradeOffered{ring, net::TradeSide::Own});
        }

        net::VendorInfo info{.vendor = keeper,
                             .itemTypes = net::item_type::jewellery | net::item_type::gem,
                             .maxValue = 1000,
                             .buyPrice = 0.75F,
                             .sellPrice = 1.5F};
        std::uint8_t sequence = 0;
    };

private slots:
    void pricesRoundInTheShopsFavourWithinATenth() {
        QCOMPARE(client::askingPrice(1.5F, 0, 3), 5);
        QCOMPARE(client::askingPrice(1.005F, 0, 10), 10);
        QCOMPARE(client::askingPrice(2, 0, 0), 1);
        QCOMPARE(client::askingPrice(9, net::item_type::promissoryNote, 100), 115);
        QCOMPARE(client::offeredPrice(0.75F, 0, 10), 7);
        QCOMPARE(client::offeredPrice(0.995F, 0, 10), 10);
        QCOMPARE(client::offeredPrice(0.5F, net::item_type::promissoryNote, 100), 100);
        QCOMPARE(client::askingPrice(std::numeric_limits<float>::quiet_NaN(), 0, 5), 1);
    }

    void aPurchaseIsPricedByTheStackAndDoneOnceTheGoodsHaveCome() {
        Market game;
        game.apply(client::command::ChangeBasket{apples, 11});
        QCOMPARE(game.shop().priceOf(game.shop().buying), 23 + 23 + 5);
        game.apply(client::command::Buy{game.shop().buying});
        QCOMPARE(game.outcome().text, "That costs 51 pyreals, and you have 50.");
        QVERIFY(game.sent<net::Buy>().empty());

        game.apply(client::command::ChangeBasket{apples, -1});
        const client::command::Buy purchase{game.shop().buying};
        QCOMPARE(control::commandText(purchase, game.state).lines, std::vector<std::string>{"buy Apple 10"});
        game.apply(purchase);
        game.setCoins(4);
        game.receive(net::ItemContained{tokens, ClientRig::playerId});
        game.receive(game.info);
        game.endDeal();
        QVERIFY(game.outcome().status == Status::Pending);
        game.carry(tokens, {.name = "Apple", .stackSize = 10});
        QCOMPARE(game.outcome().text, "You buy 10 × Apple for 46 pyreals.");
        QVERIFY(game.shop().buying.empty());
    }

    void aUseDoneWithNoErrorIsNoPurchase() {
        Market game;
        game.apply(client::command::Buy{{{1, apples}}});
        game.receive(net::TransientText{"You are too encumbered to buy that!"});
        game.receive(net::ItemMoveFailed{ClientRig::playerId});
        game.endDeal();
        QCOMPARE(game.outcome().text, "Ulla refused. You are too encumbered to buy that!");

        game.apply(client::command::Buy{{{1, apples}}});
        game.receive(game.info);
        game.endDeal();
        QVERIFY(game.outcome().status == Status::Refused); // nothing was paid
    }

    void aShopsOwnCurrencyIsCountedAndNotTakenFromItsStaleFigure() {
        Market game;
        game.carry(tokens, {.name = "Token", .classId = 77, .stackSize = 4});
        game.info.currencyClass = 77;
        game.info.currencyAmount = 9;
        game.info.currencyName = "Tokens";
        game.receive(game.info);
        game.apply(client::command::Buy{{{1, apples}}});
        QCOMPARE(game.outcome().text, "That costs 5 Tokens, and you have 4.");
    }

    void aSaleSaysWhatWasNotTaken() {
        Market game;
        game.carry(tokens, {.name = "Token", .itemType = net::item_type::misc, .value = 5});
        game.apply(client::command::ChangeBasket{tokens});
        QCOMPARE(game.outcome().text, "Ulla does not buy that kind of thing.");

        game.apply(client::command::ChangeBasket{ring});
        game.apply(client::command::ChangeBasket{gem});
        game.apply(client::command::Sell{game.shop().selling});
        game.receive(net::TransientText{"The Gem is unsellable."});
        game.receive(net::ItemContained{ring, keeper});
        game.receive(game.info);
        game.setCoins(125);
        game.endDeal();
        QVERIFY(game.outcome().status == Status::Refused);
        QCOMPARE(game.outcome().text, "You sell Ring for 75 pyreals. Ulla would not take Gem. The Gem is unsellable.");
        QVERIFY(game.shop().selling == std::vector{gem});
    }

    void stockCanBeExaminedThoughItIsNeverCreated() {
        Market game;
        game.apply(client::command::ExamineStock{{apples}});
        game.receive(net::Appraisal{.object = apples});
        QVERIFY(game.outcome().status == Status::Done);
        QCOMPARE(game.state.slice<client::Examination>().name, "Apple");
    }

    void walkingAwayClosesTheShop() {
        Market game;
        for (const float metres : {2.0F, 2.0F}) {
            QVERIFY(game.shop().info);
            game.state.objects.find(ClientRig::playerId)->body.position.frame.origin.x += metres;
            game.receive(net::PingResponse{});
        }
        QVERIFY(!game.shop().info);
    }

    void aTeleportClearsTheTargetAndEndsEveryDeal() {
        Market game;
        game.beginTrade();
        game.apply(client::command::Select{{keeper}});
        game.beginTeleport(game.state.position());
        game.tick();
        QVERIFY(!game.state.slice<client::Combat>().target && !game.shop().info && !game.trade().partner);
        QCOMPARE(game.sent<net::CloseTrade>().size(), 1U);
    }

    void aChangedOfferVoidsAcceptanceAndSaysSo() {
        Market game;
        game.beginTrade();
        QVERIFY(game.trade().partner == partner);
        const Move stale{Move::What::Accept, game.trade().revision};
        game.accept();
        game.receive(net::TradeAccepted{ClientRig::playerId});
        QVERIFY(game.outcome().status == Status::Done && game.trade().accepted);

        game.receive(net::TradeOffered{apples, net::TradeSide::Partner});
        QVERIFY(!game.trade().accepted && game.trade().news == client::Trade::News::ChangedAfterAccepting);
        game.apply(stale);
        QVERIFY(game.outcome().status == Status::Refused);
        QCOMPARE(game.sent<net::AcceptTrade>().size(), 1U);
    }

    void anAcceptanceThatCrossesAChangeIsTakenBack() {
        Market game;
        game.beginTrade();
        game.accept();
        game.receive(net::TradeReset{partner});
        game.receive(net::TradeAccepted{ClientRig::playerId});
        QVERIFY(game.outcome().status == Status::Refused);
        QCOMPARE(game.sent<net::DeclineTrade>().size(), 1U);
    }

    void theSecondAcceptanceWaitsForTheExchange() {
        for (const bool succeeds : {true, false}) {
            Market game;
            game.beginTrade();
            game.receive(net::TradeAccepted{partner});
            game.accept();
            game.receive(net::TradeAccepted{ClientRig::playerId});
            QVERIFY(game.outcome().status == Status::Pending);
            if (succeeds) {
                game.receive(net::WeenieError{net::ErrorCode{0x529}});
            } else {
                game.receive(net::TransientText{"No room!"});
                game.receive(net::TradeAcceptancesCleared{});
            }
            game.receive(net::TradeReset{ClientRig::playerId});
            game.receive(net::PingResponse{});
            QCOMPARE(game.outcome().text, succeeds ? "The trade is done." : "The trade did not go through. No room!");
            QCOMPARE(game.sent<net::ResetTrade>().empty(), succeeds);
            QVERIFY(game.trade().partner && game.trade().own.empty());
        }
    }
};

PS_TEST_SUITE(DealsTest)

} // namespace ps::test

#include "DealsTest.moc"
