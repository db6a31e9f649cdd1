#include "core/base/QtText.h"
#include "core/client/play/items/Examination.h"
#include "core/client/play/magic/Magic.h"
#include "core/demo/DemoPlaces.h"
#include "core/demo/DemoPopulation.h"
#include "core/demo/tables/Tables.h"
#include "core/net/messages/Appraisal.h"
#include "core/net/messages/Books.h"
#include "core/net/messages/Magic.h"
#include "core/net/messages/Questions.h"
#include "core/server/LocalSource.h"
#include "core/world/Model.h"
#include "tests/support/ClientRig.h"
#include "tests/support/TestSuite.h"
#include "tests/views/WindowFixture.h"
#include "views/panels/hud/Cards.h"
#include "views/panels/hud/ChatBox.h"
#include "views/panels/hud/Gauges.h"
#include "views/panels/hud/Hud.h"
#include "views/panels/inventory/InventoryPanel.h"
#include "views/panels/objects/ObjectTable.h"
#include "views/panels/objects/ObjectsPanel.h"
#include "views/panels/play/ObjectSight.h"
#include "views/viewport/Turntable.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/game/IconGrid.h"
#include "views/workbench/widgets/ItemView.h"

#include <QApplication>
#include <QDropEvent>
#include <QLabel>
#include <QListView>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>

namespace ps::test {
namespace {

/// The window in its Play layout, with keys going to whichever widget has the focus.
class PlayFixture : public WindowFixture {
public:
    PlayFixture() {
        auto source = server::simulatedSource(demo::hostedWorld(
            bench().data().assets, Location{Location::Kind::Exact, demo::demoPlaces().front().position}));
        m_server = source.get();
        bench().startSession(std::move(source), {});
        finishTeleport(1);
        trigger("layout.play");
        viewport().setFocus();
    }

    panels::Hud& hud() { return *viewport().findLayer<panels::Hud>(); }
    panels::hud::ChatBox& chat() {
        return dynamic_cast<panels::hud::ChatBox&>(*viewport().findChild<QLineEdit*>("chatBox"));
    }

    const client::Object& named(std::string_view name) {
        for (const auto& [id, object] : state().objects) {
            if (object.name() == name) {
                return object;
            }
        }
        throw Error("there is no {}", name);
    }
    bool targets(std::string_view name) { return state().slice<client::Combat>().target == named(name).id(); }

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(window().windowHandle(), key, modifiers);
        runTicks(3);
    }

    void say(const QString& line) {
        key(Qt::Key_Return);
        QTest::keyClicks(QApplication::focusWidget(), line);
        key(Qt::Key_Return);
    }

    bool runNorthTo(float y) {
        QTest::keyPress(window().windowHandle(), Qt::Key_W);
        const bool arrived = runUntil([&] { return state().position().frame.origin.y >= y; });
        QTest::keyRelease(window().windowHandle(), Qt::Key_W);
        return runTicks(10) && arrived;
    }

    /// Where the middle of the object is in the viewport.
    QPoint pointOn(std::string_view name) {
        picture();
        const Position eye = bench().view().sight()->eye.position;
        const Vec3 middle = panels::restingBounds(named(name), 1, eye.landblock()).centre();
        const auto point = render::Projection({eye}, viewport().size()).toScreen(eye.landblock(), middle);
        return point.value_or(QPointF()).toPoint();
    }

    void click(QPoint point, Qt::MouseButton button = Qt::LeftButton) {
        QTest::mouseClick(&viewport(), button, {}, point);
        runTicks(3);
    }

    /// Through the window, which alone makes the whole run of events that a real one has.
    void doubleClick(QPoint point) {
        QTest::mouseDClick(window().windowHandle(), Qt::LeftButton, {}, viewport().mapTo(&window(), point));
    }

    void drop(ObjectId item, QWidget& target, QPoint point) {
        const std::unique_ptr<QMimeData> mime = workbench::mimeDataOf({item});
        QDragEnterEvent entering(point, Qt::MoveAction, mime.get(), Qt::LeftButton, {});
        QDropEvent dropping(point, Qt::MoveAction, mime.get(), Qt::LeftButton, {});
        QApplication::sendEvent(&target, &entering);
        QApplication::sendEvent(&target, &dropping);
        picture();
        QApplication::processEvents();
        runTicks(3);
    }

    template <class Body>
    void receive(const Body& body) {
        emit m_server->received(net::Message::from(body));
    }

    /// A copy of the sword, so far north of the player.
    net::CreateObject itemAhead(ObjectId id, const std::string& name, float ahead) {
        net::CreateObject item = *named("Old sword").description;
        item.object = id;
        item.game.name = name;
        item.physics.position = state().position();
        item.physics.position->frame.origin.y += ahead;
        return item;
    }

    void createItem(ObjectId id, const std::string& name, float ahead) { receive(itemAhead(id, name, ahead)); }

private:
    session::Source* m_server = nullptr;
};

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void itemsAreDraggedToTheBarTheDollAndTheGround() {
        PlayFixture game;
        game.bench().runCommand("use door");
        QVERIFY(game.runUntil(
            [&] { return (game.named("Chamber door").physicsState & net::physics_state::ethereal) != 0; }));
        game.bench().runCommand("pickup sword");
        const auto sword = [&]() -> const client::Object& { return game.named("Old sword"); };
        QVERIFY(game.runUntil([&] { return game.state().owns(sword()); }));
        game.panel("inventory");
        const auto dropInCell = [&](const char* name, int index) {
            auto& grid = *game.window().findChild<workbench::IconGrid*>(name);
            game.drop(sword().id(), grid, grid.cellRect(index).center());
        };
        dropInCell("worn", 0);
        dropInCell("shortcuts", 2);
        QVERIFY(game.runTicks(60) && !sword().wielder);
        dropInCell("held", 0);
        QVERIFY(game.runUntil([&] { return sword().wielder == game.state().player.id; }));
        game.viewport().setFocus();
        game.key(Qt::Key_3);
        QVERIFY(game.runUntil([&] { return !sword().wielder; }));
        game.drop(sword().id(), game.viewport(), {game.viewport().width() / 2, 4});
        QVERIFY(game.runUntil([&] { return sword().inWorld(); }));
    }

    void theDollShowsFromHeadToFootAtAnyWidth() {
        PlayFixture game;
        game.panel("inventory");
        QTRY_VERIFY(game.window().findChild<viewport::Turntable*>("figure") != nullptr);
        auto& doll = *game.window().findChild<viewport::Turntable*>("figure");
        const Vec3 crown(0, 0, game.state().avatar()->model->bounds.max.z);
        for (const int width : {80, 224, 600}) {
            doll.resize(width, 224);
            const render::Projection projection(doll.camera(), doll.size());
            const double top = projection.toScreen({}, crown).value_or(QPointF()).y();
            const double bottom = projection.toScreen({}, Vec3(0)).value_or(QPointF()).y();
            QVERIFY2(top > 0 && top < 20 && bottom > 204 && bottom < 224, qPrintable(QString::number(width)));
        }
    }

    void containersBooksAndQuestionsShowThemselves() {
        PlayFixture game;
        const ObjectId id(0x80001234);
        game.createItem(id, "Crate", 1);
        game.receive(net::ViewContents{id});
        game.receive(net::Question{net::QuestionKind::YesNo, 1, "Really?"});
        QVERIFY(game.runTicks(1));
        game.picture();
        const auto shows = [&](const char* name) { return game.window().findChild<QWidget*>(name)->isVisible(); };
        QVERIFY(shows("container") && shows("question") && !shows("book"));
        game.trigger("play.answer-no");
        game.receive(net::CloseContainer{id});
        game.receive(net::BookContents{.book = id, .pages = {{.text = "Once"}}});
        QVERIFY(game.runTicks(1));
        QVERIFY(!shows("container") && !shows("question") && shows("book"));
        QCOMPARE(game.panel("book").findChild<QPlainTextEdit*>()->toPlainText(), "Once");
    }

    void theAdventureCanBePlayedWithKeysAndMouse() {
        PlayFixture game;
        QVERIFY(game.runNorthTo(-27));
        game.click(game.pointOn("Chamber door"));
        QVERIFY(game.targets("Chamber door"));
        game.key(Qt::Key_R);
        QVERIFY(game.runUntil(
            [&] { return (game.named("Chamber door").physicsState & net::physics_state::ethereal) != 0; }));

        QVERIFY(game.runNorthTo(-17));
        game.doubleClick(game.pointOn("Old sword"));
        QVERIFY(game.runUntil([&] { return game.named("Old sword").container == game.state().player.id; }));
        auto& inventory = game.panel<panels::InventoryPanel>("inventory");
        const workbench::Dragged sword{game.named("Old sword").id()};
        QCOMPARE(inventory.findChild<workbench::IconGrid*>("items")->indexOf(sword), 0);
        auto* usual = inventory.findChild<QPushButton*>("useItem");
        QCOMPARE(usual->text(), "Wield");
        QTest::mouseClick(usual, Qt::LeftButton);
        QVERIFY(game.runUntil([&] { return game.named("Old sword").wielder == game.state().player.id; }));
        game.panel("inventory");
        QCOMPARE(inventory.findChild<workbench::IconGrid*>("held")->indexOf(sword), 0);
        QCOMPARE(usual->text(), "Unwield");

        game.say("Hello");
        game.picture();
        QCOMPARE(game.chat().shown().value(0), "You say, \"Hello\"");

        QVERIFY(game.runNorthTo(8));
        game.key(Qt::Key_Apostrophe);
        QVERIFY(game.targets("Vault lurker"));
        game.key(Qt::Key_T);
        QVERIFY(game.runUntil([&] { return game.named("Vault lurker").health == 0.0F; }));
        QVERIFY(game.runUntil([&] { return !game.state().slice<client::Combat>().target; }));
        QVERIFY(workbench::isNothing(game.bench().selection().current()));

        game.key(Qt::Key_Backspace);
        game.key(game.targets("Portal to town") ? Qt::Key_Shift : Qt::Key_Equal);
        QVERIFY(game.targets("Portal to town"));
        game.key(Qt::Key_R);
        QVERIFY(game.finishTeleport(2));
        game.doubleClick(game.pointOn("Lifestone"));
        QVERIFY(game.runUntil(
            [&] { return game.state().slice<client::Chat>().lines.back().text.starts_with("You have attuned"); }));
    }

    void theCreatureKeyPassesOverTownsfolk() {
        PlayFixture game;
        net::CreateObject baker = game.itemAhead(ObjectId(0x7000AA01), "Baker", 1);
        net::CreateObject rat = game.itemAhead(ObjectId(0x7000AA02), "Rat", 2);
        baker.game.itemType = rat.game.itemType = net::item_type::creature;
        baker.game.flags = net::object_flag::stuck;
        rat.game.flags = net::object_flag::stuck | net::object_flag::attackable;
        game.receive(baker);
        game.receive(rat);
        game.runTicks(3);
        game.key(Qt::Key_Apostrophe);
        QVERIFY(game.targets("Rat"));
    }

    void aLearntSpellIsFoundAndPutOnTheBar() {
        PlayFixture game;
        game.receive(net::SpellLearnt{{demo::spell::emberDart}});
        game.receive(net::SpellLearnt{{demo::spell::barkskin}});
        game.runTicks(3);
        workbench::Panel& panel = game.panel("spells");
        const QAbstractItemModel& book = *panel.findChild<QListView*>("spellbook")->model();
        QCOMPARE(book.rowCount(), 2);

        panel.findChild<QLineEdit*>()->setText("ARMOUR");
        game.panel("spells");
        QCOMPARE(book.rowCount(), 1);
        QCOMPARE(textAt(book, 0, 0), "Barkskin");
        QVERIFY(panel.findChild<QTextEdit*>()->toPlainText().contains("Adds 60 to your armour."));

        panel.findChild<QPushButton*>("addSpellToBar")->click();
        game.runTicks(3);
        QCOMPARE(game.state().slice<client::SpellBars>().bars.front(), std::vector{demo::spell::barkskin});
    }

    void aShutDoorHidesNamesAndTakesClicks() {
        PlayFixture game;
        QVERIFY(game.runNorthTo(-26));
        const QPoint sword = game.pointOn("Old sword");
        QCOMPARE(game.hud().labels(), QStringList{"Chamber door"});
        game.click(sword);
        QVERIFY(game.targets("Chamber door"));
        game.key(Qt::Key_R);
        QVERIFY(game.runTicks(120));
        game.click(game.pointOn("Old sword"));
        QVERIFY(game.hud().labels().contains("Old sword"));
        QVERIFY(game.targets("Old sword"));

        game.key(Qt::Key_Escape);
        QVERIFY(!game.state().slice<client::Combat>().target);
        game.trigger("layout.visibility");
        game.picture();
        QVERIFY(game.hud().labels().isEmpty());
        QVERIFY(game.hud().keyHintArea().isEmpty());
    }

    void markupFromAServerStaysPlainText() {
        PlayFixture game;
        const std::string markup = "<b>a</b> &amp; <i>";
        const ObjectId id(0x80001234);
        game.createItem(id, markup, 2.5F);
        game.receive(net::SystemChat{markup});
        net::Appraisal appraisal{.object = id};
        appraisal.properties.strings.set(net::property::stringLongDescription, markup);
        game.receive(appraisal);
        QVERIFY(game.runTicks(3));
        game.picture();

        QCOMPARE(game.chat().shown().value(0), qstr(markup));
        QVERIFY(game.hud().labels().contains(qstr(markup)));
        QVERIFY(!game.hud().examinationArea().isEmpty());
        QCOMPARE(game.state().slice<client::Examination>().paragraphs, std::vector{markup});

        game.session().post(client::command::Drop{{id}});
        QVERIFY(game.runTicks(1));
        QCOMPARE(panels::hud::requestNotice(game.state()), "You are not carrying " + qstr(markup) + ".");

        auto& objects = game.panel<panels::ObjectsPanel>("objects");
        const QModelIndex row = objects.table().index(objects.table().rowOf(id), 0);
        QCOMPARE(row.data().toString(), qstr(markup));
        QVERIFY(row.data(Qt::ToolTipRole).toString().contains("&lt;b&gt;"));
        for (const QLabel* label : game.window().findChildren<QLabel*>()) {
            QVERIFY(!label->text().contains(qstr(markup)) || label->textFormat() == Qt::PlainText);
        }
    }

    void openingChatReleasesMovementKeysAndTypingMovesNothing() {
        PlayFixture game;
        QTest::keyPress(game.window().windowHandle(), Qt::Key_W);
        QVERIFY(game.runTicks(2));
        QCOMPARE(game.state().player.controls.forward, 1);
        game.key(Qt::Key_Return);
        QTest::keyRelease(game.window().windowHandle(), Qt::Key_W);
        QVERIFY(game.chat().hasFocus());
        for (const Qt::Key key : {Qt::Key_Q, Qt::Key_T, Qt::Key_Tab}) {
            game.key(key);
        }
        QCOMPARE(game.chat().text(), "qt");
        game.key(Qt::Key_Escape);
        QVERIFY(game.viewport().hasFocus());
        QVERIFY(!game.chat().isVisible());
        QVERIFY(game.state().player.controls == client::Controls());
    }

    void chatRecallsLinesButNoPasswordAndFades() {
        PlayFixture game;
        game.say("@emote yawns");
        game.say("@passwd old new");
        game.key(Qt::Key_At, Qt::ShiftModifier);
        QCOMPARE(game.chat().text(), "@");
        game.key(Qt::Key_Up);
        QCOMPARE(game.chat().text(), "@emote yawns");
        game.key(Qt::Key_Escape);

        const QString emote = qstr(game.state().avatar()->name()) + " yawns";
        game.picture();
        QVERIFY(game.chat().shown().contains(emote));
        QVERIFY(game.runTicks(21 * physics::ticksPerSecond));
        game.picture();
        QVERIFY(game.chat().shown().isEmpty());
        game.key(Qt::Key_Return);
        game.picture();
        QVERIFY(game.chat().shown().contains(emote));
    }

    void theHintFollowsReboundKeysAndAClickDismissesIt() {
        PlayFixture game;
        game.bench().actions().rebind("move.forward", {QKeySequence("I")});
        QCOMPARE(panels::hud::keyHintRows(game.bench().actions()).front().keys.first(), "I");
        QTest::keyPress(game.window().windowHandle(), Qt::Key_I);
        QVERIFY(game.runTicks(2));
        QCOMPARE(game.state().player.controls.forward, 1);
        QTest::keyRelease(game.window().windowHandle(), Qt::Key_I);

        game.picture();
        QVERIFY(!game.hud().keyHintArea().isEmpty());
        game.click(game.hud().keyHintArea().center());
        game.picture();
        QVERIFY(game.hud().keyHintArea().isEmpty());
        QCOMPARE(game.bench().settings().value("hud.keys"), QJsonValue(false));
    }

    void aRightClickOffersWhatCanBeDone() {
        PlayFixture game;
        game.click(game.pointOn("Chamber door"), Qt::RightButton);
        auto* menu = game.viewport().findChild<QMenu*>();
        QVERIFY(menu);
        QCOMPARE(menu->actions().at(0)->text(), "Open");
        menu->actions().at(1)->trigger();
        menu->close();
        QVERIFY(game.runTicks(3));
        game.picture();
        QVERIFY(!game.hud().examinationArea().isEmpty());
        game.click(game.hud().examinationArea().center());
        game.picture();
        QVERIFY(game.hud().examinationArea().isEmpty());
    }

    void aRightClickInTheObjectsPanelSelectsItsRow() {
        PlayFixture game;
        auto& objects = game.panel<panels::ObjectsPanel>("objects");
        const auto views = objects.findChildren<QAbstractItemView*>();
        QAbstractItemView* list = *std::ranges::find(views, Qt::CustomContextMenu, &QWidget::contextMenuPolicy);
        const QModelIndex sword = objects.table().index(rowWith(objects.table(), "Old sword"), 0);
        emit list->customContextMenuRequested(list->visualRect(sword).center());
        objects.findChild<QMenu*>()->close();
        QVERIFY(game.bench().selection().current() == workbench::Target(game.named("Old sword").id()));
    }

    void dyingAsksFirst() {
        PlayFixture game;
        game.trigger("play.die");
        auto* question = game.viewport().findChild<QMessageBox*>();
        QVERIFY(question);
        QVERIFY(game.runTicks(60));
        QVERIFY(game.state().slice<client::Character>().health().current > 0);
        for (QAbstractButton* button : question->buttons()) {
            if (question->buttonRole(button) == QMessageBox::DestructiveRole) {
                button->click();
            }
        }
        QVERIFY(game.runUntil([&] { return game.state().slice<client::Character>().health().current == 0; }));
        QVERIFY(game.finishTeleport(2));
    }

    void theObjectsPanelFiltersThousandsAndShowsTheSelectedOnesFields() {
        PlayFixture game;
        const int before = static_cast<int>(game.state().objects.size());
        constexpr int added = 3000;
        for (int number = 0; number < added; ++number) {
            game.createItem(ObjectId(0x80010000 + number), fmt::format("Pebble {}", number), 1);
        }
        QVERIFY(game.runUntil([&] { return std::ssize(game.state().objects) == before + added; }));
        auto& objects = game.panel<panels::ObjectsPanel>("objects");
        QCOMPARE(objects.table().rowCount(), before + added);

        QTest::keyClicks(objects.findChild<QLineEdit*>(), "pebble 2999");
        game.bench().selection().select(game.named("Pebble 2999").id());
        game.panel("objects");
        QCOMPARE(objects.table().rowCount(), 1);
        QCOMPARE(textAt(objects.table(), 0, panels::ObjectTable::Kind), "item");
        QCOMPARE(textAt(objects.table(), 0, panels::ObjectTable::Distance), "1.0 m");
        QCOMPARE(textAt(objects.fields(), rowWith(objects.fields(), "Id"), 1), "0x80010BB7");
    }
};

PS_TEST_SUITE(PlayTest)

} // namespace ps::test

#include "PlayTest.moc"
