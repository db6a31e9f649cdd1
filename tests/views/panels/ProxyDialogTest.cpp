#include "views/panels/proxy/ProxyDialog.h"

#include "core/net/link/Listener.h"
#include "core/net/messages/Chat.h"
#include "tests/support/TestSuite.h"
#include "tests/views/WindowFixture.h"
#include "views/panels/network/NetworkPanel.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QTableView>

namespace ps::test {

class ProxyDialogTest : public QObject {
    Q_OBJECT

private slots:
    void saysWhatIsWrongThenWatchesAClientAndItsPackets() {
        WindowFixture fixture;
        net::Listener server;
        server.listen(0);
        auto squatter = std::make_unique<net::Listener>();
        squatter->listen(0);
        const std::uint16_t port = squatter->port();

        fixture.trigger("proxy.watch");
        auto* dialog = fixture.window().findChild<panels::ProxyDialog*>();
        const auto* problem = dialog->findChild<QLabel*>("proxyProblem");
        const auto submit = [&](std::uint16_t listenOn) {
            dialog->findChild<QSpinBox*>("proxyPort")->setValue(listenOn);
            emit dialog->findChild<QDialogButtonBox*>()->accepted();
        };
        dialog->findChild<QLineEdit*>("proxyServer")->setText(QString("127.0.0.1:%1").arg(server.port()));
        submit(server.port());
        QVERIFY(problem->isVisible() && problem->text().contains("overlap"));
        submit(port);
        QVERIFY(dialog->isVisible() && problem->text().contains("cannot listen"));
        QVERIFY(fixture.session().source().takesCommands());

        squatter.reset();
        submit(port);
        QVERIFY(!dialog->isVisible());
        QVERIFY(!fixture.bench().actions().find("proxy.watch")->isEnabled());

        net::ServerLink client;
        client.connectTo({"127.0.0.1", port}, {"ann", "made-up-word"});
        client.send(net::Message::from(net::Talk{"hail"}));
        auto& panel = fixture.panel<panels::NetworkPanel>("network");
        QTRY_COMPARE_WITH_TIMEOUT(panel.messages().rowCount(), 1, 60'000);
        const auto frame = [&panel] { return panel.messages().frameAt(panel.messages().placeOf(0)); };
        QTRY_VERIFY(frame() != 0);
        panel.showPacket(frame());
        const auto* packets = panel.findChild<QTableView*>("packets");
        QTRY_VERIFY(packets->currentIndex().isValid());
        QVERIFY(textAt(panel.packets(), packets->currentIndex().row(), panels::PacketTable::ContentsColumn)
                    .startsWith("Talk"));
        QCOMPARE(textAt(panel.packets(), 0, panels::PacketTable::FlagsColumn), "LoginRequest");

        fixture.bench().setLeaveQuestion([](const QString&) { return true; });
        fixture.trigger("proxy.stop");
        QVERIFY(fixture.session().source().takesCommands());
        QVERIFY(fixture.bench().actions().find("proxy.watch")->isEnabled());
    }
};

PS_TEST_SUITE(ProxyDialogTest)

} // namespace ps::test

#include "ProxyDialogTest.moc"
