#include "core/audit/content/ContentAudit.h"

#include "core/audit/checks/Destinations.h"
#include "core/base/QtText.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"

namespace ps::test {

class ContentAuditTest : public QObject {
    Q_OBJECT

    static constexpr LandblockId dungeon{0x01, 0x08};
    static constexpr LandblockId field{0x10, 0x10};
    static constexpr content::WeenieId chest{1};
    static constexpr content::WeenieId lever{2};

    TestWorld m_made;

    static content::Content withWeenies() {
        content::Content made;
        made.weenies[chest] = {.id = chest, .type = content::WeenieType::Chest};
        made.weenies[lever] = {.id = lever, .type = content::WeenieType::Switch};
        return made;
    }

    static content::Instance& stand(content::Content& made, std::uint32_t guid, content::WeenieId weenie,
                                    const char* place) {
        const Position position = parseLocation(place).position;
        return made.instances[position.landblock()].emplace_back(content::Instance{ObjectId(guid), weenie, position});
    }

    static QString kindsOf(const audit::AuditResult& result) {
        QStringList kinds;
        for (const audit::Finding& finding : result.findings) {
            kinds += qstr(finding.kind) + (finding.minor ? "?" : "");
        }
        return kinds.join(' ');
    }

    QString audited(content::Content& made, const std::optional<std::vector<LandblockId>>& landblocks = {}) {
        made.index();
        return kindsOf(audit::auditContent(*m_made.assets(), made, landblocks));
    }

private slots:
    void initTestCase() {
        m_made.addLand(field, 1);
        demo::SiteRecords rooms = m_made.corridor(dungeon, 2, {0, -30, 0}).records();
        rooms.cells[1].statics.push_back({m_made.block({{-0.6F, -0.6F, 0}, {0.6F, 0.6F, 2}}), {{12, -28, 0}}});
        m_made.add(rooms);
    }

    void judgesWhereAnInstanceStands() {
        const auto check = [this](content::WeenieId weenie, const char* place) {
            content::Content made = withWeenies();
            stand(made, 1, weenie, place);
            return audited(made);
        };
        QCOMPARE(check(chest, "0x01080100 [0 -30 0]"), "");
        QCOMPARE(check(chest, "0x01080101 [12 -28 2]"), "");
        QCOMPARE(check(lever, "0x01080100 [0 -35.1 2.5]"), "");
        QCOMPARE(check(chest, "0x10100001 [100 100 20]"), "");
        QCOMPARE(check(chest, "0x10100001 [-5 5 20]"), "");
        QCOMPARE(check(lever, "0x10100001 [5 5 18]"), "");
        QCOMPARE(check(chest, "0x10100001 [5 5 18]"), "spawn-wrong-cell");
        QCOMPARE(check(chest, "0x10100001 [5 5 23]"), "spawn-floating");
        QCOMPARE(check(chest, "0x01080100 [0 -30 2]"), "spawn-floating");
        QCOMPARE(check(chest, "0x01080100 [0 -30 -0.6]"), "spawn-wrong-cell");
        QCOMPARE(check(lever, "0x01080100 [10 -30 0]"), "spawn-wrong-cell");
        QCOMPARE(check(lever, "0x01080105 [0 -30 0]"), "spawn-cell-missing");
        QCOMPARE(check(lever, "0x22220001 [0 0 0]"), "spawn-cell-missing");
    }

    void judgesLinksAndClasses() {
        content::Content made = withWeenies();
        stand(made, 1, content::WeenieId(9), "0x01080100 [0 -30 0]");
        stand(made, 2, content::WeenieId(9), "0x01080100 [1 -30 0]").linkChild = true;
        QCOMPARE(audited(made), "weenie-missing link-broken");
        made.links = {{ObjectId(1), ObjectId(2)}, {ObjectId(1), ObjectId(3)}};
        QCOMPARE(audited(made), "weenie-missing link-broken");
        made.unreadable.push_back({.guid = ObjectId(3), .landblock = dungeon});
        QCOMPARE(audited(made), "content-unreadable weenie-missing");
        QCOMPARE(audited(made, std::vector{field}), "");
    }

    void judgesAWeeniesRecordsAndDestinations() {
        content::Content made = withWeenies();
        content::Weenie& weenie = made.weenies[lever];
        weenie.destinations.push_back({.position = parseLocation("0x10100001 [100 100 20]").position});
        QCOMPARE(audited(made), "");
        weenie.destinations.push_back({.position = parseLocation("0x01080100 [0 0 0]").position});
        weenie.dataIds[content::Weenie::setupDataId] = DataId(0x0200FFF0);
        QCOMPARE(audited(made), "record-missing destination-wrong-cell");
        QCOMPARE(audited(made, std::vector{dungeon}), "destination-wrong-cell");
    }

    void setsABodyDownAndReadsOnPastABadLine() {
        const std::vector<std::string> lines{"0x01080100 [0 -30 1.9] # a drop", "", "no place",
                                             "0x01080101 [12 -28 0] # crate"};
        const auto result = audit::auditDestinations(*m_made.assets(), audit::readDestinations("places.txt", lines));
        QCOMPARE(kindsOf(result), "content-unreadable destination-no-room?");
        QCOMPARE(result.findings[0].source.line, 3);
        QVERIFY(result.findings[1].message.starts_with("Line 4 (crate)"));
    }
};

PS_TEST_SUITE(ContentAuditTest)

} // namespace ps::test

#include "ContentAuditTest.moc"
