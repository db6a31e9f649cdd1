#include "core/client/motion/MotionCommands.h"
#include "core/client/travel/TravelCommands.h"
#include "tests/support/DemoData.h"
#include "tests/support/TestSuite.h"
#include "tests/views/WindowFixture.h"
#include "views/panels/hud/HudLook.h"
#include "views/panels/play/Nearby.h"

namespace ps::test {

class RadarTest : public QObject {
    Q_OBJECT

private slots:
    void eachBlipLiesAtItsBearingFromTheView() {
        WindowFixture game;
        game.session().post(client::command::TeleportTo{demoPlace("Town square")});
        QVERIFY(game.finishTeleport(2));
        game.trigger("layout.play");
        game.trigger("camera.first");
        for (const float turn : {0.0F, 110.0F}) {
            game.session().post(client::command::Face{turn});
            QVERIFY(game.runTicks(3));
            const QImage picture = game.picture();
            const int side = std::clamp((picture.height() - 2 * panels::hud::gap) / 40 * 10, 120, 180);
            const QPointF middle(picture.width() - panels::hud::gap - side / 2.0, panels::hud::gap + side / 2.0);
            const float range = panels::radarRange(game.state());
            const float pixelsPerMetre = (static_cast<float>(side) / 2 - 18) / range;

            const auto shown = panels::objectsNearby(game.state(), range, [](const client::Object& object) {
                return object.game().radarBehaviour > net::RadarBehaviour::Never;
            });
            QVERIFY(shown.size() >= 5);
            const Position player = game.state().position();
            for (const client::Object* const object : shown) {
                const Vec3 way = object->position().originIn(player.landblock()) - player.frame.origin;
                const Vec3 offset = headingVector(headingOf(way) - turn) * glm::length(Vec2(way)) * pixelsPerMetre;
                const QColor seen = picture.pixelColor((middle + QPointF(offset.x - 0.5, -offset.y - 0.5)).toPoint());
                // Blips overlap, so their colours mix. All are bright, and the dial is dark.
                QVERIFY2(std::abs(way.z) > 5 || seen.value() > 200, object->name().c_str());
            }
        }
    }
};

PS_TEST_SUITE(RadarTest)

} // namespace ps::test

#include "RadarTest.moc"
