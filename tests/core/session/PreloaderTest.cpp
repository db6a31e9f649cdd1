#include "core/session/Preloader.h"

#include "core/net/messages/Chat.h"
#include "core/world/Assets.h"
#include "tests/support/ClientRig.h"
#include "tests/support/DemoData.h"
#include "tests/support/DemoObjects.h"
#include "tests/support/TestSuite.h"

#include <QSignalSpy>

namespace ps::test {

class PreloaderTest : public QObject {
    Q_OBJECT

    static std::size_t missesOf(const world::Assets& assets) {
        std::size_t misses = 0;
        for (const world::CacheStatistics& cache : assets.statistics()) {
            misses += cache.misses;
        }
        return misses;
    }

private slots:
    void anObjectAndAllBehindItWaitUntilItsModelHasBeenRead() {
        const auto assets = std::make_shared<const world::Assets>(demoData());
        ClientRig rig(assets);
        const client::Client client(assets);
        const net::CreateObject potion = demoPotion(ObjectId(0x80000001), demoPlace("Town green"));

        session::Preloader preloader;
        QSignalSpy advanced(&preloader, &session::Preloader::advanced);
        preloader.add(client, net::Message::from(net::Talk{"before"}), 4);
        preloader.add(client, net::Message::from(potion), 5);
        QVERIFY(!preloader.holds(4));
        QVERIFY(preloader.holds(5));
        QVERIFY(preloader.holds(6));

        QVERIFY(advanced.wait());
        QVERIFY(!preloader.holds(6));
        const std::size_t misses = missesOf(*assets);
        rig.receive(potion);
        QVERIFY(rig.state.object(potion.object) != nullptr);
        QCOMPARE(missesOf(*assets), misses);
    }

    void anObjectWithNoModelDoesNotHoldUpTheQueue() {
        net::CreateObject broken = demoPotion(ObjectId(0x80000001), demoPlace("Town green"));
        broken.physics.setup = DataId(0x0200FFFE);
        session::Preloader preloader;
        preloader.add(client::Client(demoAssets()), net::Message::from(broken), 0);
        QTRY_VERIFY(!preloader.holds(0));
    }
};

PS_TEST_SUITE(PreloaderTest)

} // namespace ps::test

#include "PreloaderTest.moc"
