#include "core/audit/Audit.h"
#include "core/base/AwaitEvents.h"
#include "core/base/BackgroundJob.h"
#include "core/base/QtText.h"
#include "core/demo/DemoPopulation.h"
#include "core/server/LocalSource.h"
#include "tests/support/DemoData.h"
#include "tests/support/Scripted.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"

#include <QFile>

namespace ps::test {

/// Things that are taken away in the middle of work. These say most under the sanitizers.
class InterruptionTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const world::Assets> freshDemoAssets() {
        return std::make_shared<const world::Assets>(demoData());
    }

private slots:
    void aSessionEndedAtAnyStageOfATeleportLetsGoOfItsData_data() {
        QTest::addColumn<bool>("overLoopback");
        QTest::newRow("simulated") << false;
        QTest::newRow("over loopback") << true;
    }

    void aSessionEndedAtAnyStageOfATeleportLetsGoOfItsData() {
        QFETCH(const bool, overLoopback);
        const auto assets = freshDemoAssets();
        const auto source = overLoopback ? server::loopbackSource : server::simulatedSource;
        const Location cellar = parseLocation("0x8C0401AD [12 -30.4 0.005] 1 0 0 0");
        using enum client::Stage;
        for (const client::Stage stage : {Announced, Recentred, Loading, Placed}) {
            {
                session::Session session(assets, source(demo::hostedWorld(assets, cellar)), Scripted::nearSighted());
                QVERIFY(session.runUntil([&] { return session.present().playing(); }));
                control::Console console(session);
                console.run("teleport " + toString(demoPlace("Town green")));
                QVERIFY(session.runUntil([&] {
                    const client::Teleport& teleport = *session.present().teleport;
                    return teleport.number == 2 && teleport.reached(stage);
                }));
            }
            QCoreApplication::processEvents(); // what was on its way to it must not arrive
            QCOMPARE(assets.use_count(), 1);
        }
    }

    void aSessionEndedBeforeItBeginsLetsGoOfItsData() {
        const auto assets = freshDemoAssets();
        std::make_unique<session::Session>(assets, server::loopbackSource(demo::hostedWorld(assets))).reset();
        QCoreApplication::processEvents();
        QCOMPARE(assets.use_count(), 1);
    }

    void anAuditEndedAsItRunsLetsGoOfItsData() {
        const auto assets = freshDemoAssets();
        bool underWay = false;
        auto runner = std::make_unique<BackgroundJob>();
        runner->start(
            [held = assets, &underWay](const JobContext& job) {
                return audit::auditLandblocks(
                    *held, audit::auditableLandblocks(*held),
                    {.progress = [&](const auto&) { job.reportProgress([&underWay] { underWay = true; }); },
                     .cancelled = [&] { return job.cancelled(); }});
            },
            [](const audit::AuditResult&) {}, [](const QString& message) { QFAIL(qPrintable(message)); });
        while (!underWay) {
            awaitEvents();
        }
        runner.reset();
        QCoreApplication::processEvents();
        QCOMPARE(assets.use_count(), 1);
    }

    void aFileSpoiltUnderASessionCostsOnlyWhatIsNotLoaded_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("rewritten");
        QTest::newRow("cell file cut") << "client_cell_1.dat" << false;
        QTest::newRow("cell file rewritten") << "client_cell_1.dat" << true;
        QTest::newRow("portal file cut") << "client_portal.dat" << false;
        QTest::newRow("portal file rewritten") << "client_portal.dat" << true;
    }

    void aFileSpoiltUnderASessionCostsOnlyWhatIsNotLoaded() {
        QFETCH(const QString, name);
        QFETCH(const bool, rewritten);
        TestWorld made;
        made.add(made.corridor({1, 8}, 2));
        made.add(made.rooms({1, 9}, {"##", "##"}));
        const auto source = parseLocation("0x01080100 [0 0 0.005] 1 0 0 0");
        session::Session session(made.assets(), server::simulatedSource(demo::hostedWorld(made.assets(), source)));
        const client::ClientState& state = session.present();
        QVERIFY(session.runUntil([&] { return state.playing(); }));

        QFile file(made.folder() + '/' + name);
        const QByteArray noise(rewritten ? file.size() + 1 : 0, '\x5A');
        if (!file.open(QIODevice::WriteOnly) || file.write(noise) != noise.size() || !file.flush() ||
            file.size() != noise.size()) {
            QSKIP("This system does not let a mapped file be shortened");
        }
        session.post(client::command::Move{{.heading = 90, .speed = 4, .ticks = 60}});
        QVERIFY(session.runUntil([&] { return state.position().cell == CellId(0x01080101) && state.grounded(); }));

        session.post(client::command::Place{{CellId(0x01090100), {{0, 0, 0.005F}}}});
        QVERIFY(session.runUntil([&] { return state.teleport->number == 2 && state.playing(); }));
        QVERIFY(state.player.stranded);
        const QString problem = qstr(state.teleport->problem);
        QVERIFY2(problem.contains(name) && problem.contains("has changed since it was opened"), qPrintable(problem));
    }
};
PS_TEST_SUITE(InterruptionTest)

} // namespace ps::test

#include "InterruptionTest.moc"
