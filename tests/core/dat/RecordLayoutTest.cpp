#include "core/dat/records/Encodings.h"
#include "tests/support/SampleRecords.h"
#include "tests/support/TestSuite.h"

#include <bit>
#include <random>

namespace ps::test {
namespace {

/// Decodes into the record of that type, which may hold an earlier one, and encodes it again.
Bytes reencoded(dat::AllRecords& records, dat::RecordType type, ByteView bytes, Field* description = nullptr) {
    Bytes again;
    dat::visitRecord(records, type, [&](auto& record) {
        Archive io(bytes, description);
        layout(io, record);
        io.expectEnd();
        again = encodeLayout(record);
    });
    return again;
}

std::vector<std::pair<dat::RecordType, Bytes>> encodedSamples() {
    return std::apply(
        [](const auto&... record) { return std::vector{std::pair(record.type, encodeLayout(record))...}; },
        sampleRecords());
}

Bytes recordWords(std::initializer_list<std::uint32_t> words) {
    Bytes bytes(words.size() * 4);
    std::memcpy(bytes.data(), words.begin(), bytes.size());
    return bytes;
}

/// Reads a cell tree that is one chain of positive children.
dat::BspTree readBspChain(int depth) {
    const Bytes split = recordWords({0x42506E6E, 0, 0, 0, 0});
    const Bytes leaf = recordWords({0x4C454146, 0});
    Bytes bytes;
    for (int i = 1; i <= depth; ++i) {
        std::ranges::copy(i < depth ? split : leaf, std::back_inserter(bytes));
    }
    dat::BspTree tree;
    Archive io(bytes);
    layout(io, tree, dat::BspTree::Kind::Cell);
    return tree;
}

} // namespace

class RecordLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void everyTypeReadsWhatItWrites() {
        const auto master = get<dat::DbProperties>(sampleRecords()).master;
        for (const auto& [type, bytes] : encodedSamples()) {
            dat::AllRecords fresh;
            get<dat::DbProperties>(fresh).master = master;
            Field description;
            QVERIFY2(reencoded(fresh, type, bytes) == bytes, toString(type).data());
            QVERIFY2(reencoded(fresh, type, bytes, &description) == bytes, toString(type).data());
            QVERIFY(!description.children.empty());
        }
    }

    void aReusedRecordKeepsNothingOfTheLast() {
        dat::AllRecords used = sampleRecords();
        dat::AllRecords blank;
        for (const auto& [type, sample] : encodedSamples()) {
            Bytes bytes;
            dat::visitRecord(blank, type, [&](auto& record) { bytes = encodeLayout(record); });
            QVERIFY2(reencoded(used, type, bytes) == bytes, toString(type).data());
        }
    }

    void aRecordCutShortAnywhereIsAnError() {
        dat::AllRecords records = sampleRecords();
        const std::size_t beforeSpellSets =
            encodeLayout(dat::SpellTable{.spells = get<dat::SpellTable>(records).spells, .storesSets = false}).size();
        for (const auto& sample : encodedSamples()) {
            using enum dat::RecordType;
            const bool anyRestWillDo = sample.first == RenderMaterial || sample.first == MaterialModifier;
            for (std::size_t size = 0; size < (anyRestWillDo ? sizeof(DataId) : sample.second.size()); ++size) {
                if (sample.first != SpellTable || size != beforeSpellSets) { // where the first tables ended
                    PS_VERIFY_ERROR(reencoded(records, sample.first, ByteView(sample.second).first(size)), "at offset");
                }
            }
        }
    }

    void aMutatedRecordIsRefusedOrReadConsistently() {
        std::mt19937 random(20050718);
        dat::AllRecords records = sampleRecords();
        for (const auto& sample : encodedSamples()) {
            for (int round = 0; round < 300; ++round) {
                Bytes bytes = sample.second;
                for (int change = 0; change <= round % 3; ++change) {
                    bytes[random() % bytes.size()] = static_cast<std::uint8_t>(round % 2 == 0 ? random() : 0xFF);
                }
                Field description;
                Bytes once;
                const QString error = errorFrom(
                    [&] { once = reencoded(records, sample.first, bytes, round % 4 == 0 ? &description : nullptr); });
                QVERIFY2(error.isEmpty() ? reencoded(records, sample.first, once) == once : error.contains("at offset"),
                         fmt::format("{}, round {}", sample.first, round).c_str());
            }
        }
    }

    void everyHookHasItsRetailLength() {
        constexpr std::array detailWords{0, 1, 1, 7, 0, 1, 1, 4, 3, 4, 3, 4, 2, 10,
                                         1, 1, 1, 0, 1, 2, 3, 4, 3, 2, 3, 1, 10};
        for (std::uint32_t kind = 0; kind < detailWords.size(); ++kind) {
            Bytes bytes = recordWords({kind, 0xFFFFFFFF});
            bytes.resize(8 + std::size_t{4} * detailWords[kind]);
            const auto hook = decodeLayout<dat::Hook>(bytes);
            QCOMPARE(hook.direction, dat::HookDirection::Backward);
            QVERIFY(encodeLayout(hook) == bytes);
        }
        PS_VERIFY_ERROR(decodeLayout<dat::Hook>(recordWords({27, 0})), "hook kind 27");
    }

    void aReplacedPartIsOneByteAndTheHookIsPadded() {
        // The model's id takes two bytes in the first and four in the second.
        const Bytes bytes = recordWords({0x03000001, 0, 0, 1, 3, 5, 0, 0x000BB401, 5, 0, 0x00800021, 0x90, 17, 0});
        const auto animation = decodeLayout<dat::Animation>(bytes);
        const std::vector<dat::Hook>& hooks = animation.frames.at(0).hooks;
        QCOMPARE(get<dat::ReplacePartHook>(hooks.at(0).detail).part, 1);
        QVERIFY(get<dat::ReplacePartHook>(hooks.at(0).detail).model == DataId(0x01000BB4));
        QCOMPARE(get<dat::ReplacePartHook>(hooks.at(1).detail).part, 33);
        QVERIFY(get<dat::ReplacePartHook>(hooks.at(1).detail).model == DataId(0x01009000));
        QVERIFY(hooks.at(2).kind == dat::HookKind::DefaultScript);
        QVERIFY(encodeLayout(animation) == bytes);
    }

    void aReplacedPartIsReadInEitherFormForEveryModel() {
        for (const bool wide : {false, true}) {
            // Under 0x80, the two-byte form is also a hook of the game's, and is taken for that.
            for (std::uint32_t number = wide ? 0x80 : 1; number <= 0xFFFF; number += number < 0x400 ? 1 : 0x80) {
                const dat::ReplacePartHook swap{15, DataId(0x01000000 + number), wide};
                const dat::Pose pose{{}, {{dat::HookKind::ReplacePart, {}, swap}, {dat::HookKind::DefaultScript}}};
                const auto read = decodeLayout<dat::Animation>(encodeLayout(dat::Animation{.frames = {pose}}));
                const auto& found = get<dat::ReplacePartHook>(read.frames.at(0).hooks.at(0).detail);
                QVERIFY2(found.part == 15 && found.model == swap.model, toString(swap.model).c_str());
            }
        }
    }

    void aTweakedSoundHasItsProbabilityBeforeItsPriority() {
        const auto word = [](float number) { return std::bit_cast<std::uint32_t>(number); };
        const auto hook = decodeLayout<dat::Hook>(recordWords({21, 0, 0x0A000001, word(0.5F), word(3), word(0.25F)}));
        const auto& sound = get<dat::SoundHook>(hook.detail);
        QCOMPARE(Vec3(sound.probability, sound.priority, sound.volume), Vec3(0.5F, 3, 0.25F));
    }

    void aNameLosesTheNulThatWasCountedWithIt() {
        Bytes bytes = encodeLayout(dat::SkillTable{.skills = {{.description = "#", .name = "Run#"}}});
        std::ranges::replace(bytes, '#', std::uint8_t{0});
        const dat::Skill skill = decodeLayout<dat::SkillTable>(bytes).skills.at(0);
        QCOMPARE(skill.description, "");
        QCOMPARE(skill.name, "Run");
    }

    void packedCountsTakeOneTwoOrFourBytes() {
        const std::vector<std::pair<std::size_t, Bytes>> cases{{0x7F, {0x7F}},
                                                               {0x80, {0x80, 0x80}},
                                                               {0x3FFF, {0xBF, 0xFF}},
                                                               {0x4000, {0xC0, 0, 0, 0x40}},
                                                               {0x1234567, {0xC1, 0x23, 0x67, 0x45}}};
        for (const auto& [count, bytes] : cases) {
            Bytes written;
            Archive output = Archive::writingTo(written);
            dat::packedCount(output, count);
            QVERIFY(written == bytes);
            Archive input(bytes);
            QCOMPARE(dat::packedCount(input, 0), count);
        }
    }

    void anAppearancePacksItsIdsAndColourRanges() {
        const Bytes bytes{0x11, 1, 0, 1, 0x7E, 0, 0x34, 0x12, 3, 0, 16, 0, 0x80, 0, 0x90, 0};
        const dat::ObjDesc expected{
            DataId(0x0400007E), {{DataId(0x04001234), 24, 2048}}, {}, {{16, DataId(0x01009000)}}};
        QVERIFY(decodeLayout<dat::ObjDesc>(bytes) == expected);
        QVERIFY(encodeLayout(expected) == bytes);
    }

    void aTreeIsFlattenedParentFirst() {
        const auto model = decodeLayout<dat::GfxObj>(encodeLayout(get<dat::GfxObj>(sampleRecords())));
        const dat::BspTree& physics = model.physicsBsp;
        QCOMPARE(physics.nodes.size(), 4U);
        QCOMPARE(physics.nodes[0].negative, 3);
        QCOMPARE(physics.nodes[1].positive, dat::BspNode::none);
        QVERIFY(physics.nodes[2].solid);
        QVERIFY(std::ranges::equal(physics.polygonsOf(physics.nodes[2]), std::array{1, 5}));
        QCOMPARE(model.drawingBsp.portals.at(model.drawingBsp.nodes[0].firstPortal).polygon, 5);
        QCOMPARE(dat::findById(model.polygons, 5)->vertices.size(), 9U);
        QCOMPARE(dat::findById(model.vertices, 7)->uvs[2], Vec2(2));
        QVERIFY(dat::findById(model.polygons, 2) == nullptr);
    }

    void aTreeMayBeDeepButNotEndless() {
        QCOMPARE(std::ssize(readBspChain(dat::BspTree::maxDepth).nodes), dat::BspTree::maxDepth);
        PS_VERIFY_ERROR(readBspChain(20000), "nodes deep");
    }

    void anAbsurdCountIsRefusedAtOnce() {
        PS_VERIFY_ERROR(decodeLayout<dat::Palette>(recordWords({0x04000001, 0xFFFFFFFF, 0})), "cannot fit");
        PS_VERIFY_ERROR(decodeLayout<dat::Animation>(recordWords({0x03000001, 0, 0x7FFFFFFF, 1, 0})), "cannot fit");
    }
};
PS_TEST_SUITE(RecordLayoutTest)

} // namespace ps::test

#include "RecordLayoutTest.moc"
