#include "core/base/QtText.h"
#include "core/visibility/Explanation.h"
#include "core/visibility/Joining.h"
#include "core/visibility/PortalWalker.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"

#include <random>

namespace ps::test {

class PortalWalkTest : public QObject {
    Q_OBJECT

    static constexpr LandblockId block{0x7E, 0x03};

    static CellId room(int index) { return {block, static_cast<std::uint16_t>(0x100 + index)}; }

    static visibility::TracedSight look(const world::World& world, CellId cell, const Vec3& eye, float heading,
                                        const visibility::WalkOptions& options = {}) {
        return visibility::PortalWalker().trace(world, {{cell, {eye, facing(heading)}}}, options);
    }

    static QString why(const visibility::TracedSight& sight, CellId cell) {
        return qstr(explain(sight, cell).sentence);
    }

private slots:
    void roomsAKilometreFromTheirLandblockAreDrawnAtEveryHeading() {
        TestWorld made;
        made.add(made.rooms(block, {"###", "###", "###"}, {720, -730, 0}));
        const world::World world = made.load(block);
        for (int heading = 0; heading < 360; heading += 5) {
            const Vec3 eye(730, -720, 2);
            const auto sight = look(world, room(4), eye, static_cast<float>(heading));
            const Vec3 ahead = headingVector(static_cast<float>(heading)) * 12.0F;
            QVERIFY(sight.isDrawn(world.landblock(block)->cellAt(eye + ahead)->id));
            QVERIFY(!sight.isDrawn(world.landblock(block)->cellAt(eye - ahead)->id));
        }
    }

    void aViewOf150CellsThrough300DoorwaysHasNoHoleAndAnyLimitIsReported() {
        constexpr int length = 310;
        TestWorld made;
        demo::SiteRecords records = made.corridor(block, 3).records();
        const dat::EnvCell middle = records.cells[1];
        const dat::EnvCell last = records.cells[2];
        records.cells.resize(length, middle);
        records.cells[2] = middle;
        records.cells.back() = last;
        records.cells[0].visibleCells.clear();
        records.info.cellCount = length;
        for (int i = 1; i < length; ++i) {
            dat::EnvCell& cell = records.cells[i];
            const int shift = i - (i == length - 1 ? 2 : 1);
            cell.id = room(i).record();
            cell.frame.origin.x = 10.0F * static_cast<float>(i);
            for (dat::CellPortal& portal : cell.portals) {
                portal.otherCell = static_cast<std::uint16_t>(portal.otherCell + shift);
                portal.otherPortal = -1;
            }
            records.cells[0].visibleCells.push_back(room(i).number());
        }
        made.add(records);
        const world::World world = made.load(block);

        const auto whole = look(world, room(0), {0, 0, 2}, 90);
        QCOMPARE(std::ssize(whole.drawn), length);
        QVERIFY(whole.limit == visibility::Limit::None);
        const auto limited = look(world, room(0), {0, 0, 2}, 90, {.maxSteps = 50});
        QVERIFY(limited.limit == visibility::Limit::Steps);
        QVERIFY(why(limited, room(200)).contains("limit"));
    }

    void aStaticThatJutsInIsDrawnWhileItsOwnCellIsOutOfView() {
        TestWorld made;
        demo::Site site = made.corridor(block, 2);
        site.place(room(0), made.block({{0, -1, 0}, {13, 1, 1}}), {});
        made.add(site);
        const auto sight = look(made.load(block), room(1), {8, 0, 2}, 90);
        QVERIFY(!sight.isDrawn(room(0)));
        QCOMPARE(sight.home.statics.size(), 1U);
    }

    void everyRayEndsInADrawnCell() {
        TestWorld made;
        made.add(made.rooms(block, {"#####", "# # #", "#####", "## ##"}));
        const world::World world = made.load(block);
        const world::LandblockSnapshot& dungeon = *world.landblock(block);
        std::mt19937 random(7);
        const auto between = [&](float low, float high) { return std::uniform_real_distribution(low, high)(random); };
        visibility::PortalWalker walker;
        for (int pose = 0; pose < 100; ++pose) {
            const world::EnvCell& root = dungeon.cells[random() % dungeon.cells.size()];
            const Vec3 origin = root.frame.origin + Vec3{between(-5, 5), between(-5, 5), between(0.1F, 3.9F)};
            const visibility::Eye eye{{root.id, {origin, facing(between(0, 360))}}};
            const visibility::Sight& sight = walker.walk(world, eye, {.useStoredList = false});
            for (int ray = 0; ray < 10; ++ray) {
                const Vec3 stride = eye.directionThrough({between(-1, 1), between(-0.1F, 0.1F)}) * 0.02F;
                for (Vec3 at = origin; const world::EnvCell* const cell = dungeon.cellAt(at); at += stride) {
                    QVERIFY2(sight.isDrawn(cell->id), toString(eye.position).c_str());
                }
            }
        }
    }

    void joiningViewsChangesNothingThatIsSeen() {
        TestWorld made;
        demo::SiteRecords records = made.rooms(block, {"#########", "#########", "### ## ##", "#########", "#########",
                                                       "# ####  #", "#########", "#########"})
                                        .records();
        std::mt19937 random(11);
        for (dat::EnvCell& cell : records.cells) {
            std::erase_if(cell.visibleCells, [&](std::uint16_t) { return random() % 12 == 0; });
        }
        made.add(records);
        const world::World world = made.load(block);
        const world::LandblockSnapshot& cavern = *world.landblock(block);
        const auto between = [&](float low, float high) { return std::uniform_real_distribution(low, high)(random); };
        visibility::PortalWalker walker;
        visibility::PortalWalker tracer;
        for (int pose = 0; pose < 2000; ++pose) {
            const world::EnvCell& root = cavern.cells[random() % cavern.cells.size()];
            const Vec3 anywhere{between(-5, 5), between(-5, 5), between(0.1F, 3.9F)};
            const Vec3 offset = pose % 10 == 0 ? Vec3(glm::round(Vec2(anywhere) / 5.0F) * 5.0F, 2) : anywhere;
            const visibility::Eye eye{
                {root.id, {root.frame.origin + offset, facing(between(0, 360), between(-40, 40))}}};
            const visibility::Sight& joined = walker.walk(world, eye);
            const visibility::Sight& apart = tracer.trace(world, eye);
            QVERIFY2(joined.drawn == apart.drawn && joined.reachable == apart.reachable &&
                         joined.unlisted == apart.unlisted,
                     toString(eye.position).c_str());
            for (const visibility::DrawnCell& cell : apart.home.cells) {
                const auto same = std::ranges::find(joined.home.cells, cell.cell, &visibility::DrawnCell::cell);
                PS_VERIFY_NEAR(glm::distance(same->scissor.min, cell.scissor.min), 0, 1e-3);
                PS_VERIFY_NEAR(glm::distance(same->scissor.max, cell.scissor.max), 0, 1e-3);
            }
        }
    }

    void outlinesAreJoinedOnlyIfTheyMakeOneConvexPiece() {
        const std::vector<Vec2> square{{0, 0}, {1, 0}, {1, 1}, {0, 1}};
        std::vector<Vec2> joined;
        const auto joins = [&](const std::vector<Vec2>& other) {
            return visibility::joinOutlines(square, other, joined);
        };
        QVERIFY(joins({{1, 0}, {2, 0}, {2, 1}, {1, 1}}));
        QVERIFY(joined == std::vector<Vec2>({{0, 1}, {0, 0}, {2, 0}, {2, 1}}));
        QVERIFY(joins({{1, 0}, {2, 0.5F}, {1, 1}}));
        QCOMPARE(joined.size(), 5U);
        QVERIFY(!joins({{1, 0}, {2, 0}, {2, 2}, {1, 1}}));       // a dent
        QVERIFY(!joins({{1, 0}, {2, 0}, {2, 0.5F}, {1, 0.5F}})); // half an edge
        QVERIFY(!joins(square));
    }

    void anEyeInADoorwayOrOnACornerSeesOn() {
        TestWorld made;
        made.add(made.rooms(block, {"###", "###"}));
        const world::World world = made.load(block);
        for (const float x : {4.95F, 4.9999F, 5.0F, 5.0001F}) {
            QVERIFY(look(world, room(0), {x, 0, 2}, 90).isDrawn(room(2)));
            QVERIFY(look(world, room(0), {x, 0, 2}, 0).isDrawn(room(4)));
        }
        const auto corner = look(world, room(0), {5, 5, 2}, 45);
        QVERIFY(corner.isDrawn(room(4)) && corner.isDrawn(room(5)));
        QVERIFY(corner.steps.size() < 100);
    }

    void aScreenOfOnePixelStillSees() {
        TestWorld made;
        made.add(made.corridor(block, 3));
        visibility::PortalWalker walker;
        const visibility::Eye eye{.position = {room(0), {{0, 0, 2}, facing(90)}}, .width = 1, .height = 0};
        QCOMPARE(walker.walk(made.load(block), eye).drawn.size(), 3U);
    }

    void anInexactPortalIsClippedByItsPartnerToo() {
        std::array<float, 2> areas{};
        for (const bool exact : {false, true}) {
            TestWorld made;
            demo::SiteRecords records = made.corridor(block, 2).records();
            records.cells[1].frame.origin.y = 5;
            if (!exact) {
                records.cells[0].portals[0].flags &= dat::PortalPositiveSide;
            }
            made.add(records);
            areas[exact ? 1 : 0] = look(made.load(block), room(0), {-4, 0, 2}, 90).steps.at(0).area;
        }
        QVERIFY(areas[0] > 0);
        PS_VERIFY_NEAR(areas[0] * 2, areas[1], 1);
    }

    void theStoredListStopsTheWalkUnlessItIsLifted() {
        TestWorld made;
        demo::SiteRecords records = made.corridor(block, 4).records();
        std::erase(records.cells[0].visibleCells, room(2).number());
        made.add(records);
        const world::World world = made.load(block);

        const auto sight = look(world, room(0), {0, 0, 2}, 90);
        QVERIFY((sight.drawn == std::vector{room(0), room(1)}));
        QCOMPARE(sight.reachable.size(), 4U);
        QVERIFY(sight.unlisted == std::vector{room(2)});
        const auto behind = explain(sight, room(3));
        QVERIFY(sight.steps[behind.stoppedAt.value()].verdict == visibility::Verdict::NotListed);
        QVERIFY(qstr(behind.sentence).contains("list of 0x7E030100 lacks 0x7E030102, which lies before it"));
        QCOMPARE(look(world, room(0), {0, 0, 2}, 90, {.useStoredList = false}).drawn.size(), 4U);
    }

    void explainsEachKindOfCell() {
        TestWorld made;
        made.add(made.rooms(block, {"#### #"}));
        made.factory().data().remove(dat::FileKind::Cell, room(3).record());
        const world::World world = made.load(block);
        const auto east = look(world, room(0), {0, 0, 2}, 90);
        QVERIFY(why(east, room(0)).contains("the eye is in it"));
        QVERIFY(why(east, room(2)).contains("0x7E030100 → 0x7E030101 → 0x7E030102"));
        QVERIFY(why(east, room(3)).contains("which does not exist"));
        QVERIFY(why(east, room(4)).contains("no chain of portals"));
        QVERIFY(why(east, room(9)).contains("no such cell"));
        QVERIFY(why(east, CellId(0x01010100)).contains("not loaded"));
        QCOMPARE(why(look(world, room(0), {0, 0, 2}, 270), room(2)),
                 "0x7E030102 is not drawn: 1 cell before it, portal 0 of 0x7E030100, is off the screen.");
    }

    void looksOutOfOneBuildingIntoAnotherAcrossALandblockEdge() {
        const LandblockId east = *block.neighbour(1, 0);
        TestWorld made;
        made.addLand(block, 1);
        demo::Site here(block);
        demo::Site there(east);
        const CellId home = made.addHouse(here, demo::at({180, 36, 20}, 90));
        const CellId opposite = made.addHouse(there, demo::at({12, 36, 20}, 270));
        made.add(here);
        made.add(there);
        const world::World world = made.load(block);

        const auto out = look(world, home, {180, 36, 21.5F}, 90);
        QVERIFY(out.outside && out.isDrawn(opposite));
        QCOMPARE(out.home.exits.size(), 1U);
        QCOMPARE(out.buildings.size(), 1U);
        QCOMPARE(out.buildings[0].doorways.size(), 1U);
        QVERIFY(!look(world, home, {180, 36, 21.5F}, 270).outside);

        const CellId street = CellId::land(block, 7, 1);
        QVERIFY(look(world, street, {190, 36, 21.5F}, 270).drawn == std::vector{home});
        const auto behindHouse = look(world, street, {170, 36, 21.5F}, 90);
        QVERIFY(why(behindHouse, home).contains("faces away"));
    }
};

PS_TEST_SUITE(PortalWalkTest)

} // namespace ps::test

#include "PortalWalkTest.moc"
