#include "core/base/QtText.h"
#include "core/net/capture/Summaries.h"
#include "core/net/layouts/Registry.h"
#include "core/net/messages/Growth.h"
#include "core/net/messages/Patches.h"
#include "core/net/transport/Checksums.h"
#include "core/net/transport/Packet.h"
#include "tests/support/ConformanceKit.h"
#include "tests/support/TestSuite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace ps::test {
namespace {

Bytes wireBytes(const QJsonValue& hex) {
    const QByteArray bytes = QByteArray::fromHex(hex.toString().toLatin1());
    return {bytes.begin(), bytes.end()};
}

std::uint32_t wireWord(const QJsonValue& hex) {
    return hex.toString().toUInt(nullptr, 16);
}

std::vector<QJsonObject> cryptoRows(const QString& kind) {
    std::vector<QJsonObject> rows = conformanceRows("net/crypto.jsonl");
    std::erase_if(rows, [&](const QJsonObject& row) { return row["kind"] != kind; });
    return rows;
}

/// Where two trees first differ; empty if they are the same, with no key more or less.
QString treeDifference(const QJsonValue& got, const QJsonValue& want, const QString& at = {}) {
    QString found;
    if (got.isObject() && want.isObject()) {
        for (const QString& key : got.toObject().keys() + want.toObject().keys()) {
            found = found.isEmpty() ? treeDifference(got[key], want[key], at + "." + key) : found;
        }
    } else if (got.isArray() && want.isArray() && got.toArray().size() == want.toArray().size()) {
        for (qsizetype i = 0; i < got.toArray().size() && found.isEmpty(); ++i) {
            found = treeDifference(got[i], want[i], qformat("{}[{}]", at, i));
        }
    } else if (got != want) {
        found = at + ": ours and theirs are " + QJsonDocument(QJsonArray{got, want}).toJson(QJsonDocument::Compact);
    }
    return found;
}

void gatherValues(const QJsonValue& tree, QStringList& values) {
    if (tree.toString().startsWith("0x")) {
        values += QString::number(wireWord(tree));
    } else if (tree.isDouble()) {
        values += QString::number(tree.toDouble(), 'g', tree.toDouble() == std::floor(tree.toDouble()) ? 17 : 6);
    } else if (!tree.isObject() && !tree.isArray()) {
        values += tree.toVariant().toString();
    }
    for (const QJsonValue child : tree.toArray()) {
        gatherValues(child, values);
    }
    for (const QJsonValue child : tree.toObject()) {
        gatherValues(child, values);
    }
}

/// For the messages whose fields were released under other names than the kit's.
bool sameValuesUnderOtherNames(const QString& name, const QJsonObject& ours, const QJsonObject& theirs) {
    const QStringList renamed{"AccountBanned",
                              "DDD_BeginDDD",
                              "AttackerNotification",
                              "DefenderNotification",
                              "EvasionAttackerNotification",
                              "EvasionDefenderNotification",
                              "MagicUpdateEnchantment",
                              "CharacterCreateResponse",
                              "CloseGroundContainer",
                              "DropItem",
                              "GetAndWieldItem",
                              "GiveObjectRequest",
                              "IdentifyObjectResponse",
                              "InventoryPutObjInContainer",
                              "InventoryPutObjectIn3D",
                              "InventoryRemoveObject",
                              "InventoryServerSaveFailed",
                              "NoLongerViewingContents",
                              "PlayerDescription",
                              "PutItemInContainer",
                              "SetStackSize",
                              "UseWithTarget",
                              "ViewContents",
                              "WieldObject"};
    QStringList ourValues;
    QStringList theirValues;
    gatherValues(ours, ourValues);
    gatherValues(theirs, theirValues);
    return renamed.contains(name) && std::ranges::is_permutation(ourValues, theirValues);
}

/// From the decoded body alone, and the header's numbers.
Bytes encodedAgain(const net::Message& message) {
    const net::MessageKind& kind = *net::findKind(message.bodyType());
    const std::size_t headerSize = message.isEvent() ? 16 : message.isAction() ? 12 : 4;
    Bytes bytes;
    Archive reader(message.bytes());
    Archive writer = Archive::writingTo(bytes);
    Bytes header;
    reader.blob({}, header, headerSize);
    writer.blob({}, header, headerSize);
    kind.write(writer, kind.read(reader).get());
    return bytes;
}

/// The kit shows a fragment's data, where our tree gives its length.
QJsonObject packetFields(const net::Packet& packet, const Field& description) {
    QJsonObject fields = toJson(description).toObject();
    QJsonArray fragments;
    for (const net::Fragment& fragment : packet.fragments) {
        QJsonObject shown = fields["fragments"].toArray().at(fragments.size()).toObject();
        shown.remove("data");
        shown["hex"] = qformat("{:02x}", fmt::join(fragment.data, ""));
        fragments.append(shown);
    }
    fields["fragments"] = fragments;
    return fields;
}

QString packetDifference(const QJsonObject& row) {
    const Bytes datagram = wireBytes(row["hex"]);
    Field description;
    const std::optional<net::ReceivedPacket> received = net::decodePacket(datagram, &description);
    if (!received) {
        return "it does not decode";
    }
    if (received->key() != wireWord(row["key"]) ||
        net::encodePacket(received->packet, wireWord(row["key"])) != datagram) {
        return "its key or its encoding differs";
    }
    return treeDifference(packetFields(received->packet, description), row["fields"]);
}

QString messageDifference(const QJsonObject& row, bool mayBeRenamed) {
    const auto direction = row["direction"] == "c2s" ? net::Direction::ToServer : net::Direction::ToClient;
    const net::Message message = net::Message::decode(direction, wireBytes(row["hex"]));
    if (!message.problem().empty()) {
        return qstr(message.problem());
    }
    if (qstr(message.name()) != row["name"].toString() || message.opcode().outer != wireWord(row["opcode"]) ||
        message.opcode().inner.value_or(0) != wireWord(row["sub_opcode"])) {
        return "it is called " + qstr(message.name());
    }
    if (row["queue"].isDouble() && row["queue"].toInt() != static_cast<int>(message.queue())) {
        return "its queue differs";
    }
    QJsonObject fields = toJson(message.describe()).toObject();
    fields.remove("opcode");
    fields.remove("sub_opcode");
    QJsonObject theirs = row["fields"].toObject();
    if (const auto* const patch = message.as<net::PatchRecord>()) {
        fields["data"] = qformat("{:02x}", fmt::join(patch->data, "")); // our tree gives its length
    } else if (message.is<net::QueryAge>() || message.is<net::QueryBirth>()) {
        theirs.remove("name"); // ACE takes the original client's id of none for an empty text
        theirs["target"] = "0x00000000";
    }
    const bool renamed = mayBeRenamed && sameValuesUnderOtherNames(row["name"].toString(), fields, theirs);
    const QString difference = renamed ? QString() : treeDifference(fields, theirs);
    return difference.isEmpty() && encodedAgain(message) != message.bytes() ? "it encodes differently" : difference;
}

} // namespace

class NetProtocolTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { PS_REQUIRE_CONFORMANCE_KIT(); }

    void keyStreams() {
        const std::vector<QJsonObject> rows = cryptoRows("isaac");
        QVERIFY(!rows.empty());
        for (const QJsonObject& row : rows) {
            net::KeyStream keys(wireWord(row["seed"]));
            for (const auto& key : row["keys"].toArray()) {
                QCOMPARE(keys.next(), wireWord(key));
            }
        }
    }

    void hashes() {
        const std::vector<QJsonObject> rows = cryptoRows("hash32");
        QVERIFY(!rows.empty());
        for (const QJsonObject& row : rows) {
            QCOMPARE(net::hash32(wireBytes(row["hex"])), wireWord(row["hash"]));
        }
    }

    void packets() {
        const std::vector<QJsonObject> rows = cryptoRows("packet");
        QVERIFY(!rows.empty());
        for (const QJsonObject& row : rows) {
            QCOMPARE(packetDifference(row), "");
            const net::ReceivedPacket received = *net::decodePacket(wireBytes(row["hex"]));
            QCOMPARE(received.headerHash, wireWord(row["header_hash"]));
            QCOMPARE(received.payloadHash, wireWord(row["payload_hash"]));
            QCOMPARE(received.checksum, wireWord(row["checksum"]));
            if (received.packet.keyed) {
                net::KeyStream keys(wireWord(row["seed"]));
                for (int i = 0; i < row["key_index"].toInt(); ++i) {
                    keys.next();
                }
                QCOMPARE(received.key(), keys.next());
            }
        }
    }

    void keyWindows() {
        const std::vector<QJsonObject> rows = cryptoRows("key_window");
        QVERIFY(!rows.empty());
        for (const QJsonObject& row : rows) {
            net::KeyWindow window(wireWord(row["seed"]));
            for (const QJsonValue step : row["steps"].toArray()) {
                QCOMPARE(window.accept(net::decodePacket(wireBytes(step["hex"])).value().key()),
                         step["accepted"].toBool());
            }
        }
    }

    void messages_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("made") << "net/messages.jsonl";
        QTest::newRow("real") << "net/real-messages.jsonl";
        QTest::newRow("play") << "play/messages.jsonl";
        for (const QString& name : QDir(conformancePath("play/captures")).entryList({"*.actions.jsonl"})) {
            QTest::newRow(qPrintable(name)) << "play/captures/" + name;
        }
    }

    void messages() {
        QFETCH(QString, file);
        const std::vector<QJsonObject> rows = conformanceRows(file);
        QVERIFY(!rows.empty());
        QStringList faults;
        for (const QJsonObject& row : rows) {
            const QString difference =
                row["layer"] == "packet" ? packetDifference(row) : messageDifference(row, file.startsWith("play/"));
            if (!difference.isEmpty()) {
                faults += qformat("{} ({}): {}", row["name"].toString(), row["case"].toString(), difference);
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void capturedMessagesDecodeAndEncodeAgain() {
        const QFileInfoList files = QDir(conformancePath("net/captures")).entryInfoList({"*.pcap", "*.pcapng"}) +
                                    QDir(conformancePath("play/captures")).entryInfoList({"*.pcap"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            for (const net::CapturedMessage& captured : net::readCapture(file.filePath()).messages) {
                const net::Message message = captured.decode();
                const std::string where = fmt::format("{} frame {}: {} {}", file.fileName(), captured.frame,
                                                      message.name(), message.problem());
                QVERIFY2(message.name() != "Unknown", where.c_str());
                QVERIFY2(message.problem().empty() && encodedAgain(message) == message.bytes(), where.c_str());
            }
        }
    }

    void theOriginalClientsWindowLayoutIsReadAndCarriedByPlayerDescription() {
        const net::Capture capture = net::readCapture(conformancePath("net/captures/real.pcap"));
        int found = 0;
        for (const net::CapturedMessage& captured : capture.messages) {
            const net::Message message = captured.decode();
            QVERIFY2(message.known(), std::string(message.name()).c_str());
            if (const auto* const saved = message.as<net::SetCharacterOptions>()) {
                ++found;
                const net::PlayerDescription player{.options = saved->options, .inventory = {{ObjectId(7)}}};
                const net::Message login = net::Message::from(player);
                QVERIFY(login.is<net::PlayerDescription>() && *login.as<net::PlayerDescription>() == player);
                QVERIFY(toJson(login.describe())["gameplay_options"]["windows"].toArray().size() > 1);
            }
        }
        QVERIFY(found > 0);
    }
};
PS_TEST_SUITE(NetProtocolTest)

} // namespace ps::test

#include "NetProtocolTest.moc"
