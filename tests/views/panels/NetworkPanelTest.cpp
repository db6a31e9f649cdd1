#include "views/panels/network/NetworkPanel.h"

#include "core/net/capture/Capture.h"
#include "core/net/messages/Chat.h"
#include "core/net/messages/Items.h"
#include "core/net/messages/Objects.h"
#include "core/net/transport/Packet.h"
#include "core/session/Journal.h"
#include "tests/support/ClientRig.h"
#include "tests/support/TestSuite.h"
#include "tests/views/WindowFixture.h"
#include "views/panels/network/FieldMeanings.h"
#include "views/panels/network/MessageBytes.h"
#include "views/panels/network/MessageDetail.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>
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

net::Message creationOf(ObjectId object, const char* name) {
    net::CreateObject creation{.object = object};
    creation.game.name = name;
    return net::Message::from(creation);
}

/// Packets 10, 12 and 11 of a session that was joined midway, each with one line of speech.
void writeCaptureWithAResend(const QString& path) {
    std::vector<net::Datagram> datagrams;
    for (const std::uint32_t number : {10U, 12U, 11U}) {
        const net::Message line = net::Message::from(net::SystemChat{fmt::format("line {}", number)});
        const net::Packet packet{.sequence = number,
                                 .resent = number == 11,
                                 .keyed = true,
                                 .fragments = {{.sequence = number, .queue = line.queue(), .data = line.bytes()}}};
        datagrams.push_back({std::chrono::seconds(100 + std::ssize(datagrams)),
                             {0x0A000001, 9001},
                             {0x0A000002, 50000},
                             net::encodePacket(packet, number)});
    }
    net::writeCapture(path, datagrams);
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

    void tellsAndFiltersByTheObjectAsItWasNamedThen() {
        const ObjectId player(0x50000001);
        const ObjectId chest(0x80000001);
        const ObjectId reused(0x80000002);
        MessageRig rig;
        rig.receive(creationOf(chest, "Oak Chest"));
        rig.receive(creationOf(reused, "Apple"));
        rig.receive(net::Message::from(net::ItemContained{reused, chest}).withEventHeader(player, 1));
        rig.receive(net::Message::from(net::DeleteObject{reused}));
        rig.receive(creationOf(reused, "Rat"));
        rig.receive(net::Message::from(net::SetState{reused, 0x4402}));
        rig.receive(net::Message::from(net::UseDone{}).withEventHeader(player, 2));
        QVERIFY(rig.table.catchUp());

        QCOMPARE(textAt(rig.table, 2, MessageTable::ObjectColumn), "0x80000002  Apple");
        QVERIFY(textAt(rig.table, 2, MessageTable::SummaryColumn).startsWith("container Oak Chest"));
        QCOMPARE(textAt(rig.table, 5, MessageTable::ObjectColumn), "0x80000002  Rat");
        QCOMPARE(textAt(rig.table, 5, MessageTable::SummaryColumn), "0x2 | Gravity | Hidden");
        QCOMPARE(rig.names({.object = "oak ch"}).size(), 2);
        QCOMPARE(rig.names({.object = "apple"}).size(), 3);
        QCOMPARE(rig.names({.object = "0x80000002"}).size(), 5);
        QCOMPARE(rig.names({.words = "SetState", .object = "80000002"}).size(), 1);
        QCOMPARE(rig.names({.object = "0x50000001"}), QStringList{"UseDone"});
        QCOMPARE(rig.names({.object = "nobody"}), QStringList());
    }

    void namesFlagsOnlyForReading() {
        const net::Message message = net::Message::from(net::SetState{ObjectId(1), 0x404});
        const Field fields = panels::explainedFields(message);
        QCOMPARE(fields.child("state")->summary(), "0x00000404  Ethereal | Gravity");
        QCOMPARE(fields.child("state")->child("Gravity")->summary(), "0x00000400");
        QCOMPARE(message.describe().child("state")->summary(), "0x00000404");
    }

    void goesFromACapturesMessageToItsPacketAndBack() {
        WindowFixture fixture;
        const QTemporaryDir folder;
        writeCaptureWithAResend(folder.filePath("resend.pcap"));
        QVERIFY(fixture.bench().openReplay(folder.filePath("resend.pcap")));
        QTRY_VERIFY(fixture.session().fullyRead());
        fixture.trigger("layout.network");
        auto& panel = fixture.panel<panels::NetworkPanel>("network");
        QTRY_COMPARE(panel.messages().rowCount(), 3);
        QCOMPARE(panel.packets().rowCount(), 0); // not read until they are asked for
        auto* messages = panel.findChild<QTableView*>("messages");
        auto* packets = panel.findChild<QTableView*>("packets");
        auto* links = panel.findChild<QLabel*>("messageLinks");

        messages->selectRow(1);
        emit links->linkActivated("1");
        QTRY_COMPARE(packets->currentIndex().row(), 2);
        QVERIFY(packets->isVisible() && links->text().startsWith("Frame 3"));
        QCOMPARE(textAt(panel.packets(), 1, panels::PacketTable::ContentsColumn),
                 "Hole: 11 resent in frame 3 · SystemChat");
        QVERIFY(panel.findChild<QLabel*>("packetTotals")
                    ->text()
                    .startsWith("3 packets, 3 in and 0 out · 1 hole · 1 resend · 3 checksums not checked"));
        panel.findChild<QCheckBox*>("troubleOnly")->click();
        QCOMPARE(panel.packets().rowCount(), 2);

        packets->selectRow(0);
        emit links->linkActivated("1");
        QVERIFY(messages->isVisible());
        QVERIFY(
            textAt(panel.messages(), messages->currentIndex().row(), MessageTable::SummaryColumn).contains("line 12"));
    }

    void saysWhyThereAreNoPackets() {
        WindowFixture fixture;
        auto& panel = fixture.panel<panels::NetworkPanel>("network");
        panel.findChild<QTabBar*>("networkPage")->setCurrentIndex(1);
        const auto* totals = panel.findChild<QLabel*>("packetTotals");
        QTRY_VERIFY(totals->text().contains("never cross a wire"));

        const QTemporaryDir folder;
        writeCaptureWithAResend(folder.filePath("changed.pcap"));
        panel.findChild<QTabBar*>("networkPage")->setCurrentIndex(0);
        QVERIFY(fixture.bench().openReplay(folder.filePath("changed.pcap")));
        net::writeCapture(folder.filePath("changed.pcap"), {});
        fixture.trigger("layout.network");
        panel.findChild<QTabBar*>("networkPage")->setCurrentIndex(1);
        QTRY_VERIFY(totals->text().contains("has changed since it was opened"));
        QCOMPARE(panel.packets().rowCount(), 0);
    }

    void followsTheSelectedObject() {
        WindowFixture fixture;
        auto& panel = fixture.panel<panels::NetworkPanel>("network");
        const int all = panel.messages().rowCount();
        auto* selected = panel.findChild<QCheckBox*>("selectedObject");
        selected->click();
        fixture.bench().selection().select(fixture.state().player.id);
        QVERIFY(panel.messages().rowCount() > 0 && panel.messages().rowCount() < all);
        selected->click();
        QCOMPARE(panel.messages().rowCount(), all);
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
