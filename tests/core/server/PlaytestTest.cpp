#include "core/content/DungeonNames.h"
#include "core/demo/DemoPopulation.h"
#include "core/demo/figures/Figures.h"
#include "core/server/ContentPopulation.h"
#include "core/server/LocalSource.h"
#include "core/server/Population.h"
#include "tests/support/Compare.h"
#include "tests/support/DemoData.h"
#include "tests/support/Scripted.h"
#include "tests/support/TestSuite.h"

#include <cmath>

namespace ps::test {
namespace {

using content::WeenieType;

/// Content round the demo's town green, which is open ground.
struct GreenContent {
    static Position north(float metres) {
        Position position = demoPlace("Town green");
        position.frame.origin.y += metres;
        return position;
    }

    content::Weenie& define(const char* name, WeenieType type, DataId setup = demo::figure::key) {
        const content::WeenieId id(static_cast<std::uint32_t>(content.weenies.size() + 1));
        return content.weenies[id] = {
                   .id = id, .type = type, .bools = {{1, true}}, .strings = {{1, name}}, .dataIds = {{1, setup}}};
    }

    content::Weenie& portal(const char* name, const Position& destination) {
        content::Weenie& weenie = define(name, WeenieType::Portal, demo::figure::portal);
        weenie.destinations = {{.position = destination}};
        return weenie;
    }

    ObjectId place(const content::Weenie& weenie, const Position& position, ObjectId parent = {}) {
        const ObjectId guid(++lastGuid);
        content.instances[position.landblock()].push_back({guid, weenie.id, position, static_cast<bool>(parent)});
        if (parent) {
            content.links.push_back({parent, guid});
        }
        return guid;
    }

    std::unique_ptr<session::Source> source() {
        content.index();
        return server::simulatedSource(
            demo::hostedWorld(demoAssets(), Location{Location::Kind::Exact, north(0)}, &content));
    }

    content::Content content;
    std::uint32_t lastGuid = 0x7A9B4000;
};

bool standsOpen(const Scripted& play, ObjectId door) {
    return (play.state().object(door)->physicsState & net::physics_state::ethereal) != 0;
}

} // namespace

class PlaytestTest : public QObject {
    Q_OBJECT

private slots:
    void aLeverOpensItsDoorWhichShutsAgain() {
        GreenContent green;
        content::Weenie& gate = green.define("Gate", WeenieType::Door, demo::figure::door);
        gate.floats = {{11, 5}, {39, 1.5}};
        const ObjectId door = green.place(gate, GreenContent::north(8));
        Position upTheWall = GreenContent::north(3);
        upTheWall.frame.origin.z += 2;
        const ObjectId lever = green.place(green.define("Lever", WeenieType::Switch), upTheWall, door);
        green.content.links.push_back({lever, door}); // a ring must end
        Scripted play(green.source());
        QCOMPARE(play.run("wait 10"), "");
        QCOMPARE(play.state().object(door)->scale(), 1.5F);
        QVERIFY(!standsOpen(play, door));
        QCOMPARE(play.run("use Lever; wait 100; use Lever; wait 100"), "");
        QVERIFY(standsOpen(play, door));
        QCOMPARE(play.run("wait 60"), "");
        QVERIFY(!standsOpen(play, door));
    }

    void runningOverAnUnseenPlateSetsOffItsTrap() {
        GreenContent green;
        content::Weenie& trap = green.define("Fire trap", WeenieType::Switch);
        content::Weenie& plate = green.define("Plate", WeenieType::PressurePlate);
        trap.bools[18] = plate.bools[18] = true;
        const ObjectId unseen = green.place(plate, GreenContent::north(3), green.place(trap, GreenContent::north(5)));
        Scripted play(green.source());
        QCOMPARE(play.run("wait 10"), "");
        QVERIFY(!play.hasHeard("sets off"));
        QCOMPARE(play.run("move 0 6 35; expect heard Plate sets off Fire trap"), "");
        QVERIFY(!play.state().object(unseen));
    }

    void portalsLeadWhereTheySayAndNotStraightBack() {
        GreenContent green;
        const Position chapel = demoPlace("Chapel");
        green.place(green.portal("Way down", chapel), GreenContent::north(3));
        const ObjectId back = green.place(green.portal("Way back", demoPlace("Harbour")), chapel);
        content::Weenie& spot = green.define("Spot", WeenieType::Generic);
        spot.className = "portaldestination";
        green.place(spot, demoPlace("Library"), back);
        Scripted play(green.source());
        QCOMPARE(play.run("move 0 4 30; wait; wait 40; move 0 1 5; wait 40"), "");
        PS_COMPARE(play.state().position().cell, chapel.cell);
        QCOMPARE(play.run("use Way back; wait"), "");
        PS_COMPARE(play.state().position().cell, demoPlace("Library").cell);
    }

    void badRowsCostOnlyThemselves() {
        GreenContent green;
        content::Weenie& odd = green.define("Odd", WeenieType::Creature, DataId(0x0200FFF0));
        odd.dataIds[8] = DataId(1);
        odd.floats[39] = std::nan("");
        odd.strings[16] = std::string(70000, 'x');
        Position unturned = GreenContent::north(2);
        unturned.frame.orientation = Quat(0, 0, 0, 0);
        const ObjectId shown = green.place(odd, unturned);
        green.place(green.portal("Nowhere", {CellId(0x8D04F000)}), GreenContent::north(-4));
        green.place(odd, {CellId(0xA9B4F000)});
        green.place(odd, GreenContent::north(std::nanf("")));
        green.place(odd, GreenContent::north(3), ObjectId(0x7A9B4FFF));
        green.place({.id = content::WeenieId(999)}, GreenContent::north(4));
        green.lastGuid = 0x50000000;
        green.place(odd, GreenContent::north(5));

        Scripted play(green.source());
        server::Population population;
        QCOMPARE(server::addContent(population, green.content, *demoData()), 2);
        QCOMPARE(play.run("wait 10; examine Odd"), "");
        QVERIFY(play.run("use Nowhere").contains("refused"));
        QCOMPARE(play.run("wait 1; expect heard no place in this data"), "");
        QVERIFY(play.state().object(shown)->inWorld());
        PS_COMPARE(play.state().position().landblock(), unturned.landblock());
    }

    void dungeonsAreNamedByTheWayIn() {
        GreenContent green;
        const Position mine{CellId(0x01010100)};
        const Position crypt{CellId(0x01020100)};
        green.place(green.portal("Lower Level", mine), {CellId(0x01010105)});
        green.place(green.portal("Back Door", mine), crypt);
        green.place(green.portal("Portal to the Old Mine", mine), GreenContent::north(0));
        green.place(green.portal("Surface Portal", crypt), mine);
        green.portal("Crypt Portal", crypt);
        green.place(green.portal("Exit", {CellId(0x01030100)}), mine);
        green.place(green.portal("Town", GreenContent::north(0)), mine);
        const auto names = content::dungeonNames(green.content);
        QCOMPARE(names.size(), std::size_t{2});
        QCOMPARE(names.at(mine.landblock()).name, "Old Mine");
        QCOMPARE(names.at(crypt.landblock()).name, "Crypt");
    }
};

PS_TEST_SUITE(PlaytestTest)

} // namespace ps::test

#include "PlaytestTest.moc"
