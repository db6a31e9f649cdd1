#include "core/net/transport/Checksums.h"
#include "core/net/transport/Packet.h"
#include "tests/support/TestSuite.h"

#include <algorithm>

namespace ps::test {

/// Our client and our server share this code, so only answers from elsewhere can show it to be wrong.
class KnownChecksumsTest : public QObject {
    Q_OBJECT

    static std::vector<std::uint32_t> firstKeys(std::uint32_t seed, std::size_t count) {
        net::KeyStream stream(seed);
        std::vector<std::uint32_t> keys(count);
        std::ranges::generate(keys, [&stream] { return stream.next(); });
        return keys;
    }

    static QByteArray inHex(const Bytes& bytes) {
        return QByteArray(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)).toHex();
    }

private slots:
    /// The first line of Bob Jenkins's randvect.txt, which begins with the second block of 256 from a seed of zeros.
    /// The game takes each block from its end.
    void aSeedOfZeroGivesThePublishedVector() {
        const std::vector<std::uint32_t> keys = firstKeys(0, 512);
        const std::vector<std::uint32_t> published{0xF650E4C8, 0xE448E96D, 0x98DB2FB4, 0xF5FAD54F,
                                                   0x433F1AFB, 0xEDEC154A, 0xD8370487, 0x46CA4F9A};
        QCOMPARE(std::vector(keys.rbegin(), keys.rbegin() + 8), published);
    }

    /// From a run of the conformance kit's implementation in Python.
    void theGamesSeedingGivesAnotherImplementationsKeys() {
        using Samples = std::array<std::uint32_t, 5>;
        const auto samples = [](std::uint32_t seed) {
            const std::vector<std::uint32_t> keys = firstKeys(seed, 1001);
            return Samples{keys[0], keys[1], keys[255], keys[256], keys[1000]};
        };
        QCOMPARE(samples(0xC0FFEE11), (Samples{0xE4DE5340, 0x8A020E60, 0x77DA4360, 0x368B717C, 0x8EBCA70C}));
        QCOMPARE(samples(0xFFFFFFFF), (Samples{0x4317C641, 0x1D124727, 0xFE83B016, 0xE28DC1F7, 0x01EDA98A}));
    }

    /// By the rule in ACE's Hash32: the length in the upper half, whole words little-endian, and the rest from the top.
    void theHashAddsLengthWordsAndTail() {
        QCOMPARE(net::hash32(Bytes{}), 0U);
        QCOMPARE(net::hash32(Bytes{1, 2, 3, 4, 5, 6, 7}), 0x00070000U + 0x04030201U + 0x05060700U);
        QCOMPARE(net::hash32(Bytes(8, 0xFF)), 0x0007FFFEU);
    }

    /// From the same implementation in Python. Odd lengths show that each fragment is hashed apart.
    void packetsHaveAnotherImplementationsBytes() {
        QCOMPARE(inHex(net::encodePacket({.sequence = 7, .senderId = 11, .time = 300, .ack = 0x1234})),
                 "070000000040000027c322bc0b002c010400010034120000");

        constexpr std::uint32_t key = 0x9ABCDEF0;
        net::Packet packet{.sequence = 9, .senderId = 11, .time = 301, .keyed = true, .ack = 5};
        packet.fragments = {
            {.sequence = 3, .queue = net::Queue::Interface, .data = {0xF1, 0xF2, 0xF3, 0xF4, 0xF5, 0xF6, 0xF7}},
            {.sequence = 4, .queue = net::Queue::Objects, .data = {'a', 'b', 'c', 'd', 'e'}}};
        const Bytes datagram = net::encodePacket(packet, key);
        QCOMPARE(inHex(datagram), "0900000006400000b74321ea0b002d013000010005000000"
                                  "03000000000000800100170000000900f1f2f3f4f5f6f7"
                                  "04000000000000800100150000000a006162636465");
        QCOMPARE(net::decodePacket(datagram).value().key(), key);
    }
};

PS_TEST_SUITE(KnownChecksumsTest)

} // namespace ps::test

#include "KnownChecksumsTest.moc"
