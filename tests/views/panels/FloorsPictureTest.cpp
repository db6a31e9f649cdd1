#include "views/panels/map/FloorsPicture.h"

#include "core/world/Assets.h"
#include "core/world/LandblockBuilder.h"
#include "tests/support/DemoData.h"
#include "tests/support/TestSuite.h"

#include <QPainter>

namespace ps::test {
namespace {

panels::MapContent practiceDungeonMap() {
    const world::Assets assets(demoData());
    const auto block = world::readStoredContent(assets, demoPlace("Practice dungeon").landblock());
    return {.plan = std::make_shared<const visibility::FloorPlan>(visibility::floorPlanOf(*block)), .levelIndex = 0};
}

} // namespace

class FloorsPictureTest : public QObject {
    Q_OBJECT

private slots:
    void aMapLooksTheSameWithItsFloorsPaintedAhead() {
        const panels::Floors floors(m_content, m_frame, m_size);
        panels::FloorsPicture picture;
        bool done = false;
        picture.prepare(floors, 1, [&done] { done = true; });
        QVERIFY(picture.awaitsFirstOf(*m_content.plan));
        QTRY_VERIFY(done);

        const QImage ahead = picture.of(floors, 1);
        QVERIFY(!ahead.isNull());
        QCOMPARE(mapWith(ahead), mapWith({}));
        QImage blank(m_size, QImage::Format_RGB32);
        blank.fill(ahead.pixel(0, 0));
        QVERIFY(ahead != blank);
    }

    void givesNoPictureOfAnythingElse() {
        panels::FloorsPicture picture;
        int calls = 0;
        const panels::Floors first(m_content, {m_frame.centre, 2 * m_frame.scale}, m_size);
        const panels::Floors second(m_content, m_frame, m_size);
        picture.prepare(first, 1, [&calls] { calls += 10; });
        picture.prepare(second, 1, [&calls] { ++calls; });
        QTRY_COMPARE(calls, 1);

        QVERIFY(!picture.of(second, 1).isNull());
        QVERIFY(picture.of(first, 1).isNull());
        QVERIFY(picture.of(second, 2).isNull());
        panels::MapContent seen = m_content;
        seen.sight = std::make_shared<const visibility::Sight>();
        QVERIFY(picture.of({seen, m_frame, m_size}, 1).isNull());

        picture.prepare(second, 1, [&calls] { ++calls; });
        QCOMPARE(calls, 2);
    }

private:
    QImage mapWith(const QImage& floors) const {
        QImage image(m_size, QImage::Format_RGB32);
        QPainter painter(&image);
        panels::paintMap(painter, m_size, m_frame, m_content, floors);
        painter.end();
        return image;
    }

    const panels::MapContent m_content = practiceDungeonMap();
    const panels::MapFrame m_frame{m_content.extent().center(), 2};
    const QSize m_size{400, 300};
};

PS_TEST_SUITE(FloorsPictureTest)

} // namespace ps::test

#include "FloorsPictureTest.moc"
