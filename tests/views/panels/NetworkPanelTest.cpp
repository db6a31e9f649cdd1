#include "views/panels/network/NetworkPanel.h"

#include "core/net/messages/Chat.h"
#include "core/session/Journal.h"
#include "tests/support/ClientRig.h"
#include "tests/support/TestSuite.h"
#include "tests/views/WindowFixture.h"
#include "views/panels/network/MessageBytes.h"
#include "views/panels/network/MessageDetail.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QTableView>
#include <QTreeView>

namespace ps::test {
namespace {

using panels::MessageTable;

/// A table over a journal that the test fills.
struct MessageRig {
    explicit MessageRig(std::size_t limit = std::numeric_limits<std::size_t>::max()) : journal(demoAssets(), limit) {
        table.setJournal(&journal);
    }

    void receive(const net::Message& message, std::int64_t times = 1) {
        for (; times > 0; --times) {
            journal.apply(state, {client::event::Message{message}});
        }
    }

    QStringList names(const panels::MessageFilter& filter = {}) {
        table.setFilter(filter);
        QStringList shown;
        for (int row = 0; row < table.rowCount(); ++row) {
            shown.append(textAt(table, row, MessageTable::NameColumn));
        }
        return shown;
    }

    client::ClientState state;
    session::Journal journal;
    MessageTable table{nullptr};
};

net::Message unknownServerMessage() {
    return net::Message::decode(net::Direction::ToClient, {0xAD, 0xDE, 0, 0, 1, 2, 3, 4});
}

QString nameOfMessage(const net::Message& message) {
    return QString::fromStdString(std::string(message.name()));
}

} // namespace

class NetworkPanelTest : public QObject {
    Q_OBJECT

private slots:
    void listsAndFiltersBothDirectionsAndWhatCannotBeRead() {
        MessageRig rig;
        const QAbstractItemModelTester tester(&rig.table);
        const net::Message question = net::Message::from(net::DatInterrogation{});
        const QString asked = nameOfMessage(question);
        const QString answered = nameOfMessage(net::Message::from(net::DatInterrogationResponse{}));
        const QString broken = asked + " (malformed)";
        rig.receive(question);
        rig.receive(unknownServerMessage());
        rig.receive(net::Message::decode(net::Direction::ToClient,
                                         Bytes(question.bytes().begin(), question.bytes().begin() + 6)));
        QVERIFY(rig.table.catchUp());

        QCOMPARE(rig.names(), (QStringList{asked, answered, "Unknown", broken}));
        QCOMPARE(textAt(rig.table, 1, MessageTable::DirectionColumn), "→ out");
        QCOMPARE(textAt(rig.table, 2, MessageTable::SizeColumn), "8");
        QCOMPARE(rig.names({.direction = net::Direction::ToServer}), QStringList{answered});
        QCOMPARE(rig.names({"UNKNOWN malformed"}), (QStringList{"Unknown", broken}));
        QCOMPARE(rig.names({"-unknown -malformed -", net::Direction::ToClient}), QStringList{asked});
        QCOMPARE(rig.names({"0xdead"}), QStringList{"Unknown"});

        rig.receive(question);
        rig.receive(unknownServerMessage());
        rig.table.catchUp();
        QCOMPARE(rig.table.rowCount(), 2);
        QCOMPARE(rig.table.messageCount(), 7U);
    }

    void readsALongJournalInStrides() {
        MessageRig rig;
        rig.receive(unknownServerMessage(), MessageTable::stride + 5);
        QVERIFY(!rig.table.catchUp());
        QCOMPARE(rig.table.rowCount(), MessageTable::stride);
        QVERIFY(rig.table.catchUp());
        QCOMPARE(rig.table.rowCount(), MessageTable::stride + 5);
    }

    void dropsWhatTheJournalHasDropped() {
        MessageRig rig(1);
        rig.receive(unknownServerMessage(), 100);
        rig.table.catchUp();
        rig.receive(unknownServerMessage(), 5000);
        QVERIFY(rig.journal.earliest() > 100);
        QCOMPARE(textAt(rig.table, 0, MessageTable::NameColumn), ""); // painted before the next refresh
        rig.table.catchUp();
        QCOMPARE(rig.table.rowCount(), rig.journal.last() - rig.journal.earliest());
        QCOMPARE(rig.table.placeOf(0).event, rig.journal.earliest() + 1);
    }

    void showsAMessagesFieldsAndBytesAndGoesToIt() {
        WindowFixture fixture;
        auto& closed = dynamic_cast<panels::NetworkPanel&>(*fixture.window().docks().panel("network"));
        QCOMPARE(closed.messages().messageCount(), 0U);

        fixture.bench().runCommand("say Well met");
        QVERIFY(fixture.runTicks(5));
        auto& panel = fixture.panel<panels::NetworkPanel>("network");
        QTest::keyClicks(panel.findChild<QLineEdit*>("messageFilter"), "0xF7B1:0x0015");
        QCOMPARE(panel.messages().rowCount(), 1);
        auto* list = panel.findChild<QTableView*>("messages");
        const QPoint row = list->visualRect(list->model()->index(0, MessageTable::TimeColumn)).center();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, row);

        auto* fields = panel.findChild<QTreeView*>("messageFields");
        fields->setCurrentIndex(fields->model()->index(rowWith(*fields->model(), "sub_opcode"), 0));
        QVERIFY((panel.detail().bytes().highlighted() == panels::MessageBytes::Run{8, 4}));
        panel.detail().selectFieldAt(15);
        QVERIFY(fields->currentIndex().siblingAtColumn(1).data().toString().contains("Well met"));
        QCOMPARE(panel.detail().bytes().highlighted().offset, 12U);

        QTest::mouseDClick(list->viewport(), Qt::LeftButton, {}, row);
        QVERIFY(fixture.session().lookingBack());
        QCOMPARE(fixture.state().event, panel.messages().placeOf(0).event);

        PS_VERIFY_ERROR(panels::saveTraffic(fixture.bench(), {}), "no traffic to save");
        fixture.bench().startLocalServer();
        QCOMPARE(panel.messages().rowCount(), 0);
    }
};

PS_TEST_SUITE(NetworkPanelTest)

} // namespace ps::test

#include "NetworkPanelTest.moc"
