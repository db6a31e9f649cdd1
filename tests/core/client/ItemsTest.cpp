#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/Features.h"
#include "core/client/objects/Containment.h"
#include "core/client/play/items/Books.h"
#include "core/client/play/items/Containers.h"
#include "core/client/play/items/Examination.h"
#include "core/client/play/items/Shortcuts.h"
#include "core/client/play/questions/Questions.h"
#include "core/control/CommandText.h"
#include "core/net/messages/Appraisal.h"
#include "core/net/messages/Chat.h"
#include "core/net/messages/Growth.h"
#include "core/net/messages/Stacks.h"
#include "tests/support/ClientRig.h"
#include "tests/support/DemoData.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace ps::test {

/// The rules for items, against answers in the order in which ACE sends them.
class ItemsTest : public QObject {
    Q_OBJECT

    static constexpr ObjectId me = ClientRig::playerId;
    static constexpr ObjectId chest{0x80000001};
    static constexpr ObjectId coins{0x80000002};
    static constexpr ObjectId loose{0x80000003};
    static constexpr ObjectId comb{0x80000004};
    static constexpr ObjectId other{0x80000005};

    struct Game : ClientRig {
        Game() {
            logIn(demoPlace("Town green"));
            place(chest, {.name = "Old Chest",
                          .itemType = net::item_type::container,
                          .flags = net::object_flag::stuck,
                          .itemCapacity = 10,
                          .usable = net::usable_flag::remote});
            stack(coins, me, 10);
        }

        void place(ObjectId id, const net::GameDescription& game) {
            receive(net::CreateObject{id, {}, {.position = state.position()}, game});
        }

        void hold(ObjectId id, ObjectId container, net::GameDescription game) {
            game.container = container;
            receive(net::CreateObject{.object = id, .game = game});
        }

        void stack(ObjectId id, ObjectId container, std::uint16_t size) {
            hold(id, container,
                 {.name = "Coin", .classId = 273, .stackSize = size, .maxStackSize = 100, .burden = size});
        }

        client::Command read(const QString& line) const {
            const auto& words = client::allFeatures().words;
            const auto word = std::ranges::find(words, line.section(' ', 0, 0).toStdString(),
                                                [](const client::ConsoleWord& each) { return each.help.name; });
            return word->read(client::Arguments(word->help, line.section(' ', 1)))(state, *demoAssets());
        }

        /// Gives the outcome so far.
        QString type(const QString& line) {
            apply(read(line));
            return outcome();
        }

        /// "done", "pending", or the reason for a refusal.
        QString outcome() const {
            const client::Outcome& latest = state.slice<client::Requests>().recent.back().outcome;
            return qstr(latest.status == client::RequestStatus::Refused ? latest.text : toString(latest.status));
        }

        void openChest() {
            type("use \"Old Chest\"");
            receive(net::ViewContents{chest, {{comb}, {loose}}});
            receive(net::UseDone{});
            hold(comb, chest, {.name = "Comb"});
            QCOMPARE(outcome(), "pending");
            stack(loose, chest, 5);
            QCOMPARE(outcome(), "done");
        }
    };

private slots:
    void lootingStacksWhatItCanAndTellsWhatItLeft() {
        Game game;
        game.openChest();
        game.type("loot");
        game.receive(net::TransientText{"You are too encumbered to carry that!"});
        game.receive(net::ItemMoveFailed{comb});
        QCOMPARE(game.sent<net::MergeStacks>().at(0).amount, 5);
        game.receive(net::ItemRemoved{loose});
        game.receive(net::SetStackSize{.item = coins, .size = 15});
        game.stack(loose, {}, 5); // ACE creates the stack that it has just removed
        QCOMPARE(game.outcome(), "Took 1 of 2. The server refused. You are too encumbered to carry that!");
        QCOMPARE(game.state.belongings().size(), 1U);
        QCOMPARE(game.state.object(coins)->game().burden.value_or(0), 15);
    }

    void aClosedChestIsForgottenAndTakesNothing() {
        Game game;
        game.openChest();
        QVERIFY(game.read("pickup coin").as<client::command::PickUp>()->object == loose);
        game.type("close");
        game.receive(net::CloseContainer{chest});
        QCOMPARE(game.outcome(), "done");
        QVERIFY(game.state.object(comb) == nullptr);
        QCOMPARE(game.type("put coin in chest"), "Old Chest is not open.");
        QCOMPARE(game.type("loot"), "Nothing is open.");
    }

    void aLockedChestAnswersOnlyWithASound() {
        Game game;
        game.type("use chest");
        game.receive(net::UseDone{});
        game.receive(net::PlaySound{chest, 0x94});
        game.tick(30);
        QCOMPARE(game.outcome(), "Old Chest is locked.");
    }

    void aSplitEndsOnceTheNewStackExists() {
        Game game;
        QVERIFY_THROWS_EXCEPTION(Error, game.read("split coin 10"));
        QVERIFY_THROWS_EXCEPTION(Error, game.read("split coin 0"));
        game.type("split coin 4");
        QVERIFY(game.sent<net::SplitToContainer>().at(0).container == me);
        game.receive(net::ItemContained{loose, me});
        game.receive(net::SetStackSize{.item = coins, .size = 6});
        QCOMPARE(game.outcome(), "pending");
        game.stack(loose, me, 4);
        QCOMPARE(game.outcome(), "done");
        QVERIFY(game.state.slice<client::Containment>().contentsOf(me).front().id == loose);
        game.type("merge coin into coin");
        QVERIFY(game.sent<net::MergeStacks>().at(0).from == loose);
    }

    void aGiftSaysHowMuchWasTaken() {
        Game game;
        game.place(other, {.name = "Collector", .itemType = net::item_type::creature});
        QCOMPARE(game.type("give coin to collector 11"), "There are only 10 of Coin.");
        game.type("give coin to collector 3");
        game.receive(net::SetStackSize{.item = coins, .size = 9});
        QCOMPARE(game.state.slice<client::Requests>().recent.back().outcome.text, "Collector took only 1.");
        game.type("give coin to collector");
        game.receive(net::ItemMoveFailed{coins});
        game.tick(10);
        QCOMPARE(game.outcome(), "Collector does not take it.");
    }

    void useDoneAloneIsNoSuccess() {
        Game game;
        game.hold(other, me,
                  {.name = "Picks",
                   .flags = net::object_flag::lockpick,
                   .usable = 0x200008,
                   .targetType = net::item_type::container});
        QCOMPARE(game.type("apply picks to coin"), "Picks cannot be used on Coin.");
        game.type("apply picks to chest");
        game.receive(net::SystemChat{"You have failed to pick the lock."});
        game.receive(net::ObjectProperty<std::int32_t>{0, other, net::property::intUsesLeft, 9});
        game.receive(net::UseDone{});
        game.tick(30);
        QCOMPARE(game.outcome(), "You have failed to pick the lock.");
        game.type("apply picks to chest");
        game.receive(net::UseDone{});
        game.receive(net::ObjectProperty<bool>{0, chest, net::property::boolLocked, false});
        QCOMPARE(game.outcome(), "done");
    }

    void questionsAreAnsweredInTheirOrder() {
        Game game;
        game.receive(net::Question{net::QuestionKind::Craft, 7, "It may fail."});
        game.receive(net::Question{net::QuestionKind::Fellowship, 8, "Ann"});
        game.type("answer no");
        QCOMPARE(game.sent<net::AnswerQuestion>().at(0).context, 7U);
        QVERIFY(
            client::wordingOf(game.state.slice<client::Questions>().open.at(0).question).starts_with("Ann invites"));
        game.receive(net::QuestionWithdrawn{net::QuestionKind::Fellowship, 8});
        QCOMPARE(game.type("answer yes"), "No question is waiting for an answer.");
    }

    void aYesToARecipeWaitsUntilTheServerCanTakeIt() {
        Game game;
        game.receive(net::Question{net::QuestionKind::Craft, 7, "It may fail."});
        game.type("answer yes");
        QVERIFY(game.sent<net::AnswerQuestion>().empty());
        game.tick(10);
        QVERIFY(game.sent<net::AnswerQuestion>().at(0).accepted);
        game.receive(net::UseDone{net::ErrorCode::TooBusy});
        QVERIFY(game.outcome().startsWith("The server refused."));
    }

    void aPageIsAddedBeforeItIsWrittenAndOthersAreLeftAlone() {
        Game game;
        game.hold(other, me, {.name = "Blue Book", .flags = net::object_flag::book});
        game.type("write \"Blue Book\" 2 One\\ntwo");
        game.receive(net::BookContents{.book = other, .maxPages = 2, .maxCharacters = 9, .pages = {{.author = comb}}});
        game.receive(net::UseDone{});
        game.receive(
            net::PageContents{other, game.sent<net::ReadPage>().at(0).page, {.author = comb, .text = "Theirs"}});
        QVERIFY(game.sent<net::WritePage>().empty());
        game.receive(net::PageAdded{{other, 1, true}});
        game.receive(net::PageWritten{{other, 1, true}});
        QCOMPARE(game.outcome(), "done");
        QCOMPARE(game.type("write blue 1 Mine"), "That page is someone else's.");
        QCOMPARE(game.type("write blue 3 More"), "The book has no room for another page.");
        QCOMPARE(game.type("write blue 2 Far too long"), "There is room for 9 characters, and that has 12.");

        game.receive(net::WritePage{other, 0, "Mine"}); // as a captured client might
        game.receive(net::PageWritten{{other, 0, true}});
        const std::vector<net::BookPage>& pages = game.state.slice<client::Books>().read.at(other).pages;
        QCOMPARE(pages.at(0).text.value_or(""), "Theirs");
        QCOMPARE(pages.at(1).text.value_or(""), "One\ntwo");
    }

    void shortcutsChangePlaces() {
        Game game;
        game.hold(comb, me, {.name = "Comb"});
        for (const char* const line : {"shortcut 1 coin", "shortcut 2 comb", "shortcut 2 coin"}) {
            game.type(line);
        }
        QVERIFY(
            (game.state.slice<client::Shortcuts>().items == std::map<std::uint32_t, ObjectId>{{0, comb}, {1, coins}}));
        QCOMPARE(game.sent<net::RemoveShortcut>().size(), 2U);
        QVERIFY(game.read("shortcut 1").as<client::command::Use>()->object == comb);
        QCOMPARE(game.type("shortcut 3 chest"), "Only what you carry can have a shortcut.");
    }

    void armourThatIsInTheWayComesOffFirst() {
        Game game;
        game.hold(comb, me, {.name = "Mail", .validSlots = 0x600, .clothingPriority = 0xC00});
        game.hold(other, me, {.name = "Plate", .validSlots = 0x200, .clothingPriority = 0x400});
        game.receive(net::ItemWielded{comb, 0x600});
        game.type("wield plate");
        QVERIFY(game.sent<net::PutItemInContainer>().at(0).item == comb);
        game.receive(net::ItemContained{comb, me});
        QVERIFY(game.sent<net::WieldItem>().at(0).item == other);
    }

    void everyRequestHasALineThatReadsBackTheSame() {
        Game game;
        game.place(other, {.name = "Key to the Tower"});
        for (const char* const line :
             {"put coin in chest at 3", "split coin 2", "split coin 2 into chest", "split coin 2 drop",
              "split coin 2 wield", "merge \"Key to the Tower\" into coin 2", "give coin to chest 2",
              "apply \"Key to the Tower\" to me", "loot", "close", "close book", "write coin 2 a\\nb \"c\"",
              "tear coin 2", "inscribe coin Mine", "inscribe coin", "shortcut 4 coin", "shortcut 4 none",
              "answer yes"}) {
            const auto bytesOf = [](const client::Command& command) {
                Bytes bytes;
                Archive io = Archive::writingTo(bytes);
                command.write(io);
                return std::pair(command.kind().tag, bytes);
            };
            const client::Command first = game.read(line);
            QVERIFY2(bytesOf(game.read(qstr(control::commandText(first, game.state).lines.at(0)))) == bytesOf(first),
                     line);
        }
    }

    void anAppraisalIsPutInWords() {
        net::Appraisal appraisal{
            .object = comb, .spells = {{0x8000FFF0}}, .armour = {{.slashing = 1.3F}}, .armourHighlights = {{0x3, 0x1}}};
        appraisal.properties.ints.entries = {{28, 100}, {105, 3}, {158, 7}, {160, 20}, {114, 1}, {107, 5}, {108, 60}};
        const QString text = qstr(describe(client::examinationOf(*demoAssets(), {.name = "Mail"}, appraisal)));
        for (const char* const line :
             {"Armour level: 100 (bettered by magic)", "Slashing: above average (130) (worsened",
              "Workmanship: finely crafted (3)", "To wield: level 20", "Properties: Attuned", "Mana: 5 / 60",
              "Enchantments: Spell 65520"}) {
            QVERIFY2(text.contains(line), line);
        }
    }
};

PS_TEST_SUITE(ItemsTest)

} // namespace ps::test

#include "ItemsTest.moc"
