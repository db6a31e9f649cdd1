#include "core/base/Location.h"

#include "core/base/Files.h"
#include "core/base/Numbers.h"
#include "core/base/QtText.h"
#include "tests/support/TestSuite.h"

namespace ps::test {

class LocationTest : public QObject {
    Q_OBJECT

private slots:
    void readsPastedText_data() {
        QTest::addColumn<QString>("text");
        for (const char* const text : {
                 "0x8C0401AD [12.3 -30.4 0.005] 1 0 0 0",
                 "Your location is: 0x8C0401AD [12.300000 -30.400000 0.005000] 1.000000 0.000000 0.000000 0.000000",
                 "@teleloc 0x8C0401AD [12.3 -30.4 0.005]",
                 "/teleloc 8c0401ad 12.3 -30.4 0.005\r\n",
                 "\t0X8C0401AD,12.3,\u221230.4,\u00A00.005",
                 "VALUES (0x8C0401AD, 12.3, -30.4, 0.005, 1, 0, 0, 0) /* Destination */;",
                 "(2349072813, 12.3, -30.4, 0.005, 1, 0, 0, 0)",
                 "VALUES (0x78C04001,   412, 0x8C0401AD, 12.3, -30.4, 0.005, 1, 0, 0, 0, False, '2021-11-01 "
                 "00:00:00'); /* Ann's Box (2, old) */",
                 "     , (2025865217, 412, 2349072813, 12.3, -30.4, 0.005, 1, 0, 0, 0, 0),",
                 "INSERT INTO `landblock_instance` VALUES "
                 "(2025865217,35844,412,2349072813,12.3,-30.4,0.005,1,0,0,0,'\\0',NULL);",
                 "INSERT INTO t (`origin_Z`, `origin_Y`, `origin_X`, `obj_Cell_Id`) VALUES ('0.005', '-30.4', '12.3', "
                 "'2349072813');",
                 "VALUES (900001, 2, 0x8C0401AD, 12.3, -30.4, 0.005, 1, 0, 0, 0) /* Destination */\n/* @teleloc "
                 "0x01020103 [1 2 3] */;",
                 "(@parent_id, 0, 99 /* Teleport */, 0, 1, 'a), /* b', NULL, 0x8C0401AD /* @teleloc 0x01020103 [1 2 3] "
                 "*/, 12.3, -30.4, 0.005, 1, 0, 0, 0);",
                 "/* @teleloc 0x8C0401AD [12.300000 -30.400000 0.005000] 1.000000 0.000000 0.000000 0.000000 */;",
                 "| 2025865217 | 412 | 2349072813 | 12.3 | -30.4 | 0.005 | 1 | 0 | 0 | 0 | 0 | 2021-11-01 00:00:00 |",
                 "0x8C0401AD [12,300000 -30,400000 0,005000] 1,000000 0,000000 0,000000 0,000000",
                 "0x8C0401AD;12,3;-30,4;0,005",
                 "VALUES (900001, 2, 0x8C0401AD, 12,3, -30,4, 0,005, 1, 0, 0, 0)",
             }) {
            QTest::newRow(plainText(text).c_str()) << QString(text);
        }
    }
    void readsPastedText() {
        QFETCH(QString, text);
        const Location location = parseLocation(text.toStdString());
        QCOMPARE(location.kind, Location::Kind::Exact);
        QCOMPARE(qstr(location), "0x8C0401AD [12.3 -30.4 0.005] 1 0 0 0");
    }

    void readsMapCoordinates() {
        for (const char* const text : {"42.1N, 33.6E", "42.1n 33.6e", "33.6 E 42.1 N", "42,1N, 33,6E", "42,1N,33,6E"}) {
            const Location location = parseLocation(text);
            QCOMPARE(location.kind, Location::Kind::OnGround);
            QCOMPARE(qstr(location.position), "0xA9B40019 [84 12 0] 1 0 0 0");
            QCOMPARE(mapCoordinates(location.position), "42.1N, 33.6E");
        }
    }

    void readsHeadingAndPitch() {
        const Frame frame = parseLocation("0xA9B40022 [1 2 3] heading 90 pitch -10").position.frame;
        PS_VERIFY_NEAR(frame.heading(), 90, 0.001);
        PS_VERIFY_NEAR(frame.pitch(), -10, 0.001);
        QVERIFY(frame.forward().x > 0.98F && frame.forward().z < 0);
        PS_VERIFY_NEAR(parseLocation("0xA9B40022 [1 2 3] heading 200 pitch 90").position.frame.heading(), 200, 0.001);
    }

    void readsBareIds() {
        QCOMPARE(parseLocation("0x8C0401AD").kind, Location::Kind::InCell);
        for (const char* const text : {"8c04", "0x8C04", "0x8C04FFFF"}) {
            QCOMPARE(parseLocation(text).kind, Location::Kind::InLandblock);
            QCOMPARE(qstr(parseLocation(text).position.landblock()), "0x8C04FFFF");
        }
        QCOMPARE(parseLocation("0x8C04FFFF [1 2 3]").kind, Location::Kind::PointInLandblock);
    }

    void aCellInARowIsDecimal() {
        const auto cellOf = [](const char* text) { return qstr(parseLocation(text).position.cell); };
        QCOMPARE(cellOf("19071232, 1, 2, 3, 1, 0, 0, 0"), "0x01230100");
        QCOMPARE(cellOf("19071232\t1\t2\t3"), "0x01230100");
        QCOMPARE(cellOf("VALUES (1879085056, 412, 590080, 1, 2, 3, 1, 0, 0, 1, True);"), "0x00090100");
        for (const char* const text : {"23450100", "23450100 [1 2 3]", "@teleloc 23450100, 1, 2, 3", "23450100 1 2 3",
                                       "0x23450100, 1, 2, 3", "23450100, 1, 2, 3", "(23450100, 1, 2, 3) heading 90"}) {
            QCOMPARE(cellOf(text), "0x23450100");
        }
    }

    void aRowNeedsOnePosition() {
        PS_VERIFY_ERROR(parseLocation("VALUES (900001, 1, 'Well') /* Name */;"), "has no position");
        PS_VERIFY_ERROR(parseLocation("VALUES (900001, 1, 2, 3)"), "has no position");
        PS_VERIFY_ERROR(parseLocation("VALUES (900001, -1, 7, 120, 1, 1, 1, 2, -1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0)"),
                        "has no position");
        PS_VERIFY_ERROR(
            parseLocation("VALUES (9, 2, 590080, 1, 2, 3, 1, 0, 0, 0), (9, 4, 590081, 1, 2, 3, 1, 0, 0, 0)"),
            "2 rows with a position");
    }

    void aDoubtfulCommaIsNamed() {
        for (const char* const text : {"0x8C0401AD [12,5 -30]", "0x8C0401AD [12,5 -30.4 0]", "0x8C0401AD [1,234 5 6]",
                                       "0x8C0401AD,12,3,-30,4,0,005"}) {
            PS_VERIFY_ERROR(parseLocation(text), "decimal comma");
        }
        QVERIFY(commaAdvice("-4,5").ends_with("-4.5"));
        QVERIFY(qstr(commaAdvice("1,500")).contains("write 1500, or 1.500"));
        QVERIFY(commaAdvice("north").empty());
    }

    void saysWhatWasExpected() {
        PS_VERIFY_ERROR(parseLocation(""), "expected 0x8C0401AD [");
        PS_VERIFY_ERROR(parseLocation("0x8C0401AD [1 2]"), "found 2 values");
        PS_VERIFY_ERROR(parseLocation("0x8C0401AD [1 nan 3]"), "a number for Y");
        PS_VERIFY_ERROR(parseLocation("0x8C0401AD [1 2 3] 0 0 0 0"), "quaternion");
        PS_VERIFY_ERROR(parseLocation("0x8C0401AD [1 2 3] pitch 91"), "-90 to 90");
        PS_VERIFY_ERROR(parseLocation("0x8C040050"), "land cells end in");
        PS_VERIFY_ERROR(parseLocation("0xFF040001"), "outside the world");
        PS_VERIFY_ERROR(parseLocation("142N 3E"), "off the map");
        PS_VERIFY_ERROR(parseLocation("4N 3S"), "one of E or W");
    }

    void readsLinesInAnyEncoding() {
        const std::vector<std::string> expected{"a\u00E9", "b"};
        QVERIFY(textLines(Bytes{0xEF, 0xBB, 0xBF, 'a', 0xC3, 0xA9, '\r', '\n', 'b'}) == expected);
        QVERIFY(textLines(Bytes{0xFF, 0xFE, 'a', 0, 0xE9, 0, '\n', 0, 'b', 0}) == expected);
        QVERIFY(textLines(Bytes{0, 'a', 0, 0xE9, 0, '\n', 0, 'b'}) == expected);
        QVERIFY(textLines(Bytes{'a', 0xE9, '\r', 'b', '\r'}) == expected);
    }
};
PS_TEST_SUITE(LocationTest)

} // namespace ps::test

#include "LocationTest.moc"
