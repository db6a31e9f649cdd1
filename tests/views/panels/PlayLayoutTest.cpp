#include "core/client/play/trade/Trade.h"
#include "core/client/play/vendors/Shop.h"
#include "core/demo/DemoPlaces.h"
#include "core/demo/DemoPopulation.h"
#include "core/net/messages/Trade.h"
#include "core/server/LocalSource.h"
#include "tests/support/TestSuite.h"
#include "tests/views/WindowFixture.h"
#include "views/panels/deals/GoodsList.h"
#include "views/panels/hud/Hud.h"
#include "views/panels/map/MapPanel.h"
#include "views/panels/map/MapView.h"
#include "views/panels/map/PlayerMarks.h"
#include "views/workbench/ViewState.h"

#include <QAction>
#include <QDockWidget>
#include <QLabel>
#include <QPushButton>
#include <QToolBar>

namespace ps::test {
namespace {

/// The window in the demo's first room, with the test able to speak for the server.
class PlayersWindow : public WindowFixture {
public:
    static constexpr ObjectId stranger{0x8000F001};
    static constexpr ObjectId apples{0x8000F002};

    PlayersWindow() {
        auto source = server::simulatedSource(demo::hostedWorld(
            bench().data().assets, Location{Location::Kind::Exact, demo::demoPlaces().front().position}));
        m_server = source.get();
        bench().startSession(std::move(source), {});
        finishTeleport(1);
        trigger("layout.play");
    }

    template <class Body>
    void receive(const Body& body) {
        emit m_server->received(net::Message::from(body));
        runTicks(1);
    }

    void meetStranger() {
        net::CreateObject person{stranger, {}, {.position = state().position()}, {.name = "Ulla"}};
        person.game.itemType = net::item_type::creature;
        person.physics.position->frame.origin.x -= 1.5F;
        receive(person);
    }

    void openShop() {
        meetStranger();
        receive(net::PlayerProperty<std::int32_t>{100, net::property::intCoins, 10});
        receive(net::VendorInfo{
            .vendor = stranger, .sellPrice = 2, .items = {{-1, apples, {.name = "Apple", .value = 3}}}});
    }

    template <class Widget>
    Widget& part(const QString& panelId, const QString& name) {
        return *panel(panelId).findChild<Widget*>(name);
    }

    QStringList openDocks() {
        QStringList ids;
        for (const QDockWidget* dock : window().findChildren<QDockWidget*>()) {
            if (dock->isVisible()) {
                ids.append(dock->objectName());
            }
        }
        return ids;
    }

    /// In metres to the right of the player, who faces north.
    float cameraOffset() {
        picture();
        return bench().view().sight()->eye.position.frame.origin.x - state().position().frame.origin.x;
    }

private:
    session::Source* m_server = nullptr;
};

} // namespace

class PlayLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void thePictureFillsItAndTheInspectorsToolsStayElsewhere() {
        PlayersWindow game;
        const QToolBar* tools = game.window().findChild<QToolBar*>("tools");
        QAction* pause = game.bench().actions().find("debug.pause");
        QCOMPARE(game.openDocks(), QStringList());
        QTRY_COMPARE(game.viewport().width(), game.window().width());
        QVERIFY(!tools->actions().contains(pause));
        QVERIFY(game.cameraOffset() > 0.8F);

        game.trigger("play.panel.inventory");
        QCOMPARE(game.openDocks(), QStringList{"inventory"});
        QTRY_VERIFY(game.viewport().width() < game.window().width() - 290);
        game.trigger("play.panel.inventory");
        QCOMPARE(game.openDocks(), QStringList());

        game.trigger("layout.teleport");
        QVERIFY(tools->actions().contains(pause));
        QVERIFY(std::abs(game.cameraOffset()) < 0.01F);
    }

    void nothingOverThePictureCollidesBetweenTwoDocks() {
        PlayersWindow game;
        game.openShop();
        game.trigger("play.panel.map");
        QTRY_VERIFY(game.viewport().width() < 780);
        game.picture();
        QCoreApplication::processEvents();
        game.picture();
        const panels::Hud& hud = *game.viewport().findLayer<panels::Hud>();
        using enum panels::HudPlace;
        QRegion taken = hud.keyHintArea();
        QVERIFY(!taken.isEmpty());
        for (const panels::HudPlace place : {UnderVitals, Bottom, BottomRight}) {
            const QRect area = hud.stacks().areaOf(place);
            QVERIFY(!taken.intersects(area) && (area.isEmpty() || game.viewport().rect().contains(area)));
            taken += area;
        }
    }

    void aTeleportEndsAutorun() {
        PlayersWindow game;
        game.trigger("move.autorun");
        QVERIFY(game.runTicks(2));
        QCOMPARE(game.state().player.controls.forward, 1);
        game.bench().runCommand("teleport 0xA9B40022");
        QVERIFY(game.finishTeleport(2));
        QCOMPARE(game.state().player.controls.forward, 0);
    }

    void thePlayersMapMarksWhatIsKnownAndTheOthersDoNot() {
        PlayersWindow game;
        game.meetStranger();
        game.picture();
        const auto content = [&]() -> const panels::MapContent& {
            return game.panel<panels::MapPanel>("map").view().content();
        };
        QTRY_VERIFY(content().level());
        QVERIFY(content().forPlayer);
        QStringList names;
        for (const panels::PlayerMarks::Mark& mark : panels::PlayerMarks(game.bench()).marks(content())) {
            names.append(mark.name);
        }
        QVERIFY(names.contains("Ulla") && names.contains("Chamber door") && !names.contains("Old sword"));

        game.trigger("layout.visibility");
        game.picture();
        QTRY_VERIFY(!content().forPlayer);
    }

    void theShopShowsTheSumBeforeTheDealAndOnAStepBack() {
        PlayersWindow game;
        game.openShop();
        QCOMPARE(game.openDocks(), QStringList{"vendor"});
        const auto text = [&](const QString& name) { return game.part<QLabel>("vendor", name).text(); };
        auto& goods = game.part<panels::GoodsList>("vendor", "goods");
        QCOMPARE(goods.topLevelItem(1)->text(1), "6");
        emit goods.picked(PlayersWindow::apples);
        QVERIFY(game.runTicks(1));
        QCOMPARE(text("total") + ". " + text("left"), "You pay 6 pyreals. You will have 4 pyreals left");
        QVERIFY(game.part<QPushButton>("vendor", "commit").isEnabled());

        emit game.part<panels::GoodsList>("vendor", "basket").dropped(PlayersWindow::apples);
        QVERIFY(game.runTicks(1));
        QCOMPARE(text("obstacle"), "That costs 12 pyreals, and you have 10.");
        QVERIFY(!game.part<QPushButton>("vendor", "commit").isEnabled());

        game.window().findChild<QDockWidget*>("vendor")->close();
        QVERIFY(game.runTicks(1));
        QVERIFY(!game.state().slice<client::Shop>().info);
        for (int steps = 0; steps < 10 && !game.state().slice<client::Shop>().info; ++steps) {
            game.trigger("debug.back");
        }
        QTRY_COMPARE(game.openDocks(), QStringList{"vendor"});
        QCOMPARE(text("total"), "You pay 12 pyreals");
    }

    void theTradeWindowWarnsOfAChangeAfterAccepting() {
        PlayersWindow game;
        game.meetStranger();
        game.receive(net::TradeOpened{game.state().player.id, PlayersWindow::stranger});
        game.receive(net::TradeOffered{PlayersWindow::apples, net::TradeSide::Partner});
        game.receive(net::TradeAccepted{game.state().player.id});
        QCOMPARE(game.openDocks(), QStringList{"trade"});
        QVERIFY(!game.part<QPushButton>("trade", "accept").isEnabled());
        game.receive(net::TradeReset{PlayersWindow::stranger});
        QVERIFY(game.part<QLabel>("trade", "news").text().startsWith("The offer changed after you accepted"));
        game.receive(net::TradeClosed{});
        QCOMPARE(game.openDocks(), QStringList());
    }
};

PS_TEST_SUITE(PlayLayoutTest)

} // namespace ps::test

#include "PlayLayoutTest.moc"
