#include "core/dat/records/Region.h"
#include "core/demo/kit/Land.h"
#include "tests/support/TestSuite.h"
#include "tests/views/render/Pictures.h"

namespace ps::test {

/// Sky objects by their properties, and the server's fog.
class SkyTest : public QObject {
    Q_OBJECT

    using enum dat::SkyObject::Properties;
    static constexpr auto blue = "#0000ff";
    static constexpr auto black = "#000000"; ///< The day's fog, and so its empty sky.

    /// Land, and a blue wall 100 m north of the viewer, between those heights.
    static void addSkyWall(TestWorld& made, std::uint32_t properties, float bottom, float top) {
        const demo::Mesh wall =
            demo::Mesh().box({{-90, 100, bottom}, {90, 101, top}}, made.factory().tint({0, 0, 1}, 1));
        dat::Region region = demo::plainRegion(made.factory());
        region.sky =
            dat::Sky{.dayGroups = {{.objects = {{.model = made.factory().model(wall), .properties = properties}},
                                    .keyframes = {{.ambientColour = 0xFFFFFFFF}}}}};
        made.factory().add(region);
        made.addLand(pictureBlock);
    }

    static render::Scene lookingNorthAt(float height) {
        return plainScene(CellId::land(pictureBlock, 2, 2), {60, 60, height}, 0);
    }

private slots:
    void weatherIsBelowTheSeaOrAtTheViewersHeight_data() {
        QTest::addColumn<uint>("properties");
        QTest::addColumn<float>("above");
        QTest::newRow("weather") << uint{Weather} << 320.0F;
        QTest::newRow("at the viewer's height") << uint{Weather | AtViewerHeight} << 0.0F;
    }
    void weatherIsBelowTheSeaOrAtTheViewersHeight() {
        QFETCH(uint, properties);
        QFETCH(float, above);
        TestWorld made;
        addSkyWall(made, properties, above - 5, above + 5);
        render::Scene scene = lookingNorthAt(200);
        PS_VERIFY_COLOUR(snap(made, scene).at({60, 160, 200}), blue);
        scene.options.rain = false;
        PS_VERIFY_COLOUR(snap(made, scene).at({60, 160, 200}), black);
    }

    void onlyWhatComesAfterTheLandCoversIt() {
        for (const std::uint32_t properties : {std::uint32_t{Weather}, std::uint32_t{Weather | AfterLand}}) {
            TestWorld made;
            addSkyWall(made, properties, 0, 400);
            const QColor ground(
                snap(made, lookingNorthAt(TestWorld::landHeight + 2)).at({60, 70, TestWorld::landHeight}));
            QCOMPARE(ground == QColor(blue), (properties & AfterLand) != 0);
        }
    }

    void itNeverRainsInARoom() {
        TestWorld made;
        addSkyWall(made, Weather | AfterLand, 0, 400);
        demo::Site site(pictureBlock);
        const demo::Enclosure walls = demo::boxRoom({{-5, -5, 0}, {5, 5, 4}}, made.stone(), made.stone(), made.stone());
        const CellId room =
            site.addCell(demo::addStructure(made.factory(), walls), {{60, 60, 30}}, demo::Exposure::SeenOutside);
        made.add(site);
        render::Scene scene = plainScene(room, {60, 58, 32}, 0);
        scene.options.everyCell = true; // so that the landscape is drawn, as it is through a door
        PS_VERIFY_COLOUR(snap(made, scene).at({60, 65, 32}), "#999999");
    }

    void anOrderedFogCoversTheSkyAndFarLand() {
        TestWorld made;
        addSkyWall(made, 0, 0, 400);
        render::Scene scene = lookingNorthAt(TestWorld::landHeight + 10);
        scene.options.unlit = false;
        PS_VERIFY_COLOUR(snap(made, scene).at({60, 160, 50}), blue);
        scene.fogOverride = {.colour = {0.6F, 0, 0}, .end = 50};
        const Snap fogged = snap(made, scene);
        PS_VERIFY_COLOUR(fogged.at({60, 160, 50}), "#990000");
        PS_VERIFY_COLOUR(fogged.at({60, 150, TestWorld::landHeight}), "#990000");
    }

    void anOrderedFogTakesAwayTheClouds() {
        TestWorld made;
        addSkyWall(made, HiddenByFog, 0, 400);
        render::Scene scene = lookingNorthAt(200);
        PS_VERIFY_COLOUR(snap(made, scene).at({60, 160, 200}), blue);
        scene.fogOverride = {.share = 0};
        PS_VERIFY_COLOUR(snap(made, scene).at({60, 160, 200}), black);
    }
};

PS_TEST_SUITE(SkyTest)

} // namespace ps::test

#include "SkyTest.moc"
