#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/content/ContentLoader.h"
#include "tests/support/TestSuite.h"

#include <QFile>
#include <QTemporaryDir>

namespace ps::test {

class ContentTest : public QObject {
    Q_OBJECT

    static constexpr ObjectId firstGuid{0x70108000};
    static constexpr content::WeenieId gate{7};

    /// Each text is a file, and they are read in this order.
    static content::Content load(const std::vector<std::string>& texts) {
        const QTemporaryDir folder;
        for (std::size_t i = 0; i < texts.size(); ++i) {
            writeFile(folder.filePath(qformat("{}.{}", i, texts[i].starts_with('{') ? "json" : "sql")), texts[i]);
        }
        return content::loadContent({folder.path()});
    }

    static std::string instanceRow(int number, std::string_view pose = "1, 2, 3, 1, 0, 0, 0") {
        return fmt::format("INSERT INTO landblock_instance VALUES (0x7010800{}, 7, 0x01080100, {}, False);\n", number,
                           pose);
    }

    static std::vector<int> badLines(const content::Content& read) {
        std::vector<int> lines;
        lines.reserve(read.unreadable.size());
        for (const content::UnreadableRow& row : read.unreadable) {
            lines.push_back(row.source.line);
        }
        return lines;
    }

private slots:
    void readsAnInstanceInEachDialect_data() {
        QTest::addColumn<QByteArray>("text");
        const QByteArray named =
            "-- export\r\nreplace into `db`.`landblock_instance` (`weenie_Class_Id`, guid, obj_Cell_Id, origin_X, "
            "origin_Y, origin_Z, angles_w, angles_x, angles_y, angles_z)\r\n"
            "values (007, 1880129536, 17301760 /* ; */, 1.5, -2E+1, .5, 2, 0, 0, 0) /* caf\xE9 */;";
        QTest::newRow("named, in Latin-1") << named;
        const QString wide = QChar(0xFEFF) + QString::fromLatin1(named);
        QTest::newRow("UTF-16") << QByteArray(reinterpret_cast<const char*>(wide.utf16()), wide.size() * 2);
        QTest::newRow("dump") << QByteArray(
            R"(INSERT INTO `landblock_instance` VALUES (1880129536,264,7,17301760,1.5,-20,0.5,1,0,0,0,_binary '\0','2020-01-01 00:00:00');)");
        QTest::newRow("dump without the landblock") << QByteArray(
            "INSERT INTO landblock_instance VALUES (1880129536,7,17301760,1.5,-20,0.5,1,0,0,0,b'0',NOW());");
        QTest::newRow("variables") << QByteArray("SET @base = 0x70108000 - 1; INSERT INTO landblock_instance VALUES "
                                                 "(@base + 1, '7', 0x01080100, 3/2, -20, 0.5, 1, 0, 0, 0)");
        QTest::newRow("JSON world") << QByteArray(
            R"({"landblocks": [{"key": 17301504, "value": {"weenies": [{"id": 5, "wcid": 7, "pos": {"objcell_id": 17301760, )"
            R"("frame": {"origin": {"x": 1.5, "y": -20, "z": 0.5}, "angles": {"w": 1, "x": 0, "y": 0, "z": 0}}}}]}}]})");
    }

    void readsAnInstanceInEachDialect() {
        QFETCH(QByteArray, text);
        const content::Content read = load({text.toStdString()});
        QCOMPARE(badLines(read), std::vector<int>());
        const content::Instance* const instance = read.instance(firstGuid);
        QVERIFY(instance != nullptr && instance->weenie == gate && !instance->linkChild);
        QCOMPARE(qstr(instance->position), "0x01080100 [1.5 -20 0.5] 1 0 0 0");
    }

    void aFileBeyondTheLimitIsNamedAndTheRestAreRead() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("b.sql"), instanceRow(0));
        QFile huge(folder.filePath("a.sql"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize((qint64{1} << 30) + 1));
        const content::Content read = content::loadContent({folder.path()});
        QCOMPARE(read.unreadable.size(), 1U);
        QVERIFY(read.unreadable.front().cause.find("larger than") != std::string::npos);
        QVERIFY(read.instance(firstGuid) != nullptr);
    }

    void readsAWeenieWithItsDestinations() {
        const content::Content read = load(
            {"INSERT INTO weenie VALUES (7, 'gate', 7, '2020-01-01');\n"
             "INSERT INTO weenie_properties_string VALUES (7, 1, 'Keeper''s \\\"; /* Gate */');\n"
             "INSERT INTO weenie_properties_d_i_d VALUES (7, 1, 0x02000001)\n, (7, 2, 150994945);\n"
             "INSERT INTO weenie_properties_float VALUES (7, 39, 1.5);\n"
             "INSERT INTO weenie_properties_position VALUES (7, 2, 0x01080100, 1, 2, 3, 1, 0, 0, 0);\n"
             "INSERT INTO weenie_properties_emote (object_Id, category) VALUES (7, 7);\n"
             "SET @parent_id = LAST_INSERT_ID();\n"
             "INSERT INTO weenie_properties_emote_action (emote_Id, `order`, type, obj_Cell_Id, origin_X, angles_W)\n"
             "VALUES (@parent_id, 0, 99, 0x01080101, 4, 1), (@parent_id, 1, 99, 0, 4, 1), (@parent_id, 2, 5, NULL, "
             "NULL, NULL);"});
        QCOMPARE(badLines(read), std::vector<int>());
        const content::Weenie& weenie = read.weenies.at(gate);
        QCOMPARE(qstr(weenie.name()), "Keeper's \"; /* Gate */");
        QVERIFY(weenie.setup() == DataId(0x02000001) && weenie.motionTable() == DataId(0x09000001));
        QCOMPARE(weenie.scale(), 1.5F);
        QCOMPARE(weenie.destinations.size(), 2U);
        QCOMPARE(weenie.portalDestination()->source.line, 6);
        QCOMPARE(qstr(weenie.destinations[1].position), "0x01080101 [4 0 0] 1 0 0 0");
    }

    void readsAWeenieFromJson() {
        const content::Content read =
            load({"{\"wcid\": 7, \"weenieType\": 7, \"stringStats\": [{\"key\": 1, \"value\": \"Caf\\u00e9\"}],\n"
                  "\"didStats\": [{\"key\": 1}],\n"
                  "\"emoteTable\": [{\"key\": 7, \"value\": [{\"emotes\": [\n"
                  "{\"type\": 99, \"mPosition\": {\"objcell_id\": 17301760, \"frame\": {\"origin\": {}, \"angles\": "
                  "{\"w\": 1}}}}]}]}]}",
                  "{\n\n\"wcid\": 8 \"weenieType\": 1}"});
        QCOMPARE(badLines(read), (std::vector{2, 3}));
        QCOMPARE(qstr(read.nameOf(gate)), "Café");
        QCOMPARE(read.weenies.at(gate).destinations.at(0).source.line, 4);
    }

    void aBadRowCostsOnlyItself() {
        const content::Content read =
            load({instanceRow(0, "1, 2") + instanceRow(1) + instanceRow(1) + instanceRow(2, "1, 2, 3, 0, 0, 0, 0") +
                  instanceRow(3, "1, 2, NaN, 1, 0, 0, 0") +
                  "INSERT INTO weenie_properties_string VALUES (7, 16, 'Keeper's')\n"
                  "     , (7, 1, 'Gate');\n"
                  "some words\n" +
                  instanceRow(4) + "/* never closed\n" + instanceRow(5)});
        QCOMPARE(badLines(read), (std::vector{1, 3, 4, 5, 6, 8, 10}));
        QVERIFY(read.unreadable[0].guid == firstGuid);
        QCOMPARE(read.instanceCount(), 3U);
        QCOMPARE(qstr(read.nameOf(gate)), "Gate");
    }

    void laterFilesReplaceEarlierOnes() {
        const std::string wipe = "DELETE FROM landblock_instance WHERE landblock = 0x0108;\n";
        const std::string link = "INSERT INTO landblock_instance_link VALUES (0x70108000, 0x70108001);\n";
        const std::string first = wipe + instanceRow(0) + instanceRow(1) + link + instanceRow(2, "1");
        const content::Content alone = load({first});
        QCOMPARE(alone.linksFrom(firstGuid).size(), 1U);
        QCOMPARE(alone.linksTo(ObjectId(0x70108001)).size(), 1U);

        const content::Content both = load({first, wipe + instanceRow(3)});
        QCOMPARE(both.instanceCount(), 1U);
        QVERIFY(both.links.empty() && both.unreadable.empty());
    }

    void appliesUpdatesAndDeletesOrSaysThatItDidNot() {
        const content::Content read =
            load({instanceRow(0) + instanceRow(1) + instanceRow(2),
                  "UPDATE landblock_instance SET origin_Z = origin_Z + 2 WHERE guid IN (0x70108000, 5);\n"
                  "DELETE FROM landblock_instance WHERE guid > 0x70108001 AND weenie_Class_Id = 7;\n"
                  "DELETE FROM landblock_instance WHERE guid = 1 OR guid > 2;\n"
                  "UPDATE quest SET message = 'x' WHERE name LIKE 'y%';"});
        QCOMPARE(read.instance(firstGuid)->position.frame.origin.z, 5.0F);
        QCOMPARE(read.instanceCount(), 2U);
        QCOMPARE(badLines(read), std::vector{3});
        QVERIFY(read.unreadable[0].onlyUnsupported);
    }

    void noticesChangesAndRefusesWhatIsNoContent() {
        const QTemporaryDir folder;
        QVERIFY_THROWS_EXCEPTION(Error, content::loadContent({folder.filePath("missing")}));
        QVERIFY_THROWS_EXCEPTION(Error, content::loadContent({folder.path()}));
        writeFile(folder.filePath("package.json"), R"({"name": "tool"})");
        QVERIFY_THROWS_EXCEPTION(Error, content::loadContent({folder.path()}));

        writeFile(folder.filePath("a.SQL"), instanceRow(0));
        const content::Content read = content::loadContent({folder.path()});
        QVERIFY(!changedOnDisk(read));
        writeFile(folder.filePath("a.SQL"), instanceRow(0) + instanceRow(1));
        QVERIFY(changedOnDisk(read));
    }
};

PS_TEST_SUITE(ContentTest)

} // namespace ps::test

#include "ContentTest.moc"
