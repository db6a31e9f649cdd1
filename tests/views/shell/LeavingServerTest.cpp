#include "core/demo/DemoPopulation.h"
#include "core/server/LocalSource.h"
#include "core/server/Server.h"
#include "core/session/LiveSource.h"
#include "core/world/Assets.h"
#include "tests/support/ClientRig.h"
#include "tests/support/TestSuite.h"
#include "tests/views/WindowFixture.h"
#include "views/panels/replay/ReplayTools.h"
#include "views/shell/Opener.h"

#include <QAbstractButton>
#include <QMessageBox>

namespace ps::test {

class LeavingServerTest : public QObject {
    Q_OBJECT

    static bool logIn(WindowFixture& fixture, server::Server& server) {
        server.listener().listen(0);
        const net::ServerAddress address{"127.0.0.1", server.listener().port()};
        fixture.bench().startSession(std::make_unique<session::LiveSource>(address, net::Credentials{"tamsin", "x"}),
                                     {});
        return QTest::qWaitFor([&fixture] { return fixture.state().playing(); }, 120'000);
    }

    /// Runs `action`, and presses that button of the question that it raises. Empty if there is none.
    static QString answer(WindowFixture& fixture, const QString& button, const std::function<void()>& action) {
        QString question;
        QTimer presser;
        connect(&presser, &QTimer::timeout, [&] {
            if (const auto* const box = fixture.window().findChild<QMessageBox*>()) {
                question = box->informativeText();
                for (QAbstractButton* const offered : box->buttons()) {
                    if (offered->text() == button) {
                        offered->click();
                    }
                }
            }
        });
        presser.start();
        action();
        return question;
    }

private slots:
    void whateverReplacesTheSessionAsksFirst() {
        server::Server server(demo::hostedWorld(demoAssets()));
        WindowFixture fixture;
        const QTemporaryDir folder;
        const QString recording = folder.filePath("visit.psrec");
        panels::saveSessionRecording(fixture.bench(), recording, session::Privacy::KeepAll);
        const auto openRecording = [&] { fixture.window().opener().openAny(recording); };
        QVERIFY(logIn(fixture, server));

        QVERIFY(answer(fixture, "Stay Connected", openRecording).startsWith("Opening visit.psrec ends"));
        for (const char* const id : {"scenario.respawn", "file.reload", "file.local"}) {
            QVERIFY2(!answer(fixture, "Stay Connected", [&] { fixture.trigger(id); }).isEmpty(), id);
        }
        QVERIFY(fixture.session().source().isOutsideServer() && fixture.state().playing());

        QVERIFY(!answer(fixture, "Disconnect", openRecording).isEmpty());
        QVERIFY(fixture.session().source().hasEnd());
        QCOMPARE(answer(fixture, "Stay Connected", [&] { fixture.trigger("file.local"); }), "");
    }

    void theEndOfTheProgramLogsOffEvenWhilePaused() {
        server::Server server(demo::hostedWorld(demoAssets()));
        WindowFixture fixture;
        QVERIFY(logIn(fixture, server));
        bool loggedOff = false;
        bool gone = false;
        const QObject listening;
        connect(&server.listener(), &net::Listener::received, &listening,
                [&](net::SessionId, const net::Message& message) { loggedOff |= message.is<net::LogOffRequest>(); });
        connect(&server.listener(), &net::Listener::closed, &listening, [&gone] { gone = true; });
        fixture.session().pause();
        fixture.bench().shutDown();
        QTRY_VERIFY(loggedOff && gone);
    }
};
PS_TEST_SUITE(LeavingServerTest)

} // namespace ps::test

#include "LeavingServerTest.moc"
