#include "core/base/Location.h"

#include "core/base/Files.h"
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
        for (const char* const text : {"42.1N, 33.6E", "42.1n 33.6e", "33.6 E 42.1 N"}) {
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
