#include "core/session/Checkpoint.h"

#include "tests/support/ClientRig.h"
#include "tests/support/DemoData.h"
#include "tests/support/DemoObjects.h"
#include "tests/support/TestSuite.h"

namespace ps::test {

class CheckpointTest : public QObject {
    Q_OBJECT

    static QString restored(const session::Checkpoint& checkpoint, const world::World& world) {
        client::ClientState state = checkpoint.state();
        state.world = world;
        return fingerprint(state);
    }

private slots:
    void objectsAtRestAreSharedAndOneThatChangedIsNot() {
        constexpr std::uint32_t count = 200;
        ClientRig rig;
        rig.logIn(demoPlace("Town green"));
        for (std::uint32_t i = 1; i <= count; ++i) {
            rig.receive(demoPotion(ObjectId(0x80000000 + i), demoPlace("Town square")));
        }
        rig.tick(60);
        const session::Checkpoint first(rig.state, nullptr);
        const QString then = fingerprint(rig.state);

        rig.tick(5);
        rig.state.objects.find(ObjectId(0x80000007))->body.position.frame.origin.x += 1;
        const session::Checkpoint second(rig.state, &first);

        QVERIFY(first.bytes() - second.bytes() > (count - 2) * sizeof(client::Object));
        QCOMPARE(restored(first, rig.state.world), then);
        QCOMPARE(restored(second, rig.state.world), fingerprint(rig.state));
    }
};

PS_TEST_SUITE(CheckpointTest)

} // namespace ps::test

#include "CheckpointTest.moc"
