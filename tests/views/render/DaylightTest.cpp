#include "views/render/Daylight.h"

#include "core/dat/records/Region.h"
#include "tests/support/TestSuite.h"

namespace ps::test {

class DaylightTest : public QObject {
    Q_OBJECT

    static constexpr DataId dome{0x01000001};
    static constexpr DataId moon{0x01000002};
    static constexpr DataId brightMoon{0x01000003};

    static dat::Region twoKeyframes() {
        dat::DayGroup day;
        day.objects = {{.model = dome}, {.beginTime = 0.8F, .endTime = 0.2F, .endAngle = 180, .model = moon}};
        day.keyframes = {{.begin = 0.25F,
                          .sunBrightness = 1,
                          .sunHeading = 90,
                          .ambientBrightness = 0.8F,
                          .replacements = {{.object = 1, .transparency = 25}}},
                         {.begin = 0.75F, .replacements = {{.object = 1, .model = brightMoon, .transparency = 25}}}};
        return {.sky = dat::Sky{.dayGroups = {day}}};
    }

private slots:
    void theLastKeyframeLeadsBackToTheFirst() {
        const dat::Region region = twoKeyframes();
        PS_VERIFY_NEAR(render::daylightAt(region, 0.25F).toSun.x, 1, 1e-4);
        PS_VERIFY_NEAR(render::daylightAt(region, 0.375F).sunBrightness, 0.75, 1e-4);
        PS_VERIFY_NEAR(render::daylightAt(region, 0.875F).sunBrightness, 0.25, 1e-4);
        PS_VERIFY_NEAR(render::daylightAt(region, 0.125F).sunBrightness, 0.75, 1e-4);
    }

    void ambientLightNeverFallsBelowAFifth() {
        PS_VERIFY_NEAR(render::daylightAt(twoKeyframes(), 0.75F).ambientBrightness, 0.2, 1e-4);
    }

    void skyObjectsKeepTheirHoursAndAreReplacedByStoredIndex() {
        QCOMPARE(render::daylightAt(twoKeyframes(), 0.5F).sky.size(), 1U);
        const std::vector<render::SkyBody> midnight = render::daylightAt(twoKeyframes(), 0).sky;
        QCOMPARE(midnight.size(), 2U);
        QVERIFY(midnight[0].model == dome && midnight[1].model == brightMoon);
        PS_VERIFY_NEAR(midnight[1].opacity, 0.75, 1e-4);
        PS_VERIFY_NEAR((midnight[1].orientation * Vec3(1, 0, 0)).z, 1, 1e-4);
    }

    void aValueNeedsBothKeyframes() {
        dat::DayGroup day{.objects = {{.model = dome}}};
        day.keyframes = {{.begin = 0,
                          .fogEnd = 100,
                          .fogMode = 1,
                          .replacements = {{.transparency = 20, .luminosity = 20, .maxBrightness = 40}}},
                         {.begin = 0.2F,
                          .fogEnd = 300,
                          .fogMode = 1,
                          .replacements = {{.transparency = 40, .luminosity = 60, .maxBrightness = 60}}},
                         {.begin = 0.4F, .replacements = {{.transparency = -1}}},
                         {.begin = 0.6F, .replacements = {{.transparency = 50, .luminosity = 50, .maxBrightness = 50}}},
                         {.begin = 0.8F}};
        const dat::Region region{.sky = dat::Sky{.dayGroups = {day}}};
        const render::Daylight both = render::daylightAt(region, 0.1F);
        PS_VERIFY_NEAR(both.fogEnd, 200, 0.01);
        PS_VERIFY_NEAR(both.sky.at(0).opacity, 0.7, 1e-4);
        PS_VERIFY_NEAR(both.sky.at(0).luminosity, 0.4, 1e-4);
        PS_VERIFY_NEAR(both.sky.at(0).sunlit, 0.5, 1e-4);
        for (const float time : {0.3F, 0.5F, 0.7F, 0.9F}) {
            const render::Daylight light = render::daylightAt(region, time);
            QCOMPARE(light.fogEnd, render::Daylight().fogEnd);
            QVERIFY(light.sky.at(0).opacity == 1 && light.sky.at(0).luminosity == 0 && light.sky.at(0).sunlit == 1);
        }
    }

    void aRegionWithoutASkyStillHasLight() { QVERIFY(render::daylightAt({}, 0).sunBrightness > 0); }
};

PS_TEST_SUITE(DaylightTest)

} // namespace ps::test

#include "DaylightTest.moc"
