#include "core/audit/routes/Route.h"

#include "core/audit/routes/RouteAudit.h"
#include "core/audit/routes/Survey.h"
#include "core/base/QtText.h"
#include "tests/support/DemoData.h"
#include "tests/support/Scripted.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"

namespace ps::test {

class RouteTest : public QObject {
    Q_OBJECT

    using Kind = audit::FindingKind;

    static constexpr LandblockId block{0x01, 0x08};

    static Position inRoom(int room, float x, float y = 0, float z = 0.005F) {
        return {CellId(block, static_cast<std::uint16_t>(0x100 + room)), {{x, y, z}}};
    }

    static audit::routes::Route between(TestWorld& made, const Position& from, const Position& to) {
        return audit::routes::findRoute(*made.assets(), {{.position = from}, {.position = to}});
    }

    /// Three rooms. A wall of that height crosses the second at an angle, but for a gap near its middle.
    static void addWalledCorridor(TestWorld& made, float gap, float height = 4) {
        demo::Site site = made.corridor(block, 3);
        const Frame frame{{10, 0.37F, 0}, facing(17)};
        site.place(inRoom(1, 0).cell, made.block({{-0.4F, gap / 2, 0}, {0.4F, 7, height}}), frame);
        site.place(inRoom(1, 0).cell, made.block({{-0.4F, -7, 0}, {0.4F, -gap / 2, height}}), frame);
        made.add(site);
    }

    /// One tall room, whose western half is a platform 3 m high.
    static void addPlatform(TestWorld& made) {
        demo::Site site(block);
        const demo::Enclosure room = demo::boxRoom({{-5, -3, 0}, {5, 3, 8}}, made.stone(), made.stone(), made.stone());
        site.place(site.addCell(addStructure(made.factory(), room), {}), made.block({{-5, -3, 0}, {0, 3, 3}}), {});
        made.add(site);
    }

    static audit::Findings findingsFrom(TestWorld& made, const Position& entrance,
                                        const audit::routes::Population& population = {}) {
        return audit::routes::surveyLandblock(made.load(block), block, std::array{entrance}, population).findings;
    }

private slots:
    void passesAGapLittleWiderThanTheBody() {
        TestWorld made;
        addWalledCorridor(made, 1.02F);
        const auto route = between(made, inRoom(0, 0, 3), inRoom(2, 20, -3));
        QVERIFY2(route.found, route.message.c_str());
        QCOMPARE(route.jumps(), 0);
        QVERIFY(route.length < 30);
        QVERIFY(findingsFrom(made, inRoom(0, 0)).empty());
    }

    void namesWhatSealsACorridor() {
        TestWorld made;
        addWalledCorridor(made, 0.9F);
        const auto route = between(made, inRoom(0, 0), inRoom(2, 20));
        QVERIFY(!route.found);
        QVERIFY2(qstr(route.message).contains("where static 0x01"), route.message.c_str());
        QVERIFY(qstr(route.message).contains("Not tried"));

        const audit::Findings findings = findingsFrom(made, inRoom(0, 0));
        QCOMPARE(findings.size(), 1U);
        QVERIFY(findings[0].kind == Kind::RouteUnreachable);
        QCOMPARE(findings[0].related, std::vector{inRoom(2, 0).cell});
        QVERIFY(findings[0].record && !findings[0].path.empty());
    }

    void jumpsOverWhatIsLow() {
        TestWorld made;
        addWalledCorridor(made, 0.1F, 1.1F);
        const auto route = between(made, inRoom(0, 0), inRoom(2, 20));
        QVERIFY2(route.found, route.message.c_str());
        QVERIFY(route.jumps() > 0);
        QVERIFY(findingsFrom(made, inRoom(0, 0)).empty());
    }

    void tellsADropFromATrap() {
        TestWorld made;
        addPlatform(made);
        const Position top = inRoom(0, -3, 0, 3.005F);
        const Position bottom = inRoom(0, 4);
        QVERIFY(between(made, top, bottom).found);
        QVERIFY(!between(made, bottom, top).found);

        const auto onlyKind = [&](const audit::routes::Population& population) {
            const audit::Findings findings = findingsFrom(made, top, population);
            return findings.size() == 1 ? std::optional(findings[0].kind) : std::nullopt;
        };
        QVERIFY(onlyKind({}) == Kind::RouteOneWay);
        QVERIFY(onlyKind({.known = true}) == Kind::RouteNoWayOut);
        QVERIFY(onlyKind({.exits = {{bottom}}, .known = true}) == Kind::RouteOneWay);
        QVERIFY(findingsFrom(made, top, {.exits = {{bottom, {top}}}, .known = true}).empty());
    }

    void findsAnOpeningOntoNothing() {
        TestWorld made;
        demo::SiteRecords records = made.corridor(block, 2).records();
        records.cell(inRoom(1, 0).cell).frame.origin.x += 3;
        made.add(records);
        const audit::Findings findings = findingsFrom(made, inRoom(0, 0));
        QCOMPARE(std::ranges::count(findings, Kind::RouteLeavesWorld, &audit::Finding::kind), 1);
    }

    void walksOnlyWhereItIsAskedTo() {
        using enum audit::AuditScope::Routes;
        TestWorld made;
        addWalledCorridor(made, 0.1F);
        const auto walked = [&](const audit::AuditScope& scope) {
            return !audit::auditRoutes(*made.assets(), scope).walked.empty();
        };
        const std::vector<audit::Destination> entrance{{"Line 1", {.position = inRoom(0, 0)}}};
        QVERIFY(!walked({}));
        QVERIFY(walked({.routes = All}));
        QVERIFY(walked({.destinations = entrance}));
        QVERIFY(!walked({.destinations = entrance, .routes = None}));
    }

    void itsScriptEndsWhereItSays() {
        const Position start = demoPlace("Town square");
        Position goal = start;
        goal.cell = CellId::land(start.landblock(), 0, 7);
        const auto route =
            audit::routes::findRoute(world::Assets(demoData()), {{.position = start}, {Location::Kind::InCell, goal}});
        QVERIFY2(route.found, route.message.c_str());
        Scripted play;
        QCOMPARE(play.run(qstr(route.script()).section('#', 0, 0).trimmed().replace('\n', ';')), QString());
        QVERIFY(glm::distance(play.state().position().originIn(goal.landblock()), route.goal.frame.origin) < 1);
    }
};

PS_TEST_SUITE(RouteTest)

} // namespace ps::test

#include "RouteTest.moc"
