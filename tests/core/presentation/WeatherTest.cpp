#include "core/dat/records/Region.h"
#include "core/demo/sounds/Sounds.h"
#include "core/net/messages/Housekeeping.h"
#include "core/presentation/weather/Conditions.h"
#include "core/presentation/weather/SkyScripts.h"
#include "core/world/Assets.h"
#include "tests/core/server/TownRig.h"
#include "tests/support/ClientRig.h"
#include "tests/support/DemoData.h"
#include "tests/support/TestSuite.h"

#include <limits>

namespace ps::test {

class WeatherTest : public QObject {
    Q_OBJECT

    static constexpr double retailDay = 7620;
    static constexpr std::size_t stormy = 3; ///< In the demo.

    /// The game's calendar, and its rainy day groups.
    static dat::Region retailRegion() {
        dat::Region region{.calendar = {.zeroTimeOfYear = 3600,
                                        .zeroYear = 10,
                                        .yearSuffix = "P.Y.",
                                        .timesOfDay = {{0, true, "Darktide"},
                                                       {7 / 16.0F, false, "Morntide-and-Half"},
                                                       {0.5F, false, "Midsong"}},
                                        .seasons = {{0, "Morningthaw"}, {30, "Solclaim"}}},
                           .sky = dat::Sky{.dayGroups = std::vector<dat::DayGroup>(20)}};
        for (const std::size_t rainy : {3, 7, 9, 15, 16, 17, 18, 19}) {
            region.sky->dayGroups[rainy].objects = {{.properties = dat::SkyObject::Weather}};
        }
        return region;
    }

    static std::vector<DataId> wavesOfAMinute(const presentation::SkyMoment& moment) {
        presentation::SkyScripts scripts(demoAssets());
        std::vector<DataId> waves;
        for (int tick = 1; tick <= 60 * physics::ticksPerSecond; ++tick) {
            for (const effects::PlacedSound& sound : scripts.soundsOf(tick, moment, demoPlace("Town square"))) {
                waves.push_back(sound.place.cell ? DataId() : sound.wave);
            }
        }
        return waves;
    }

private slots:
    void theDateAndDayGroupAreTheGames() {
        const dat::Region region = retailRegion();
        const world::GameDate first = world::dateAt(region.calendar, 0).value();
        QCOMPARE(world::dateName(region.calendar, first), "Morningthaw 1, 10 P.Y.");
        QCOMPARE(world::hourName(region.calendar, first.timeOfDay), "Morntide-and-Half");
        QCOMPARE(world::dayGroupOn(region, first), 16U);

        const presentation::Conditions later = presentation::conditionsAt(region, (106 * 360 + 83) * retailDay, {});
        QCOMPARE(later.date->year, 116U);
        QCOMPARE(later.date->day, 83U);
        QCOMPARE(later.dayGroup, 18U);
        QCOMPARE(later.timeOfDay, 3600 / 7620.0F);
    }

    void anOverrideReplacesOnlyItsOwnPart() {
        const dat::Region region = retailRegion();
        const presentation::Conditions night = presentation::conditionsAt(region, 0, {.timeOfDay = 0.1F});
        QVERIFY(night.overridden && night.timeOfDay == 0.1F && night.dayGroup == 16);
        const presentation::Conditions dry = presentation::conditionsAt(region, 0, {.dayGroup = 2});
        QVERIFY(dry.overridden && dry.timeOfDay == dry.date->timeOfDay && dry.dayGroup == 2);
        QVERIFY(!presentation::conditionsAt(region, 0, {.dayGroup = 20}).overridden);
    }

    void anAbsurdClockOrCalendarIsNoClock() {
        constexpr double nan = std::numeric_limits<double>::quiet_NaN();
        dat::Region region = retailRegion();
        for (const std::optional<double> clock : {std::optional<double>(), {nan}, {1e300}, {-1e9}}) {
            const presentation::Conditions conditions = presentation::conditionsAt(region, clock, {});
            QVERIFY(!conditions.date && conditions.timeOfDay == 0.45F && conditions.dayGroup == 0);
        }
        for (const dat::Calendar& calendar :
             {dat::Calendar{.dayLength = 0}, dat::Calendar{.daysPerYear = 0}, dat::Calendar{.zeroTimeOfYear = nan}}) {
            region.calendar = calendar;
            QVERIFY(!world::dateAt(calendar, 5));
            QCOMPARE(world::fineMorning(region), 0.0);
        }
    }

    void theLocalServerStartsOnAFineMorningBeforeARainyDay() {
        for (const dat::Region& region : {retailRegion(), demoAssets()->region()}) {
            const double start = world::fineMorning(region);
            const presentation::Conditions today = presentation::conditionsAt(region, start, {});
            QCOMPARE(today.timeOfDay, 0.375F);
            QCOMPARE(today.dayGroup, 0U);
            const auto tomorrow = presentation::conditionsAt(region, start + region.calendar.dayLength, {});
            QVERIFY(world::isRainy(region.sky->dayGroups[tomorrow.dayGroup]));
        }
    }

    void aFogSetsInAndLastsUntilItIsCleared() {
        ClientRig rig;
        rig.tick(30);
        rig.receive(net::ChangeEnvironment{3});
        QCOMPARE(presentation::orderedFog(rig.state, 1)->share, 0.0F);
        QCOMPARE(presentation::orderedFog(rig.state, 11)->share, 0.5F);

        for (const std::uint32_t other : {7U, 101U, 0xFFFFFFFFU}) {
            rig.receive(net::ChangeEnvironment{other});
        }
        rig.receive(net::LogOffDone{});
        const presentation::OrderedFog fog = presentation::orderedFog(rig.state, 99).value();
        QVERIFY(fog.name == "White fog" && fog.end == 30 && fog.share == 1);

        rig.receive(net::ChangeEnvironment{0});
        QVERIFY(!presentation::orderedFog(rig.state, 99));
    }

    void theLocalServerOrdersFogForEverybody() {
        TownRig town;
        TownRig::Guest& ana = town.enter();
        QVERIFY(!ana.got<net::ChangeEnvironment>());
        ana.ask(net::Talk{"@setglobalenviron purple"}, 0);
        QVERIFY(!ana.got<net::ChangeEnvironment>() && ana.got<net::SystemChat>());
        ana.ask(net::Talk{"@setglobalenviron bluefog"}, 0);
        QCOMPARE(ana.last<net::ChangeEnvironment>().change, 2U);

        TownRig::Guest& ben = town.enter("ben");
        QCOMPARE(ben.last<net::ChangeEnvironment>().change, 2U);
        ana.ask(net::Talk{"@setglobalenviron"}, 0);
        QCOMPARE(ben.last<net::ChangeEnvironment>().change, 0U);
    }

    void aStormIsHeardAllRoundUnlessRainIsOff() {
        const std::vector<DataId> waves = wavesOfAMinute({.dayGroup = stormy});
        QCOMPARE(std::ranges::count(waves, demo::sounds::rain.wave), qRound(60 / demo::sounds::rain.interval));
        QVERIFY(std::ranges::count(waves, demo::sounds::thunder) >= 2);
        QVERIFY(wavesOfAMinute({.dayGroup = stormy, .rain = false}).empty());
        QVERIFY(wavesOfAMinute({.dayGroup = 0}).empty());
    }

    void lightningIsTheSameHoweverItsMomentIsReached() {
        const Position square = demoPlace("Town square");
        const auto shown = [](presentation::SkyScripts& scripts, int tick, const Position& eye) {
            effects::Particles particles;
            scripts.show(tick, (tick - 0.5) / physics::ticksPerSecond, {.dayGroup = stormy}, eye, particles);
            return particles.looks;
        };
        presentation::SkyScripts played(demoAssets());
        std::vector<effects::ParticleLook> flash;
        int tick = 0;
        while (flash.empty() || tick < 20 * physics::ticksPerSecond) { // the second, whose time is by chance
            played.soundsOf(++tick, {.dayGroup = stormy}, square);
            flash = shown(played, tick, square);
            QVERIFY(tick < 60 * physics::ticksPerSecond);
        }
        QCOMPARE(flash.front().frame.origin, square.frame.origin);

        presentation::SkyScripts sought(demoAssets());
        QVERIFY(shown(sought, tick, square) == flash);
        shown(sought, tick + 5000, square);
        QVERIFY(shown(sought, tick, square) == flash);
        QVERIFY(shown(sought, tick, {CellId(square.landblock(), 0x100), square.frame}).empty());
    }
};

PS_TEST_SUITE(WeatherTest)

} // namespace ps::test

#include "WeatherTest.moc"
