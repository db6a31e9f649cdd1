#include "core/base/Archive.h"

#include "core/base/QtText.h"
#include "tests/support/TestSuite.h"

namespace ps::test {
namespace {

struct Signpost {
    std::string label;
    std::uint8_t flags = 0;
    std::optional<Vec2> lean;
    std::vector<CellId> targets;

    bool operator==(const Signpost&) const = default;
};

void layout(Archive& io, Signpost& sign) {
    io.text("label", sign.label);
    io.hex("flags", sign.flags);
    io.align();
    io.optional("lean", sign.flags != 0, sign.lean);
    io.list<std::uint32_t>("targets", sign.targets);
}

Bytes signpostBytes() {
    return {3, 0, 'a', 0x80, 0xE9, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0x80, 0x3F, 0, 0, 0, 0x40, 1, 0, 0, 0, 0xAD, 1, 4, 0x8C};
}

} // namespace

class ArchiveTest : public QObject {
    Q_OBJECT

private slots:
    void oneLayoutReadsWritesAndDescribes() {
        const Signpost sign{"a\u20AC\u00E9", 1, Vec2(1, 2), {CellId(0x8C0401AD)}};
        Field description;
        QVERIFY(encodeLayout(sign) == signpostBytes());
        QVERIFY(decodeLayout<Signpost>(signpostBytes(), &description) == sign);
        QCOMPARE(qstr(toOutline(description)),
                 "label: a\u20AC\u00E9\nflags: 0x01\nlean: [1, 2]\ntargets: 1 item\n  0: 0x8C0401AD\n");
        QCOMPARE(description.child("lean")->offset, 12U);
        QCOMPARE(description.child("lean")->size, 8U);
    }

    void everyTruncationIsAnError() {
        const Bytes bytes = signpostBytes();
        for (std::size_t size = 0; size < bytes.size(); ++size) {
            PS_VERIFY_ERROR(decodeLayout<Signpost>(ByteView(bytes).first(size)), "at offset");
        }
    }

    void refusesAbsurdCountsAndLeftovers() {
        Bytes bytes = signpostBytes();
        bytes.push_back(0);
        PS_VERIFY_ERROR(decodeLayout<Signpost>(bytes), "at offset 28: 1 byte left over");
        bytes[23] = 0x7F;
        PS_VERIFY_ERROR(decodeLayout<Signpost>(bytes), "cannot fit");
    }
};
PS_TEST_SUITE(ArchiveTest)

} // namespace ps::test

#include "ArchiveTest.moc"
