#include "core/net/capture/CaptureFile.h"

#include "core/base/Files.h"
#include "core/net/capture/Capture.h"
#include "core/net/messages/Chat.h"
#include "tests/support/CaptureFiles.h"
#include "tests/support/Mutation.h"
#include "tests/support/SimulatedLink.h"
#include "tests/support/TestSuite.h"

#include <QFile>
#include <QTemporaryDir>

#include <algorithm>

namespace ps::test {

/// The formats that a capture comes in. Each test puts the same traffic into another.
class CaptureFileTest : public QObject {
    Q_OBJECT

    QString stored(ByteView bytes) const {
        QFile file(m_folder.filePath("file"));
        if (file.open(QIODevice::WriteOnly)) {
            file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
        }
        return file.fileName();
    }

    net::Capture read(ByteView bytes) const { return net::readCapture(stored(bytes)); }

    bool isWhole(const net::Capture& capture, net::Time tolerance = {}) const {
        const auto same = [&](const net::CapturedMessage& a, const net::CapturedMessage& b) {
            return a.bytes == b.bytes && std::chrono::abs(a.time - b.time) <= tolerance;
        };
        return capture.warnings.empty() && std::ranges::equal(capture.messages, m_plain.messages, same);
    }

    QTemporaryDir m_folder;
    Bytes m_pcap;
    std::vector<LoggedFrame> m_frames;
    net::Capture m_plain;

private slots:
    void initTestCase() {
        SimulatedLink link;
        QVERIFY(link.connect());
        for (std::size_t i = 0; i < 8; ++i) {
            link.client.send(net::Message::from(net::Talk{std::to_string(i)}));
            link.server->send(net::Message::from(net::SystemChat{std::string(100 * i, '.')}));
            link.run(std::chrono::milliseconds(150));
        }
        for (net::Datagram& datagram : link.log) {
            datagram.time += std::chrono::seconds(1'485'000'000);
        }
        net::writeCapture(m_folder.filePath("plain.pcap"), link.log);
        m_pcap = readFile(m_folder.filePath("plain.pcap"));
        m_frames = framesOf(m_pcap);
        m_plain = read(m_pcap);
        QCOMPARE(m_plain.messages.size(), 16U);
    }

    void pcapOfEitherByteOrderAndResolution() {
        for (const std::endian order : {std::endian::little, std::endian::big}) {
            QVERIFY(isWhole(read(pcapOf(m_frames, order, false))));
            QVERIFY(isWhole(read(pcapOf(m_frames, order, true))));
        }
    }

    void linkLayers_data() {
        QTest::addColumn<int>("type");
        QTest::addColumn<QByteArray>("header");
        QTest::newRow("Ethernet with a VLAN") << 1 << QByteArray(12, 0) + QByteArray::fromHex("810000050800");
        QTest::newRow("and with two") << 1 << QByteArray(12, 0) + QByteArray::fromHex("88a80007810000050800");
        QTest::newRow("Linux cooked") << 113 << QByteArray(14, 0) + QByteArray::fromHex("0800");
        QTest::newRow("Linux cooked 2") << 276 << QByteArray::fromHex("0800") + QByteArray(18, 0);
        QTest::newRow("loopback") << 0 << QByteArray::fromHex("02000000");
        QTest::newRow("OpenBSD loopback") << 108 << QByteArray::fromHex("00000002");
        QTest::newRow("raw") << 101 << QByteArray();
        QTest::newRow("raw IPv4") << 228 << QByteArray();
    }

    void linkLayers() {
        QFETCH(int, type);
        QFETCH(QByteArray, header);
        QVERIFY(isWhole(read(pcapngOf(m_frames, {static_cast<std::uint16_t>(type), {header.begin(), header.end()}}))));
    }

    void pcapngMixesSectionsLinksAndClocks() {
        const PcapngBuilder::Link loopback{0, {2, 0, 0, 0}, 9};
        const PcapngBuilder::Link binaryClock{.resolution = 0x80 | 24, .offsetSeconds = 1'400'000'000};
        PcapngBuilder file;
        file.addSection(std::endian::little, {loopback, binaryClock});
        for (std::uint32_t i = 0; i < m_frames.size(); ++i) {
            if (i == m_frames.size() / 2) {
                file.addBlock(5, Bytes(12)); // statistics
                file.addSection(std::endian::big, {binaryClock, loopback});
            }
            file.addPacket(i % 2, m_frames[i]);
        }
        const net::Capture capture = read(file.bytes());
        QVERIFY(isWhole(capture, net::Time(1)));
        QCOMPARE(capture.messages.back().frame, m_plain.messages.back().frame);
    }

    void simplePacketsAreReadAndCustomBlocksNumbered() {
        PcapngBuilder file;
        file.addSection(std::endian::little, {PcapngBuilder::Link()});
        file.addBlock(0xBAD, Bytes(8));
        file.addPacket(0, m_frames.front());
        for (const LoggedFrame& frame : std::span(m_frames).subspan(1)) {
            file.addSimplePacket(frame);
        }
        const net::Capture capture = read(file.bytes());
        QVERIFY(isWhole(capture, std::chrono::seconds(5)));
        QCOMPARE(capture.messages.back().frame, m_plain.messages.back().frame + 1);
    }

    void aLinkThatCannotBeReadIsNamed() {
        PcapngBuilder file;
        file.addSection(std::endian::little, {PcapngBuilder::Link(), {.type = 105}});
        file.addPacket(1, m_frames.front());
        PS_VERIFY_ERROR(read(file.bytes()), "802.11");
        for (const LoggedFrame& frame : m_frames) {
            file.addPacket(0, frame);
        }
        const net::Capture capture = read(file.bytes());
        QCOMPARE(capture.messages.size(), m_plain.messages.size());
        QVERIFY(capture.warnings.at(0).starts_with("Left out 1 frame from a link of type 105"));
    }

    void ipFragmentsAreJoinedInAnyOrder() {
        std::vector<LoggedFrame> split;
        for (const LoggedFrame& frame : m_frames) {
            std::ranges::reverse_copy(ipFragmentsOf(frame, 16), std::back_inserter(split));
        }
        QVERIFY(isWhole(read(pcapOf(split, std::endian::little, false))));
        split.pop_back();
        QVERIFY(read(pcapOf(split, std::endian::little, false)).warnings.at(0).starts_with("Left out 1 datagram"));
    }

    void aFileCutShortGivesWhatItHas() {
        std::vector<LoggedFrame> frames = m_frames;
        frames.push_back({frames.back().microseconds, Bytes(40)});
        for (Bytes file : {pcapOf(frames, std::endian::little, false), pcapngOf(frames)}) {
            file.resize(file.size() - 5);
            const net::Capture capture = read(file);
            QCOMPARE(capture.messages.size(), m_plain.messages.size());
            QVERIFY(capture.warnings.at(0).starts_with("The file is cut short"));
        }
    }

    void packedCapturesReadAsPlainOnes() {
        Bytes twoMembers = gzipOf(std::span(m_pcap).first(100));
        std::ranges::copy(gzipOf(std::span(m_pcap).subspan(100)), std::back_inserter(twoMembers));
        const ZippedFile notes{"notes.txt", Bytes(9, 'a')};
        for (const Bytes& file : {gzipOf(m_pcap), twoMembers, zipOf({{"a.pcap", m_pcap}}), zipOf({{"a", m_pcap, 0}}),
                                  zipOf({notes, {"no ending", m_pcap}}, true),
                                  zipOf({{"__MACOSX/._a.pcap", Bytes(9)}, {"a.pcap.gz", gzipOf(m_pcap), 0}})}) {
            QVERIFY(isWhole(read(file)));
        }
    }

    void oneOfSeveralIsChosenByItsPath() {
        const QString zip = stored(zipOf({{"a.pcap", Bytes(9)}, {"notes.txt", Bytes(9)}, {"day 2/b.pcap", m_pcap}}));
        const std::vector<net::ArchivedCapture> captures = net::CaptureFile::list(zip);
        QCOMPARE(captures.size(), 2U);
        QVERIFY(captures[1].name == "day 2/b.pcap" && captures[1].size == m_pcap.size());
        QVERIFY(isWhole(net::readCapture(zip + "/day 2/b.pcap")));
        PS_VERIFY_ERROR(net::readCapture(zip), "holds 2 captures. Name one after it, as in \"" + zip + "/a.pcap\"");
        PS_VERIFY_ERROR(net::readCapture(zip + "/c.pcap"), "no file named \"c.pcap\"");
        QVERIFY(net::CaptureFile::list(stored(m_pcap)).empty());
    }

    void damagedPackingIsToldOf() {
        Bytes cut = gzipOf(m_pcap);
        cut.resize(cut.size() - 30);
        QVERIFY(read(cut).warnings.at(0).starts_with("The packed data is damaged (it ends early)"));
        Bytes changed = zipOf({{"a", m_pcap, 0}});
        changed[31 + 8] ^= 1; // The capture's time zone, which nothing else would notice.
        QVERIFY(read(changed).warnings.at(0).starts_with("The packed data is damaged (its checksum is wrong)"));
    }

    void aBombIsRefused() {
        const Bytes member = gzipOf(Bytes(std::size_t{1} << 20));
        Bytes bomb;
        for (int i = 0; i < 65; ++i) {
            bomb.insert(bomb.end(), member.begin(), member.end());
        }
        PS_VERIFY_ERROR(read(bomb), "unpacks to over 64 MiB");
    }

    void otherFilesAreRefusedWithTheCause() {
        PS_VERIFY_ERROR(net::readCapture(m_folder.filePath("absent")), "cannot read");
        PS_VERIFY_ERROR(net::readCapture(m_folder.path()), "it is a folder");
        PS_VERIFY_ERROR(read({}), "is empty");
        PS_VERIFY_ERROR(read(Bytes(9, 'a')), "not a pcap");
        PS_VERIFY_ERROR(read(Bytes{'7', 'z', 0xBC, 0xAF, 0x27, 0x1C}), "a 7z archive");
        PS_VERIFY_ERROR(read(ByteView(zipOf({{"a", m_pcap}})).first(200)), "cut short");
        PS_VERIFY_ERROR(read(zipOf({{"a", m_pcap, 14}})), "LZMA");
        PS_VERIFY_ERROR(read(zipOf({{"a", m_pcap, 0, 1}})), "password");
        PS_VERIFY_ERROR(read(zipOf({{"a", Bytes(9)}, {"b", Bytes(9)}})), "no pcap or pcapng capture among its 2 files");
    }

    void damagedFilesAreReadOrRefused() {
        const std::array sound{m_pcap, pcapngOf(m_frames), gzipOf(m_pcap), zipOf({{"a", m_pcap, 0}}, true)};
        std::mt19937 random(1);
        int accepted = 0;
        for (std::size_t i = 0; i < 400; ++i) {
            accepted += errorFrom([&] { read(mutatedWireBytes(sound[i % sound.size()], random)); }).isEmpty() ? 1 : 0;
        }
        QVERIFY(accepted > 200);
    }
};
PS_TEST_SUITE(CaptureFileTest)

} // namespace ps::test

#include "CaptureFileTest.moc"
