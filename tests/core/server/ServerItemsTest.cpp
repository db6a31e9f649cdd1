#include "core/net/messages/Appraisal.h"
#include "core/net/messages/Books.h"
#include "core/net/messages/Growth.h"
#include "core/net/messages/Questions.h"
#include "core/net/messages/Stacks.h"
#include "core/net/messages/Trade.h"
#include "core/net/messages/Vendors.h"
#include "core/server/features/GameNumbers.h"
#include "core/server/traits/DealTraits.h"
#include "tests/core/server/TownRig.h"
#include "tests/support/TestSuite.h"

namespace ps::test {

class ServerItemsTest : public QObject {
    Q_OBJECT

    static constexpr std::uint32_t stuck = net::object_flag::stuck;

private slots:
    void aLockedChestGivesUpAFullPackToItsKey() {
        TownRig town;
        const auto pack = town.define({.game = {.name = "Pack", .itemCapacity = 2, .burden = 15}},
                                      server::Contents{{{town.coins, 1200}}});
        const auto anvil = town.define({.game = {.name = "Anvil", .burden = 27001}});
        const ObjectId chest = town.place(town.define({.game = {.name = "Chest", .flags = stuck, .itemCapacity = 5}},
                                                      server::Contents{{{pack}, {anvil}}}, server::Lock{"oak"}));
        town.population.newCharacter.items = {
            {town.define({.game = {.name = "Wrong"}}, server::Key{"ash"})},
            {town.define({.game = {.name = "Right", .structure = 1}}, server::Key{"oak"})}};
        TownRig::Guest& ana = town.enter();
        const ObjectId wrong = ana.created("Wrong");
        const ObjectId right = ana.created("Right");
        ana.ask(net::Use{chest});
        QVERIFY(ana.got<net::UseDone>() && !ana.got<net::ViewContents>());
        ana.ask(net::UseWithTarget{wrong, chest});
        QCOMPARE(ana.last<net::UseDone>().error, server::error_code::wrongKey);
        ana.ask(net::UseWithTarget{right, chest});
        QVERIFY(ana.last<net::ItemRemoved>().item == right);

        ana.ask(net::Use{chest});
        const ObjectId found = ana.created("Pack");
        const ObjectId heavy = ana.created("Anvil");
        ana.ask(net::PutItemInContainer{heavy, ana.id});
        QCOMPARE(ana.last<net::ItemMoveFailed>().error, net::ErrorCode::TooEncumbered);
        ana.ask(net::PutItemInContainer{found, ana.id});
        QCOMPARE(ana.number(net::property::intCoins), 1200);
        QCOMPARE(ana.last<net::ViewContents>().items.size(), 2U);
        ana.ask(net::PutItemInContainer{wrong, found});
        QVERIFY(ana.got<net::ItemMoveFailed>()); // it is full
        ana.ask(net::StopViewingContents{chest});
        ana.ask(net::PutItemInContainer{wrong, chest});
        QCOMPARE(ana.last<net::ItemMoveFailed>().error, server::error_code::containerClosed);

        ana.enter();
        QCOMPARE(ana.last<net::PlayerDescription>().inventory.size(), 2U);
        QCOMPARE(ana.last<net::PlayerDescription>().properties.ints.valueOr(net::property::intBurden, 0), 15);
        QVERIFY(ana.created("Coin"));
    }

    void stacksSplitAndMergeWithNothingLost() {
        TownRig town;
        town.population.newCharacter.items = {{town.coins, 100}};
        TownRig::Guest& ana = town.enter();
        const ObjectId whole = ana.created("Coin");
        ana.ask(net::SplitToContainer{whole, ana.id, 0, 100});
        QVERIFY(ana.got<net::ItemMoveFailed>());
        ana.ask(net::SplitToContainer{whole, ana.id, 0, 30});
        QCOMPARE(ana.last<net::SetStackSize>().size, 70U);
        QVERIFY(ana.last<net::CreateObject>().game.value == 30U);
        ana.ask(net::MergeStacks{ana.created("Coin"), whole, 30});
        QVERIFY(ana.got<net::ItemRemoved>());
        QCOMPARE(ana.last<net::SetStackSize>().size, 100U);
        ana.ask(net::SplitToGround{whole, 45});
        QCOMPARE(ana.number(net::property::intCoins), 55);
    }

    void aShieldAndABowDoNotGoTogether() {
        TownRig town;
        town.population.newCharacter.items = {
            {town.define({.game = {.name = "Shield", .validSlots = net::equip_slot::shield}}, server::Armour{40})},
            {town.define({.game = {.name = "Bow", .validSlots = net::equip_slot::missileWeapon}})}};
        TownRig::Guest& ana = town.enter();
        const ObjectId shield = ana.created("Shield");
        const ObjectId bow = ana.created("Bow");
        ana.ask(net::WieldItem{shield, net::equip_slot::shield});
        ana.ask(net::WieldItem{bow, net::equip_slot::missileWeapon});
        QCOMPARE(ana.last<net::ItemMoveFailed>().error, server::error_code::slotTaken);
        ana.ask(net::IdentifyObject{shield});
        QCOMPARE(ana.last<net::Appraisal>().properties.ints.valueOr(net::property::intArmourLevel, 0), 40);
        ana.ask(net::AddShortcut{{3, bow}});
        ana.enter();
        QVERIFY(ana.last<net::PlayerDescription>().equipped.at(0).item == shield);
        QVERIFY(ana.last<net::PlayerDescription>().options.shortcuts.at(0).object == bow);
    }

    void aRecipeWaitsForItsAnswer() {
        TownRig town;
        const auto flour = town.define({.game = {.name = "Flour"}});
        const auto water = town.define({.game = {.name = "Water"}});
        town.population.traits.add(server::Recipes{{{.tool = water,
                                                     .target = flour,
                                                     .result = {town.define({.game = {.name = "Dough"}})},
                                                     .alwaysAsks = true}}});
        town.population.newCharacter.items = {{flour}, {water}};
        TownRig::Guest& ana = town.enter();
        const net::UseWithTarget mix{ana.created("Water"), ana.created("Flour")};
        ana.ask(mix, 901);
        QVERIFY(ana.got<net::QuestionWithdrawn>() && !ana.got<net::ItemRemoved>());
        ana.ask(mix);
        ana.ask(net::AnswerQuestion{net::QuestionKind::Craft, ana.last<net::Question>().context, true});
        QCOMPARE(ana.all<net::ItemRemoved>().size(), 2U);
        QVERIFY(ana.created("Dough"));
    }

    void onlyOnesOwnPagesCanBeWritten() {
        TownRig town;
        const ObjectId book = town.place(town.define({.game = {.name = "Log"}}, server::Book{"Bo", {"One"}, 2}));
        TownRig::Guest& ana = town.enter();
        ana.ask(net::WritePage{book, 0, "Forged"});
        ana.ask(net::AddPage{book});
        ana.ask(net::WritePage{book, 1, "Two"});
        ana.ask(net::AddPage{book});
        QVERIFY(!ana.got<net::PageAdded>());
        ana.ask(net::Use{book});
        QVERIFY(ana.last<net::BookContents>().pages.at(0).text == "One");
        QVERIFY(ana.last<net::BookContents>().pages.at(1).text == "Two");
    }

    void aShopChargesAndPaysItsRates() {
        TownRig town;
        const auto lamp = town.define({.game = {.name = "Lamp", .itemType = net::item_type::misc, .value = 10}});
        const ObjectId vendor =
            town.place(town.define({.game = {.name = "Mab", .flags = stuck}}, server::Shop{{lamp}}));
        town.population.newCharacter.items = {{town.coins, 30}};
        TownRig::Guest& ana = town.enter();
        ana.ask(net::Use{vendor});
        const ObjectId sample = ana.last<net::VendorInfo>().items.at(0).item;
        ana.ask(net::Buy{vendor, {{3, sample}}});
        QVERIFY(ana.last<net::ItemMoveFailed>().item == ana.id);
        ana.ask(net::Buy{vendor, {{2, sample}}});
        QCOMPARE(ana.number(net::property::intCoins), 30 - 2 * 13);
        ana.ask(net::Sell{vendor, {{1, ana.created("Lamp")}}});
        QCOMPARE(ana.number(net::property::intCoins), 4 + 7);
        QCOMPARE(ana.last<net::VendorInfo>().items.at(1).quantity, 1);
    }

    void aTradeNeedsBothToAcceptWhatIsStillThere() {
        TownRig town;
        town.population.newCharacter.items = {{town.coins, 50}};
        TownRig::Guest& ana = town.enter();
        const ObjectId purse = ana.created("Coin");
        TownRig::Guest& bo = town.enter("bo");
        ana.ask(net::OpenTrade{bo.id});
        ana.ask(net::OfferInTrade{purse});
        QCOMPARE(bo.last<net::TradeOffered>().side, net::TradeSide::Partner);
        ana.ask(net::AcceptTrade{});
        ana.ask(net::SplitToGround{purse, 10});
        bo.ask(net::AcceptTrade{});
        QCOMPARE(bo.last<net::WeenieError>().code, server::error_code::tradeFailed);
        ana.ask(net::OfferInTrade{purse});
        ana.ask(net::AcceptTrade{});
        bo.ask(net::AcceptTrade{});
        QCOMPARE(bo.number(net::property::intCoins), 90);
        QCOMPARE(ana.number(net::property::intCoins), 0);
        bo.ask(net::GiveItem{ana.id, purse, 15});
        QCOMPARE(ana.number(net::property::intCoins), 15);
    }

    void aTownspersonBartersOnce() {
        TownRig town;
        const auto gem = town.define({.game = {.name = "Gem"}});
        const ObjectId pedlar =
            town.place(town.define({.game = {.name = "Pedlar", .flags = stuck}},
                                   server::Barter{.offers = {{gem}}, .wants = {{town.coins, 5}}, .flag = "bartered"}));
        town.population.newCharacter.items = {{town.coins, 5}};
        TownRig::Guest& ana = town.enter();
        const ObjectId purse = ana.created("Coin");
        ana.ask(net::OpenTrade{pedlar});
        ana.ask(net::AcceptTrade{});
        QVERIFY(ana.got<net::TradeDeclined>());
        ana.ask(net::OfferInTrade{purse});
        ana.ask(net::AcceptTrade{});
        QVERIFY(ana.last<net::ItemContained>().item == ana.created("Gem"));
        QVERIFY(!ana.got<net::TradeOffered>());
    }
};

PS_TEST_SUITE(ServerItemsTest)

} // namespace ps::test

#include "ServerItemsTest.moc"
