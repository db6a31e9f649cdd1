#include "core/formats/map/MapSheet.h"

#include "core/content/Content.h"
#include "core/formats/map/Survey.h"
#include "core/world/LandblockBuilder.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"

#include <QXmlStreamReader>

namespace ps::test {

class MapSheetTest : public QObject {
    Q_OBJECT

    using EdgeKind = formats::FloorEdge::Kind;

    static constexpr LandblockId block{0x01, 0x09};

    static formats::Survey surveyed(TestWorld& made) {
        return formats::surveyOf(*world::readStoredContent(*made.assets(), block));
    }

    static long rimLength(const formats::Survey& survey, EdgeKind kind) {
        float length = 0;
        for (const formats::FloorEdge& edge : survey.edges) {
            length += edge.kind == kind ? glm::distance(edge.line.from, edge.line.to) : 0;
        }
        return std::lround(length);
    }

    static demo::Enclosure boxed(const TestWorld& made, const Box& box) {
        return demo::boxRoom(box, made.stone(), made.stone(), made.stone());
    }

    static void addRooms(TestWorld& made, const std::vector<demo::Enclosure>& rooms) {
        demo::Site site(block);
        for (const demo::Enclosure& room : rooms) {
            site.addCell(demo::addStructure(made.factory(), room), {});
        }
        made.add(site);
    }

    /// Empty if the SVG is not well formed.
    static QStringList wordsIn(const formats::Drawing& drawing) {
        QStringList words;
        QXmlStreamReader svg(QByteArray::fromStdString(formats::svgOf(drawing)));
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text") {
                words.append(svg.readElementText());
            }
        }
        return svg.hasError() ? QStringList() : words;
    }

    static content::Weenie& place(content::Content& content, content::WeenieType type, const std::string& name,
                                  const Vec3& at) {
        const content::WeenieId id(static_cast<std::uint32_t>(content.weenies.size() + 1));
        content.instances[block].push_back({ObjectId(0x70109000 + id.value), id, {{block, 0x100}, {at}}});
        return content.weenies[id] = {.id = id, .className = name, .type = type};
    }

private slots:
    void roomsMergeWithWallsOnlyRoundThem() {
        TestWorld made;
        made.add(made.rooms(block, {"##", "##", "# "}));
        const formats::Survey survey = surveyed(made);
        QCOMPARE(std::ssize(survey.levels), 1);
        QCOMPARE(rimLength(survey, EdgeKind::Wall), 100);
        QVERIFY(survey.links.empty() && survey.flights.empty());
    }

    void floorInsideAPierIsLeftOut() {
        TestWorld made;
        demo::Enclosure hall = boxed(made, {{0, 0, 0}, {10, 10, 4}});
        hall.mesh.box({{4, 4, 0}, {6, 6, 4}}, made.stone());
        addRooms(made, {hall});
        const formats::Survey survey = surveyed(made);
        QCOMPARE(rimLength(survey, EdgeKind::Wall), 48);
        QVERIFY(std::ranges::none_of(survey.pieces, [](const formats::FloorPiece& piece) {
            return piece.heightAt({5, 5}) < 1 && visibility::convexContains(piece.outline, {5, 5});
        }));
    }

    void aRampLinksTwoLevels() {
        TestWorld made;
        const demo::Outline foot = demo::upright({13, 4, 0}, {13, 8, 0}, 3);
        const Vec3 climb(10, 0, 6);
        addRooms(made, {boxed(made, {{0, 0, 0}, {13, 13, 4}}).open(foot), demo::reveal(foot, climb, made.stone()),
                        boxed(made, {{23, 0, 6}, {36, 13, 10}}).open(demo::moved(foot, {climb}))});
        const formats::Survey survey = surveyed(made);
        QCOMPARE(std::ssize(survey.flights), 1);
        QVERIFY(glm::distance(survey.flights[0].upward.from, {13, 6}) < 0.01F);
        QVERIFY(glm::distance(survey.flights[0].upward.to, {23, 6}) < 0.01F);
        QCOMPARE(std::ssize(survey.links), 1);
        QVERIFY(glm::distance(survey.links[0].at, {23, 6}) < 0.1F);

        const QStringList words = wordsIn(formats::mapSheetOf(*made.assets(), block).drawing);
        QVERIFY(words.contains("Down to Level 2") && words.contains("Up to Level 1"));
        const QStringList lower = wordsIn(formats::mapSheetOf(*made.assets(), block, {.level = 2}).drawing);
        QVERIFY(!lower.contains("Down to Level 2") && lower.contains("Up to Level 1"));
    }

    void aHoleInTheFloorIsADrop() {
        TestWorld made;
        const demo::Outline hole = demo::level({5, 5}, {8, 8}, 6);
        addRooms(made,
                 {boxed(made, {{0, 0, 0}, {13, 13, 6}}).open(hole), boxed(made, {{0, 0, 6}, {13, 13, 10}}).open(hole)});
        const formats::Survey survey = surveyed(made);
        QCOMPARE(rimLength(survey, EdgeKind::Drop), 12);
        QCOMPARE(std::ssize(survey.links), 1);
        QVERIFY(wordsIn(formats::mapSheetOf(*made.assets(), block).drawing).contains("Drop 6 m to Level 2"));
    }

    void housesAtDifferentHeightsShareTheGroundLevel() {
        TestWorld made;
        made.addLand(block);
        demo::Site town(block);
        made.addHouse(town, {{36, 36, TestWorld::landHeight}});
        made.addHouse(town, {{84, 36, TestWorld::landHeight + 9}});
        made.add(town);
        const formats::Survey survey = surveyed(made);
        QCOMPARE(std::ssize(survey.levels), 1);
        QVERIFY(survey.levels[0].ground);
        QCOMPARE(rimLength(survey, EdgeKind::Exit), 4);
    }

    void contentIsLabelledSafelyAndWithoutCollisions() {
        using enum content::WeenieType;
        TestWorld made;
        made.add(made.corridor(block, 3));
        content::Content content;
        place(content, Door, "Gate", {4, 0, 0}).bools[3] = true;
        place(content, Portal, "Way out", {0, 1, 0}).destinations = {{.position = {CellId(0x01200100)}}};
        place(content, Vendor, "<b>Tom & \x01\"Co\"", {0, 0, 0});
        place(content, Chest, "Coffer", {0, 0, 0});
        place(content, Chest, "Lost chest", {500, 0, 0});
        place(content, Creature, "Rat", {1, 1, 0});
        place(content, Creature, "Rat", {2, 1, 0});
        content.index();

        const formats::MapSheet sheet = formats::mapSheetOf(*made.assets(), block, {&content});
        const QStringList words = wordsIn(sheet.drawing);
        for (const char* expected : {"Locked door", "to landblock 0120", "<b>Tom & \"Co\"", "Coffer", "Rat × 2"}) {
            QVERIFY2(words.contains(expected), expected);
        }
        QVERIFY(!words.contains("Door") && !words.contains("Lost chest"));
        QCOMPARE(std::ssize(sheet.omissions), 1);
        std::vector<formats::Rect> taken;
        for (const auto& item : sheet.drawing.layers.at(1).items) {
            if (const auto* text = std::get_if<formats::Text>(&item)) {
                const formats::Rect core{text->bounds().min + 1.0F, text->bounds().max - 1.0F};
                QVERIFY(std::ranges::none_of(taken, [&](const formats::Rect& other) { return other.overlaps(core); }));
                taken.push_back(core);
            }
        }
        QVERIFY(taken.size() > 5);
    }

    void whatCannotBeMappedIsRefused() {
        constexpr LandblockId meadow{0x40, 0x40};
        TestWorld made;
        made.addLand(meadow);
        made.add(made.corridor(block, 20));
        const world::Assets& assets = *made.assets();
        PS_VERIFY_ERROR(formats::mapSheetOf(assets, meadow), "no indoor cells");
        PS_VERIFY_ERROR(formats::mapSheetOf(assets, block, {.level = 2}), "has 1 level");
        PS_VERIFY_ERROR(formats::mapSheetOf(assets, block, {.scale = 100.0F}), "too large");
    }
};

PS_TEST_SUITE(MapSheetTest)

} // namespace ps::test

#include "MapSheetTest.moc"
